import type { Reward } from '../../content/schemas/reward';
import { ticksOf } from '../../core/time';
import { NO_ENTITY } from '../components';
import type { World } from '../world';
import { priceOf, shareAlreadyPaid } from './payout';
import { rewardOf } from './reward-of';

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
export function readPrompt(world: World): Prompt | undefined {
  const { target: entity, isHolding, heldTicks } = world.state.interaction;
  if (entity === NO_ENTITY) return undefined;
  const reward = rewardOf(world, entity);
  const price = priceOf(world, entity);
  const progress = isHolding ? heldTicks / ticksOf(reward.holdSeconds) : shareAlreadyPaid(world, entity);
  return { entity, reward, price, canAfford: world.state.progress.tickets >= price, progress, isHolding };
}
