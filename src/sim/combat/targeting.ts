// Finding an enemy to aim at.
import { cos, radians, sin } from '../../core/maths';
import { pickOne } from '../../core/random';
import type { Point3 } from '../../core/vectors';
import { Gait, NO_ENTITY } from '../ecs/components';
import { centreOf } from '../rules/enemies';
import { muzzleOf } from '../rules/players';
import type { Player } from '../state/player';
import type { World } from '../state/world';

/** Searches start this small and double, so a crush is never read farther out than its nearest body. */
const FIRST_SEARCH_RADIUS = 2;
const RANDOM_TRIES = 4;

type IsSpared = (enemy: number) => boolean;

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

function isInSight(world: World, enemy: number, origin: Point3): boolean {
  return world.terrain.hasLineOfSight(centreOf(world, enemy), origin);
}

/** In range and in sight, or NO_ENTITY. */
export function findNearestTarget(world: World, origin: Point3, range: number, isSpared?: IsSpared): number {
  let searched = -Infinity;
  for (let reach = FIRST_SEARCH_RADIUS; searched < range; reach *= 2) {
    const radius = Math.min(reach, range);
    let best = NO_ENTITY;
    let bestGap = radius;
    for (const enemy of world.crowdGrid.findVictims(origin, radius)) {
      const gap = gapTo(world, enemy, origin);
      if (gap > bestGap || gap <= searched || isSpared?.(enemy) || !isInSight(world, enemy, origin)) continue;
      best = enemy;
      bestGap = gap;
    }
    if (best !== NO_ENTITY) return best;
    searched = radius;
  }
  return NO_ENTITY;
}

/** Everybody is as likely, so it mostly falls where the crowd is thick. */
export function findRandomTarget(world: World, origin: Point3, range: number, isSpared: IsSpared): number {
  const candidates = world.crowdGrid.findVictims(origin, range);
  for (let tries = 0; tries < RANDOM_TRIES && candidates.length > 0; tries++) {
    const enemy = pickOne(world.state.random.combat, candidates);
    if (!isSpared(enemy) && isInSight(world, enemy, origin)) return enemy;
  }
  return findNearestTarget(world, origin, range, isSpared);
}

/** The enemy that the player has marked if it is in range, otherwise the nearest. */
export function chooseTarget(world: World, { markedEntity }: Player, origin: Point3, range: number): number {
  const isInRange = markedEntity !== NO_ENTITY && gapTo(world, markedEntity, origin) <= range;
  return isInRange ? markedEntity : findNearestTarget(world, origin, range);
}

/** Looking is aiming: marks an enemy with a brain near the camera's heading. The Headliner first, then the nearest. */
export function markTarget(world: World, player: Player): void {
  const { Body, Enemy } = world.components;
  let range = 0;
  for (const stats of player.stats.weapons) {
    const { rule } = stats.weapon.targeting;
    if (rule === 'nearest' || rule === 'random') range = Math.max(range, stats.range);
  }
  player.markedEntity = NO_ENTITY;
  if (range === 0) return;
  const minAlignment = cos(radians(world.content.config.combat.aimAssistDegrees));
  const aimX = sin(player.aimHeading);
  const aimZ = cos(player.aimHeading);
  const from = muzzleOf(world, player);
  let bestRank = Infinity;
  for (const enemy of world.members.Brain) {
    const dx = Body.x[enemy] - from.x;
    const dz = Body.z[enemy] - from.z;
    const distance = Math.sqrt(dx * dx + dz * dz);
    if (dx * aimX + dz * aimZ < distance * minAlignment || gapTo(world, enemy, from) > range) continue;
    const rank = enemy === world.state.act.headlinerEntity ? -1 : distance;
    if (rank >= bestRank || Enemy.gait[enemy] === Gait.emerging || Enemy.health[enemy] <= 0) continue;
    if (!isInSight(world, enemy, from)) continue;
    player.markedEntity = enemy;
    bestRank = rank;
  }
}
