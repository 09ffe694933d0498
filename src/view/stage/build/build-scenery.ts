import type { Mood } from '../../../content/schemas/mood';
import { createRandom } from '../../../core/random';
import type { ArenaView } from '../../../sim/read';
import { keyDirectionOf } from '../mood-light';
import type { SceneryPlan } from '../scenery-plan';
import { findClearings } from './clearings';
import { paintGround, spreadSawdust } from './floor';
import { bakeLightMap } from './light-map';
import { MeshWriter } from './mesh-writer';
import { buildPlatforms } from './platforms';
import { buildProps } from './props';
import { buildRigging } from './rigging';
import { buildStands } from './stands';
import { buildTent } from './tent';

/** The same arena and mood always give the same scenery. */
export function buildScenery(arena: ArenaView, mood: Mood): SceneryPlan {
  const context = { arena, mood, random: createRandom(mood.id), writer: MeshWriter.begin() };
  const clearings = findClearings(arena);
  buildPlatforms(context);
  paintGround(context, clearings);
  spreadSawdust(context);
  buildProps(context);
  buildRigging(context);
  buildStands(context);
  buildTent(context);
  const pools = clearings.map(({ x, z, radius }, index) => ({ x, z, radius: radius * 1.3 + 4, set: index % 2 }));
  for (const { x, z, width, depth } of arena.setPieces)
    pools.push(...[0, 1].map((set) => ({ x, z, radius: Math.max(width, depth) * 0.7, set })));
  pools.push(...[0, 1].map((set) => ({ x: 0, z: 0, radius: arena.ringRadius * 1.5, set })));
  return { meshes: context.writer.toMeshes(), lightMap: bakeLightMap(arena, keyDirectionOf(mood), pools) };
}
