import type { Content } from '../../content/catalog';
import type { MovementTuning } from '../../content/schemas/config/movement';
import { headingOf, length2 } from '../../core/maths';
import { createRandom, type Random } from '../../core/random';
import { type Arena, CELL_SIZE, cellCentreX, cellCentreZ, createFlatArena } from './arena';
import { BuildingSite } from './layout/building-site';
import { raiseCatwalks } from './layout/catwalks';
import { scatterClusters, standPoles } from './layout/props';
import { rampRulesOf } from './layout/ramps';
import { raiseStructures } from './layout/structures';
import { scatterLaunchers } from './scatter-launchers';
import { type PlacedReward, scatterRewards } from './scatter-rewards';
import { Terrain } from './terrain';
import { WalkGraph } from './walk-graph';

export function generateArena(content: Content, seed: string, actIndex: number): Arena {
  return generateWithPlacements(content, seed, actIndex).arena;
}

/** The arena, and for each reward the places that were refused on the way and why. */
export function generateWithPlacements(
  content: Content,
  seed: string,
  actIndex: number,
): { arena: Arena; placements: PlacedReward[] } {
  const { movement, run } = content.config;
  const act = content.acts.get(run.acts[actIndex]);
  const layout = content.layouts.get(act.layout);
  const streamOf = (stage: string): Random => createRandom(seed, 'arena', actIndex, stage);
  const arena = createFlatArena(act.arenaRadius, layout.ringRadius);

  const site = new BuildingSite(arena, layout);
  const rampRules = rampRulesOf(layout, movement);
  const structureRandom = streamOf('structures');
  for (const structure of layout.structures) raiseStructures(site, structure, rampRules, structureRandom);
  raiseCatwalks(arena, layout, structureRandom);

  standPoles(arena, layout);
  scatterClusters(arena, layout, streamOf('props'));
  const graph = clearTheWay(arena, movement);

  const rewards = act.rewards.flatMap(({ reward, count }) =>
    Array.from({ length: count }, () => content.rewards.get(reward)),
  );
  const placements = scatterRewards(graph, layout, rewards, streamOf('rewards'));
  arena.rewardSpots = placements.map(({ x, y, z, reward, isFallback }) => {
    return { x, y, z, reward: reward.id, heading: headingOf(-x, -z), isFallback };
  });
  scatterLaunchers(content, act, graph, streamOf('launchers'));
  return { arena, placements };
}

/** Takes away any prop that helps to cut off some ground, and returns the walk graph of what is left. */
function clearTheWay(arena: Arena, movement: MovementTuning): WalkGraph {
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
  return clearTheWay(arena, movement);
}
