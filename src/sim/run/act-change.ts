import type { Arena } from '../arena/arena';
import type { WalkGraph } from '../arena/walk-graph';
import { postGuard, postRewardGuards } from '../brains/guards';
import { NO_ENTITY } from '../components';
import { emitAtPlayer } from '../emit';
import { layGround, reindex } from '../ground';
import { createMotor } from '../player/motor';
import { spawnReward } from '../rewards/spawn-reward';
import { createActState, createInteractionState } from '../state';
import { createRideState } from '../tricks/trick-state';
import type { World } from '../world';
import { currentAct } from './clock';
import { announce } from './tally';

/**
 * Ends an Intermission with the arena that the host generated for `state.act.index`. A host that must not stall can
 * work out the arena's walk graph beforehand.
 */
export function beginAct(world: World, arena: Arena, walkGraph?: WalkGraph): void {
  const { state } = world;
  if (state.phase !== 'intermission') throw new Error(`An Act cannot begin during "${state.phase}".`);
  Object.assign(world, layGround(world.content, world.components, arena, walkGraph));
  state.player.motor = createMotor(0, world.terrain.heightAt(0, 0), 0);
  state.tricks.ride = createRideState(arena);
  for (const spot of arena.rewardSpots) spawnReward(world, spot.reward, spot, spot.heading);
  postRewardGuards(world);
  for (const { enemy, x, z } of arena.posts) postGuard(world, enemy, x, z);
  state.phase = 'playing';
  announce(world, 'act-start', currentAct(world).id);
  reindex(world);
}

/** The last Act ends in victory. Any other clears the stage; the build, level, health and Tickets stay. */
export function endAct(world: World): void {
  const { state } = world;
  state.interaction = createInteractionState();
  if (state.act.index + 1 >= world.content.config.run.acts.length) {
    state.phase = 'victory';
    emitAtPlayer(world, 'victory');
    return;
  }
  for (const entity of world.members.Body) world.entities.removeLater(entity);
  state.act = createActState(state.act.index + 1);
  state.strikeOrders = [];
  state.player.markedEntity = NO_ENTITY;
  state.player.touchingBodies = state.tricks.ovationTicksLeft = 0;
  state.tricks.ride = createRideState();
  state.phase = 'intermission';
}
