import type { DeliveryOf } from '../../../content/schemas/delivery';
import { cos, sin, TAU, wrapAngle } from '../../../core/maths';
import { nextBetween } from '../../../core/random';
import { SECONDS_PER_TICK, ticksOf } from '../../../core/time';
import { placeBody } from '../../rules/bodies';
import type { Player } from '../../state/player';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { claimVictim, ploughThrough } from '../areas';
import { applyEffects, hurtBystander } from '../effects';
import { hitOfStats } from '../hit';
import { type DeliveryRules, deriveVelocity, launchEach, ownerOfShot, setLifeTicks } from './delivery';

export const ORBIT: DeliveryRules<DeliveryOf<'orbit'>> = {
  whileHeld: turnOrbiters,
  fire(world, delivery, volley) {
    if (volley.hit.depth > 0) summonOrbiters(world, delivery, volley);
    if (delivery.auraShare > 0) pulseAura(world, delivery, volley);
  },
  fly(world, _, orbiter) {
    const { turn, slope } = world.components.Projectile;
    turn[orbiter] += slope[orbiter];
    placeOrbiter(world, orbiter);
    deriveVelocity(world, orbiter);
    ploughThrough(world, orbiter);
    return true;
  },
};

/** Each enemy has its own interval, shared by all the orbiters of the weapon. */
function turnOrbiters(world: World, delivery: DeliveryOf<'orbit'>, player: Player, slot: number): void {
  const { Body } = world.components;
  const { motor } = player;
  const held = player.build.weapons[slot];
  const stats = player.stats.weapons[slot];
  const hit = hitOfStats(player, stats);
  const turn = delivery.turnsPerSecond * stats.speedMultiplier * TAU * SECONDS_PER_TICK;
  held.orbitAngle = wrapAngle(held.orbitAngle + turn);
  const y = motor.y + world.content.config.movement.height / 2;
  const radius = delivery.radius * stats.sizeMultiplier;
  // A fast orbiter is widened to the arc that it swept, so it jumps over nobody.
  const sweptRadius = Math.max(radius, (turn * stats.range) / 2);
  const readyAgainTick = world.state.tick + ticksOf(stats.intervalSeconds);
  const [stepSine, stepCosine] = [sin(TAU / stats.count), cos(TAU / stats.count)];
  let [outX, outZ] = [sin(held.orbitAngle), cos(held.orbitAngle)];
  for (let orbiter = 0; orbiter < stats.count; orbiter++) {
    const centre = { x: motor.x + outX * stats.range, z: motor.z + outZ * stats.range };
    for (const enemy of world.crowdGrid.findVictims(centre, sweptRadius, y - radius, y + radius)) {
      if (!claimVictim(world, hit, enemy, readyAgainTick)) continue;
      applyEffects(world, hit, enemy, { x: Body.x[enemy], y, z: Body.z[enemy], directionX: outX, directionZ: outZ });
    }
    [outX, outZ] = [outX * stepCosine + outZ * stepSine, outZ * stepCosine - outX * stepSine];
  }
}

/** Once an interval, damage and ailments to everything inside the orbit. */
function pulseAura(world: World, delivery: DeliveryOf<'orbit'>, { hit, stats }: Volley): void {
  const { motor } = hit.owner;
  const minY = motor.y - delivery.radius * stats.sizeMultiplier;
  const maxY = motor.y + world.content.config.movement.height;
  for (const enemy of world.crowdGrid.findVictims(motor, stats.range, minY, maxY)) {
    hurtBystander(world, hit, enemy, delivery.auraShare);
  }
}

/** A strike has no slot to keep its orbit in, so its orbiters are projectiles, and leave after a while. */
function summonOrbiters(world: World, delivery: DeliveryOf<'orbit'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const { hit, stats } = volley;
  const firstAngle = nextBetween(world.state.random.combat, 0, TAU);
  launchEach(world, volley, (orbiter, index) => {
    Body.radius[orbiter] = delivery.radius * hit.sizeMultiplier;
    Projectile.reach[orbiter] = stats.range;
    Projectile.turn[orbiter] = firstAngle + (TAU * index) / stats.count;
    Projectile.slope[orbiter] = delivery.turnsPerSecond * stats.speedMultiplier * TAU * SECONDS_PER_TICK;
    setLifeTicks(world, orbiter, ticksOf(delivery.seconds * hit.durationMultiplier));
    placeOrbiter(world, orbiter);
    placeBody(world, orbiter, Body.x[orbiter], Body.y[orbiter], Body.z[orbiter]);
  });
}

function placeOrbiter(world: World, orbiter: number): void {
  const { Body, Projectile } = world.components;
  const { motor } = ownerOfShot(world, orbiter);
  Body.x[orbiter] = motor.x + sin(Projectile.turn[orbiter]) * Projectile.reach[orbiter];
  Body.y[orbiter] = motor.y + world.content.config.movement.height / 2;
  Body.z[orbiter] = motor.z + cos(Projectile.turn[orbiter]) * Projectile.reach[orbiter];
}
