import type { Rush } from '../../content/schemas/act';
import { cos, headingOf, length2, sin, TAU } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { ticksOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import { NO_ENTITY } from '../ecs/components';
import { spawnEnemy } from '../rules/spawn';
import { isFreeGround } from '../rules/spawn-spot';
import { steer, SteerRank } from '../rules/steering';
import type { Player } from '../state/player';
import type { World } from '../state/world';

/** Scenery takes places out of a formation; ranks are added behind, up to this many, until the count is made. */
const MAX_RANKS = 60;
/** Any who still find no place form up again on a flank. In radians. */
const FLANKS = [0, 1, -1];
const SIDE_SPREAD = 0.4;
/** A formation wants this much floor behind its front, in u. */
const ROOM_BEHIND = 14;
const MAX_HURRY = 1.7;

/** Places in one rank, as (x across, z toward the side that it comes from), measured from the Performer. */
type Rank = (distance: number, spacing: number, width: number) => Point2[];

const ring: Rank = (distance, spacing) => {
  const places = Math.floor((TAU * distance) / spacing);
  return Array.from({ length: places }, (_, i) => ({
    x: sin((i * TAU) / places) * distance,
    z: cos((i * TAU) / places) * distance,
  }));
};

const line: Rank = (distance, spacing, width) => {
  const places = Math.max(1, Math.floor(width / spacing));
  return Array.from({ length: places }, (_, i) => ({ x: (i - (places - 1) / 2) * spacing, z: distance }));
};

const RANKS: Record<Rush['formation'], Rank> = { ring, stampede: line, wall: line };

/** Where the camera looks, so that it is seen to come, unless the barrier is there: then the roomy side of the tent. */
export function chooseSide(world: World, { motor, aimHeading }: Player): number {
  const depth = world.content.config.crowd.spawnDistance + ROOM_BEHIND;
  const hasRoom =
    length2(motor.x + sin(aimHeading) * depth, motor.z + cos(aimHeading) * depth) < world.terrain.arena.radius;
  return (
    (hasRoom ? aimHeading : headingOf(-motor.x, -motor.z)) +
    nextBetween(world.state.random.spawns, -SIDE_SPREAD, SIDE_SPREAD)
  );
}

export function spawnFormation(world: World, { motor: player }: Player, showtime: Rush, side: number): void {
  let { count } = showtime;
  for (const turn of FLANKS) count = formUp(world, player, { ...showtime, count }, side + turn);
}

/** Returns how many found no place. */
function formUp(world: World, player: Point2, { formation, enemy: enemyId, count }: Rush, side: number): number {
  const { bestiary, config } = world.content;
  const tuning = config.crowd.formations[formation];
  const kind = bestiary.indexOf(enemyId);
  const { radius, speed } = bestiary.list[kind];
  const sideX = sin(side);
  const sideZ = cos(side);
  const marchX = -sideX * speed * tuning.marchSpeedMultiplier;
  const marchZ = -sideZ * speed * tuning.marchSpeedMultiplier;
  const spacing = 2 * radius * tuning.spacing;

  let left = count;
  for (let rank = 0; rank < MAX_RANKS && left > 0; rank++) {
    const free = RANKS[formation](config.crowd.spawnDistance + 2 + rank * spacing, spacing, tuning.width)
      .map(({ x, z }) => ({ x: player.x + x * sideZ + z * sideX, z: player.z - x * sideX + z * sideZ }))
      .filter((spot) => isFreeGround(world, spot, 0));
    // A last, thin rank is spread over the whole front instead of bunched at one end.
    const hurry = Math.min(MAX_HURRY, 1 + rank * tuning.hurryPerRank);
    const taken = Math.min(left, free.length);
    for (let i = 0; i < taken; i++) {
      const spot = free[Math.floor((i * free.length) / taken)];
      const enemy = spawnEnemy(world, kind, spot.x, spot.z);
      if (enemy === NO_ENTITY) return 0;
      steer(world, enemy, SteerRank.formation, marchX * hurry, marchZ * hurry, ticksOf(tuning.marchSeconds));
    }
    left -= taken;
  }
  return left;
}
