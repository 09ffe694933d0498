// What is worked out from an arena and from where things stand. None of it is saved.
import type { Content } from '../content/catalog';
import type { Arena } from './arena/arena';
import { FlowField } from './arena/flow-field';
import { Terrain } from './arena/terrain';
import { WalkGraph } from './arena/walk-graph';
import type { Components } from './components';
import { findClearTiles } from './crowd/clear-tiles';
import { CrowdGrid } from './crowd/crowd-grid';
import { findHeapTops } from './crowd/heap-tops';
import { PickupGrid } from './rewards/pickup-grid';
import type { Grounds, World } from './world';

export function layGround(
  content: Content,
  components: Components,
  arena: Arena,
  walkGraph = new WalkGraph(new Terrain(arena), content.config.movement),
): Grounds {
  const { terrain } = walkGraph;
  const heapTops = findHeapTops(arena, content.config.crowd.heapSlope);
  return {
    terrain,
    ground: { walkGraph, towardPlayer: new FlowField(walkGraph), heapTops, clearTiles: findClearTiles(terrain) },
    crowdGrid: new CrowdGrid(components, content.bestiary, arena.radius),
    pickupGrid: new PickupGrid(components, arena.radius),
  };
}

/** Ends every tick. Call it also after moving or waking bodies by hand between ticks. */
export function reindex(world: World): void {
  world.entities.flushRemovals();
  world.crowdGrid.rebuild(world.members.Enemy);
  world.pickupGrid.rebuild(world.members.Pickup);
}
