// What the crowd is about to do, for the picture and the sound to warn of. No rule reads these.
import type { Frozen } from '../../core/freeze';
import { clamp } from '../../core/maths';
import { secondsOf, ticksOf } from '../../core/time';
import { NO_ENTITY } from '../ecs/components';
import { showtimeAt } from '../rules/clock';
import { isSurging } from '../rules/steering';
import type { Tower } from '../state/run';
import type { WorldView } from '../state/world';

const FALL_WARNING_SECONDS = 1.3;
/** A Showtime is still arriving for this long after it begins. */
const ARRIVAL_SECONDS = 3;
const FADE_STEPS = 4;
const FADE_STEP_TICKS = 6;

export function isCrouching(world: WorldView, enemy: number): boolean {
  const { steerX, steerZ } = world.components.Enemy;
  return isSurging(world, enemy) && steerX[enemy] === 0 && steerZ[enemy] === 0;
}

/** 0 until shortly before a tower falls, and 1 as it does. A ladder never falls. */
export function fallWarningOf({ state, content }: WorldView, tower: Frozen<Tower>): number {
  if (tower.prize !== NO_ENTITY) return 0;
  const { riseSeconds, standSeconds } = content.config.crowd.towers;
  return clamp(1 - (riseSeconds + standSeconds - secondsOf(state.tick - tower.tick)) / FALL_WARNING_SECONDS, 0, 1);
}

/** 1 from a Showtime's warning until it has arrived, fading in and out; otherwise 0. */
export function showtimeApproachOf(world: WorldView): number {
  const warningTicks = ticksOf(world.content.config.run.showtimeWarningSeconds);
  let share = 0;
  for (let step = 0; step < FADE_STEPS; step++) {
    const ticks = world.state.act.ticks - step * FADE_STEP_TICKS;
    const isDue = showtimeAt(world, ticks + warningTicks) ?? showtimeAt(world, ticks);
    if (isDue && !showtimeAt(world, ticks - ticksOf(ARRIVAL_SECONDS))) share += 1 / FADE_STEPS;
  }
  return share;
}
