import type { Content } from '../../content/catalog';
import type { Arena } from '../../sim/arena/arena';
import type { WalkGraph } from '../../sim/arena/walk-graph';
import { copyEntities, type EntityCopy, snapshotOfCopy } from '../../sim/ecs/entity-copy';
import { restoreWorld, savedPartOf } from '../../sim/snapshot';
import type { PlayerState } from '../../sim/state/player';
import type { RunState } from '../../sim/state/run';
import type { World } from '../../sim/state/world';

/** A place from which a replay can play on. It is never stored, and is far quicker to take than a snapshot. */
export interface Keyframe {
  /** The segment that begins here. */
  segmentIndex: number;
  state: RunState;
  players: PlayerState[];
  /** The world's own, which never changes. */
  arena: Arena;
  entities: EntityCopy;
}

/** The memory of `spare`, which is of no further use, may be taken over. */
export function takeKeyframe(world: World, segmentIndex: number, spare?: Keyframe): Keyframe {
  return {
    segmentIndex,
    ...structuredClone({ state: world.state, players: world.players.map(savedPartOf) }),
    arena: world.terrain.arena,
    entities: copyEntities(world.entities, spare?.entities.buffer),
  };
}

export function restoreKeyframe(content: Content, keyframe: Keyframe, walkGraph?: WalkGraph): World {
  const { state, players, arena, entities } = keyframe;
  return restoreWorld(content, { state, players, arena, entities: snapshotOfCopy(entities, content) }, walkGraph);
}

/** `keyframes` are in order. */
export function findKeyframeBefore(keyframes: readonly Keyframe[], tick: number): Keyframe | undefined {
  return keyframes.findLast(({ state }) => state.tick <= tick);
}
