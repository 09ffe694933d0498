// Applause: it fills from tricks and risk, a trick goes stale as it is repeated, and safety drains it.
import { type Trick, TRICKS } from '../../content/schemas/config/tricks';
import { clamp } from '../../core/maths';
import { secondsOf, ticksOf } from '../../core/time';
import { definitionOf } from '../definition-of';
import { emitAtPlayer } from '../emit';
import type { World } from '../world';

export const FULL_APPLAUSE = 100;
/** Looking round for enemies is too dear for every tick in a crush. */
const REVIEW_TICKS = 15;

/** An Ovation earns nothing toward the next one. Returns what was gained. */
export function gainApplause({ state: { tricks, tick } }: World, amount: number): number {
  if (tricks.ovationTicksLeft > 0) return 0;
  const before = tricks.applause;
  tricks.applause = clamp(before + amount, 0, FULL_APPLAUSE);
  tricks.lastThrillTick = tick;
  return tricks.applause - before;
}

export function applaud(world: World, trick: Trick, times = 1): void {
  const { staleness } = world.state.tricks;
  const { applause, wearShare } = world.content.config.tricks.tricks[trick];
  let freshness = 1 - staleness[trick];
  let earned = 0;
  for (let i = 0; i < times; i++) {
    earned += applause * freshness;
    freshness *= 1 - wearShare;
  }
  staleness[trick] = 1 - freshness;
  gainApplause(world, earned);
  emitAtPlayer(world, 'trick', trick).amount = times;
}

/** A Headliner applauds nobody. */
export function isClapping(world: World, enemy: number): boolean {
  return world.state.tricks.ovationTicksLeft > 0 && !world.content.headliners.has(definitionOf(world, enemy).id);
}

export function countEnemiesNear(world: World): number {
  const { motor } = world.state.player;
  const { search } = world.scratch;
  search.x = motor.x;
  search.z = motor.z;
  search.radius = world.content.config.tricks.riskRadius;
  search.minY = motor.y - search.radius / 2;
  search.maxY = motor.y + search.radius / 2;
  world.crowdGrid.find(search);
  return search.count;
}

export function reviewApplause(world: World): void {
  const { tricks, tick } = world.state;
  if (tick % REVIEW_TICKS !== 0) return;
  const { freshenSeconds, drainAfterSeconds, drainPerSecond } = world.content.config.tricks;
  const seconds = secondsOf(REVIEW_TICKS);
  for (let i = 0; i < TRICKS.length; i++) {
    tricks.staleness[TRICKS[i]] = Math.max(0, tricks.staleness[TRICKS[i]] - seconds / freshenSeconds);
  }
  const isSilent = tricks.applause === 0 && tricks.ovationTicksLeft === 0;
  tricks.silentTicks = isSilent ? tricks.silentTicks + REVIEW_TICKS : 0;
  if (tricks.applause === 0 || tricks.applause === FULL_APPLAUSE) return;
  if (countEnemiesNear(world) > 0) tricks.lastThrillTick = tick;
  if (tick - tricks.lastThrillTick < ticksOf(drainAfterSeconds)) return;
  tricks.applause = Math.max(0, tricks.applause - drainPerSecond * seconds);
}
