import type { VNode } from 'preact';
import { secondsOf, ticksOf } from '../../core/time';
import type { Ghost } from '../../save/replay/ghost';
import { formatClock } from '../format';
import { ICONS } from '../icons';
import { Icon } from '../pieces/icon';
import { useStore } from '../use-store';
import type { ViewerActions } from './viewer-actions';

/** A jump to an event lands this long before it, so that it is seen to happen. */
const RUN_UP_TICKS = ticksOf(2);
/** Keys and pads step the slider by about this share of the run. */
const KEY_STEP_SHARE = 1 / 100;
const MOST_EVENTS = 400;

/** One with no icon is a small notch, which the buttons for events pass over. */
const EVENT_LOOKS = new Map<string, { label: string; icon?: string }>([
  ['act-start', { label: 'An Act begins', icon: ICONS.checkpoint }],
  ['showtime', { label: 'Showtime', icon: ICONS.showtime }],
  ['headliner-arrived', { label: 'The Headliner arrives', icon: ICONS.masks }],
  ['headliner-defeated', { label: 'The Headliner falls', icon: ICONS.laurels }],
  ['encore', { label: 'Encore', icon: ICONS.encore }],
  ['level-up', { label: 'Level up' }],
  ['defeat', { label: 'The fall', icon: ICONS.hurt }],
  ['victory', { label: 'Curtain Call', icon: ICONS.star }],
]);

export interface TimelineEvent {
  label: string;
  icon?: string;
  tick: number;
  /** Where a jump to it lands. */
  landingTick: number;
}

export function listEvents({ timeline, entry }: Ghost, { firstTick, lastTick }: ViewerActions): TimelineEvent[] {
  return [...timeline.slice(0, MOST_EVENTS), [entry.seconds, entry.outcome] as const].flatMap(([seconds, event]) => {
    const [look, tick] = [EVENT_LOOKS.get(event), ticksOf(seconds)];
    // An Act begins between two ticks, and its first tick is the one after.
    const landingTick = Math.max(firstTick, event === 'act-start' ? tick + Math.sign(tick) : tick - RUN_UP_TICKS);
    return look && tick >= firstTick && tick <= lastTick ? { ...look, tick, landingTick } : [];
  });
}

function Slider({ viewer }: { viewer: ViewerActions }): VNode {
  const { firstTick, lastTick } = viewer;
  const tick = useStore(viewer.state, (state) => state.tick);
  const length = Math.max(1, lastTick - firstTick);

  function seek(input: HTMLInputElement, isFromPointer: boolean): void {
    const keyStep = Math.max(ticksOf(1), length * KEY_STEP_SHARE);
    viewer.seekTo(isFromPointer ? input.valueAsNumber : tick + Math.sign(input.valueAsNumber - tick) * keyStep);
  }

  return (
    <input
      type="range"
      aria-label="Time"
      aria-valuetext={formatClock(secondsOf(tick))}
      min={firstTick}
      max={lastTick}
      value={tick}
      style={{ '--played': `${(100 * (tick - firstTick)) / length}%` }}
      onInput={({ currentTarget }) => seek(currentTarget, Math.abs(currentTarget.valueAsNumber - tick) > 1)}
    />
  );
}

export function Timeline({ viewer, events }: { viewer: ViewerActions; events: readonly TimelineEvent[] }): VNode {
  const { firstTick, lastTick } = viewer;
  return (
    <div class="seek-bar">
      <div class="seek-bar-events">
        {events.map(({ label, icon, tick, landingTick }, index) => (
          <span
            key={index}
            class={icon ? 'seek-bar-event' : 'seek-bar-notch'}
            style={{ left: `${(100 * (tick - firstTick)) / Math.max(1, lastTick - firstTick)}%` }}
            title={`${formatClock(secondsOf(tick))} ${label}`}
            onClick={() => viewer.seekTo(landingTick)}
          >
            {icon && <Icon name={icon} />}
          </span>
        ))}
      </div>
      <Slider viewer={viewer} />
    </div>
  );
}
