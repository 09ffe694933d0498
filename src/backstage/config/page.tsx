import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Content } from '../../content/catalog';
import { isEdited } from '../editing/editing-store';
import type { Thing } from '../editing/things';
import { SchemaForm } from '../forms/schema-form';
import { useBackstage, useCheckResult, useEditing } from '../shell/context';
import { Button } from '../widgets/button';
import { ProblemList } from '../widgets/problem-list';
import { readActTimeline } from './act-timeline';
import { Comparison } from './comparison';
import { pressureCurves, xpCurves } from './curves';
import { hasSchedule, PROGRESSION, SOLD_OUT } from './pages';
import { Timeline, type TimelineProps } from './timeline';

export interface PageProps extends Pick<TimelineProps, 'playhead' | 'setPlayhead'> {
  page: Thing;
  /** Without the edits, and with the latest of them that had no errors. */
  before: Content | undefined;
  after: Content | undefined;
}

function Schedule({ page: { path, id }, before, after, ...playing }: PageProps): VNode {
  const timeline = readActTimeline(
    useEditing(({ values }) => values),
    path,
  );
  const { spanSeconds } = timeline;
  const actId = path === SOLD_OUT ? undefined : id;
  const was = useMemo(() => before && pressureCurves(before, actId, spanSeconds), [before, spanSeconds]);
  const is = useMemo(() => after && pressureCurves(after, actId, spanSeconds), [after, spanSeconds]);
  return (
    <>
      <div class="bs-pinned">
        <Timeline path={path} timeline={timeline} {...playing} />
      </div>
      {is && <Comparison before={was} after={is} />}
    </>
  );
}

/** One file's plots, then its form. */
export function Page(props: PageProps): VNode {
  const { page, before, after } = props;
  const { path, name } = page;
  const { editing } = useBackstage();
  const canRevert = useEditing((state) => state.originals.has(path) && isEdited(state, path));
  const problems = useCheckResult().problems.filter(({ file }) => file === path);
  return (
    <section class="bs-pane" aria-label={name}>
      <header class="bs-row">
        <h2>{name}</h2>
        <small class="bs-grow">{path}</small>
        <Button
          glyph="undo"
          label="Revert this file"
          isDisabled={!canRevert}
          onPress={() => editing.revert(`Revert ${name}`, [path])}
        />
      </header>
      {hasSchedule(path) && <Schedule {...props} />}
      {path === PROGRESSION && after && (
        <div class="bs-pinned">
          <Comparison before={before && xpCurves(before)} after={xpCurves(after)} xLabel="level" />
        </div>
      )}
      <SchemaForm path={path} />
      {problems.length > 0 && <ProblemList problems={problems} />}
    </section>
  );
}
