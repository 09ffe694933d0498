import { cos, radians, sin } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { Gait, NO_ENTITY } from '../components';
import type { WeaponStats } from '../stats/resolve';
import type { World } from '../world';

/** Searches start this small and double, so a crush is never read farther out than its nearest body. */
const FIRST_SEARCH_RADIUS = 2;
/** Weapons fire from this share of the Performer's height. */
const MUZZLE_HEIGHT_SHARE = 0.65;

export function readMuzzle(world: World, out: Point3): void {
  const { motor } = world.state.player;
  out.x = motor.x;
  out.y = motor.y + world.content.config.movement.height * MUZZLE_HEIGHT_SHARE;
  out.z = motor.z;
}

export function readCentre(world: World, enemy: number, out: Point3): void {
  const { Body, Enemy } = world.components;
  out.x = Body.x[enemy];
  out.y = Body.y[enemy] + world.crowdGrid.heightByKind[Enemy.kind[enemy]] / 2;
  out.z = Body.z[enemy];
}

/** In 3D, to the nearest part of its body, so that a giant is in range when its feet are. Negative from inside. */
function gapTo(world: World, enemy: number, origin: Point3): number {
  const { Body, Enemy } = world.components;
  const dx = Body.x[enemy] - origin.x;
  const dz = Body.z[enemy] - origin.z;
  const across = Math.sqrt(dx * dx + dz * dz) - Body.radius[enemy];
  const aboveFeet = origin.y - Body.y[enemy];
  const up = Math.max(-aboveFeet, aboveFeet - world.crowdGrid.heightByKind[Enemy.kind[enemy]]);
  if (up <= 0) return across;
  return across <= 0 ? up : Math.sqrt(across * across + up * up);
}

/** A loop of its own, small enough for the engine to fold `gapTo` in: a real call would allocate each result. */
function measureGaps(world: World): void {
  const { origin, candidates, gaps } = world.scratch.targetSearch;
  for (let i = 0; i < candidates.count; i++) gaps[i] = gapTo(world, candidates.found[i], origin);
}

/** Answers `scratch.targetSearch`. */
export function findNearestTarget(world: World): number {
  const search = world.scratch.targetSearch;
  const { origin, candidates, gaps, aimPoint } = search;
  const { serial } = world.components.Body;
  candidates.x = origin.x;
  candidates.z = origin.z;
  let searched = -Infinity;
  for (let reach = FIRST_SEARCH_RADIUS; searched < search.range; reach *= 2) {
    candidates.radius = Math.min(reach, search.range);
    world.crowdGrid.findVictims(candidates);
    measureGaps(world);
    let best = NO_ENTITY;
    let bestDistance = candidates.radius;
    for (let i = 0; i < candidates.count; i++) {
      const enemy = candidates.found[i];
      const distance = gaps[i];
      if (distance > bestDistance || distance <= searched || search.isSpared(enemy, serial[enemy])) continue;
      readCentre(world, enemy, aimPoint);
      if (!world.terrain.hasLineOfSight(aimPoint, origin)) continue;
      best = enemy;
      bestDistance = distance;
    }
    if (best !== NO_ENTITY) return best;
    searched = candidates.radius;
  }
  return NO_ENTITY;
}

/** Makes `scratch.targetSearch` look out from `scratch.from` to the arm's range, passing over `spared`. */
export function searchFrom(world: World, stats: WeaponStats, spared: number): void {
  const { targetSearch: search, from } = world.scratch;
  search.origin.x = from.x;
  search.origin.y = from.y;
  search.origin.z = from.z;
  search.range = stats.range;
  search.spareNobody();
  search.spare(spared);
}

/** Answers `scratch.targetSearch` with the marked enemy if it is in range, otherwise the nearest. */
export function chooseTarget(world: World): number {
  const marked = world.state.player.markedEntity;
  const { origin, range } = world.scratch.targetSearch;
  return marked !== NO_ENTITY && gapTo(world, marked, origin) <= range ? marked : findNearestTarget(world);
}

/** Looking is aiming: marks an enemy with a brain near the camera's heading. The Headliner first, then the nearest. */
export function markTarget(world: World): void {
  const { player, act } = world.state;
  const { Body, Enemy } = world.components;
  const { from, to } = world.scratch;
  const thinkers = world.members.Brain;
  const minAlignment = cos(radians(world.content.config.combat.aimAssistDegrees));
  const aimX = sin(player.aimHeading);
  const aimZ = cos(player.aimHeading);
  let range = 0;
  for (let i = 0; i < world.stats.weapons.length; i++) {
    const stats = world.stats.weapons[i];
    const { rule } = stats.weapon.targeting;
    if (rule === 'nearest' || rule === 'random') range = Math.max(range, stats.range);
  }
  readMuzzle(world, from);
  player.markedEntity = NO_ENTITY;
  let bestRank = Infinity;
  for (let i = 0; i < thinkers.length && range > 0; i++) {
    const enemy = thinkers[i];
    const dx = Body.x[enemy] - from.x;
    const dz = Body.z[enemy] - from.z;
    const distance = Math.sqrt(dx * dx + dz * dz);
    if (dx * aimX + dz * aimZ < distance * minAlignment || gapTo(world, enemy, from) > range) continue;
    const rank = enemy === act.headlinerEntity ? -1 : distance;
    if (rank >= bestRank || Enemy.gait[enemy] === Gait.emerging || Enemy.health[enemy] <= 0) continue;
    readCentre(world, enemy, to);
    if (!world.terrain.hasLineOfSight(to, from)) continue;
    player.markedEntity = enemy;
    bestRank = rank;
  }
}
