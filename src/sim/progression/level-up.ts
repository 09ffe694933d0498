import { ticksOf } from '../../core/time';
import type { Verb } from '../command';
import { emitAtPlayer } from '../emit';
import { healPlayer } from '../player/health';
import { raise } from '../procs/raise';
import { finishProcs } from '../procs/run-procs';
import { gainTickets } from '../rewards/tickets';
import { announce } from '../run/tally';
import type { Card } from '../state';
import type { World } from '../world';
import { buildWith, setBuild } from './build';
import { rollOffer } from './offer';
import { banish, reroll, skip } from './second-thoughts';
import { xpToLeave } from './xp';

/** After this many level-ups in a row, each further one waits for a rest, so no flood of XP can keep play stopped. */
const MAX_LEVELS_IN_A_ROW = 12;
const LEVEL_REST_TICKS = ticksOf(5);

export function paceLevels(world: World): void {
  const { progress, tick } = world.state;
  if (tick % LEVEL_REST_TICKS === 0 && progress.recentLevels > 0) progress.recentLevels--;
  offerLevel(world);
}

/** One level at a time: surplus XP waits, and the next offer is rolled after this pick. */
export function offerLevel(world: World): void {
  const { progress } = world.state;
  const needed = xpToLeave(progress.level, world.content.config.progression);
  if (progress.xp < needed || progress.recentLevels >= MAX_LEVELS_IN_A_ROW) return;
  progress.recentLevels++;
  progress.xp -= needed;
  progress.level++;
  raise(world, 'level');
  finishProcs(world);
  progress.offer = rollOffer(world);
  world.state.phase = 'level-up';
  announce(world, 'level-up').amount = progress.level;
}

/** A choice that names no card, or comes when nothing is asked, is ignored. */
export function answerChoice(world: World, choice: number, verb: Verb = 'pick'): void {
  const { state } = world;
  const card: Card | undefined = state.progress.offer[choice];
  if (state.phase === 'level-up' && card) {
    if (verb === 'reroll') return reroll(world);
    if (verb === 'banish') return banish(world, choice);
    if (verb === 'pick') takeCard(world, card);
    else if (!skip(world)) return;
  } else if (state.phase !== 'reward' || choice < 0) return;
  state.progress.offer = [];
  state.progress.revealedItem = null;
  state.phase = 'playing';
  offerLevel(world);
}

export function takeCard(world: World, card: Card): void {
  const { content } = world;
  const { tickets, heal } = content.config.progression.consolations;
  if (card.type === 'tickets') gainTickets(world, tickets.amount);
  if (card.type === 'heal') healPlayer(world, world.stats.player.maxHealth * heal.share);
  setBuild(world, buildWith(content, world.state.build, card));
  const id = card.type === 'upgrade' ? content.upgrades.get(card.id).weapon : 'id' in card ? card.id : '';
  emitAtPlayer(world, 'card-picked', id);
}
