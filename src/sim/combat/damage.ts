import { nextChance } from '../../core/random';
import { shedBodies } from '../brains/roster';
import { vulnerabilityOf } from '../brains/vulnerability';
import { definitionOf } from '../definition-of';
import { emitAtBody } from '../emit';
import { raiseAt } from '../procs/raise';
import { damageBy } from '../state';
import type { World } from '../world';
import { killEnemy } from './death';
import type { Hit } from './hit';

/** Deals `hit.share` of the hit's damage. The dead take nothing, so death happens once. */
export function hurtEnemy(world: World, hit: Hit, enemy: number): void {
  const { Enemy } = world.components;
  const { tally, random, player, tick } = world.state;
  if (Enemy.health[enemy] <= 0) return;
  const isCrit = nextChance(random.combat, hit.critChance);
  const damage = hit.damage * hit.share * (isCrit ? hit.critMultiplier : 1) * vulnerabilityOf(world, enemy);
  const dealt = Math.min(damage, Enemy.health[enemy]);
  Enemy.health[enemy] -= dealt;
  if (!hit.isOverTime) Enemy.lastHitTick[enemy] = tick;

  const arms = world.content.arms.list;
  const billed = arms[hit.billed].id;
  tally.damageByWeapon[billed] = damageBy(tally, billed) + Math.round(dealt);
  player.lifestealOwed += (dealt * world.stats.player.lifesteal) / 100;

  const event = emitAtBody(world, hit.isOverTime ? 'enemy-burned' : 'enemy-hit', enemy, arms[hit.weapon].id);
  event.y += world.crowdGrid.heightByKind[Enemy.kind[enemy]] / 2;
  event.amount = damage;
  event.flag = isCrit;

  // What a strike hits sets nothing off, or procs would feed on themselves. What it kills does, but nobody dies twice.
  if (hit.depth === 0 && !hit.isOverTime) {
    raiseAt(world, 'hit', enemy);
    if (isCrit) raiseAt(world, 'crit', enemy);
  }

  if (definitionOf(world, enemy).sheds) shedBodies(world, enemy);
  if (Enemy.health[enemy] <= 0) killEnemy(world, enemy);
}
