// The one system for everything that is used by holding Interact.
import { ticksOf } from '../../core/time';
import { readMuzzle } from '../combat/targeting';
import type { Command } from '../command';
import { NO_ENTITY } from '../components';
import { emitAtBody } from '../emit';
import type { GameEventType } from '../events';
import { NEVER } from '../state';
import { noticeFinishedHold } from '../tricks/risks';
import type { World } from '../world';
import { canPayOut, isSingleUse, payDuringHold, payOnCompletion, shareAlreadyPaid } from './payout';
import { rewardOf } from './reward-of';

/** Line of sight goes to this height above a reward's base. */
const SIGHT_HEIGHT = 0.7;

export function interact(world: World, command: Command): void {
  const { interaction } = world.state;
  if (interaction.isHolding && !command.interactHeld) endHold(world, 'hold-cancelled');
  if (!interaction.isHolding) {
    interaction.target = chooseReward(world);
    if (command.interactHeld && !interaction.needsRelease && interaction.target !== NO_ENTITY) startHold(world);
  }
  if (interaction.isHolding) continueHold(world);
  if (!command.interactHeld) interaction.needsRelease = false;
}

/** By priority, then by distance. */
function chooseReward(world: World): number {
  const { Body, Interactable } = world.components;
  const player = world.state.player.motor;
  const rewards = world.members.Interactable;
  const range = world.content.config.pickups.interactRange;
  let best = NO_ENTITY;
  let bestPriority = -1;
  let bestGap = Infinity;
  for (let i = 0; i < rewards.length; i++) {
    const entity = rewards[i];
    const dx = Body.x[entity] - player.x;
    const dz = Body.z[entity] - player.z;
    const gap = Math.sqrt(dx * dx + dz * dz) - Body.radius[entity];
    if (gap > range || Interactable.spentTick[entity] !== NEVER) continue;
    const { priority } = rewardOf(world, entity);
    if (priority < bestPriority || (priority === bestPriority && gap >= bestGap) || !isInReach(world, entity)) continue;
    best = entity;
    bestPriority = priority;
    bestGap = gap;
  }
  return best;
}

function isInReach(world: World, entity: number): boolean {
  const { Body } = world.components;
  const { from, to } = world.scratch;
  const player = world.state.player.motor;
  const dx = Body.x[entity] - player.x;
  const dy = Body.y[entity] - player.y;
  const dz = Body.z[entity] - player.z;
  const reach = world.content.config.pickups.interactRange + Body.radius[entity];
  if (dx * dx + dy * dy + dz * dz > reach * reach) return false;
  readMuzzle(world, from);
  to.x = Body.x[entity];
  to.y = Body.y[entity] + SIGHT_HEIGHT;
  to.z = Body.z[entity];
  return world.terrain.hasLineOfSight(from, to);
}

function startHold(world: World): void {
  const { interaction } = world.state;
  const { id, holdSeconds } = rewardOf(world, interaction.target);
  if (!canPayOut(world, interaction.target)) return endHold(world, 'hold-refused');
  interaction.isHolding = true;
  interaction.heldTicks = Math.ceil(shareAlreadyPaid(world, interaction.target) * ticksOf(holdSeconds));
  emitAtBody(world, 'hold-started', interaction.target, id);
}

/** The target is locked: nothing nearer or more important takes the hold over. Out of range, it waits. */
function continueHold(world: World): void {
  const { interaction, tick } = world.state;
  const { target } = interaction;
  if (!isInReach(world, target)) {
    const graceTicks = ticksOf(world.content.config.pickups.interactGraceSeconds);
    if (++interaction.outOfRangeTicks >= graceTicks) endHold(world, 'hold-cancelled');
    return;
  }
  interaction.outOfRangeTicks = 0;
  const holdTicks = ticksOf(rewardOf(world, target).holdSeconds);
  interaction.heldTicks = Math.min(holdTicks, interaction.heldTicks + 1);
  payDuringHold(world, target, interaction.heldTicks, holdTicks);
  if (interaction.heldTicks < holdTicks) return;
  if (!canPayOut(world, target)) return endHold(world, 'hold-refused');
  if (isSingleUse(world, target)) world.components.Interactable.spentTick[target] = tick;
  endHold(world, 'hold-completed');
  noticeFinishedHold(world);
  interaction.target = NO_ENTITY;
  payOnCompletion(world, target);
}

function endHold(world: World, outcome: GameEventType): void {
  const { interaction } = world.state;
  emitAtBody(world, outcome, interaction.target, rewardOf(world, interaction.target).id);
  interaction.isHolding = false;
  interaction.heldTicks = interaction.outOfRangeTicks = 0;
  interaction.needsRelease = true;
}
