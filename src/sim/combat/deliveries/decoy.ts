import type { DeliveryOf } from '../../../content/schemas/delivery';
import { ticksOf } from '../../../core/time';
import type { Point3 } from '../../../core/vectors';
import { placeOf } from '../../rules/bodies';
import { definitionOf } from '../../rules/enemies';
import { steer, SteerRank } from '../../rules/steering';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { explode } from '../areas';
import { hitOfShot } from '../hit';
import { ageTicksOf, type DeliveryRules, fanOut, launchEach, setLifeTicks } from './delivery';
import { runAlongFloor } from './stampede';

/** Its own body is this share of its burst. */
const BODY_SHARE = 0.3;
export const LURE_TICKS = 10;
/** In u. The lured slow down over this last stretch. */
const ARRIVAL_DISTANCE = 1.5;
const LURE_HEIGHT = 4;

export const DECOY: DeliveryRules<DeliveryOf<'decoy'>> = { fire: releaseDecoys, fly: playDecoy };

function releaseDecoys(world: World, delivery: DeliveryOf<'decoy'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const { hit, stats } = volley;
  const speed = delivery.speed * stats.speedMultiplier;
  launchEach(world, volley, (decoy, index) => {
    fanOut(world, volley, decoy, index);
    Body.velocityX[decoy] = Body.facingX[decoy] * speed;
    Body.velocityZ[decoy] = Body.facingZ[decoy] * speed;
    Body.radius[decoy] = delivery.radius * hit.sizeMultiplier * BODY_SHARE;
    Projectile.reach[decoy] = delivery.lureRadius * stats.reachMultiplier;
    Projectile.windupTicks[decoy] = ticksOf(delivery.distance / speed);
    setLifeTicks(world, decoy, ticksOf(delivery.seconds * hit.durationMultiplier));
  });
}

function playDecoy(world: World, delivery: DeliveryOf<'decoy'>, decoy: number): boolean {
  const { Body, Projectile } = world.components;
  const age = ageTicksOf(world, decoy);
  const isInside = runAlongFloor(world, decoy);
  if (!isInside || age >= Projectile.windupTicks[decoy]) Body.velocityX[decoy] = Body.velocityZ[decoy] = 0;
  if (age % LURE_TICKS === 0) lure(world, placeOf(world, decoy), Projectile.reach[decoy]);
  if (Projectile.ticksLeft[decoy] <= 0) explode(world, hitOfShot(world, decoy), placeOf(world, decoy), delivery.radius);
  return true;
}

/** Only climbers without a brain follow it. The others steer themselves. */
export function lure(world: World, place: Point3, radius: number): void {
  const { Body, Enemy } = world.components;
  for (const enemy of world.crowdGrid.findVictims(place, radius, place.y - LURE_HEIGHT, place.y + LURE_HEIGHT)) {
    const { brain, climbs } = definitionOf(world, enemy);
    if (brain || !climbs) continue;
    const dx = place.x - Body.x[enemy];
    const dz = place.z - Body.z[enemy];
    const scale = Enemy.speed[enemy] / Math.max(ARRIVAL_DISTANCE, Math.sqrt(dx * dx + dz * dz));
    steer(world, enemy, SteerRank.lure, dx * scale, dz * scale, LURE_TICKS + 1);
  }
}
