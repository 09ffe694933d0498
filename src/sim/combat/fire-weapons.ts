import { SECONDS_PER_TICK } from '../../core/time';
import { NO_ENTITY } from '../components';
import type { World } from '../world';
import { turnOrbiters } from './deliveries/orbit';
import { readMuzzle } from './targeting';
import { fireVolley } from './volley';

export function fireWeapons(world: World): void {
  const { weapons } = world.state.build;
  for (let slot = 0; slot < weapons.length; slot++) {
    const held = weapons[slot];
    const stats = world.stats.weapons[slot];
    const { delivery } = stats.weapon;
    world.scratch.hit.takeStats(stats);
    if (delivery.type === 'orbit') turnOrbiters(world, slot, delivery);
    held.cooldownSeconds -= SECONDS_PER_TICK;
    if (held.cooldownSeconds > 1e-9) continue;
    readMuzzle(world, world.scratch.from);
    // Overshoot carries over, so the rate is true; a weapon with nothing to shoot at stays ready.
    const didFire = fireVolley(world, stats, NO_ENTITY);
    held.cooldownSeconds = didFire ? held.cooldownSeconds + stats.intervalSeconds : SECONDS_PER_TICK;
  }
}
