// Which moments of a recorded run get a frame.
import { LEAD_IN_TICKS } from '../../src/app/debug/snapshot-player';
import { ticksOf } from '../../src/core/time';
import type { GameEvent } from '../../src/sim/read';

/** How long after its event each occasion looks its best, and the least time between two frames of it. In seconds. */
const OCCASIONS = {
  opening: { after: 4, apart: 0 },
  showtime: { after: 3, apart: 0 },
  entrance: { after: 1, apart: 0 },
  avalanche: { after: 0.5, apart: 240 },
  ovation: { after: 1, apart: 240 },
  surf: { after: -0.3, apart: 240 },
} as const;
const SHORTEST_SURF_SECONDS = 1;
export const KEYFRAME_TICKS = ticksOf(5);
/** A fight has a frame at every other keyframe, up to this many. */
const MOST_FIGHT_FRAMES = 3;

type Occasion = keyof typeof OCCASIONS;
export type FrameKind = 'clock' | 'fight' | Occasion;
export const FRAME_KINDS = ['clock', 'fight', ...Object.keys(OCCASIONS)] as FrameKind[];

export interface Timeline {
  lastTick: number;
  /** In order. Each Act has one on its first tick. */
  keyframes: { tick: number; actIndex: number }[];
  events: { tick: number; kind: Occasion | 'fight-over' }[];
}

export interface PlannedFrame {
  kind: FrameKind;
  tick: number;
  actIndex: number;
  keyframeTick: number;
}

const KINDS_BY_EVENT: Partial<Record<GameEvent['type'], Timeline['events'][number]['kind']>> = {
  'act-start': 'opening',
  showtime: 'showtime',
  'headliner-arrived': 'entrance',
  'headliner-defeated': 'fight-over',
  avalanche: 'avalanche',
  ovation: 'ovation',
  'surf-ended': 'surf',
};

export function noteEvent(events: Timeline['events'], event: GameEvent, tick: number): void {
  const kind = KINDS_BY_EVENT[event.type];
  if (kind && !(event.type === 'surf-ended' && event.seconds < SHORTEST_SURF_SECONDS)) events.push({ tick, kind });
}

/** In order of time. */
export function planFrames({ lastTick, keyframes, events }: Timeline, everySeconds: number): PlannedFrame[] {
  const moments: Pick<PlannedFrame, 'kind' | 'tick'>[] = [];
  for (let tick = ticksOf(everySeconds); tick <= lastTick; tick += ticksOf(everySeconds)) {
    moments.push({ kind: 'clock', tick });
  }
  for (const { kind, tick } of events) {
    if (kind === 'fight-over') continue;
    const { after, apart } = OCCASIONS[kind];
    const moment = { kind, tick: tick + Math.sign(after) * ticksOf(Math.abs(after)) };
    const last = moments.findLast((earlier) => earlier.kind === kind);
    if (!last || moment.tick - last.tick >= ticksOf(apart)) moments.push(moment);
    if (kind !== 'entrance') continue;
    const endTick = events.find((later) => later.kind === 'fight-over' && later.tick >= tick)?.tick ?? lastTick;
    for (let count = 0; count < MOST_FIGHT_FRAMES; count++) {
      const fightTick = (Math.round(tick / KEYFRAME_TICKS) + 1 + 2 * count) * KEYFRAME_TICKS;
      if (fightTick < endTick) moments.push({ kind: 'fight', tick: fightTick });
    }
  }
  return moments
    .filter(({ tick }) => tick > 0 && tick <= lastTick)
    .sort((a, b) => a.tick - b.tick)
    .map((moment) => {
      const { actIndex } = keyframes.findLast(({ tick }) => tick < moment.tick)!;
      const ofAct = keyframes.filter((keyframe) => keyframe.actIndex === actIndex);
      const keyframe = ofAct.findLast(({ tick }) => tick <= moment.tick - LEAD_IN_TICKS) ?? ofAct[0];
      return { ...moment, actIndex, keyframeTick: keyframe.tick };
    });
}
