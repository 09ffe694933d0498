import type { Content } from '../content/catalog';
import { hashData } from '../core/hash';
import type { NumberList } from '../core/number-list';
import type { Arena } from './arena/arena';
import { WalkGraph } from './arena/walk-graph';
import { assembleWorld } from './create-world';
import { type EntitySnapshot, restoreEntities, snapshotEntities } from './ecs/entity-snapshot';
import { reindex } from './rules/bodies';
import type { Player, PlayerState } from './state/player';
import type { RunState } from './state/run';
import type { World } from './state/world';

type Plain<T> = { [K in keyof T]: T[K] extends Float32Array | Uint8Array ? NumberList : T[K] };

/** A whole run between two ticks, as plain data that shares nothing with the world. */
export interface Snapshot {
  state: RunState;
  players: PlayerState[];
  arena: Plain<Arena>;
  entities: EntitySnapshot;
}

export function savedPartOf({ index: _index, stats: _stats, firings: _firings, ...saved }: Player): PlayerState {
  return saved;
}

export function takeSnapshot({ state, players, terrain, entities, content }: World): Snapshot {
  return {
    ...structuredClone({ state, players: players.map(savedPartOf), arena: terrain.arena }),
    entities: snapshotEntities(entities, content),
  };
}

/** `walkGraph` spares working it out again, when another world has been restored from the same snapshot. */
export function restoreWorld(content: Content, snapshot: Snapshot, walkGraph?: WalkGraph): World {
  const { cellKinds, heights, slopesX, slopesZ, ...rest } = snapshot.arena;
  const arena = {
    ...structuredClone(rest),
    cellKinds: Uint8Array.from(cellKinds),
    heights: Float32Array.from(heights),
    slopesX: Float32Array.from(slopesX),
    slopesZ: Float32Array.from(slopesZ),
  };
  const world = assembleWorld(
    content,
    structuredClone(snapshot.state),
    structuredClone(snapshot.players),
    arena,
    walkGraph,
  );
  restoreEntities(world.entities, snapshot.entities, content);
  reindex(world);
  return world;
}

/** Equal for two worlds exactly when they will play on alike. */
export function hashWorld({ state, players, terrain, entities, content }: World): string {
  return hashData([state, players.map(savedPartOf), terrain.arena, snapshotEntities(entities, content)]);
}
