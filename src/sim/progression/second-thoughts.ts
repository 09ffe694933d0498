// The three ways of not picking a card. Each is limited in a run, and is spent only when it changes something.
import { emitAtPlayer } from '../emit';
import { gainTickets } from '../rewards/tickets';
import type { Card } from '../state';
import type { World } from '../world';
import { isBuildCard, rollOffer } from './offer';

/** With only Tickets and a heal left, there is nothing else to deal. */
export function canReroll({ state: { progress } }: World): boolean {
  return progress.rerolls > 0 && progress.offer.some(isBuildCard);
}

export function canBanish({ state: { progress } }: World, index: number): boolean {
  return progress.banishes > 0 && isBuildCard(progress.offer[index]);
}

export function reroll(world: World): void {
  if (!canReroll(world)) return;
  const { progress } = world.state;
  progress.rerolls--;
  progress.offer = rollOffer(world, [], progress.offer);
}

/** The card is never offered again in this run, and another takes its place on the table. */
export function banish(world: World, index: number): void {
  const { progress } = world.state;
  const card = progress.offer[index];
  if (!canBanish(world, index) || !isBuildCard(card)) return;
  progress.banishes--;
  progress.banished.push(card.id);
  const kept: Card[] = progress.offer.toSpliced(index, 1).filter(isBuildCard);
  const dealt = rollOffer(world, kept).slice(kept.length);
  progress.offer = [...kept.toSpliced(index, 0, dealt[0]), ...dealt.slice(1)];
  emitAtPlayer(world, 'card-banished', card.id);
}

/** Returns whether a skip was left to spend. */
export function skip(world: World): boolean {
  const { progress } = world.state;
  if (progress.skips === 0) return false;
  progress.skips--;
  gainTickets(world, world.content.config.progression.skipTickets);
  return true;
}
