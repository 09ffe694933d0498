import type { Content } from '../../content/catalog';
import type { Act } from '../../content/schemas/act';
import type { MovementTuning } from '../../content/schemas/config/movement';
import type { Layout } from '../../content/schemas/layout';
import { CELL_SIZE } from '../../core/ground-grid';
import { headingOf, length2 } from '../../core/maths';
import { createRandom, type Random } from '../../core/random';
import { type Arena, cellCentreX, cellCentreZ, createFlatArena } from './arena';
import { PiecePlacer } from './layout/piece-placer';
import { raiseCatwalks } from './layout/catwalks';
import { layPatches } from './layout/lay-patches';
import { scatterClusters, placePoles } from './layout/props';
import { rampRulesOf } from './layout/ramps';
import { raiseSetPieces } from './layout/set-pieces';
import { raiseStructures } from './layout/structures';
import { listFootprints, type NamedFootprint, type NamedRejection } from './report';
import { scatterLaunchers } from './scatter-launchers';
import { type PlacedReward, scatterRewards } from './scatter-rewards';
import { Terrain } from './terrain';
import { WalkGraph } from './walk-graph';

/** What is played, and where. Left out, they are the full show's Act at that index, and the home venue. */
export interface Booking {
  act?: string;
  venue?: string;
  /** Rewards that stand there beside the Act's own. */
  attractions?: readonly string[];
}

export function generateArena(content: Content, seed: string, actIndex: number, booking?: Booking): Arena {
  return generateWithPlacements(content, seed, actIndex, booking).arena;
}

export interface GeneratedArena {
  arena: Arena;
  graph: WalkGraph;
  /** One for each of the arena's `rewardSpots`. */
  placements: PlacedReward[];
  footprints: NamedFootprint[];
  /** Every place that was refused to a set piece or a reward, and why. */
  rejections: NamedRejection[];
}

/** The arena, with the generator's placements and rejections for tools. */
export function generateWithPlacements(
  content: Content,
  seed: string,
  actIndex: number,
  booking: Booking = {},
): GeneratedArena {
  const { movement, run } = content.config;
  const act = content.acts.get(booking.act ?? run.acts[actIndex]);
  const venue = content.venues.get(booking.venue ?? run.homeVenue);
  const layout = content.layouts.get(venue.layout ?? act.layout);
  const streamOf = (stage: string): Random => createRandom(seed, 'arena', actIndex, stage);
  const arena = createFlatArena(act.arenaRadius, layout.ringRadius);
  arena.venue = venue.id;

  const rejections = raiseGround(arena, layout, content, streamOf('structures'));
  placePoles(arena, layout, content);
  scatterClusters(arena, layout, streamOf('props'));
  const graph = removeBlockingProps(arena, movement);

  const attractions = (booking.attractions ?? []).map((reward) => ({ reward, count: 1 }));
  const placements = placeRewards(graph, [...act.rewards, ...attractions], layout, content, streamOf('rewards'));
  scatterLaunchers(content, act, graph, streamOf('launchers'));
  for (const { reward, rejections: refused } of placements)
    rejections.push(...refused.map((each): NamedRejection => ({ ...each, kind: 'reward', id: reward.id })));
  return { arena, graph, placements, footprints: listFootprints(content, arena), rejections };
}

/** Structures in their order, with each group of set pieces at its place among them. */
function raiseGround(arena: Arena, layout: Layout, content: Content, random: Random): NamedRejection[] {
  const { structures, setPieces } = layout;
  const placer = new PiecePlacer(arena, layout);
  const rampRules = rampRulesOf(layout, content.config.movement);
  const rejections: NamedRejection[] = [];
  layPatches(placer, layout, content, random);
  for (let built = 0; built <= structures.length; built++) {
    for (const group of setPieces) {
      if (Math.min(group.afterStructures, structures.length) === built)
        rejections.push(...raiseSetPieces(placer, group, content, random));
    }
    if (built < structures.length) raiseStructures(placer, structures[built], rampRules, random);
  }
  raiseCatwalks(arena, layout, random);
  return rejections;
}

/** Scatters those of the Act's rewards that no set piece has already placed. */
function placeRewards(
  graph: WalkGraph,
  rewards: Act['rewards'],
  layout: Layout,
  content: Content,
  random: Random,
): PlacedReward[] {
  const { rewardSpots } = graph.arena;
  const inSetPieces = rewardSpots.map(({ x, y, z, reward }): PlacedReward => {
    return { x, y, z, reward: content.rewards.get(reward), isFallback: false, rejections: [] };
  });
  const unplaced = rewards.flatMap(({ reward, count }) =>
    Array.from({ length: count }, () => content.rewards.get(reward)),
  );
  for (const { reward } of inSetPieces) if (unplaced.includes(reward)) unplaced.splice(unplaced.indexOf(reward), 1);
  const footprints = inSetPieces.map(({ x, z, reward }) => ({ x, z, radius: reward.radius }));
  const scattered = scatterRewards(graph, layout, unplaced, footprints, random);
  for (const { x, y, z, reward, isFallback } of scattered)
    rewardSpots.push({ x, y, z, reward: reward.id, heading: headingOf(-x, -z), isFallback });
  return [...inSetPieces, ...scattered];
}

/** Removes the props beside any unreachable ground, and returns the resulting walk graph. */
function removeBlockingProps(arena: Arena, movement: MovementTuning): WalkGraph {
  const graph = new WalkGraph(new Terrain(arena), movement);
  const cutOff: number[] = [];
  graph.isStandable.forEach((isStandable, cell) => {
    if (isStandable > graph.isConnected[cell]) cutOff.push(cell);
  });
  const kept = arena.props.filter(({ x, z, radius }) =>
    cutOff.every(
      (cell) => length2(cellCentreX(arena, cell) - x, cellCentreZ(arena, cell) - z) > radius + 2 * CELL_SIZE,
    ),
  );
  if (kept.length === arena.props.length) return graph;
  arena.props = kept;
  return removeBlockingProps(arena, movement);
}
