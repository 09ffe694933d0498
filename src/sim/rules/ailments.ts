// Burn, slow and stun: a few fields of each enemy, which end by the clock and so need no upkeep.
import { ticksOf } from '../../core/time';
import type { Player } from '../state/player';
import type { Kill, World, WorldView } from '../state/world';
import { placeOf } from './bodies';
import { loadOf } from './loads';
import { showRule } from './show-rule';

/** What the dead pass on reaches this far, in u, and lasts this long. */
const CONTAGION_RADIUS = 2.5;
const CONTAGION_TICKS = ticksOf(2);

export function isBurning(world: WorldView, enemy: number): boolean {
  return world.components.Enemy.burnUntilTick[enemy] > world.state.tick;
}

export function isSlowed(world: WorldView, enemy: number): boolean {
  return world.components.Enemy.slowUntilTick[enemy] > world.state.tick;
}

export function isStunned(world: WorldView, enemy: number): boolean {
  return world.components.Enemy.stunUntilTick[enemy] > world.state.tick;
}

/** Burns do not add up: the hottest counts, for as long as the longest, and a load burns as one. `billed` indexes `content.arms`. */
export function burn(
  world: World,
  enemy: number,
  damagePerSecond: number,
  ticks: number,
  { owner, billed }: { owner: Player; billed: number },
): void {
  const { Enemy } = world.components;
  const carrier = loadOf(world, enemy)?.carrier ?? enemy;
  if (carrier !== enemy) return burn(world, carrier, damagePerSecond, ticks, { owner, billed });
  if (!isBurning(world, enemy) || damagePerSecond > Enemy.burnPerSecond[enemy]) {
    Enemy.burnPerSecond[enemy] = damagePerSecond;
    Enemy.burnOwner[enemy] = owner.index;
    Enemy.burnBilled[enemy] = billed;
  }
  Enemy.burnUntilTick[enemy] = Math.max(Enemy.burnUntilTick[enemy], world.state.tick + ticks);
}

/** Takes `share` of its speed. The strongest slow counts, for as long as the longest. */
export function slow(world: World, enemy: number, share: number, ticks: number): void {
  const { Enemy } = world.components;
  const { state } = world;
  const felt = enemy === state.act.headlinerEntity ? share * world.content.config.arms.headlinerSlowShare : share;
  Enemy.slowShare[enemy] = Math.max(felt, isSlowed(world, enemy) ? Enemy.slowShare[enemy] : 0);
  Enemy.slowUntilTick[enemy] = Math.max(Enemy.slowUntilTick[enemy], state.tick + ticks);
}

/** A stun is never renewed, and a rest follows it, so that nothing is held for ever. */
export function stun(world: World, enemy: number, ticks: number): void {
  const { stunUntilTick } = world.components.Enemy;
  const { state } = world;
  const isResting = state.tick < stunUntilTick[enemy] + ticksOf(world.content.config.arms.stunRestSeconds);
  if (isResting || enemy === state.act.headlinerEntity) return;
  stunUntilTick[enemy] = state.tick + ticks;
}

/** Told of each kill. */
export function spreadAilments(world: World, { enemy, killer }: Kill): void {
  const { contagion } = killer.stats.rules;
  if (contagion === 0) return;
  const { Enemy } = world.components;
  const [burns, slows, stuns] = [isBurning(world, enemy), isSlowed(world, enemy), isStunned(world, enemy)];
  if (!burns && !slows && !stuns) return;
  const source = { owner: world.players[Enemy.burnOwner[enemy]], billed: Enemy.burnBilled[enemy] };
  const wouldCatch = (other: number): boolean =>
    (burns && !isBurning(world, other)) || (slows && !isSlowed(world, other)) || (stuns && !isStunned(world, other));
  const near = world.crowdGrid.findVictims(placeOf(world, enemy), CONTAGION_RADIUS);
  for (const other of near.filter(wouldCatch).slice(0, contagion)) {
    if (burns) burn(world, other, Enemy.burnPerSecond[enemy], CONTAGION_TICKS, source);
    if (slows) slow(world, other, Enemy.slowShare[enemy], CONTAGION_TICKS);
    if (stuns) stun(world, other, CONTAGION_TICKS / 2);
    showRule(world, killer, 'contagion', other);
  }
}
