// Making, placing and finding entities.
import type { Content } from '../../content/catalog';
import type { Point3 } from '../../core/vectors';
import type { Arena } from '../arena/arena';
import { FlowField } from '../arena/flow-field';
import { Terrain } from '../arena/terrain';
import { WalkGraph } from '../arena/walk-graph';
import { type ComponentName, type Components, NO_ENTITY } from '../ecs/components';
import { POOL_CAPS } from '../ecs/entities';
import { createCrowd } from '../kernel/crowd';
import { CrowdGrid } from '../kernel/crowd-grid';
import type { Kernel } from '../kernel/kernel';
import { PickupGrid } from '../kernel/pickup-grid';
import type { Ground, House, World, WorldView } from '../state/world';

/**
 * A blank entity with a Body and these components, or NO_ENTITY when one of their pools is full.
 * `placesToSpare` stay free for something that the run cannot go on without.
 */
export function spawnBody(world: World, archetype: readonly ['Body', ...ComponentName[]], placesToSpare = 0): number {
  for (const name of archetype) {
    if (name !== 'Body' && world.members[name].length + placesToSpare >= POOL_CAPS[name]) return NO_ENTITY;
  }
  const entity = world.entities.add(archetype);
  stampBirth(world, entity);
  return entity;
}

/** Makes an entity that has this archetype into a new, blank one. */
export function renewBody(world: World, entity: number, archetype: readonly ComponentName[]): void {
  for (const name of archetype) world.entities.blank(entity, name);
  stampBirth(world, entity);
}

function stampBirth({ components: { Body }, state }: World, entity: number): void {
  Body.serial[entity] = state.nextSerial++;
  Body.bornTick[entity] = state.tick;
}

export function placeOf({ components: { Body } }: WorldView, entity: number): Point3 {
  return { x: Body.x[entity], y: Body.y[entity], z: Body.z[entity] };
}

/** Puts a body somewhere with no motion to draw. */
export function placeBody({ components: { Body } }: World, entity: number, x: number, y: number, z: number): void {
  Body.x[entity] = Body.previousX[entity] = x;
  Body.y[entity] = Body.previousY[entity] = y;
  Body.z[entity] = Body.previousZ[entity] = z;
}

export function layGround(
  content: Content,
  kernel: Kernel,
  components: Components,
  playerCount: number,
  house: House,
  arena: Arena,
  walkGraph = new WalkGraph(new Terrain(arena), content.config.movement),
): Ground {
  const { terrain } = walkGraph;
  const crowdGrid = new CrowdGrid(kernel, components, content.bestiary, arena.radius);
  const { config, bestiary, headliners } = content;
  // Bodies still stack and shove each other as on foot.
  for (const [kind, { id, brain }] of bestiary.list.entries()) {
    if (!brain) crowdGrid.heightByKind[kind] *= house.crowd.sizeMultiplier;
    if (!headliners.has(id)) crowdGrid.heightByKind[kind] += house.stiltHeight;
  }
  const crowd = { ...config.crowd, gravity: config.crowd.gravity * house.crowd.gravityMultiplier };
  return {
    house,
    terrain,
    walkGraph,
    routes: Array.from({ length: playerCount }, () => new FlowField(walkGraph)),
    crowd: createCrowd(kernel, components, crowdGrid, terrain, { ...config, crowd }),
    crowdGrid,
    pickupGrid: new PickupGrid(kernel, components, arena.radius),
  };
}

/** Ends every tick. Call it also after moving or waking bodies by hand between ticks. */
export function reindex(world: World): void {
  world.entities.flushRemovals();
  world.crowdGrid.rebuild(world.entities.index.maxId, world.state.tick + 1);
  world.pickupGrid.rebuild(world.members.Pickup);
}
