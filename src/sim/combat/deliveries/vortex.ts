import type { DeliveryOf } from '../../../content/schemas/delivery';
import { length2 } from '../../../core/maths';
import { SECONDS_PER_TICK, secondsOf, ticksOf } from '../../../core/time';
import { Gait } from '../../ecs/components';
import { placeOf } from '../../rules/bodies';
import { steer, SteerRank } from '../../rules/steering';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { hitEverybodyAround } from '../areas';
import { isMovable } from '../captives';
import { hitOfShot } from '../hit';
import { ageTicksOf, type DeliveryRules, fanOut, isPulse, launchEach, ownerOfShot, setLifeTicks } from './delivery';
import { runAlongFloor } from './stampede';

/** Its own body is this share of the radius that it hits. */
const BODY_SHARE = 0.5;
const PULL_TICKS = 6;
/** In u, above and below it. */
const PULL_HEIGHT = 3.5;
/** The shares of the pull that go inward and round. */
const INWARD_SHARE = 0.8;
const ROUND_SHARE = 0.6;
/** At each pull, one in so many of those in its core is thrown up onto the others, at this speed in u/s. */
const LIFTS_ONE_IN = 4;
const LIFT_SPEED = 10;

export const VORTEX: DeliveryRules<DeliveryOf<'vortex'>> = { fire: startVortices, fly: spinVortex };

function startVortices(world: World, delivery: DeliveryOf<'vortex'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const { hit, stats } = volley;
  launchEach(world, volley, (vortex, index) => {
    fanOut(world, volley, vortex, index);
    Body.radius[vortex] = delivery.radius * hit.sizeMultiplier * BODY_SHARE;
    Projectile.reach[vortex] = delivery.pullRadius * stats.reachMultiplier;
    Projectile.speed[vortex] = delivery.speed * stats.speedMultiplier;
    setLifeTicks(world, vortex, ticksOf(delivery.seconds * hit.durationMultiplier));
  });
}

function spinVortex(world: World, delivery: DeliveryOf<'vortex'>, vortex: number): boolean {
  const { Body, Projectile } = world.components;
  const { motor } = ownerOfShot(world, vortex);
  const dx = motor.x + Body.facingX[vortex] * delivery.distance - Body.x[vortex];
  const dz = motor.z + Body.facingZ[vortex] * delivery.distance - Body.z[vortex];
  const scale = Projectile.speed[vortex] / Math.max(length2(dx, dz), Projectile.speed[vortex] * SECONDS_PER_TICK);
  Body.velocityX[vortex] = dx * scale;
  Body.velocityZ[vortex] = dz * scale;
  runAlongFloor(world, vortex);
  const radius = Body.radius[vortex] / BODY_SHARE;
  if (ageTicksOf(world, vortex) % PULL_TICKS === 0) pull(world, delivery, vortex, radius);
  if (!isPulse(world, vortex, delivery.pulseSeconds)) return true;
  const place = placeOf(world, vortex);
  hitEverybodyAround(world, hitOfShot(world, vortex), place, radius, place.y - radius, place.y + PULL_HEIGHT);
  return true;
}

/** The loose are swept along whatever they wish. The others are only tugged, by their mass, and a Headliner not at all. */
function pull(world: World, { pullSpeed }: DeliveryOf<'vortex'>, vortex: number, coreRadius: number): void {
  const { Body, Enemy, Projectile } = world.components;
  const place = placeOf(world, vortex);
  const turn = ageTicksOf(world, vortex) / PULL_TICKS;
  const near = world.crowdGrid.findVictims(
    place,
    Projectile.reach[vortex],
    place.y - PULL_HEIGHT,
    place.y + PULL_HEIGHT,
  );
  for (const enemy of near) {
    const dx = place.x - Body.x[enemy];
    const dz = place.z - Body.z[enemy];
    const distance = length2(dx, dz) + 1e-6;
    const scale = pullSpeed / Math.max(1, world.crowdGrid.massByKind[Enemy.kind[enemy]]) / distance;
    const speedX = (dx * INWARD_SHARE + dz * ROUND_SHARE) * scale;
    const speedZ = (dz * INWARD_SHARE - dx * ROUND_SHARE) * scale;
    if (isMovable(world, enemy)) {
      steer(world, enemy, SteerRank.lure, speedX, speedZ, PULL_TICKS + 1);
      const isLifted = distance < coreRadius && (Body.serial[enemy] + turn) % LIFTS_ONE_IN === 0;
      if (!isLifted || Enemy.gait[enemy] === Gait.falling || Body.y[enemy] > place.y + PULL_HEIGHT / 2) continue;
      Body.velocityY[enemy] = LIFT_SPEED;
      Enemy.gait[enemy] = Gait.falling;
    } else if (enemy !== world.state.act.headlinerEntity) {
      const share = world.content.config.crowd.agility * secondsOf(PULL_TICKS);
      Body.velocityX[enemy] += speedX * share;
      Body.velocityZ[enemy] += speedZ * share;
    }
  }
}
