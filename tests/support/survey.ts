// What must hold of any generated arena.
import { SetPieceMap } from '../../src/content/set-piece-map';
import { TIER_HEIGHT } from '../../src/core/ground-grid';
import { createRandom, nextBetween } from '../../src/core/random';
import { cellAt } from '../../src/sim/arena/arena';
import { findDoorSpot } from '../../src/sim/arena/door-spot';
import { isOnMovingGround } from '../../src/sim/arena/footprints';
import { graphFor } from './arenas';
import { QUIET } from './stage';

const START = { x: 0, y: 0, z: 0 };
const radiusOf = (id) => QUIET.rewards.get(id).radius;

export const propCountOf = ({ id }) =>
  new SetPieceMap(QUIET['set-pieces'].get(id)).cells.filter(({ entry }) => entry?.type === 'prop').length;

function farthestFromAnyReward({ radius, rewardSpots }) {
  let farthest = 0;
  for (let x = -radius; x <= radius; x += 4) {
    for (let z = -radius; z <= radius; z += 4) {
      if (x * x + z * z > radius * radius) continue;
      let nearest = Infinity;
      for (const spot of rewardSpots)
        nearest = Math.min(nearest, (spot.x - x) * (spot.x - x) + (spot.z - z) * (spot.z - z));
      farthest = Math.max(farthest, nearest);
    }
  }
  return Math.sqrt(farthest);
}

/** The door of a Headliner that died anywhere at all, walls and the air included. */
function someDoor(graph, seed) {
  const random = createRandom(seed, 'door');
  const [x, z] = [0, 0].map(() => nextBetween(random, -0.7, 0.7) * graph.arena.radius);
  return findDoorSpot(graph, {
    near: { x, y: nextBetween(random, 0, 12), z },
    player: START,
    playerHeading: 0,
    radius: radiusOf(QUIET.config.run.door),
    fallbackDistance: 8,
    reserved: graph.arena.rewardSpots.map((spot) => ({ ...spot, radius: radiusOf(spot.reward) })),
  });
}

export function survey(seed, actIndex, venue?) {
  const graph = graphFor(seed, actIndex, venue);
  const { arena, terrain, isConnected, isStandable } = graph;
  const isReachable = ({ x, y, z }) => isConnected[cellAt(arena, x, z)] === 1 && terrain.heightAt(x, z) === y;
  const isInSight = (spot) => terrain.hasLineOfSight({ ...START, y: 1.5 }, { ...spot, y: spot.y + 0.5 });
  const door = someDoor(graph, seed);
  return {
    seed,
    spots: arena.rewardSpots,
    setPieces: arena.setPieces,
    setPropCount: arena.props.filter(({ heading }) => heading !== undefined).length,
    arePostsReachable: arena.posts.every(isReachable),
    areRewardsReachable: arena.rewardSpots.every(isReachable),
    isDoorReachable: isReachable(door) && !door.isFallback,
    isAllOnStillGround: [door, ...arena.rewardSpots, ...arena.launcherSpots, ...arena.props].every(
      ({ x, z }) => !isOnMovingGround(arena, { x, z, radius: 0 }),
    ),
    isAllConnected: Buffer.compare(isStandable, isConnected) === 0,
    topTier: Math.max(...arena.heights) / TIER_HEIGHT,
    farthest: farthestFromAnyReward(arena),
    hasFindAhead: arena.rewardSpots.some((spot) => spot.z > Math.abs(spot.x) * 2 && spot.z < 20 && isInSight(spot)),
  };
}
