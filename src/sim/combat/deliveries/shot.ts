import type { DeliveryOf } from '../../../content/schemas/delivery';
import { length2 } from '../../../core/maths';
import { ticksOf } from '../../../core/time';
import type { Point3 } from '../../../core/vectors';
import { HIT_MEMORY, NO_ENTITY } from '../../ecs/components';
import { placeOf } from '../../rules/bodies';
import { emitAt } from '../../rules/emit';
import { centreOf } from '../../rules/enemies';
import { showRule } from '../../rules/show-rule';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { advanceShot, findAlongPath, firstMeeting, hasShotHit, landShot } from '../sweep';
import { findNearestTarget } from '../targeting';
import { ageTicksOf, type DeliveryRules, fanOut, launchEach, ownerOfShot, setLifeTicks } from './delivery';

/** How far to either side a bouncing shot feels for the wall that stopped it. */
const WALL_FEELER = 0.45;
/** A homing shot looks round this often. */
const HOMING_TICKS = 6;

export const SHOT: DeliveryRules<DeliveryOf<'shot'>> = { fire: fireShots, fly: flyShot };

/** A strike's shots start inside the enemy that set it off, so they count that one as hit already. */
function fireShots(world: World, delivery: DeliveryOf<'shot'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const { from, to, hit, stats, victim } = volley;
  const dy = to.y - from.y;
  const level = length2(to.x - from.x, to.z - from.z);
  const scale = (delivery.speed * stats.speedMultiplier) / (length2(level, dy) + 1e-6);
  // More reach must also carry the shot farther, or it would aim at what it cannot hit.
  const lifeTicks = ticksOf(delivery.lifeSeconds * hit.durationMultiplier * stats.reachMultiplier);
  const passesVictim = victim !== NO_ENTITY && stats.weapon.targeting.rule !== 'victim';
  launchEach(world, volley, (shot, index) => {
    fanOut(world, volley, shot, index);
    Body.velocityX[shot] = Body.facingX[shot] * level * scale;
    Body.velocityY[shot] = dy * scale;
    Body.velocityZ[shot] = Body.facingZ[shot] * level * scale;
    Body.radius[shot] = delivery.radius * hit.sizeMultiplier;
    Projectile.piercesLeft[shot] = stats.pierces;
    Projectile.bouncesLeft[shot] = stats.bounces;
    setLifeTicks(world, shot, lifeTicks);
    if (passesVictim && stats.pierces + stats.bounces < HIT_MEMORY - 1) rememberHit(world, shot, victim);
  });
}

function rememberHit({ components: { Body, Projectile } }: World, shot: number, enemy: number): void {
  Projectile.hitSerials[shot * HIT_MEMORY + Projectile.hitCount[shot]++] = Body.serial[enemy];
}

/** Pierces are spent before bounces. */
function flyShot(world: World, delivery: DeliveryOf<'shot'>, shot: number): boolean {
  const { Projectile } = world.components;
  homeIn(world, shot);
  const isStopped = advanceShot(world, shot, true);
  const near = findAlongPath(world, shot);
  for (let met = firstMeeting(world, shot, near); met; met = firstMeeting(world, shot, near)) {
    rememberHit(world, shot, met.victim);
    landShot(world, shot, met);
    if (Projectile.piercesLeft[shot] > 0) {
      Projectile.piercesLeft[shot]--;
      continue;
    }
    if (!spendBounce(world, shot)) return false;
    ricochet(world, shot, met.place, delivery.bounceRange * Projectile.reachMultiplier[shot]);
    return true;
  }
  if (!isStopped) return true;
  landShot(world, shot);
  if (!spendBounce(world, shot)) return false;
  bounceOffWall(world, shot);
  return true;
}

function homeIn(world: World, shot: number): void {
  const owner = ownerOfShot(world, shot);
  const { homing } = owner.stats.rules;
  if (homing === 0 || ageTicksOf(world, shot) % HOMING_TICKS !== 0) return;
  ricochet(world, shot, placeOf(world, shot), homing);
  showRule(world, owner, 'homing');
}

function spendBounce({ components: { Projectile } }: World, shot: number): boolean {
  if (Projectile.bouncesLeft[shot] === 0) return false;
  Projectile.bouncesLeft[shot]--;
  Projectile.ticksLeft[shot] = Projectile.lifeTicks[shot];
  return true;
}

/** Turns toward the nearest enemy that it has not hit; with none in reach it flies on. */
function ricochet(world: World, shot: number, from: Point3, range: number): void {
  const { Body } = world.components;
  const next = findNearestTarget(world, from, range, (enemy) => hasShotHit(world, shot, enemy));
  if (next === NO_ENTITY) return;
  const to = centreOf(world, next);
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const dz = to.z - from.z;
  const speedX = Body.velocityX[shot];
  const speedY = Body.velocityY[shot];
  const speedZ = Body.velocityZ[shot];
  const scale = Math.sqrt((speedX * speedX + speedY * speedY + speedZ * speedZ) / (dx * dx + dy * dy + dz * dz + 1e-9));
  Body.x[shot] = from.x;
  Body.y[shot] = from.y;
  Body.z[shot] = from.z;
  Body.velocityX[shot] = dx * scale;
  Body.velocityY[shot] = dy * scale;
  Body.velocityZ[shot] = dz * scale;
}

/** Walls lie along the axes, so one part of the velocity flips. A corner, a prop or the barrier sends it back. */
function bounceOffWall(world: World, shot: number): void {
  const { Body, Projectile } = world.components;
  const { x, y, z } = placeOf(world, shot);
  const isWallAlongX = world.terrain.isSolidAt({ x: x + Math.sign(Body.velocityX[shot]) * WALL_FEELER, y, z });
  const isWallAlongZ = world.terrain.isSolidAt({ x, y, z: z + Math.sign(Body.velocityZ[shot]) * WALL_FEELER });
  if (isWallAlongX || !isWallAlongZ) Body.velocityX[shot] *= -1;
  if (isWallAlongZ || !isWallAlongX) Body.velocityZ[shot] *= -1;
  const weapon = world.content.arms.list[Projectile.weapon[shot]].id;
  emitAt(world, Projectile.owner[shot], { x, y, z }, { type: 'weapon-bounced', weapon });
}
