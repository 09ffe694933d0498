// The one system for everything that is used by holding Interact.
import { factorOf } from '../../content/perk-rules';
import type { Reward } from '../../content/schemas/reward';
import { ticksOf } from '../../core/time';
import type { Command } from '../command';
import { NO_ENTITY } from '../ecs/components';
import { placeOf } from '../rules/bodies';
import { isOpenTo } from '../rules/claims';
import { emitAtBody } from '../rules/emit';
import { muzzleOf } from '../rules/players';
import { rewardOf } from '../rules/rewards';
import { showRule } from '../rules/show-rule';
import { hasVotedFor } from '../run/doors';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';
import { noticeFinishedHold } from '../tricks/risks';
import { canPayOut, payDuringHold, payOnCompletion, priceOf, shareAlreadyPaid } from './payout';

/** Line of sight goes to this height above a reward's base. */
const SIGHT_HEIGHT = 0.7;

export interface Prompt {
  entity: number;
  reward: Reward;
  price: number;
  canAfford: boolean;
  /** From 0 to 1. */
  progress: number;
  isHolding: boolean;
}

/** What Interact would do now, if anything. */
export function readPrompt(world: WorldView, player: PlayerView): Prompt | undefined {
  const { target: entity, isHolding, heldTicks } = player.interaction;
  if (entity === NO_ENTITY) return undefined;
  const reward = rewardOf(world, entity);
  const price = priceOf(world, player, entity);
  const progress = isHolding ? heldTicks / ticksOf(reward.holdSeconds) : shareAlreadyPaid(world, player, entity);
  return { entity, reward, price, canAfford: player.progress.tickets >= price, progress, isHolding };
}

/** What hangs is taken by reaching it, since nobody can stand there. */
export function interact(world: World, player: Player, { interactHeld }: Command): void {
  const { interaction } = player;
  const isHanging = (): boolean => rewardOf(world, interaction.target).hangHeight > 0;
  if (interaction.isHolding && !interactHeld && !isHanging()) endHold(world, player, 'hold-cancelled');
  if (!interaction.isHolding) {
    const before = interaction.target;
    interaction.target = chooseReward(world, player);
    const isWanted = (): boolean =>
      (interactHeld && !interaction.needsRelease) || (isHanging() && interaction.target !== before);
    if (interaction.target !== NO_ENTITY && isWanted()) startHold(world, player);
  }
  if (interaction.isHolding) continueHold(world, player);
  if (!interactHeld) interaction.needsRelease = false;
}

/** By priority, then by distance. */
function chooseReward(world: World, player: Player): number {
  const { Body } = world.components;
  const range = world.content.config.pickups.interactRange;
  let best = NO_ENTITY;
  let bestPriority = -1;
  let bestGap = Infinity;
  for (const entity of world.members.Interactable) {
    const dx = Body.x[entity] - player.motor.x;
    const dz = Body.z[entity] - player.motor.z;
    const gap = Math.sqrt(dx * dx + dz * dz) - Body.radius[entity];
    if (gap > range || !isOpenTo(world, player, entity) || isInUse(world, player, entity)) continue;
    const { priority } = rewardOf(world, entity);
    if (priority < bestPriority || (priority === bestPriority && gap >= bestGap)) continue;
    if (!isInReach(world, player, entity)) continue;
    best = entity;
    bestPriority = priority;
    bestGap = gap;
  }
  return best;
}

function isInUse(world: World, player: Player, entity: number): boolean {
  return entity === player.openStall || hasVotedFor(world, player, entity);
}

function isInReach(world: World, player: Player, entity: number): boolean {
  const { x, y, z } = placeOf(world, entity);
  const dx = x - player.motor.x;
  const dy = y - player.motor.y;
  const dz = z - player.motor.z;
  const reach = world.content.config.pickups.interactRange + world.components.Body.radius[entity];
  if (dx * dx + dy * dy + dz * dz > reach * reach) return false;
  return world.terrain.hasLineOfSight(muzzleOf(world, player), { x, y: y + SIGHT_HEIGHT, z });
}

function startHold(world: World, player: Player): void {
  const { interaction } = player;
  const { id, holdSeconds } = rewardOf(world, interaction.target);
  if (!canPayOut(world, player, interaction.target)) return endHold(world, player, 'hold-refused');
  interaction.isHolding = true;
  showRule(world, player, 'holdSpeed');
  interaction.heldTicks = Math.ceil(shareAlreadyPaid(world, player, interaction.target) * ticksOf(holdSeconds));
  emitAtBody(world, player.index, interaction.target, { type: 'hold-started', reward: id });
}

/** The target is locked: nothing nearer or more important takes the hold over. Out of range, it waits. */
function continueHold(world: World, player: Player): void {
  const { interaction } = player;
  const { target } = interaction;
  if (!isInReach(world, player, target)) {
    const graceTicks = ticksOf(world.content.config.pickups.interactGraceSeconds);
    if (++interaction.outOfRangeTicks >= graceTicks) endHold(world, player, 'hold-cancelled');
    return;
  }
  interaction.outOfRangeTicks = 0;
  const holdTicks = ticksOf(rewardOf(world, target).holdSeconds);
  const { tick } = world.state;
  const pace = factorOf(player.stats.rules.holdSpeed);
  const gained = Math.floor(tick * pace) - Math.floor((tick - 1) * pace);
  interaction.heldTicks = Math.min(holdTicks, interaction.heldTicks + gained);
  payDuringHold(world, player, target, holdTicks);
  if (interaction.heldTicks < holdTicks) return;
  if (!canPayOut(world, player, target)) return endHold(world, player, 'hold-refused');
  endHold(world, player, 'hold-completed');
  noticeFinishedHold(world, player);
  interaction.target = NO_ENTITY;
  payOnCompletion(world, player, target);
}

function endHold(
  world: World,
  { index, interaction }: Player,
  type: 'hold-cancelled' | 'hold-refused' | 'hold-completed',
): void {
  emitAtBody(world, index, interaction.target, { type, reward: rewardOf(world, interaction.target).id });
  interaction.isHolding = false;
  interaction.heldTicks = interaction.outOfRangeTicks = 0;
  interaction.needsRelease = true;
}
