// How a bot plays to its build's strengths. Each habit gives way to danger.
import { isCostlyTrigger } from '../content/costs';
import type { BuildPlan } from '../content/schemas/build-plan';
import { ticksOf } from '../core/time';
import type { RunView } from '../sim/read';
import type { Course } from './course';
import { planOf } from './plan-sense';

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
  flourish?: 'jump' | 'slide' | 'both';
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

/** For weapons that fire only in a trick. */
const TUMBLE: Habit = { stillAppeal: 0, cautionShare: 1, flourish: 'both' };

const STOP_TICKS = ticksOf(0.7);
const SPARE_ABOVE_SHARE = 0.75;
const SAFE_BELOW_DANGER = 0.5;
/** A jump or a slide is hard to steer, so it wants this much floor ahead, in u. */
const FLOURISH_ROOM = 8;

/** That of its plan, unless a rule in force makes another the only sense. */
export function habitOf(run: RunView): Habit {
  if (run.player.stats.rules.trickFire) return TUMBLE;
  const habit = HABITS[planOf(run)?.habit ?? 'run'];
  const isStandingCostly = run.house.rules.some(({ triggers }) =>
    triggers.some(
      (rule) =>
        isCostlyTrigger(run.content, rule) && rule.if.some((each) => each.type === 'stance' && each.is === 'still'),
    ),
  );
  return isStandingCostly ? { ...habit, stillAppeal: -2 } : habit;
}

export function stillAppealOf({ stillAppeal, stopsEverySeconds }: Habit, tick: number): number {
  return stopsEverySeconds === undefined || tick % ticksOf(stopsEverySeconds) < STOP_TICKS ? stillAppeal : 0;
}

export function cautionOf({ cautionShare }: Habit, healthShare: number): number {
  return (2 - healthShare) * (healthShare > SPARE_ABOVE_SHARE ? cautionShare : 1);
}

export function flourishOn({ flourish }: Habit, { x, z, danger, room }: Course): 'jump' | 'slide' | undefined {
  // What a slide sets off then rests, and is wasted on bare floor.
  const due = danger < SAFE_BELOW_DANGER ? 'jump' : 'slide';
  return (x !== 0 || z !== 0) && (flourish === due || flourish === 'both') && room >= FLOURISH_ROOM ? due : undefined;
}
