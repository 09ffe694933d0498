// A run's result, build, plots and track. It may come from any version, so nothing here assumes that an id exists.
import type { ComponentChildren, VNode } from 'preact';
import { secondsOf } from '../../core/time';
import { type Ghost, scoreOf } from '../../save/replay/ghost';
import { pointAt, type Track, type TrackPoint } from '../../save/replay/track';
import { RunTags } from '../career/run-tags';
import { describeOutcome, nameOf } from '../career/run-text';
import { useServices } from '../context';
import { formatActNumber, formatClock, formatCount, formatDay, formatScore, formatSeed } from '../format';
import { Medallion } from '../pieces/medallion';
import { SectionHeading } from '../pieces/panel';
import { Picture } from '../pieces/picture';
import { ValueList } from '../pieces/value-list';
import '../career/records.css';
import '../screens/run-plot.css';

const MOST_TRACK_POINTS = 3000;
const MOST_ROUTES = 3;
/** In u across. */
const SMALLEST_ROUTE = 20;

function listPoints(track: Track): (TrackPoint & { seconds: number })[] {
  const count = track.columns.x.length;
  const stride = Math.ceil(count / MOST_TRACK_POINTS);
  return Array.from({ length: count && Math.ceil(count / stride) }, (_, index) => {
    const tick = track.firstTick + index * stride * track.ticksApart;
    return { ...pointAt(track, tick)!, seconds: secondsOf(tick) };
  });
}

/** Each line has its own scale, and the key gives its peak. */
function Plot({ ghost, points }: { ghost: Ghost; points: ReturnType<typeof listPoints> }): VNode {
  const { samples, entry } = ghost;
  const column = (index: number): number[][] => samples.map((sample) => [sample[0], sample[index]]);
  const scores = [...points.map(({ seconds, score }) => [seconds, score]), [entry.seconds, scoreOf(ghost)]];
  const lines = [
    { field: 'enemies', label: 'Crowd', top: 60, values: column(2), peak: entry.peakEnemies },
    { field: 'health', label: 'Health', top: 82, values: column(3), peak: Math.max(0, ...column(3).map(([, y]) => y)) },
    { field: 'level', label: 'Level', top: 71, values: column(1), peak: entry.level },
    { field: 'score', label: 'Box Office', top: 94, values: scores, peak: scoreOf(ghost) },
  ];
  return (
    <figure class="plot">
      <div class="plot-area">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="The run over time">
          {lines.map(({ field, top, values, peak }) => (
            <polyline
              key={field}
              class={`plot-${field}`}
              points={values
                .map(
                  ([x, y]) =>
                    `${Math.min(100, (100 * x) / Math.max(entry.seconds, 1))},${100 - top * Math.min(1, y / Math.max(peak, 1))}`,
                )
                .join(' ')}
            />
          ))}
        </svg>
      </div>
      <figcaption class="plot-key">
        {lines.map(({ field, label, peak }) => (
          <span key={field}>
            <i class={`plot-${field}`} /> {label}, up to <b>{formatCount(peak)}</b>
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

/** The way that the ghost ran in one Act, from above. */
function Route({ points }: { points: readonly TrackPoint[] }): VNode {
  const spanOf = (values: number[]): number[] => [Math.min(...values), Math.max(...values)];
  const [[left, right], [top, bottom]] = [spanOf(points.map(({ x }) => x)), spanOf(points.map(({ z }) => z))];
  const side = 1.15 * Math.max(SMALLEST_ROUTE, right - left, bottom - top);
  const box = [(left + right - side) / 2, (top + bottom - side) / 2, side, side];
  return (
    <figure>
      <svg viewBox={box.join(' ')} role="img" aria-label="The ghost’s route">
        <polyline points={points.map(({ x, z }) => `${x},${z}`).join(' ')} />
      </svg>
      <figcaption>{formatActNumber(points[0].actIndex)}</figcaption>
    </figure>
  );
}

function Routes({ points, lastAct }: { points: readonly TrackPoint[]; lastAct: number }): VNode {
  const acts = Array.from({ length: lastAct + 1 }, (_, act) => points.filter(({ actIndex }) => actIndex === act));
  return (
    <div class="ghost-routes">
      {acts.slice(-MOST_ROUTES).map((route, index) => route.length > 0 && <Route key={index} points={route} />)}
    </div>
  );
}

function Build({ build }: Pick<Ghost, 'build'>): VNode {
  const { content } = useServices();
  const held = (['arms', 'talents', 'items'] as const).flatMap((kind) =>
    build[kind].map(([id, count]) => ({ thing: nameOf(content, kind, id), count })),
  );
  return (
    <ul class="ghost-build">
      {held.map(({ thing, count }, index) => (
        <li key={index}>
          <Picture of={thing} /> <bdi>{thing.name}</bdi> {count > 1 && <b>{formatCount(count)}</b>}
        </li>
      ))}
    </ul>
  );
}

/** The children stand beside the score, to say whether it is proved. */
export function GhostSummary({ ghost, children }: { ghost: Ghost; children: ComponentChildren }): VNode {
  const { content } = useServices();
  const { entry } = ghost;
  const performer = nameOf(content, 'performers', entry.setup.performer);
  const points = listPoints(ghost.track);
  const values = [
    { label: 'Time', value: formatClock(entry.seconds) },
    { label: 'Level', value: formatCount(entry.level) },
    { label: 'Kills', value: formatCount(entry.kills) },
    { label: 'Tickets earned', value: formatCount(entry.tickets) },
  ];
  return (
    <div class="ghost-summary" data-scroll tabIndex={0} role="group" aria-label="How the run went">
      <div>
        <div class="ghost-heading">
          <Medallion icon={performer.icon} />
          <p>
            <b class="past-outcome">{describeOutcome(entry)}</b> <RunTags entry={entry} />
            <br />
            <bdi>{performer.name}</bdi>, {formatDay(entry.endedAt)}, seed{' '}
            <bdi class="selectable">{formatSeed(entry.setup.seed)}</bdi>
          </p>
        </div>
        <p class="ghost-score">
          Box Office <b>{formatScore(scoreOf(ghost))}</b> {children}
        </p>
        <ValueList values={values} />
      </div>
      <div>
        <SectionHeading>The ghost’s route</SectionHeading>
        <Routes points={points} lastAct={entry.actIndex} />
      </div>
      <Plot ghost={ghost} points={points} />
      <Build build={ghost.build} />
    </div>
  );
}
