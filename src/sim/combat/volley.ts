import type { WeaponStats } from '../stats/resolve';
import type { World } from '../world';
import { HOLD_FIRE, takeAim } from './aim';
import { fireBeams } from './deliveries/beam';
import { throwBoomerangs } from './deliveries/boomerang';
import { setOffBursts } from './deliveries/burst';
import { releaseDecoys } from './deliveries/decoy';
import { fireLobs } from './deliveries/lob';
import { pulseAura, summonOrbiters } from './deliveries/orbit';
import { layPatches } from './deliveries/patch';
import { fireShots } from './deliveries/shot';
import { startStampede } from './deliveries/stampede';
import { startSwings } from './deliveries/swing';
import { emitAtHit } from './effects';
import { orderFollowUp } from './strike-orders';

/**
 * Fires a weapon or a strike from `scratch.from` with the stats in `scratch.hit`, unless it has nothing to fire at.
 * Deliveries find those two, the place aimed at in `scratch.to`, and the way to it in `scratch.direction`.
 */
export function fireVolley(world: World, stats: WeaponStats, victim: number): boolean {
  const { hit, from, to, direction } = world.scratch;
  const { delivery, escort } = stats.weapon;
  const target = takeAim(world, stats, victim);
  if (target === HOLD_FIRE) return false;
  const distance = Math.sqrt((to.x - from.x) * (to.x - from.x) + (to.z - from.z) * (to.z - from.z));
  direction.x = distance > 0 ? (to.x - from.x) / distance : 0;
  direction.z = distance > 0 ? (to.z - from.z) / distance : 1;

  hit.x = from.x;
  hit.y = from.y;
  hit.z = from.z;
  const event = emitAtHit(world, 'weapon-fired', hit);
  event.amount = hit.level;
  event.flag = hit.depth > 0;
  event.toX = to.x;
  event.toY = to.y;
  event.toZ = to.z;
  if (escort) orderFollowUp(world, hit, escort);

  switch (delivery.type) {
    case 'shot':
      fireShots(world, stats, delivery, victim);
      break;
    case 'lob':
      fireLobs(world, stats, delivery, target);
      break;
    case 'beam':
      fireBeams(world, stats, target);
      break;
    case 'orbit':
      if (hit.depth > 0) summonOrbiters(world, stats, delivery);
      pulseAura(world, stats, delivery);
      break;
    case 'swing':
      startSwings(world, stats, delivery);
      break;
    case 'boomerang':
      throwBoomerangs(world, stats, delivery);
      break;
    case 'stampede':
      startStampede(world, stats, delivery);
      break;
    case 'decoy':
      releaseDecoys(world, stats, delivery);
      break;
    case 'patch':
      layPatches(world, stats, delivery);
      break;
    case 'burst':
      setOffBursts(world, stats, delivery);
      break;
  }
  return true;
}
