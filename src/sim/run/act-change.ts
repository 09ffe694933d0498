import type { Arena } from '../arena/arena';
import { WalkGraph } from '../arena/walk-graph';
import { postGuard, postRewardGuards } from '../brains/guards';
import { NO_ENTITY } from '../ecs/components';
import { createMotor } from '../motor/motor';
import { closeShop } from '../places/shop';
import { standUp } from '../player/health';
import { drawBills, listBills, listDoorBills } from '../rules/bill';
import { layGround, reindex } from '../rules/bodies';
import { setBuild } from '../rules/build';
import { currentAct } from '../rules/clock';
import { announce } from '../rules/emit';
import { combineHouseRules, listHouseRules } from '../rules/house';
import { spawnReward } from '../rules/rewards';
import { isTroupe } from '../rules/troupe';
import { createInteractionState } from '../state/player';
import { type Bill, createActState } from '../state/run';
import { createLauncherStates, createRideState } from '../state/tricks';
import type { World } from '../state/world';

/** Between players as an Act begins, in u. */
const STARTING_GAP = 1.5;

/**
 * Ends an Intermission with the arena that the host generated for `state.act.index`. A host that must not stall can
 * work out the arena's walk graph beforehand.
 */
export function beginAct(world: World, arena: Arena, walkGraph?: WalkGraph): void {
  const { state, players } = world;
  if (state.phase !== 'intermission') throw new Error(`An Act cannot begin during "${state.phase}".`);
  const house = combineHouseRules(listHouseRules(world.content, state.setup, state.act.bill));
  Object.assign(
    world,
    layGround(world.content, world.kernel, world.components, players.length, house, arena, walkGraph),
  );
  for (const player of players) {
    const x = player.index * STARTING_GAP;
    player.motor = createMotor(x, world.terrain.heightAt(x, 0), 0);
    setBuild(world, player, { ...player.build, houseRules: house.rules.map(({ id }) => id) });
  }
  state.act.launchers = createLauncherStates(arena);
  for (const spot of arena.rewardSpots) spawnReward(world, spot.reward, spot, spot.heading);
  postRewardGuards(world);
  for (const { enemy, x, z } of arena.posts) postGuard(world, enemy, x, z);
  state.phase = 'playing';
  announce(world, { type: 'act-start', act: currentAct(world).id });
  reindex(world);
}

/** During an Intermission, makes this the Act that begins next. With no bill given, it has the first that is drawn. */
export function billAct(world: World, index: number, bill: Bill = drawBills(world, index, [])[0]): void {
  world.state.act = createActState(index, bill);
}

/**
 * The last Act ends in victory. Any other clears the stage for the bill of the door that was taken, counted from 0.
 * Builds, levels, health and Tickets stay, and the fallen get up.
 */
export function endAct(world: World, door = 0): void {
  const { state, players } = world;
  for (const player of players) {
    player.interaction = createInteractionState();
    if (player.isDown) standUp(world, player);
  }
  if (state.act.index + 1 >= world.acts.length) {
    state.phase = 'victory';
    return announce(world, { type: 'victory' });
  }
  for (const entity of world.members.Body) world.entities.removeLater(entity);
  const bills = listDoorBills(world);
  state.pastBills = listBills(world);
  billAct(world, state.act.index + 1, bills[door] ?? bills[0]);
  state.strikeOrders = [];
  for (const player of players) {
    player.markedEntity = NO_ENTITY;
    player.troupe.ping = null;

    if (isTroupe(world)) closeShop(world, player);
    player.touchingBodies = player.tricks.ovationTicksLeft = 0;
    player.tricks.ride = createRideState();
    player.tricks.avalanche = player.tricks.undermined = null;
  }
  state.phase = 'intermission';
}
