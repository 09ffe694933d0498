// Applause: it fills from tricks and risk, a trick goes stale as it is repeated, and safety drains it.
import { type Trick, TRICKS } from '../../content/schemas/config/tricks';
import { clamp } from '../../core/maths';
import { secondsOf, ticksOf } from '../../core/time';
import { emitAtPlayer } from '../rules/emit';
import { definitionOf } from '../rules/enemies';
import type { Player, PlayerView } from '../state/player';
import { FULL_APPLAUSE } from '../state/tricks';
import type { World, WorldView } from '../state/world';

/** Looking round for enemies is too dear for every tick in a crush. */
const REVIEW_TICKS = 15;

/** An Ovation earns nothing toward the next one. */
export function gainApplause({ state }: World, { tricks }: Player, amount: number): void {
  if (tricks.ovationTicksLeft > 0) return;
  tricks.applause = clamp(tricks.applause + amount, 0, FULL_APPLAUSE);
  tricks.lastThrillTick = state.tick;
}

export function applaud(world: World, player: Player, trick: Trick, times = 1): void {
  const { staleness } = player.tricks;
  const { applause, wearShare } = world.content.config.tricks.tricks[trick];
  let freshness = 1 - staleness[trick];
  let earned = 0;
  for (let i = 0; i < times; i++) {
    earned += applause * freshness;
    freshness *= 1 - wearShare;
  }
  staleness[trick] = 1 - freshness;
  gainApplause(world, player, earned);
  emitAtPlayer(world, player, { type: 'trick', trick, times });
}

/** During any player's Ovation. A Headliner applauds nobody. */
export function isClapping(world: WorldView, enemy: number): boolean {
  return isOvation(world) && !world.content.headliners.has(definitionOf(world, enemy).id);
}

export function isOvation({ players }: WorldView): boolean {
  for (let i = 0; i < players.length; i++) if (players[i].tricks.ovationTicksLeft > 0) return true;
  return false;
}

export function countEnemiesNear(world: WorldView, { motor }: PlayerView): number {
  const radius = world.content.config.tricks.riskRadius;
  return world.crowdGrid.find(motor, radius, motor.y - radius / 2, motor.y + radius / 2).length;
}

export function reviewApplause(world: World, player: Player): void {
  const { tricks } = player;
  const { tick } = world.state;
  if (tick % REVIEW_TICKS !== 0) return;
  const { freshenSeconds, drainAfterSeconds, drainPerSecond } = world.content.config.tricks;
  const seconds = secondsOf(REVIEW_TICKS);
  for (const trick of TRICKS) tricks.staleness[trick] = Math.max(0, tricks.staleness[trick] - seconds / freshenSeconds);
  const isSilent = tricks.applause === 0 && tricks.ovationTicksLeft === 0;
  tricks.silentTicks = isSilent ? tricks.silentTicks + REVIEW_TICKS : 0;
  if (tricks.applause === 0 || tricks.applause === FULL_APPLAUSE) return;
  if (countEnemiesNear(world, player) > 0) tricks.lastThrillTick = tick;
  if (tick - tricks.lastThrillTick < ticksOf(drainAfterSeconds)) return;
  tricks.applause = Math.max(0, tricks.applause - drainPerSecond * seconds);
}
