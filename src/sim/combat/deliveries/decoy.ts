import type { DeliveryOf } from '../../../content/schemas/delivery';
import { ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../components';
import { definitionOf } from '../../definition-of';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { loadHitAt } from '../areas';
import { burst } from './burst';
import { fanOut, loadProjectile } from './launch';
import { runAlongFloor } from './stampede';

/** Its own body is this share of its burst. */
const BODY_SHARE = 0.3;
const LURE_TICKS = 10;
/** In u. The lured slow down over this last stretch. */
const ARRIVAL_DISTANCE = 1.5;
const LURE_HEIGHT = 4;

export function releaseDecoys(world: World, stats: WeaponStats, delivery: DeliveryOf<'decoy'>): void {
  const { Body, Projectile } = world.components;
  const { hit } = world.scratch;
  const speed = delivery.speed * stats.speedMultiplier;
  for (let i = 0; i < stats.count; i++) {
    const decoy = loadProjectile(world);
    if (decoy === NO_ENTITY) continue;
    fanOut(world, stats, decoy, i);
    Body.velocityX[decoy] = Body.facingX[decoy] * speed;
    Body.velocityZ[decoy] = Body.facingZ[decoy] * speed;
    Body.radius[decoy] = delivery.radius * hit.sizeMultiplier * BODY_SHARE;
    Projectile.reach[decoy] = delivery.lureRadius * stats.reachMultiplier;
    Projectile.windupTicks[decoy] = ticksOf(delivery.distance / speed);
    Projectile.ticksLeft[decoy] = Projectile.lifeTicks[decoy] = ticksOf(delivery.seconds * hit.durationMultiplier);
  }
}

export function playDecoy(world: World, decoy: number, delivery: DeliveryOf<'decoy'>): void {
  const { Body, Projectile } = world.components;
  const age = Projectile.lifeTicks[decoy] - Projectile.ticksLeft[decoy];
  const isInside = runAlongFloor(world, decoy);
  if (!isInside || age >= Projectile.windupTicks[decoy]) Body.velocityX[decoy] = Body.velocityZ[decoy] = 0;
  if (age % LURE_TICKS === 0) lure(world, decoy);
  if (Projectile.ticksLeft[decoy] > 0) return;
  loadHitAt(world, decoy);
  burst(world, delivery);
}

/** Those with a brain know better, and the heavy have their own way to find. */
function lure(world: World, decoy: number): void {
  const { Body, Enemy, Projectile } = world.components;
  const { search } = world.scratch;
  search.x = Body.x[decoy];
  search.z = Body.z[decoy];
  search.radius = Projectile.reach[decoy];
  search.minY = Body.y[decoy] - LURE_HEIGHT;
  search.maxY = Body.y[decoy] + LURE_HEIGHT;
  world.crowdGrid.findVictims(search);
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    const { brain, climbs } = definitionOf(world, enemy);
    if (brain || !climbs) continue;
    const dx = search.x - Body.x[enemy];
    const dz = search.z - Body.z[enemy];
    const scale = Enemy.speed[enemy] / Math.max(ARRIVAL_DISTANCE, Math.sqrt(dx * dx + dz * dz));
    Enemy.steerX[enemy] = dx * scale;
    Enemy.steerZ[enemy] = dz * scale;
    Enemy.steerTicks[enemy] = LURE_TICKS + 1;
  }
}
