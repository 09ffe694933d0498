import { NO_ENTITY } from '../components';
import { emitAtPlayer } from '../emit';
import { MAX_COUNTER } from '../state';
import { gainWithCarry } from '../stats/rules';
import type { World } from '../world';

/** Returns what was gained, with the Performer's bonus. `source` is the entity that paid, if any. */
export function gainTickets(world: World, amount: number, source = NO_ENTITY): number {
  if (amount <= 0) return 0;
  const { progress, tally } = world.state;
  const { Body } = world.components;
  const { gained, carry } = gainWithCarry(amount, world.stats.player.ticketGain, progress.ticketCarry);
  progress.tickets = Math.min(MAX_COUNTER, progress.tickets + gained);
  progress.ticketCarry = carry;
  tally.ticketsEarned = Math.min(MAX_COUNTER, tally.ticketsEarned + gained);
  const event = emitAtPlayer(world, 'tickets-gained');
  event.amount = gained;
  event.toX = source === NO_ENTITY ? event.x : Body.x[source];
  event.toY = source === NO_ENTITY ? event.y : Body.y[source];
  event.toZ = source === NO_ENTITY ? event.z : Body.z[source];
  return gained;
}
