// How a bot plays to its build's strengths. Each habit gives way to danger.
import type { BuildPlan } from '../content/schemas/build-plan';
import { ticksOf } from '../core/time';
import type { Course } from './course';

export interface Habit {
  /** Added to standing still. */
  stillAppeal: number;
  /** On how much danger counts, while it has health to spare. */
  cautionShare: number;
  /** Set when it wants to stand only for a moment, once in so many seconds. */
  stopsEverySeconds?: number;
  /** On the danger of the crowd's bodies. It does not surf what it need not fear. */
  crowdFearShare?: number;
  /** A jump whenever its course is safe, or a slide whenever it is not. */
  flourish?: 'jump' | 'slide';
}

export const HABITS: Record<BuildPlan['habit'], Habit> = {
  run: { stillAppeal: 0, cautionShare: 1 },
  stand: { stillAppeal: 1, cautionShare: 1 },
  jump: { stillAppeal: 0, cautionShare: 1, flourish: 'jump' },
  slide: { stillAppeal: 0, cautionShare: 1, flourish: 'slide' },
  climb: { stillAppeal: -2, cautionShare: 1, crowdFearShare: 0.15 },
  freeze: { stillAppeal: 5, cautionShare: 1, stopsEverySeconds: 5 },
  brawl: { stillAppeal: 0, cautionShare: 0.6 },
};

const STOP_TICKS = ticksOf(0.7);
const SPARE_ABOVE_SHARE = 0.75;
const SAFE_BELOW_DANGER = 0.5;
/** A jump or a slide is hard to steer, so it wants this much floor ahead, in u. */
const FLOURISH_ROOM = 8;

export function stillAppealOf({ stillAppeal, stopsEverySeconds }: Habit, tick: number): number {
  return stopsEverySeconds === undefined || tick % ticksOf(stopsEverySeconds) < STOP_TICKS ? stillAppeal : 0;
}

export function cautionOf({ cautionShare }: Habit, healthShare: number): number {
  return (2 - healthShare) * (healthShare > SPARE_ABOVE_SHARE ? cautionShare : 1);
}

export function flourishOn({ flourish }: Habit, { x, z, danger, room }: Course): Habit['flourish'] {
  // What a slide sets off then rests, and is wasted on bare floor.
  const isDue = flourish === 'slide' ? danger >= SAFE_BELOW_DANGER : danger < SAFE_BELOW_DANGER;
  return (x !== 0 || z !== 0) && isDue && room >= FLOURISH_ROOM ? flourish : undefined;
}
