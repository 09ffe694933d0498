// What a player's changed rules do to the damage that they deal.
import { factorOf } from '../../content/perk-rules';
import { nextChance } from '../../core/random';
import { Gait } from '../ecs/components';
import { closenessMultiplier, lightRadiusOf } from '../rules/closeness';
import { definitionOf } from '../rules/enemies';
import { isAloft } from '../rules/piles';
import { showRule } from '../rules/show-rule';
import type { Player } from '../state/player';
import type { World } from '../state/world';

/** In u/s, and the heaviest body that goes up. */
const LIFT_SPEED = 11;
const LIFT_MASS = 2;

/** A multiplier on a hit or a burn, at this distance from its owner. */
export function damageFactorOf(world: World, owner: Player, enemy: number, distance: number): number {
  const { aloftDamage, lightDamage, multiplierDamage } = owner.stats.rules;
  let factor = 1;
  if (aloftDamage !== 0 && isAloft(world, enemy)) {
    factor *= factorOf(aloftDamage);
    showRule(world, owner, 'aloftDamage', enemy);
  }
  if (lightDamage !== 0 && distance - world.components.Body.radius[enemy] <= lightRadiusOf(world, owner)) {
    factor *= factorOf(lightDamage);
    showRule(world, owner, 'lightDamage', enemy);
  }
  if (distance > world.content.config.tricks.riskRadius) {
    showRule(world, owner, distance <= lightRadiusOf(world, owner) ? 'lightRadius' : 'farDamage', enemy);
  }
  const excess = multiplierDamage === 0 ? 0 : closenessMultiplier(world, owner) - 1;
  if (excess > 0) showRule(world, owner, 'multiplierDamage', enemy);
  return factor * factorOf(multiplierDamage * excess);
}

/** Whether the `execute` rule finishes an enemy that has just been hit. */
export function isFinishedOff(world: World, owner: Player, enemy: number): boolean {
  const { health, maxHealth } = world.components.Enemy;
  if (health[enemy] <= 0 || health[enemy] * 100 >= maxHealth[enemy] * owner.stats.rules.execute) return false;
  if (world.content.headliners.has(definitionOf(world, enemy).id)) return false;
  showRule(world, owner, 'execute', enemy);
  return true;
}

export function tryToLift(world: World, owner: Player, enemy: number): void {
  const { Body, Enemy } = world.components;
  const { lift } = owner.stats.rules;
  if (lift === 0 || Enemy.health[enemy] <= 0 || Enemy.gait[enemy] === Gait.falling) return;
  if (Enemy.gait[enemy] === Gait.carried) return;
  if (world.crowdGrid.massByKind[Enemy.kind[enemy]] > LIFT_MASS) return;
  if (!nextChance(world.state.random.combat, lift / 100)) return;
  Body.velocityY[enemy] = LIFT_SPEED;
  Enemy.gait[enemy] = Gait.falling;
  showRule(world, owner, 'lift', enemy);
}
