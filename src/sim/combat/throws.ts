// Moving the victims of a hit. Speeds are for a body of mass 1.
import type { Point2 } from '../../core/vectors';
import { Gait } from '../ecs/components';
import { showRule } from '../rules/show-rule';
import type { World } from '../state/world';
import type { Hit, Impact } from './hit';

/** A thrown body goes up at this share of the speed at which it goes out. */
const THROW_LIFT = 0.9;
/** In u/s. A weaker throw only shoves, and no blow sends a body off faster than the greater. */
const MIN_THROW_SPEED = 3;
const MAX_SHOVE_SPEED = 18;

/** 1 for away, and -1 for inward. */
function wayOf(world: World, { owner }: Hit, enemy: number): number {
  if (!owner.stats.rules.inwardKnockback) return 1;
  showRule(world, owner, 'inwardKnockback', enemy);
  return -1;
}

export function knockBack(world: World, effect: { speed: number }, hit: Hit, victim: number, impact: Impact): void {
  const { Body, Enemy } = world.components;
  const mass = world.crowdGrid.massByKind[Enemy.kind[victim]];
  const length = Math.sqrt(impact.directionX * impact.directionX + impact.directionZ * impact.directionZ) + 1e-6;
  const shove =
    (Math.min(MAX_SHOVE_SPEED, (effect.speed * hit.knockbackMultiplier) / mass) / length) * wayOf(world, hit, victim);
  Body.velocityX[victim] += impact.directionX * shove;
  Body.velocityZ[victim] += impact.directionZ * shove;
}

/** Only a body on its feet is thrown, so that blow after blow cannot juggle it to the roof. */
export function toss(world: World, effect: { speed: number }, hit: Hit, victim: number, impact: Impact): void {
  const { Body, Enemy } = world.components;
  if (Enemy.gait[victim] === Gait.falling || Enemy.gait[victim] === Gait.carried) return;
  knockBack(world, effect, hit, victim, impact);
  const mass = world.crowdGrid.massByKind[Enemy.kind[victim]];
  const speed = Math.min(MAX_SHOVE_SPEED, (effect.speed * hit.knockbackMultiplier) / mass);
  if (speed < MIN_THROW_SPEED) return;
  Body.velocityY[victim] = speed * THROW_LIFT;
  Enemy.gait[victim] = Gait.falling;
}

export function throwClear(world: World, effect: { throwSpeed: number }, hit: Hit, enemy: number, from: Point2): void {
  const { Body, Enemy } = world.components;
  if (Enemy.gait[enemy] === Gait.falling || Enemy.gait[enemy] === Gait.carried) return;
  const mass = world.crowdGrid.massByKind[Enemy.kind[enemy]];
  const speed = Math.min(MAX_SHOVE_SPEED, (effect.throwSpeed * hit.knockbackMultiplier) / mass);
  const dx = Body.x[enemy] - from.x;
  const dz = Body.z[enemy] - from.z;
  const outward = (speed * wayOf(world, hit, enemy)) / (Math.sqrt(dx * dx + dz * dz) + 0.3);
  Body.velocityX[enemy] += dx * outward;
  Body.velocityZ[enemy] += dz * outward;
  if (speed < MIN_THROW_SPEED) return;
  Body.velocityY[enemy] = speed * THROW_LIFT;
  Enemy.gait[enemy] = Gait.falling;
}
