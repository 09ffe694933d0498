import { hasComponent } from 'bitecs';
import { length2 } from '../../core/maths';
import { nextChance } from '../../core/random';
import { secondsOf, ticksOf } from '../../core/time';
import { damageShareAt } from '../rules/closeness';
import { emit } from '../rules/emit';
import { centreOf, definitionOf, killEnemy, vulnerabilityOf } from '../rules/enemies';
import { absorbHit, hasCarrier, loadOf, loosen } from '../rules/loads';
import { showRule } from '../rules/show-rule';
import { shedBodies } from '../rules/spawn';
import { raise } from '../rules/triggers';
import { damageBy } from '../state/player';
import type { World } from '../state/world';
import { damageFactorOf, isFinishedOff, tryToLift } from './damage-rules';
import type { Hit } from './hit';

/** Deals a share of the hit's damage. The dead take nothing, so death happens once. */
export function hurtEnemy(world: World, hit: Hit, enemy: number, share = 1): void {
  const { Enemy } = world.components;
  if (Enemy.health[enemy] <= 0) return;
  const { owner } = hit;
  const { firstHitCrits, overkill } = owner.stats.rules;
  const isOwn = hit.depth === 0;
  const isFirst = isOwn && firstHitCrits === 1 && Enemy.health[enemy] >= Enemy.maxHealth[enemy];
  const isCrit = nextChance(world.state.random.combat, hit.critChance) || isFirst;
  if (isFirst) showRule(world, owner, 'firstHitCrits', enemy);
  Enemy.lastHitTick[enemy] = world.state.tick;
  const damage = hit.damage * share * (isCrit ? hit.critMultiplier : 1) + (isOwn ? owner.spareDamage : 0);
  const spareShare = dealDamage(world, hit, enemy, damage, 'enemy-hit', isCrit);
  // What a strike hits sets nothing off, or procs would feed on themselves. What it kills does, but nobody dies twice.
  if (!isOwn) return;
  owner.spareDamage = (damage * spareShare * overkill) / 100;
  if (owner.spareDamage > 0) showRule(world, owner, 'overkill', enemy);
  tryToLift(world, owner, enemy);
  raise(world, hit.owner, 'hit', enemy);
  if (isCrit) raise(world, hit.owner, 'crit', enemy);
}

/** Entity ids take turns, so a tick looks at a small part of the crowd and a mass burn has no spike. */
export function burnCrowd(world: World): void {
  const { Enemy } = world.components;
  const { tick } = world.state;
  const pulseTicks = ticksOf(world.content.config.arms.burnPulseSeconds);
  for (let enemy = tick % pulseTicks; enemy <= world.entities.index.maxId; enemy += pulseTicks) {
    if (Enemy.burnUntilTick[enemy] <= tick || Enemy.health[enemy] <= 0) continue;
    if (!hasComponent(world.entities.ecs, enemy, Enemy)) continue;
    const billed = Enemy.burnBilled[enemy];
    const source = { owner: world.players[Enemy.burnOwner[enemy]], weapon: billed, billed };
    dealDamage(world, source, enemy, Enemy.burnPerSecond[enemy] * secondsOf(pulseTicks), 'enemy-burned', false);
  }
}

/** Returns the share of the damage that went beyond a kill. */
function dealDamage(
  world: World,
  { owner, weapon, billed }: Pick<Hit, 'owner' | 'weapon' | 'billed'>,
  struck: number,
  fullDamage: number,
  type: 'enemy-hit' | 'enemy-burned',
  isCrit: boolean,
): number {
  const { Body, Enemy } = world.components;
  const arms = world.content.arms.list;
  // A hit on any body of a load is a hit on its carrier.
  const load = loadOf(world, struck);
  const enemy = load?.carrier ?? struck;
  if (load && !hasCarrier(world, load)) return 0;
  if (enemy !== struck) Enemy.lastHitTick[enemy] = world.state.tick;
  const distance = length2(Body.x[enemy] - owner.motor.x, Body.z[enemy] - owner.motor.z);
  const share = load
    ? absorbHit(world, load)
    : definitionOf(world, enemy).brain
      ? 1
      : damageShareAt(world, owner, distance);
  const damage = fullDamage * share * vulnerabilityOf(world, enemy) * damageFactorOf(world, owner, enemy, distance);
  const dealt = Math.min(damage, Enemy.health[enemy]);
  Enemy.health[enemy] -= dealt;
  if (type === 'enemy-hit' && isFinishedOff(world, owner, enemy)) Enemy.health[enemy] = 0;
  owner.tally.damageByWeapon[arms[billed].id] = damageBy(owner.tally, arms[billed].id) + Math.round(dealt);
  owner.lifestealOwed += (dealt * owner.stats.lifesteal) / 100;

  const { x, y, z } = centreOf(world, struck);
  const serial = Body.serial[enemy];
  emit(world, { type, owner: owner.index, x, y, z, entity: enemy, serial, weapon: arms[weapon].id, damage, isCrit });
  shedBodies(world, enemy);
  if (load) loosen(world, load, struck);
  if (Enemy.health[enemy] <= 0) killEnemy(world, owner, enemy);
  return dealt < damage ? 1 - dealt / damage : 0;
}
