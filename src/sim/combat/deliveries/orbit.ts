import type { DeliveryOf } from '../../../content/schemas/weapon';
import { cos, sin, TAU, wrapAngle } from '../../../core/maths';
import { SECONDS_PER_TICK, ticksOf } from '../../../core/time';
import { MAX_WEAPON_SLOTS } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { hurtEnemy } from '../damage';
import { applyEffects } from '../effects';

/** Runs every tick. Each enemy has its own interval, shared by all the orbiters of the weapon. */
export function turnOrbiters(world: World, slot: number, delivery: DeliveryOf<'orbit'>): void {
  const { Body, Enemy } = world.components;
  const { hit, search } = world.scratch;
  const { tick, build, player } = world.state;
  const held = build.weapons[slot];
  const stats = world.stats.weapons[slot];
  const turn = delivery.turnsPerSecond * stats.speedMultiplier * TAU * SECONDS_PER_TICK;
  held.orbitAngle = wrapAngle(held.orbitAngle + turn);
  const height = player.motor.y + world.content.config.movement.height / 2;
  const radius = delivery.radius * stats.sizeMultiplier;
  const readyAgainTick = tick + ticksOf(stats.intervalSeconds);
  const stepSine = sin(TAU / stats.count);
  const stepCosine = cos(TAU / stats.count);
  let outX = sin(held.orbitAngle);
  let outZ = cos(held.orbitAngle);
  for (let orbiter = 0; orbiter < stats.count; orbiter++) {
    search.x = player.motor.x + outX * stats.range;
    search.z = player.motor.z + outZ * stats.range;
    // A fast orbiter is widened to the arc that it swept, so it jumps over nobody.
    search.radius = Math.max(radius, (turn * stats.range) / 2);
    search.minY = height - radius;
    search.maxY = height + radius;
    world.crowdGrid.find(search);
    for (let i = 0; i < search.count; i++) {
      const enemy = search.found[i];
      if (Enemy.orbitReadyTick[enemy * MAX_WEAPON_SLOTS + slot] > tick) continue;
      Enemy.orbitReadyTick[enemy * MAX_WEAPON_SLOTS + slot] = readyAgainTick;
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

/** Once an interval, plain damage to everything inside the orbit. */
export function pulseAura(world: World, stats: WeaponStats, delivery: DeliveryOf<'orbit'>): void {
  const { hit, search } = world.scratch;
  const { motor } = world.state.player;
  if (delivery.auraShare === 0) return;
  search.x = motor.x;
  search.z = motor.z;
  search.radius = stats.range;
  search.minY = motor.y - delivery.radius * stats.sizeMultiplier;
  search.maxY = motor.y + world.content.config.movement.height;
  world.crowdGrid.find(search);
  hit.share = delivery.auraShare;
  for (let i = 0; i < search.count; i++) hurtEnemy(world, hit, search.found[i]);
}
