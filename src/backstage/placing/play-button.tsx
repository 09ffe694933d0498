import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_ACTS } from '../../content/bill-choices';
import { valueAt, withValueAt } from '../../content/json-values';
import { formatClock } from '../../ui/format';
import type { CheckResult } from '../editing/checker';
import { asList } from '../editing/parsed';
import { findThing, type FileValues, RUN_FILE, type Use } from '../editing/things';
import type { ActMoment } from '../preview/play-moment';
import { Playing } from '../preview/playing';
import { useBackstage, useCheckResult } from '../shell/context';
import { Button } from '../widgets/button';
import { findReach } from './reach';
import { withoutLead } from './take-out';

/** An Act of another show takes the same place in the full show, with the bill that its own show fixes. */
function stageMoment(values: FileValues, moment: ActMoment): [FileValues, ActMoment] {
  const slot = findReach(values).slots.find(({ act }) => act === moment.act);
  if (!slot?.show) return [values, moment];
  const run = values.get(RUN_FILE);
  const index = Math.min(slot.index, asList(valueAt(run, ['acts'])).length);
  const fixed = Object.fromEntries(Object.entries(slot.fixed).filter(([, id]) => id));
  const acts = asList(valueAt(run, ['acts']))
    .toSpliced(index, 0, moment.act)
    .slice(0, MAX_ACTS);
  return [new Map([...values, [RUN_FILE, withValueAt(run, ['acts'], acts)]]), { ...fixed, ...moment }];
}

/** A stand-in might not be drawn, so it takes the place that it stands in for. */
function withStandInDrawn(values: FileValues, use: Use | undefined): FileValues {
  if (use?.reference.path[2] !== 'or') return values;
  const { user, reference } = use;
  const act = withoutLead(values.get(user.path), reference.path.slice(0, 2), Number(reference.path[3]));
  return new Map([...values, [user.path, act]]);
}

/** `use` is the reference that is to be met at that moment. */
export function PlayButton({ moment, use }: { moment: ActMoment; use?: Use }): VNode {
  const { checker, editing } = useBackstage();
  const { content } = useCheckResult();
  const [playing, setPlaying] = useState<{ checked: CheckResult; staged: ActMoment }>();
  const play = async (): Promise<void> => {
    const [values, staged] = stageMoment(withStandInDrawn(editing.state.values, use), moment);
    setPlaying({
      checked: await (values === editing.state.values ? checker.checkLatest() : checker.check(values)),
      staged,
    });
  };
  const clock = formatClock(moment.seconds);
  return (
    <>
      <Button
        glyph="play"
        label={moment.seconds > 0 ? `Play at ${clock}` : 'Play there'}
        hint={content ? undefined : 'Mend the errors first'}
        isDisabled={!content}
        onPress={() => void play()}
      />
      {playing && (
        <Playing
          what={`${findThing(editing.state.values, 'acts', moment.act)?.name} from ${clock}`}
          checked={playing.checked}
          stage={(preview) => preview.playMoment(playing.staged)}
          close={() => setPlaying(undefined)}
        />
      )}
    </>
  );
}
