// Questions about one enemy, and the two ways in which it leaves.
import type { Enemy } from '../../content/schemas/enemy';
import type { Point3 } from '../../core/vectors';
import { AttackPhase, NO_ENTITY } from '../ecs/components';
import type { Player } from '../state/player';
import type { World, WorldView } from '../state/world';
import { emit } from './emit';

export function definitionOf({ content, components }: WorldView, enemy: number): Enemy {
  return content.bestiary.list[components.Enemy.kind[enemy]];
}

export function centreOf({ components: { Body, Enemy }, crowdGrid }: WorldView, enemy: number): Point3 {
  return { x: Body.x[enemy], y: Body.y[enemy] + crowdGrid.heightByKind[Enemy.kind[enemy]] / 2, z: Body.z[enemy] };
}

export function isElite(world: WorldView, enemy: number): boolean {
  return world.content.elites.has(definitionOf(world, enemy).id);
}

export function attackPhaseOf(world: WorldView, enemy: number): number {
  return definitionOf(world, enemy).brain ? world.components.Brain.attackPhase[enemy] : AttackPhase.none;
}

function isShielded(world: WorldView, enemy: number): boolean {
  const isUnderShield = world.state.tick < world.components.Enemy.shieldedUntilTick[enemy];
  return isUnderShield || attackPhaseOf(world, enemy) === AttackPhase.opening;
}

/** In the pause after its attack. */
export function isPunishable(world: WorldView, enemy: number): boolean {
  return attackPhaseOf(world, enemy) === AttackPhase.recovery;
}

/** A multiplier on all the damage that it takes. */
export function vulnerabilityOf(world: WorldView, enemy: number): number {
  const { shieldedDamageShare, punishMultiplier } = world.content.config.foes;
  return (isShielded(world, enemy) ? shieldedDamageShare : 1) * (isPunishable(world, enemy) ? punishMultiplier : 1);
}

/** Call it once for each enemy. What follows from a death waits for `settleKills`. */
export function killEnemy(world: World, killer: Player, enemy: number): void {
  const { Body } = world.components;
  const { id, height, radius, brain } = definitionOf(world, enemy);
  killer.tally.kills++;
  emit(world, {
    type: 'enemy-killed',
    owner: killer.index,
    x: Body.x[enemy],
    y: Body.y[enemy] + height / 2,
    z: Body.z[enemy],
    entity: enemy,
    serial: Body.serial[enemy],
    enemy: id,
    radius,
    hadBrain: brain !== undefined,
  });
  world.kills.push({ enemy, killer });
  dismiss(world, enemy);
}

/** Takes an enemy out of play as the tick ends. By itself this is no kill: nothing is dropped or counted. */
export function dismiss(world: World, enemy: number): void {
  world.components.Enemy.health[enemy] = 0;
  for (const player of world.players) if (enemy === player.markedEntity) player.markedEntity = NO_ENTITY;
  world.entities.removeLater(enemy);
}
