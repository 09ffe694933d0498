import { NO_ENTITY } from '../../components';
import type { WeaponStats } from '../../stats/resolve';
import type { World } from '../../world';
import { applyEffects, emitLink } from '../effects';
import { chooseTarget, findNearestTarget, searchFrom } from '../targeting';

/** A beam that is aimed at a place takes whoever is nearest to it. */
export function fireBeams(world: World, stats: WeaponStats, aimedAt: number): void {
  const { hit, from, to, beamTargets: targets } = world.scratch;
  for (let i = 0; i < stats.count; i++) {
    if (i > 0) targets[i] = nextTarget(world, stats, i);
    else targets[i] = aimedAt === NO_ENTITY ? nearestToAim(world, stats) : aimedAt;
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

function nearestToAim(world: World, stats: WeaponStats): number {
  const { targetSearch: search, to } = world.scratch;
  searchFrom(world, stats, NO_ENTITY);
  search.origin.x = (search.origin.x + to.x) / 2;
  search.origin.z = (search.origin.z + to.z) / 2;
  return findNearestTarget(world);
}

/** Chosen after the earlier beams have struck, so that none is spent on the dead. With nobody new, it doubles up. */
function nextTarget(world: World, stats: WeaponStats, beamsFired: number): number {
  const { targetSearch: search, beamTargets: targets } = world.scratch;
  searchFrom(world, stats, NO_ENTITY);
  for (let i = 0; i < beamsFired; i++) search.spare(targets[i]);
  const fresh = findNearestTarget(world);
  if (fresh !== NO_ENTITY) return fresh;
  search.spareNobody();
  return chooseTarget(world);
}
