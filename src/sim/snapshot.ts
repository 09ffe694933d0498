import type { Content } from '../content/catalog';
import { isRecord } from '../content/json-values';
import { hashData } from '../core/hash';
import type { NumberList } from '../core/number-list';
import { type Arena, createFlatArena } from './arena/arena';
import type { WalkGraph } from './arena/walk-graph';
import { assembleWorld } from './create-world';
import { type EntitySnapshot, restoreEntities, snapshotEntities } from './ecs/entity-snapshot';
import { reindex } from './ground';
import { createHeldWeapon, createState, type SimState } from './state';
import type { World } from './world';

type Plain<T> = { [K in keyof T]: T[K] extends Float32Array | Uint8Array ? NumberList : T[K] };

/** A whole run between two ticks, as plain data that shares nothing with the world. */
export interface Snapshot {
  state: SimState;
  arena: Plain<Arena>;
  entities: EntitySnapshot;
}

export function takeSnapshot(world: World): Snapshot {
  const { cellKinds, heights, slopesX, slopesZ, ...rest } = world.terrain.arena;
  return {
    state: structuredClone(world.state),
    arena: {
      ...structuredClone(rest),
      cellKinds: cellKinds.slice(),
      heights: heights.slice(),
      slopesX: slopesX.slice(),
      slopesZ: slopesZ.slice(),
    },
    entities: snapshotEntities(world.entities, world.content),
  };
}

/** `walkGraph` spares working it out again, when another world has been restored from the same snapshot. */
export function restoreWorld(content: Content, snapshot: Snapshot, walkGraph?: WalkGraph): World {
  const { cellKinds, heights, slopesX, slopesZ, ...rest } = snapshot.arena;
  const state = withDefaults(createState(snapshot.state.setup), structuredClone(snapshot.state));
  state.build.weapons = state.build.weapons.map((held) => withDefaults(createHeldWeapon(held.id), held));
  const arena = {
    ...createFlatArena(0),
    ...structuredClone(rest),
    cellKinds: Uint8Array.from(cellKinds),
    heights: Float32Array.from(heights),
    slopesX: Float32Array.from(slopesX),
    slopesZ: Float32Array.from(slopesZ),
  };
  const world = assembleWorld(content, state, arena, walkGraph);
  restoreEntities(world.entities, snapshot.entities, content);
  reindex(world);
  return world;
}

/** Equal for two worlds exactly when they will play on alike. */
export function hashWorld(world: World): string {
  return hashData([world.state, world.terrain.arena, snapshotEntities(world.entities, world.content)]);
}

/** A field that is newer than the snapshot takes its default, so adding one needs no migration. */
function withDefaults<T>(defaults: T, saved: T | undefined): T {
  if (saved === undefined) return defaults;
  if (!isRecord(defaults) || !isRecord(saved)) return saved;
  const filled = Object.entries(defaults).map(([key, value]) => [key, withDefaults(value, saved[key])]);
  return { ...saved, ...Object.fromEntries(filled) };
}
