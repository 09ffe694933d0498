import type { Content } from '../content/catalog';
import { listLockedInPool } from '../content/unlocks';
import { type Arena, createFlatArena } from './arena/arena';
import { WalkGraph } from './arena/walk-graph';
import { Entities } from './ecs/entities';
import { Kernel } from './kernel/kernel';
import { drawProgrammes } from './rules/bill';
import { layGround } from './rules/bodies';
import { combineHouseRules, listHouseRules } from './rules/house';
import { assemblePlayer, createStartingPlayer } from './rules/new-player';
import { actsOf, firstActIndex } from './rules/running-order';
import { billAct } from './run/act-change';
import type { PlayerState } from './state/player';
import { createRunState, type RunSetup, type RunState } from './state/run';
import type { World } from './state/world';

/** Of the bare floor that stands in for an arena until the first Act begins, in u. */
const PLACEHOLDER_RADIUS = 20;

/** A new run, in the Intermission before its first Act. `beginAct` starts it. */
export function createWorld(content: Content, setup: RunSetup): World {
  const locked = setup.locked ?? (setup.pool === 'starting' ? listLockedInPool(content) : []);
  const state = createRunState({ ...setup, locked });
  const players = [setup.performer, ...(setup.partners ?? [])].map((performer, index) =>
    createStartingPlayer(content, setup, performer, index),
  );
  const world = assembleWorld(content, state, players, createFlatArena(PLACEHOLDER_RADIUS));
  billAct(world, firstActIndex(content, setup));
  return world;
}

/** A world with no entities, round the given state. */
export function assembleWorld(
  content: Content,
  state: RunState,
  players: readonly PlayerState[],
  arena: Arena,
  walkGraph?: WalkGraph,
): World {
  const kernel = new Kernel(content.bestiary);
  const entities = new Entities(kernel.columnPlaces);
  const house = combineHouseRules(listHouseRules(content, state.setup, state.act.bill));
  return {
    content,
    acts: drawProgrammes(actsOf(content, state.setup), state.setup),
    state,
    players: players.map((player, index) => assemblePlayer(content, player, index)),
    entities,
    kernel,
    components: entities.components,
    members: entities.members,
    events: [],
    kills: [],
    ...layGround(content, kernel, entities.components, players.length, house, arena, walkGraph),
  };
}
