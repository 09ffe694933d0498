import type { Content } from '../content/catalog';
import { listLockedInPool } from '../content/unlocks';
import { createRandom } from '../core/random';
import { type Arena, createFlatArena } from './arena/arena';
import { WalkGraph } from './arena/walk-graph';
import { Entities } from './ecs/entities';
import { Kernel } from './kernel/kernel';
import { drawProgrammes } from './rules/bill';
import { layGround } from './rules/bodies';
import { buildWith } from './rules/build';
import { combineHouseRules, listHouseRules } from './rules/house';
import { actsOf, firstActIndex } from './rules/running-order';
import { countStartingSpares } from './rules/wagons';
import { billAct } from './run/act-change';
import { createPlayerState, type PlayerState } from './state/player';
import { createRunState, type RunSetup, type RunState } from './state/run';
import type { World } from './state/world';
import { resolveStats } from './stats/resolve';

/** Of the bare floor that stands in for an arena until the first Act begins, in u. */
const PLACEHOLDER_RADIUS = 20;

/** A new run, in the Intermission before its first Act. `beginAct` starts it. */
export function createWorld(content: Content, setup: RunSetup): World {
  const locked = setup.locked ?? (setup.pool === 'starting' ? listLockedInPool(content) : []);
  const state = createRunState({ ...setup, locked });
  const players = [setup.performer, ...(setup.partners ?? [])].map((performer, index) => {
    const cardRandom = index === 0 ? createRandom(setup.seed, 'cards') : createRandom(setup.seed, 'cards', index);
    const player = createPlayerState(performer, cardRandom);
    player.build = buildWith(content, player.build, { type: 'weapon', id: content.performers.get(performer).weapon });
    player.health = resolveStats(content, performer, player.build).maxHealth;
    Object.assign(player.progress, countStartingSpares(content, setup));
    return player;
  });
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
    players: players.map((player, index) => ({
      ...player,
      index,
      stats: resolveStats(content, player.performer, player.build),
      firings: [],
    })),
    entities,
    kernel,
    components: entities.components,
    members: entities.members,
    events: [],
    kills: [],
    ...layGround(content, kernel, entities.components, players.length, house, arena, walkGraph),
  };
}
