import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { applyEffects, emitLink } from '../effects';
import { chooseTarget, findNearestTarget, searchFromMuzzle } from '../targeting';

export function fireBeams(world: World, stats: WeaponStats, firstTarget: number): void {
  const { hit, from, to, beamTargets: targets } = world.scratch;
  for (let i = 0; i < stats.count; i++) {
    targets[i] = i === 0 ? firstTarget : nextTarget(world, stats.range, i);
    if (targets[i] === NO_ENTITY) return;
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

/** Chosen after the earlier beams have struck, so that none is spent on the dead. With nobody new, it doubles up. */
function nextTarget(world: World, range: number, beamsFired: number): number {
  const { targetSearch: search, beamTargets: targets } = world.scratch;
  searchFromMuzzle(world, range);
  for (let i = 0; i < beamsFired; i++) search.spare(targets[i]);
  const fresh = findNearestTarget(world);
  return fresh === NO_ENTITY ? chooseTarget(world, range) : fresh;
}
