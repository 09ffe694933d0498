import type { Reward } from '../../content/schemas/reward';
import type { Random } from '../../core/random';
import type { World } from '../world';

export function rewardOf(world: World, entity: number): Reward {
  return world.content.rewards.list[world.components.Interactable.reward[entity]];
}

/** Always starts from the object's own seed, so nothing that happened before changes the roll. */
export function diceOf(world: World, entity: number): Random {
  return { state: world.components.Interactable.seed[entity] };
}
