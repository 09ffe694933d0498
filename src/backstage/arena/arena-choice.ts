// Which arena the sandbox builds, and how its address says so.
import type { Content } from '../../content/catalog';
import type { Challenge } from '../../content/schemas/challenge';
import { clamp } from '../../core/maths';
import { REVIEW_SEEDS } from '../../sim/arena/report';
import { usualBill } from '../../sim/rules/bill';
import { runningOrderOf } from '../../sim/rules/running-order';

export interface ArenaChoice {
  seed: string;
  /** The show or challenge whose Act it is. Undefined for the usual run. */
  show: string | undefined;
  actIndex: number;
  venue: string;
}

type Address = Readonly<Record<string, string | undefined>>;

/** Those that list their Acts. */
export function listShowsWithOwnActs({ challenges }: Content): Challenge[] {
  return challenges.list.filter(({ acts, mode }) => acts.length > 0 && mode !== 'sold-out');
}

/** With no venue in the address, a show's Act stands where the show has it. */
export function readArenaChoice(content: Content, address: Address): ArenaChoice {
  const show = listShowsWithOwnActs(content).find(({ id }) => id === address.show);
  const acts = runningOrderOf(content, { challenge: show?.id });
  const actIndex = clamp(Math.floor(Number(address.act)) || 1, 1, acts.length) - 1;
  const ownVenue = show
    ? (show.acts[actIndex].venue ?? show.venue ?? usualBill(content, content.acts.get(acts[actIndex])).venue)
    : content.config.run.homeVenue;
  const venue = address.venue && content.venues.has(address.venue) ? address.venue : ownVenue;
  return { seed: address.seed || REVIEW_SEEDS[0], show: show?.id, actIndex, venue };
}
