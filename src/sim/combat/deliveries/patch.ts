import type { DeliveryOf } from '../../../content/schemas/delivery';
import { ticksOf } from '../../../core/time';
import { placeBody, placeOf } from '../../rules/bodies';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { hitEverybodyAround } from '../areas';
import { hitOfShot } from '../hit';
import { type DeliveryRules, floorUnder, isPulse, launchEach, placeOfArea, setLifeTicks } from './delivery';

/** In u. It reaches the second layer of a heap, and follows a ramp down. */
const REACH_ABOVE = 1.5;
const REACH_BELOW = 1;

export const PATCH: DeliveryRules<DeliveryOf<'patch'>> = { fire: layPatches, fly: pulsePatch };

function layPatches(world: World, delivery: DeliveryOf<'patch'>, volley: Volley): void {
  const { Body } = world.components;
  const { hit, from } = volley;
  launchEach(world, volley, (patch, index) => {
    const { x, z } = placeOfArea(volley, delivery.radius, index);
    placeBody(world, patch, x, from.y, z);
    const floorY = floorUnder(world, patch);
    if (floorY === undefined) world.entities.removeLater(patch);
    else placeBody(world, patch, x, floorY, z);
    Body.radius[patch] = delivery.radius * hit.sizeMultiplier;
    setLifeTicks(world, patch, ticksOf(delivery.seconds * hit.durationMultiplier));
  });
}

function pulsePatch(world: World, delivery: DeliveryOf<'patch'>, patch: number): boolean {
  if (!isPulse(world, patch, delivery.pulseSeconds)) return true;
  const { x, y, z } = placeOf(world, patch);
  const radius = world.components.Body.radius[patch];
  hitEverybodyAround(
    world,
    hitOfShot(world, patch),
    { x, y: y + REACH_ABOVE / 2, z },
    radius,
    y - REACH_BELOW,
    y + REACH_ABOVE,
  );
  return true;
}
