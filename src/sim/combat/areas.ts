// Hitting many at once. A swing, an orbiter or a runner overlaps an enemy for many ticks, so each such arm keeps timers.
import { ticksOf } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { NO_ENTITY } from '../ecs/components';
import { emitAt } from '../rules/emit';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { applyEffects, applyVictimEffects, spreadEffects } from './effects';
import { armOf, type Hit, hitOfShot } from './hit';
import { findAlongPath } from './sweep';

/** Somebody at the very centre of an area is shoved away from the Performer. */
const LEAN = 0.01;
const FORGET_EVERY_TICKS = 30;

/** Everybody in an upright cylinder round a place is hit outward. */
export function hitEverybodyAround(
  world: World,
  hit: Hit,
  place: Point3,
  radius: number,
  minY: number,
  maxY: number,
): void {
  const { Body } = world.components;
  const { motor } = hit.owner;
  const { x, y, z } = place;
  const victims = world.crowdGrid.findVictims(place, radius, minY, maxY);
  for (const enemy of victims) {
    const directionX = Body.x[enemy] - x + (Body.x[enemy] - motor.x) * LEAN;
    const directionZ = Body.z[enemy] - z + (Body.z[enemy] - motor.z) * LEAN;
    applyVictimEffects(world, hit, enemy, { x, y, z, directionX, directionZ });
  }
  spreadEffects(world, hit, victims.at(0) ?? NO_ENTITY, place);
}

export function explode(world: World, hit: Hit, place: Point3, baseRadius: number): void {
  const radius = baseRadius * hit.sizeMultiplier;
  emitAt(world, hit.owner.index, place, { type: 'weapon-blast', weapon: armOf(world, hit).id, radius });
  hitEverybodyAround(world, hit, place, radius, place.y - radius, place.y + radius);
}

/** A projectile that nobody stops hits all whom it passed in this tick. */
export function ploughThrough(world: World, shot: number): void {
  const { Body } = world.components;
  const passed = findAlongPath(world, shot);
  if (passed.length === 0) return;
  const hit = hitOfShot(world, shot);
  const readyAgainTick = world.state.tick + ticksOf(world.content.config.arms.rehitSeconds);
  const [y, directionX, directionZ] = [Body.y[shot], Body.velocityX[shot], Body.velocityZ[shot]];
  for (const enemy of passed) {
    if (!claimVictim(world, hit, enemy, readyAgainTick)) continue;
    applyEffects(world, hit, enemy, { x: Body.x[enemy], y, z: Body.z[enemy], directionX, directionZ });
  }
}

/** True if the hit's arm may hit this enemy now. If so, it may not again before `readyAgainTick`. */
export function claimVictim(world: World, hit: Hit, enemy: number, readyAgainTick: number): boolean {
  const { rehits } = hit.owner;
  const arm = armOf(world, hit).id;
  let timers = rehits.find((each) => each.arm === arm);
  if (!timers) rehits.push((timers = { arm, readyTicks: {} }));
  const serial = world.components.Body.serial[enemy];
  if ((timers.readyTicks[serial] ?? 0) > world.state.tick) return false;
  timers.readyTicks[serial] = readyAgainTick;
  return true;
}

export function forgetRehits({ state }: World, player: Player): void {
  if (state.tick % FORGET_EVERY_TICKS !== 0) return;
  player.rehits = player.rehits.flatMap(({ arm, readyTicks }) => {
    const running = Object.entries(readyTicks).filter(([, tick]) => tick > state.tick);
    return running.length > 0 ? [{ arm, readyTicks: Object.fromEntries(running) }] : [];
  });
}
