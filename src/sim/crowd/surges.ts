// A patch of the crowd crouches, and then charges in a straight line at where a player is about to be.
import { cos, headingOf, sin, TAU } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { ticksOf } from '../../core/time';
import { currentAct } from '../rules/clock';
import { emitAt } from '../rules/emit';
import { pickPlayer } from '../rules/players';
import { isFreeBody, isSurging, steer, SteerRank } from '../rules/steering';
import type { Player } from '../state/player';
import type { Surge } from '../state/run';
import type { World } from '../state/world';

/** Of this many directions round the player, the surge comes from the fullest. */
const DIRECTIONS = 6;

export function sendSurges(world: World): void {
  const { act, tick } = world.state;
  const { surgeEverySeconds } = currentAct(world);
  if (act.surge && tick - act.surge.tick >= ticksOf(world.content.config.crowd.surge.warningSeconds)) {
    charge(world, act.surge);
    act.surge = null;
  }
  const isDue =
    surgeEverySeconds > 0 && act.ticks % Math.max(1, ticksOf(surgeEverySeconds / world.state.headcount)) === 0;
  if (isDue && !act.surge) crouch(world, pickPlayer(world));
}

export function crouch(world: World, { index, motor }: Player): void {
  const { distance, radius, leastBodies, warningSeconds } = world.content.config.crowd.surge;
  const first = nextBetween(world.state.random.spawns, 0, TAU);
  const patches = Array.from({ length: DIRECTIONS }, (_, i) => {
    const heading = first + (i * TAU) / DIRECTIONS;
    const place = { x: motor.x + sin(heading) * distance, z: motor.z + cos(heading) * distance };
    return { place, bodies: world.crowdGrid.find(place, radius).filter((enemy) => isFreeBody(world, enemy)) };
  });
  const { place, bodies } = patches.reduce((a, b) => (b.bodies.length > a.bodies.length ? b : a));
  if (bodies.length < leastBodies) return;
  for (const enemy of bodies) steer(world, enemy, SteerRank.surge, 0, 0, ticksOf(warningSeconds) + 2);
  world.state.act.surge = { ...place, tick: world.state.tick, target: index };
  emitAt(
    world,
    index,
    { ...place, y: world.terrain.heightAt(place.x, place.z) },
    { type: 'surge-warning', bodies: bodies.length },
  );
}

function charge(world: World, surge: Surge): void {
  const { Enemy } = world.components;
  const { radius, seconds, speedMultiplier, leadSeconds } = world.content.config.crowd.surge;
  const { motor } = world.players[surge.target];
  const heading = headingOf(
    motor.x + motor.velocityX * leadSeconds - surge.x,
    motor.z + motor.velocityZ * leadSeconds - surge.z,
  );
  for (const enemy of world.crowdGrid.find(surge, radius + 1)) {
    if (!isSurging(world, enemy)) continue;
    const speed = Enemy.speed[enemy] * speedMultiplier;
    steer(world, enemy, SteerRank.surge, sin(heading) * speed, cos(heading) * speed, ticksOf(seconds));
  }
  emitAt(world, surge.target, { ...surge, y: world.terrain.heightAt(surge.x, surge.z) }, { type: 'surge', heading });
}
