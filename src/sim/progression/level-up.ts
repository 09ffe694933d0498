// Levels, and the answers to an offer. A reroll, a banish or a skip is spent only when it changes something.
import { ticksOf } from '../../core/time';
import type { Command } from '../command';
import { finishProcs } from '../procs/run-procs';
import { buildWith, setBuild } from '../rules/build';
import { gainTickets, xpToLeave } from '../rules/earnings';
import { emitAtPlayer } from '../rules/emit';
import { healPlayer } from '../rules/health';

import { showRule } from '../rules/show-rule';
import { raise } from '../rules/triggers';
import { askPlayer, isTroupe, renumberOffer } from '../rules/troupe';
import type { Card } from '../state/build';
import type { Player, PlayerView } from '../state/player';
import { type World, type WorldView } from '../state/world';
import { gainChestItem, gainItem } from './draws';
import { isBuildCard, isOfUse, rollOffer } from './offer';

/** After this many level-ups in a row, each further one waits for a rest, so no flood of XP can keep play stopped. */
const MAX_LEVELS_IN_A_ROW = 12;
const LEVEL_REST_TICKS = ticksOf(5);
const OFFER_RULES = ['cards', 'cardRarity'] as const;

export function paceLevels(world: World, player: Player): void {
  const { progress } = player;
  if (world.state.tick % LEVEL_REST_TICKS === 0 && progress.recentLevels > 0) progress.recentLevels--;
  dealNextOffer(world, player);
}

/** Onto an empty table: what a chest offered, or else a level. */
export function dealNextOffer(world: World, player: Player): void {
  const { progress, troupe } = player;
  if (isTroupe(world) && progress.offer.length > 0) return;
  const prizes = troupe.waitingPrizes.shift();
  if (!prizes) return offerLevel(world, player);
  progress.offer = prizes.map((id) => ({ type: 'item', id }));
  askPlayer(world, player, 'reward');
  replaceStaleCards(world, player);
}

/** How many offers wait behind the one on the table, up to `most`. */
export function countWaitingOffers({ content }: WorldView, { progress, troupe }: PlayerView, most = 99): number {
  let count = troupe.waitingPrizes.length;
  for (let { xp, level } = progress; count < most; count++) {
    xp -= xpToLeave(level++, content.config.progression);
    if (xp < 0) break;
  }
  return Math.min(count, most);
}

/** Takes off the table what the build has outgrown while the cards lay there. False if there was nothing. */
export function replaceStaleCards(world: World, player: Player): boolean {
  const { progress } = player;
  const kept = progress.offer.filter((card) => !('id' in card) || isOfUse(world, player, card));
  if (kept.length === progress.offer.length) return false;
  if (progress.offer[0].type !== 'item') progress.offer = rollOffer(world, player, kept);
  else progress.offer = kept.length > 0 ? kept : [{ type: 'tickets' }];
  renumberOffer(player);
  return true;
}

/** One level at a time: surplus XP waits, and the next offer is rolled after this pick. */
function offerLevel(world: World, player: Player): void {
  const { progress } = player;
  const needed = xpToLeave(progress.level, world.content.config.progression);
  if (progress.xp < needed || progress.recentLevels >= MAX_LEVELS_IN_A_ROW) return;
  if (!isTroupe(world)) progress.recentLevels++;
  progress.xp -= needed;
  progress.level++;
  raise(world, player, 'level');
  finishProcs(world, player);
  progress.offer = rollOffer(world, player);
  for (const rule of OFFER_RULES) showRule(world, player, rule);
  askPlayer(world, player, 'level-up');
  emitAtPlayer(world, player, { type: 'level-up', level: progress.level });
}

/** After a screen has been answered. Another level may be due. */
export function resumePlay(world: World, player: Player): void {
  player.progress.offer = [];
  player.progress.revealedItem = null;
  world.state.phase = 'playing';
  dealNextOffer(world, player);
}

/** A choice that names no card is ignored. */
export function answerOffer(world: World, player: Player, { choice, verb }: Pick<Command, 'choice' | 'verb'>): void {
  const card: Card | undefined = player.progress.offer[choice];
  if (!card) return;
  switch (verb) {
    case 'reroll':
      return reroll(world, player);
    case 'banish':
      return banish(world, player, choice);
    case 'skip':
      return skip(world, player);
    case 'pick':
      takeCard(world, player, card);
      return resumePlay(world, player);
  }
}

/** A chest's offer takes only a pick. A reveal is dismissed by any choice. */
export function answerReward(world: World, player: Player, { choice, verb }: Pick<Command, 'choice' | 'verb'>): void {
  const { offer } = player.progress;
  if (offer.length > 0 && (verb !== 'pick' || choice >= offer.length)) return;
  const card = offer.at(choice);
  if (card?.type === 'item') gainChestItem(world, player, card.id);
  resumePlay(world, player);
}

export function takeCard(world: World, player: Player, card: Card): void {
  if (card.type === 'item') return gainItem(world, player, card.id);
  const { content } = world;
  const { tickets, heal } = content.config.progression.consolations;
  if (card.type === 'tickets') gainTickets(world, player, tickets.amount);
  if (card.type === 'heal') healPlayer(world, player, player.stats.maxHealth * heal.share);
  setBuild(world, player, buildWith(content, player.build, card));
  const subject = card.type === 'upgrade' ? content.upgrades.get(card.id).weapon : isBuildCard(card) ? card.id : null;
  emitAtPlayer(world, player, { type: 'card-picked', subject });
}

/** With only Tickets and a heal left, there is nothing else to deal. */
export function canReroll({ progress }: PlayerView): boolean {
  return progress.rerolls > 0 && progress.offer.some(isBuildCard);
}

export function canSkip({ progress, stats }: PlayerView): boolean {
  return progress.skips > 0 || stats.rules.freeSkips === 1;
}

export function canBanish({ progress }: PlayerView, index: number): boolean {
  return progress.banishes > 0 && isBuildCard(progress.offer[index]);
}

function reroll(world: World, player: Player): void {
  if (!canReroll(player)) return;
  player.progress.rerolls--;
  showRule(world, player, 'rerollRarity');
  player.progress.offer = rollOffer(world, player, [], player.progress.offer);
}

/** The card is never offered again in this run, and another takes its place on the table. */
function banish(world: World, player: Player, index: number): void {
  const { progress } = player;
  const card = progress.offer[index];
  if (!canBanish(player, index) || !isBuildCard(card)) return;
  progress.banishes--;
  progress.banished.push(card.id);
  const kept: Card[] = progress.offer.toSpliced(index, 1).filter(isBuildCard);
  const dealt = rollOffer(world, player, kept).slice(kept.length);
  progress.offer = [...kept.toSpliced(index, 0, dealt[0]), ...dealt.slice(1)];
  emitAtPlayer(world, player, { type: 'card-banished', card: card.id });
}

function skip(world: World, player: Player): void {
  if (!canSkip(player)) return;
  if (player.stats.rules.freeSkips) showRule(world, player, 'freeSkips');
  else player.progress.skips--;
  raise(world, player, 'skip');
  finishProcs(world, player);
  gainTickets(world, player, world.content.config.progression.skipTickets);
  resumePlay(world, player);
}
