import type { DeliveryOf } from '../../../content/schemas/delivery';
import { cos, sin, TAU, wrapAngle } from '../../../core/maths';
import { nextBetween } from '../../../core/random';
import { SECONDS_PER_TICK, ticksOf } from '../../../core/time';
import type { Point2 } from '../../../core/vectors';
import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { ploughThrough } from '../areas';
import { applyEffects, hurtBystander } from '../effects';
import { claimVictim } from '../rehits';
import { deriveVelocity, loadProjectile } from './launch';

/** Small enough to have the sines inlined, so that they are not allocated. */
function readDirection(heading: number, out: Point2): void {
  out.x = sin(heading);
  out.z = cos(heading);
}

/** Runs every tick. Each enemy has its own interval, shared by all the orbiters of the weapon. */
export function turnOrbiters(world: World, slot: number, delivery: DeliveryOf<'orbit'>): void {
  const { Body } = world.components;
  const { hit, search, direction } = world.scratch;
  const { tick, build, player } = world.state;
  const held = build.weapons[slot];
  const stats = world.stats.weapons[slot];
  const turn = delivery.turnsPerSecond * stats.speedMultiplier * TAU * SECONDS_PER_TICK;
  held.orbitAngle = wrapAngle(held.orbitAngle + turn);
  const height = player.motor.y + world.content.config.movement.height / 2;
  const radius = delivery.radius * stats.sizeMultiplier;
  const readyAgainTick = tick + ticksOf(stats.intervalSeconds);
  readDirection(TAU / stats.count, direction);
  const { x: stepSine, z: stepCosine } = direction;
  readDirection(held.orbitAngle, direction);
  let { x: outX, z: outZ } = direction;
  for (let orbiter = 0; orbiter < stats.count; orbiter++) {
    search.x = player.motor.x + outX * stats.range;
    search.z = player.motor.z + outZ * stats.range;
    // A fast orbiter is widened to the arc that it swept, so it jumps over nobody.
    search.radius = Math.max(radius, (turn * stats.range) / 2);
    search.minY = height - radius;
    search.maxY = height + radius;
    world.crowdGrid.findVictims(search);
    for (let i = 0; i < search.count; i++) {
      const enemy = search.found[i];
      if (!claimVictim(world, hit, enemy, readyAgainTick)) continue;
      hit.x = Body.x[enemy];
      hit.y = height;
      hit.z = Body.z[enemy];
      hit.directionX = outX;
      hit.directionZ = outZ;
      applyEffects(world, hit, enemy);
    }
    const turnedX = outX * stepCosine + outZ * stepSine;
    outZ = outZ * stepCosine - outX * stepSine;
    outX = turnedX;
  }
}

/** Once an interval, damage and ailments to everything inside the orbit. */
export function pulseAura(world: World, stats: WeaponStats, delivery: DeliveryOf<'orbit'>): void {
  const { hit, search } = world.scratch;
  const { motor } = world.state.player;
  if (delivery.auraShare === 0) return;
  search.x = motor.x;
  search.z = motor.z;
  search.radius = stats.range;
  search.minY = motor.y - delivery.radius * stats.sizeMultiplier;
  search.maxY = motor.y + world.content.config.movement.height;
  world.crowdGrid.findVictims(search);
  hit.share = delivery.auraShare;
  for (let i = 0; i < search.count; i++) hurtBystander(world, hit, search.found[i]);
}

/** A strike has no slot to keep its orbit in, so its orbiters are projectiles, and leave after a while. */
export function summonOrbiters(world: World, stats: WeaponStats, delivery: DeliveryOf<'orbit'>): void {
  const { Body, Projectile } = world.components;
  const { hit } = world.scratch;
  const firstAngle = nextBetween(world.state.random.combat, 0, TAU);
  for (let i = 0; i < stats.count; i++) {
    const orbiter = loadProjectile(world);
    if (orbiter === NO_ENTITY) continue;
    Body.radius[orbiter] = delivery.radius * hit.sizeMultiplier;
    Projectile.reach[orbiter] = stats.range;
    Projectile.turn[orbiter] = firstAngle + (TAU * i) / stats.count;
    Projectile.slope[orbiter] = delivery.turnsPerSecond * stats.speedMultiplier * TAU * SECONDS_PER_TICK;
    Projectile.ticksLeft[orbiter] = Projectile.lifeTicks[orbiter] = ticksOf(delivery.seconds * hit.durationMultiplier);
    placeOrbiter(world, orbiter);
    Body.previousX[orbiter] = Body.x[orbiter];
    Body.previousY[orbiter] = Body.y[orbiter];
    Body.previousZ[orbiter] = Body.z[orbiter];
  }
}

export function circle(world: World, orbiter: number): void {
  const { turn, slope } = world.components.Projectile;
  turn[orbiter] += slope[orbiter];
  placeOrbiter(world, orbiter);
  deriveVelocity(world, orbiter);
  ploughThrough(world, orbiter);
}

function placeOrbiter(world: World, orbiter: number): void {
  const { Body, Projectile } = world.components;
  const { motor } = world.state.player;
  Body.x[orbiter] = motor.x + sin(Projectile.turn[orbiter]) * Projectile.reach[orbiter];
  Body.y[orbiter] = motor.y + world.content.config.movement.height / 2;
  Body.z[orbiter] = motor.z + cos(Projectile.turn[orbiter]) * Projectile.reach[orbiter];
}
