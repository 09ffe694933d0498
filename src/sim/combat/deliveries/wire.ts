// The projectile is the post. The wire's other end is its origin, which a weapon's keeps at the Performer.
import type { DeliveryOf } from '../../../content/schemas/delivery';
import { clamp, length2, lerp } from '../../../core/maths';
import { secondsOf, TICKS_PER_SECOND, ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../ecs/components';
import { placeOf } from '../../rules/bodies';
import { muzzleOf } from '../../rules/players';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { applyVictimEffects, spreadEffects } from '../effects';
import { hitOfShot } from '../hit';
import { ageTicksOf, type DeliveryRules, fanOut, isPulse, launchEach, ownerOfShot, setLifeTicks } from './delivery';
import { runAlongFloor } from './stampede';

/** In u: the post's middle above the floor, at its plain size. */
const POST_RADIUS = 0.9;
const THROW_TICKS = 10;
/** The post is dragged along once the wire is this many ranges long. */
const LONGEST_RANGES = 1.15;
/** In u. It catches those who are this far below it. */
const SAG = 1.2;

export const WIRE: DeliveryRules<DeliveryOf<'wire'>> = { fire: throwPosts, fly: holdWire };

function throwPosts(world: World, delivery: DeliveryOf<'wire'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const { hit, stats, from } = volley;
  const speed = stats.range / secondsOf(THROW_TICKS);
  launchEach(world, volley, (post, index) => {
    fanOut(world, volley, post, index);
    ({ x: Projectile.originX[post], y: Projectile.originY[post], z: Projectile.originZ[post] } = from);
    Body.velocityX[post] = Body.facingX[post] * speed;
    Body.velocityZ[post] = Body.facingZ[post] * speed;
    Body.radius[post] = POST_RADIUS;
    Projectile.width[post] = 2 * delivery.radius * hit.sizeMultiplier;
    Projectile.reach[post] = stats.range * LONGEST_RANGES;
    setLifeTicks(world, post, ticksOf(delivery.seconds * hit.durationMultiplier));
  });
}

function holdWire(world: World, delivery: DeliveryOf<'wire'>, post: number): boolean {
  const { Body, Projectile } = world.components;
  const { originX, originY, originZ } = Projectile;
  if (Projectile.depth[post] === 0) {
    ({ x: originX[post], y: originY[post], z: originZ[post] } = muzzleOf(world, ownerOfShot(world, post)));
  }
  if (ageTicksOf(world, post) > THROW_TICKS) {
    const dx = originX[post] - Body.x[post];
    const dz = originZ[post] - Body.z[post];
    const slack = Math.max(0, 1 - Projectile.reach[post] / (length2(dx, dz) + 1e-6));
    Body.velocityX[post] = dx * slack * TICKS_PER_SECOND;
    Body.velocityZ[post] = dz * slack * TICKS_PER_SECOND;
  }
  if (!runAlongFloor(world, post)) Body.velocityX[post] = Body.velocityZ[post] = 0;
  if (isPulse(world, post, delivery.pulseSeconds)) hitAlongWire(world, post);
  return true;
}

function hitAlongWire(world: World, post: number): void {
  const { Body, Enemy, Projectile } = world.components;
  const hit = hitOfShot(world, post);
  const start = { x: Projectile.originX[post], y: Projectile.originY[post], z: Projectile.originZ[post] };
  const end = placeOf(world, post);
  const [spanX, spanZ] = [end.x - start.x, end.z - start.z];
  const length = length2(spanX, spanZ) + 1e-6;
  const radius = Projectile.width[post] / 2;
  const middle = { x: start.x + spanX / 2, z: start.z + spanZ / 2 };
  let first = NO_ENTITY;
  for (const enemy of world.crowdGrid.findVictims(middle, length / 2 + radius)) {
    const [dx, dz] = [Body.x[enemy] - start.x, Body.z[enemy] - start.z];
    const share = clamp((dx * spanX + dz * spanZ) / (length * length), 0, 1);
    if (length2(dx - spanX * share, dz - spanZ * share) > radius + Body.radius[enemy]) continue;
    const y = lerp(start.y, end.y, share);
    const headY = Body.y[enemy] + world.crowdGrid.heightByKind[Enemy.kind[enemy]];
    if (Body.y[enemy] > y + radius || headY < y - radius - SAG) continue;
    if (first === NO_ENTITY) first = enemy;
    // Off the wire to the side that it is on, and away from the near end.
    const side = dx * spanZ - dz * spanX < 0 ? -1 : 1;
    const [directionX, directionZ] = [spanX + spanZ * side, spanZ - spanX * side];
    applyVictimEffects(world, hit, enemy, { x: Body.x[enemy], y, z: Body.z[enemy], directionX, directionZ });
  }
  if (first !== NO_ENTITY) spreadEffects(world, hit, first, placeOf(world, first));
}
