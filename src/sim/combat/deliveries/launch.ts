import { NO_ENTITY } from '../../components';
import { spawnBody } from '../../ecs/spawn-body';
import type { World } from '../../world';

const PROJECTILE = ['Body', 'Projectile'] as const;

/** A projectile at rest in the muzzle, carrying the weapon's present stats. NO_ENTITY when the pool is full. */
export function loadProjectile(world: World): number {
  const shot = spawnBody(world, PROJECTILE);
  if (shot === NO_ENTITY) return shot;
  const { Body, Projectile } = world.components;
  const { from, hit } = world.scratch;
  Body.x[shot] = from.x;
  Body.y[shot] = from.y;
  Body.z[shot] = from.z;
  hit.storeIn(Projectile, shot);
  return shot;
}
