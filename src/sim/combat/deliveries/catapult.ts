// The catapult and the loads that it throws are all projectiles. A load is one that has gravity.
import type { DeliveryOf } from '../../../content/schemas/delivery';
import { SECONDS_PER_TICK, secondsOf, ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../ecs/components';
import { placeOf } from '../../rules/bodies';
import { emitAt } from '../../rules/emit';
import { centreOf } from '../../rules/enemies';
import { muzzleOf } from '../../rules/players';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { explode } from '../areas';
import { carry, findLoose, release, seize } from '../captives';
import { armOf, hitOfShot } from '../hit';
import { findRandomTarget } from '../targeting';
import {
  ageTicksOf,
  type DeliveryRules,
  facingOf,
  launchEach,
  launchOne,
  placeOfArea,
  placeOnFloor,
  setLifeTicks,
} from './delivery';

/** In u. */
const BOARD_RADIUS = 1.1;
const BOARD_LIFT = 0.45;
const LOAD_RADIUS = 0.45;
/** It feels for feet this often, and goes off no sooner than this after it was laid. */
const LOOK_TICKS = 6;
const SETTING_TICKS = ticksOf(0.4);
/** A load leaves at about this upward speed in u/s, which is as fast as a body can fall. */
const THROW_SPEED = 20;
/** In u. A body this near a landing can be thrown up by it. */
const REBOUND_RADIUS = 3;

export const CATAPULT: DeliveryRules<DeliveryOf<'catapult'>> = {
  fire: layCatapults,
  fly: (world, delivery, shot) =>
    (world.components.Projectile.gravity[shot] > 0 ? flyLoad : lieInWait)(world, delivery, shot),
};

function layCatapults(world: World, delivery: DeliveryOf<'catapult'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  launchEach(world, volley, (board, index) => {
    placeOnFloor(world, board, placeOfArea(volley, delivery.triggerRadius, index), BOARD_LIFT);
    Body.radius[board] = BOARD_RADIUS;
    Projectile.reach[board] = volley.stats.range;
    Projectile.bouncesLeft[board] = delivery.rebounds + 1;
    setLifeTicks(world, board, ticksOf(delivery.waitSeconds));
  });
}

function lieInWait(world: World, delivery: DeliveryOf<'catapult'>, board: number): boolean {
  const { Projectile } = world.components;
  const age = ageTicksOf(world, board);
  const place = placeOf(world, board);
  if (Projectile.ticksLeft[board] > 0) {
    if (age < SETTING_TICKS || age % LOOK_TICKS !== 0) return true;
    if (world.crowdGrid.findVictims(place, BOARD_RADIUS, place.y - 1, place.y + 1).length === 0) return true;
  }
  const captives = findLoose(world, place, delivery.triggerRadius * Projectile.sizeMultiplier[board]);
  for (let load = 0; load < delivery.loads; load++) throwLoad(world, delivery, board, captives.at(load));
  const hit = hitOfShot(world, board);
  emitAt(world, hit.owner.index, place, { type: 'weapon-sprung', weapon: armOf(world, hit).id });
  return false;
}

/** From a board or a landing, at an enemy near the Performer. With nobody there, it comes straight down. */
function throwLoad(world: World, delivery: DeliveryOf<'catapult'>, thrower: number, captive?: number): void {
  const { Body, Projectile } = world.components;
  const hit = hitOfShot(world, thrower);
  const from = placeOf(world, captive ?? thrower);
  const load = launchOne(world, hit, from, facingOf(world, thrower));
  if (load === NO_ENTITY) return;
  if (captive !== undefined) seize(world, load, captive);
  const ticks = ticksOf(delivery.flightSeconds);
  const seconds = secondsOf(ticks);
  const target = findRandomTarget(world, muzzleOf(world, hit.owner), Projectile.reach[thrower], () => false);
  const to = target === NO_ENTITY ? { ...from } : centreOf(world, target);
  if (target !== NO_ENTITY) {
    to.x += (Body.x[target] - Body.previousX[target]) * ticks;
    to.z += (Body.z[target] - Body.previousZ[target]) * ticks;
  }
  Body.velocityX[load] = (to.x - from.x) / seconds;
  Body.velocityY[load] = (to.y - from.y) / seconds + THROW_SPEED;
  Body.velocityZ[load] = (to.z - from.z) / seconds;
  Body.radius[load] = LOAD_RADIUS;
  Projectile.gravity[load] = (2 * THROW_SPEED) / seconds;
  Projectile.reach[load] = Projectile.reach[thrower];
  Projectile.bouncesLeft[load] = Projectile.bouncesLeft[thrower] - 1;
  setLifeTicks(world, load, ticks);
}

function flyLoad(world: World, delivery: DeliveryOf<'catapult'>, load: number): boolean {
  const { Body, Projectile } = world.components;
  const fall = Projectile.gravity[load] * SECONDS_PER_TICK;
  Body.x[load] += Body.velocityX[load] * SECONDS_PER_TICK;
  Body.y[load] += (Body.velocityY[load] - fall / 2) * SECONDS_PER_TICK;
  Body.z[load] += Body.velocityZ[load] * SECONDS_PER_TICK;
  Body.velocityY[load] -= fall;
  if (Projectile.ticksLeft[load] > 0) {
    carry(world, load);
    return true;
  }
  const place = placeOf(world, load);
  if (Projectile.bouncesLeft[load] > 0) throwLoad(world, delivery, load, findLoose(world, place, REBOUND_RADIUS).at(0));
  release(world, load);
  explode(world, hitOfShot(world, load), place, delivery.radius);
  return false;
}
