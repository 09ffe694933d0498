import type { VNode } from 'preact';
import { pathOf } from '../../content/paths';
import type { Act } from '../../content/schemas/act';
import { clamp } from '../../core/maths';
import { formatClock } from '../../ui/format';
import { readActTimeline } from '../config/act-timeline';
import { findThing, type Thing } from '../editing/things';
import { useEditing } from '../shell/context';
import { followDrag, takeSliderKey } from '../widgets/drag';
import { labelStepOf, TimeRuler } from '../widgets/time-ruler';
import { type Appearance, describeStretch } from './appearances';
import type { Stretch } from './crowd-mix';
import type { Plan } from './ways';

const STEP_SECONDS = 5;
const STEPS_WITH_SHIFT = 12;
const MOST_LABELS = 7;

interface GripProps {
  label: string;
  seconds: number;
  least: number;
  most: number;
  spanSeconds: number;
  text?: string;
  set: (seconds: number) => void;
}

function Grip({ label, seconds, least, most, spanSeconds, text = formatClock(seconds), set }: GripProps): VNode {
  const moveTo = (wanted: number): void => set(clamp(STEP_SECONDS * Math.round(wanted / STEP_SECONDS), least, most));
  return (
    <div
      class="bs-grip"
      style={{ left: `${(100 * seconds) / spanSeconds}%` }}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={least}
      aria-valuemax={most}
      aria-valuenow={seconds}
      aria-valuetext={text}
      onKeyDown={(event) => {
        const steps = takeSliderKey(event, STEPS_WITH_SHIFT);
        if (steps !== 0) moveTo(seconds + steps * STEP_SECONDS);
      }}
      onPointerDown={(event) => {
        const { clientWidth } = event.currentTarget.parentElement!;
        followDrag(event, {
          move: (right) => moveTo(seconds + (right / clientWidth) * spanSeconds),
          end: (how) => how === 'cancelled' && set(seconds),
        });
      }}
    >
      <small>{text}</small>
    </div>
  );
}

/** The outline of the crowd's size, in a box of 1 by 1. */
function crowdOutline({ schedule }: Act, spanSeconds: number): string {
  const most = Math.max(...schedule.map(({ cap }) => cap));
  const points = [{ ...schedule[0], atSeconds: 0 }, ...schedule, { ...schedule.at(-1)!, atSeconds: spanSeconds }];
  return `0,1 ${points.map(({ atSeconds, cap }) => `${atSeconds / spanSeconds},${1 - cap / most}`).join(' ')} 1,1`;
}

export interface PlanTimelineProps {
  thing: Thing;
  act: Act;
  plan: Plan;
  /** Where it is in this Act already. */
  here: readonly Appearance[];
  choose: (times: Partial<Stretch>) => void;
}

/** The Act's programme, with the thing's planned time on a lane of its own. */
export function PlanTimeline({ thing, act, plan, here, choose }: PlanTimelineProps): VNode {
  const values = useEditing((state) => state.values);
  const { lanes, spanSeconds } = readActTimeline(
    values,
    findThing(values, 'acts', act.id)?.path ?? pathOf('acts', act.id),
  );
  const { way, fromSeconds, untilSeconds = spanSeconds } = plan;
  const shareOf = (seconds: number): string => `${(100 * Math.min(seconds, spanSeconds)) / spanSeconds}%`;
  const spanning = (from: number, until = spanSeconds): Record<string, string> => ({
    left: shareOf(from),
    width: shareOf(until - from),
  });
  const labelStep = labelStepOf(spanSeconds, MOST_LABELS);
  const isMix = way.type === 'mix';
  const isInstant = !isMix && way.type !== 'bill';
  return (
    <div
      class="bs-plan-timeline"
      role="group"
      aria-label={`Timeline of ${act.name}`}
      style={{ '--step': shareOf(labelStep) }}
    >
      <span />
      <TimeRuler spanSeconds={spanSeconds} stepSeconds={labelStep} />
      <small>Crowd</small>
      <svg class="bs-plan-lane" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={crowdOutline(act, spanSeconds)} />
      </svg>
      {lanes.slice(1).map(({ name, markers }) => (
        <>
          <small>{name}</small>
          <div class="bs-plan-lane">
            {markers.map(({ name: key, detail, seconds, lastsSeconds }) => (
              <i
                key={key}
                title={`${formatClock(seconds)}: ${detail}`}
                style={spanning(seconds, seconds + lastsSeconds)}
              />
            ))}
          </div>
        </>
      ))}
      <b title={thing.name}>{thing.name}</b>
      <div class="bs-plan-lane bs-plan-own">
        {here.flatMap(({ stretches = [], text }) =>
          stretches.map((each) => <i title={text} style={spanning(each.fromSeconds, each.untilSeconds)} />),
        )}
        {!isInstant && <span title={describeStretch(plan)} style={spanning(fromSeconds, untilSeconds)} />}
        {way.type !== 'bill' && (
          <Grip
            label={isMix ? 'From' : 'When'}
            seconds={fromSeconds}
            least={0}
            most={untilSeconds - STEP_SECONDS}
            spanSeconds={spanSeconds}
            set={(seconds) => choose({ fromSeconds: seconds })}
          />
        )}
        {isMix && (
          <Grip
            label="Until"
            seconds={untilSeconds}
            text={plan.untilSeconds === undefined ? 'end' : undefined}
            least={fromSeconds + STEP_SECONDS}
            most={spanSeconds}
            spanSeconds={spanSeconds}
            set={(seconds) => choose({ untilSeconds: seconds < spanSeconds ? seconds : undefined })}
          />
        )}
      </div>
      {way.type !== 'bill' && (
        <p class="bs-faint">Drag {isMix ? 'the gold marks' : 'the gold mark'}, or use the arrow keys.</p>
      )}
    </div>
  );
}
