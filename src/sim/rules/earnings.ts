// XP and Tickets, with a player's bonuses.
import type { ProgressionTuning } from '../../content/schemas/config/progression';
import { copyPoint } from '../../core/vectors';
import { NO_ENTITY } from '../ecs/components';
import { MAX_COUNTER, type Player } from '../state/player';
import type { World } from '../state/world';
import { gainWithCarry } from '../stats/formulas';
import { placeOf } from './bodies';
import { emitAtPlayer } from './emit';
import { currentCut } from './running-order';
import { scaleOf } from './troupe';

/** The curve starts to steepen after this level. */
const LAST_GENTLE_LEVEL = 3;

export function xpToLeave(level: number, tuning: ProgressionTuning): number {
  const steep = Math.max(0, level - LAST_GENTLE_LEVEL);
  return tuning.firstLevelXp + tuning.xpStep * (level - 1) + Math.floor(tuning.xpCurve * steep * steep);
}

/** Every player gains a share, with their own bonus, whether or not they are on stage. */
export function gainXp(world: World, gatherer: Player, amount: number, multiplier = 1): void {
  const share = amount * multiplier * (currentCut(world)?.xpMultiplier ?? 1) * scaleOf(world).xpShare;
  for (const player of world.players) {
    const { progress } = player;
    const { gained, carry } = gainWithCarry(share, player.stats.xpGain, progress.xpCarry);
    progress.xp = Math.min(MAX_COUNTER, progress.xp + gained);
    progress.xpCarry = carry;
    if (player === gatherer) emitAtPlayer(world, player, { type: 'xp-gained', xp: gained });
  }
}

/** Returns what was gained. `source` is the entity that paid, if any. */
export function gainTickets(world: World, player: Player, amount: number, source = NO_ENTITY, multiplier = 1): number {
  if (amount <= 0) return 0;
  const { progress, tally } = player;
  const { gained, carry } = gainWithCarry(
    amount * multiplier * (currentCut(world)?.ticketMultiplier ?? 1),
    player.stats.ticketGain,
    progress.ticketCarry,
  );
  progress.tickets = Math.min(MAX_COUNTER, progress.tickets + gained);
  progress.ticketCarry = carry;
  tally.ticketsEarned = Math.min(MAX_COUNTER, tally.ticketsEarned + gained);
  const from = source === NO_ENTITY ? copyPoint(player.motor) : placeOf(world, source);
  emitAtPlayer(world, player, { type: 'tickets-gained', tickets: gained, from });
  return gained;
}
