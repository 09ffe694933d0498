// Each player uses a reward once, for themselves. It is spent when nobody is left who could.
import type { Random } from '../../core/random';
import { NEVER } from '../state/build';
import { MAX_PLAYERS, NO_PLAYER, type PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';

/** Sets the players' rolls of one reward far apart in the stream. */
const SEED_STRIDE = 0x3c6ef35f;

/** The place of a player's own value in the fields of Interactable that have one for each. */
export function claimSlot(entity: number, { index }: PlayerView): number {
  return entity * MAX_PLAYERS + index;
}

export function isAnothersPrize({ components }: WorldView, { index }: PlayerView, entity: number): boolean {
  const owner = components.Interactable.owner[entity];
  return owner !== NO_PLAYER && owner !== index;
}

/** When this player used it, or NEVER. */
export function usedTickOf({ components: { Interactable } }: WorldView, player: PlayerView, entity: number): number {
  const own = Interactable.usedTicks[claimSlot(entity, player)];
  return own === NEVER ? Interactable.spentTick[entity] : own;
}

export function isOpenTo(world: WorldView, player: PlayerView, entity: number): boolean {
  return usedTickOf(world, player, entity) === NEVER && !isAnothersPrize(world, player, entity);
}

export function useReward(world: World, player: PlayerView, entity: number): void {
  const { usedTicks, spentTick } = world.components.Interactable;
  usedTicks[claimSlot(entity, player)] = world.state.tick;
  if (!world.players.some((each) => isOpenTo(world, each, entity))) spentTick[entity] = world.state.tick;
}

/** Always starts from the object's own seed, so nothing that happened before changes the roll. */
export function randomOf(world: WorldView, { index }: PlayerView, entity: number): Random {
  return { state: (world.components.Interactable.seed[entity] + Math.imul(index, SEED_STRIDE)) | 0 };
}
