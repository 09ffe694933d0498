import { createRandom } from '../../../core/random';
import type { ArenaView } from '../../../sim/read';
import { keyDirectionOf } from '../mood-light';
import type { SceneryDesign } from '../scenery-design';
import type { SceneryPlan } from '../scenery-plan';
import { buildCanopy } from './canopy';
import { findClearings } from './clearings';
import { paintGround, spreadFloor } from './floor';
import { bakeLightMap } from './light-map';
import { MeshWriter } from './mesh-writer';
import { buildPatches } from './patches';
import { buildPlatforms } from './platforms';
import { buildProps } from './props';
import { buildRigging } from './rigging';
import { buildSkyline } from './skyline';
import { buildStands } from './stands';
import { buildVehicles } from './vehicles';

/** The same arena and design always give the same scenery. */
export function buildScenery(arena: ArenaView, design: SceneryDesign): SceneryPlan {
  const { mood } = design;
  const context = { ...design, arena, random: createRandom(mood.id), writer: MeshWriter.begin() };
  const clearings = findClearings(arena);
  buildPlatforms(context);
  paintGround(context, clearings);
  spreadFloor(context);
  buildPatches(context);
  buildVehicles(context);
  buildProps(context);
  buildStands(context);
  buildCanopy(context);
  buildRigging(context);
  buildSkyline(context);
  const pools = clearings.map(({ x, z, radius }, index) => ({ x, z, radius: radius * 1.3 + 4, set: index % 2 }));
  for (const { x, z, width, depth } of arena.setPieces)
    pools.push(...[0, 1].map((set) => ({ x, z, radius: Math.max(width, depth) * 0.7, set })));
  pools.push(...[0, 1].map((set) => ({ x: 0, z: 0, radius: arena.ringRadius * 1.5, set })));
  return { meshes: context.writer.toMeshes(), lightMap: bakeLightMap(arena, keyDirectionOf(mood), pools) };
}
