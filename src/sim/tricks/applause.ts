// Applause: it fills from tricks and risk, a trick goes stale as it is repeated, and safety drains it.
// The same tricks and risks raise the multiplier.
import { factorOf } from '../../content/perk-rules';
import { type Trick, TRICKS } from '../../content/schemas/config/tricks';
import { clamp } from '../../core/maths';
import { nextUnit } from '../../core/random';
import { secondsOf, ticksOf } from '../../core/time';
import { NO_ENTITY } from '../ecs/components';
import { isSlowed, slow } from '../rules/ailments';
import { isVictoryLap, lightRadiusOf, takeBoxOffice } from '../rules/closeness';
import { dropTicketOverhead, startPull } from '../rules/drops';
import { emitAtPlayer } from '../rules/emit';
import { definitionOf } from '../rules/enemies';
import { showRule } from '../rules/show-rule';
import { raise } from '../rules/triggers';
import { scaleOf } from '../rules/troupe';
import type { Player, PlayerView } from '../state/player';
import { FULL_APPLAUSE } from '../state/tricks';
import type { World, WorldView } from '../state/world';

/** Looking round for enemies is too dear for every tick in a crush. */
const REVIEW_TICKS = 15;
/** Nearness rises this many times as fast as it falls. */
const NEARNESS_RISE = 3;
const TRICK_RULES = ['applauseGain', 'trickWear', 'multiplierBonus'] as const;

/** The meter is shared: every player's copy is kept the same. */
export function setApplause({ players }: World, applause: number): void {
  for (const { tricks } of players) tricks.applause = clamp(applause, 0, FULL_APPLAUSE);
}

/** An Ovation earns nothing toward the next one. */
export function gainApplause(world: World, { tricks, stats }: Player, amount: number): void {
  if (isOvation(world)) return;
  setApplause(world, tricks.applause + amount * factorOf(stats.rules.applauseGain) * scaleOf(world).applauseShare);
  tricks.lastThrillTick = world.state.tick;
}

export function applaud(world: World, player: Player, trick: Trick, times = 1): void {
  const { staleness } = player.tricks;
  const { applause, wearShare } = world.content.config.tricks.tricks[trick];
  let freshness = 1 - staleness[trick];
  let earned = 0;
  for (let i = 0; i < times; i++) {
    earned += applause * freshness;
    freshness *= Math.max(0, 1 - wearShare * factorOf(player.stats.rules.trickWear));
  }
  staleness[trick] = 1 - freshness;
  gainApplause(world, player, earned);
  payForTrick(world, player, earned);
  emitAtPlayer(world, player, { type: 'trick', trick, times });
  for (const rule of TRICK_RULES) showRule(world, player, rule);
  if (player.hurtOwed > 0) showRule(world, player, 'deferredHurt');
  player.hurtOwed = 0;
  raise(world, player, 'trick');
}

function payForTrick(world: World, player: Player, applause: number): void {
  const { closeness, victoryLap, ovation } = world.content.config.tricks;
  player.tricks.flair = Math.min(1, player.tricks.flair + applause * closeness.flairPerApplause);
  takeBoxOffice(world, player, applause * closeness.pointsPerApplause);
  if (!isVictoryLap(world)) return;
  const due = Math.min(applause, FULL_APPLAUSE) * victoryLap.ticketsPerApplause;
  // The fraction is a chance, so that small tricks pay too.
  const tickets = Math.floor(due + nextUnit(world.state.random.drops));
  for (let left = tickets; left > 0; left--) {
    const ticket = dropTicketOverhead(world, player, ovation.rainHeight, ovation.rainSpeed);
    if (ticket !== NO_ENTITY) startPull(world, player, ticket, 0);
  }
}

/** During any player's Ovation. A Headliner applauds nobody. */
export function isClapping(world: WorldView, enemy: number): boolean {
  return isOvation(world) && !world.content.headliners.has(definitionOf(world, enemy).id);
}

export function isOvation({ players }: WorldView): boolean {
  for (let i = 0; i < players.length; i++) if (players[i].tricks.ovationTicksLeft > 0) return true;
  return false;
}

function findLit(world: WorldView, player: PlayerView): number[] {
  const { motor } = player;
  const radius = lightRadiusOf(world, player);
  return world.crowdGrid.find(motor, radius, motor.y - radius / 2, motor.y + radius / 2);
}

export function countEnemiesNear(world: WorldView, player: PlayerView): number {
  return findLit(world, player).length;
}

export function slowLit(world: World, player: Player): void {
  const { lightSlow } = player.stats.rules;
  if (lightSlow === 0 || world.state.tick % REVIEW_TICKS !== 0) return;
  for (const enemy of findLit(world, player)) {
    // Renewing a stronger slow would keep it on for as long as the light.
    if (isSlowed(world, enemy) && world.components.Enemy.slowShare[enemy] > lightSlow / 100 + 1e-6) continue;
    slow(world, enemy, lightSlow / 100, 2 * REVIEW_TICKS);
    showRule(world, player, 'lightSlow', enemy);
  }
}

export function reviewApplause(world: World, player: Player): void {
  const { tricks } = player;
  const { tick } = world.state;
  if (tick % REVIEW_TICKS !== 0) return;
  const { freshenSeconds, closeness } = world.content.config.tricks;
  const seconds = secondsOf(REVIEW_TICKS);
  for (const trick of TRICKS) tricks.staleness[trick] = Math.max(0, tricks.staleness[trick] - seconds / freshenSeconds);
  const near = countEnemiesNear(world, player);
  const fall = seconds / closeness.nearnessSeconds;
  tricks.nearness += clamp(Math.min(1, near / closeness.fullCount) - tricks.nearness, -fall, fall * NEARNESS_RISE);
  if (!player.stats.rules.lastingFlair) tricks.flair = Math.max(0, tricks.flair - seconds / closeness.flairSeconds);
  const isSilent = tricks.applause === 0 && !isOvation(world);
  tricks.silentTicks = isSilent ? tricks.silentTicks + REVIEW_TICKS : 0;
  if (near > 0 && tricks.applause > 0 && tricks.applause < FULL_APPLAUSE) tricks.lastThrillTick = tick;
}

/** Once every player has been safe for a while. */
export function drainApplause(world: World): void {
  const { players, state } = world;
  const { drainAfterSeconds, drainPerSecond } = world.content.config.tricks;
  const { applause } = players[0].tricks;
  if (state.tick % REVIEW_TICKS !== 0 || applause === FULL_APPLAUSE) return;
  if (players.some(({ tricks }) => state.tick - tricks.lastThrillTick < ticksOf(drainAfterSeconds))) return;
  setApplause(world, applause - drainPerSecond * secondsOf(REVIEW_TICKS));
}
