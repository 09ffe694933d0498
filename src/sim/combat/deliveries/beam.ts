import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { applyEffects, emitLink } from '../effects';
import { findNearestTarget } from '../targeting';

/** Each beam takes a target of its own. Beams left over for want of targets go back to the first. */
export function fireBeams(world: World, stats: WeaponStats, firstTarget: number): void {
  const { hit, from, to, targetSearch: search, beamTargets: targets } = world.scratch;
  // All the targets are chosen first, because an effect may use the same search.
  targets[0] = firstTarget;
  for (let i = 1; i < stats.count; i++) {
    search.spare(targets[i - 1]);
    const next = findNearestTarget(world);
    targets[i] = next === NO_ENTITY ? firstTarget : next;
  }
  for (let i = 0; i < stats.count; i++) {
    hit.x = from.x;
    hit.y = from.y;
    hit.z = from.z;
    emitLink(world, hit, targets[i]);
    hit.x = to.x;
    hit.y = to.y;
    hit.z = to.z;
    hit.directionX = to.x - from.x;
    hit.directionZ = to.z - from.z;
    applyEffects(world, hit, targets[i]);
  }
}
