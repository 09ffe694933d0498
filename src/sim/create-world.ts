import type { Content } from '../content/catalog';
import { listLockedInPool } from '../content/unlocks';
import { type Arena, createFlatArena } from './arena/arena';
import type { WalkGraph } from './arena/walk-graph';
import { CrowdBatch } from './crowd/crowd-batch';
import { Entities } from './ecs/entities';
import { EventBuffer } from './events';
import { layGround } from './ground';
import { buildWith } from './progression/build';
import { actsOf, firstActIndex } from './run/running-order';
import { Scratch } from './scratch';
import { createState, type RunSetup, type SimState } from './state';
import { resolveStats } from './stats/resolve';
import type { World } from './world';

const BACKSTAGE_RADIUS = 20;

/** A new run, in the Intermission before its first Act. `beginAct` starts it. */
export function createWorld(content: Content, setup: RunSetup): World {
  const locked = setup.locked ?? (setup.pool === 'starting' ? listLockedInPool(content) : []);
  const state = createState({ ...setup, locked });
  state.act.index = firstActIndex(content, setup.mode);
  state.build = buildWith(content, state.build, { type: 'weapon', id: content.performers.get(setup.performer).weapon });
  const { rerolls, skips, banishes } = content.config.progression;
  Object.assign(state.progress, { rerolls, skips, banishes });
  const world = assembleWorld(content, state, createFlatArena(BACKSTAGE_RADIUS));
  state.player.health = world.stats.player.maxHealth;
  return world;
}

/** A world with no entities, round the given state. */
export function assembleWorld(content: Content, state: SimState, arena: Arena, walkGraph?: WalkGraph): World {
  const entities = new Entities();
  return {
    content,
    acts: actsOf(content, state.setup.mode),
    state,
    entities,
    components: entities.components,
    members: entities.members,
    events: new EventBuffer(),
    kills: [],
    crowdBatch: new CrowdBatch(),
    scratch: new Scratch(),
    stats: resolveStats(content, state.setup.performer, state.build),
    ...layGround(content, entities.components, arena, walkGraph),
  };
}
