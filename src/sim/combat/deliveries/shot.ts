import type { DeliveryOf } from '../../../content/schemas/delivery';
import { ticksOf } from '../../../core/time';
import { HIT_MEMORY, NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { fanOut, loadProjectile } from './launch';

/** A strike's shots start inside the enemy that set it off, so they count that one as hit already. */
export function fireShots(world: World, stats: WeaponStats, delivery: DeliveryOf<'shot'>, victim: number): void {
  const { Body, Projectile } = world.components;
  const { from, to, hit } = world.scratch;
  const dy = to.y - from.y;
  const level = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.z - from.z) * (to.z - from.z));
  const scale = (delivery.speed * stats.speedMultiplier) / (Math.sqrt(level * level + dy * dy) + 1e-6);
  // More reach must also carry the shot farther, or it would aim at what it cannot hit.
  const lifeTicks = ticksOf(delivery.lifeSeconds * hit.durationMultiplier * stats.reachMultiplier);
  const passesVictim = victim !== NO_ENTITY && stats.weapon.targeting.rule !== 'victim';
  for (let i = 0; i < stats.count; i++) {
    const shot = loadProjectile(world);
    if (shot === NO_ENTITY) continue;
    fanOut(world, stats, shot, i);
    Body.velocityX[shot] = Body.facingX[shot] * level * scale;
    Body.velocityY[shot] = dy * scale;
    Body.velocityZ[shot] = Body.facingZ[shot] * level * scale;
    Body.radius[shot] = delivery.radius * hit.sizeMultiplier;
    Projectile.piercesLeft[shot] = stats.pierces;
    Projectile.bouncesLeft[shot] = stats.bounces;
    Projectile.ticksLeft[shot] = Projectile.lifeTicks[shot] = lifeTicks;
    if (passesVictim && stats.pierces + stats.bounces < HIT_MEMORY - 1) {
      Projectile.hitSerials[shot * HIT_MEMORY + Projectile.hitCount[shot]++] = Body.serial[victim];
    }
  }
}
