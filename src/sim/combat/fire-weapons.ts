import { SECONDS_PER_TICK } from '../../core/time';
import { NO_ENTITY } from '../components';
import type { WeaponStats } from '../stats/resolve';
import type { World } from '../world';
import { fireBeams } from './deliveries/beam';
import { fireLobs } from './deliveries/lob';
import { pulseAura, turnOrbiters } from './deliveries/orbit';
import { fireShots } from './deliveries/shot';
import { emitAtHit } from './effects';
import { chooseTarget, readCentre, readMuzzle } from './targeting';

export function fireWeapons(world: World): void {
  const { weapons } = world.state.build;
  for (let slot = 0; slot < weapons.length; slot++) {
    const held = weapons[slot];
    const stats = world.stats.weapons[slot];
    const { delivery } = stats.weapon;
    world.scratch.hit.takeStats(world.content.weapons.indexOf(held.id), stats);
    if (delivery.type === 'orbit') turnOrbiters(world, slot, delivery);
    held.cooldownSeconds -= SECONDS_PER_TICK;
    if (held.cooldownSeconds > 1e-9) continue;
    // Overshoot carries over, so the rate is true; a weapon with nothing to shoot at stays ready.
    held.cooldownSeconds = fire(world, stats) ? held.cooldownSeconds + stats.intervalSeconds : SECONDS_PER_TICK;
  }
}

/** Deliveries find the muzzle in `scratch.from`, the place aimed at in `scratch.to` and the stats in `scratch.hit`. */
function fire(world: World, stats: WeaponStats): boolean {
  const { hit, from, to } = world.scratch;
  const { delivery, targeting } = stats.weapon;
  const target = chooseTarget(world, stats.range);
  if (target === NO_ENTITY) return false;
  readMuzzle(world, from);
  readCentre(world, target, to);

  hit.x = from.x;
  hit.y = from.y;
  hit.z = from.z;
  const event = emitAtHit(world, 'weapon-fired', hit);
  event.amount = stats.level;
  event.toX = to.x;
  event.toY = to.y;
  event.toZ = to.z;

  switch (delivery.type) {
    case 'shot':
      fireShots(world, stats, delivery, targeting.rule === 'around');
      break;
    case 'lob':
      fireLobs(world, stats, delivery, target);
      break;
    case 'beam':
      fireBeams(world, stats, target);
      break;
    case 'orbit':
      pulseAura(world, stats, delivery);
      break;
  }
  return true;
}
