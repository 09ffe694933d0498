// What the Acts of a run or of a challenge can be billed with.
import type { Content } from './catalog';
import type { Challenge } from './schemas/challenge';
import type { Act } from './schemas/act';

/** In one show. */
export const MAX_ACTS = 9;

/** Of the first Act of the run that can bill this Headliner, or 0 if none can. */
export function actIndexOfHeadliner({ acts, config }: Content, id: string): number {
  const canBill = (act: string): boolean => acts.get(act).headliner === id || acts.get(act).headliners.includes(id);
  return Math.max(0, config.run.acts.findIndex(canBill));
}

/** All that one Act of a challenge may be billed with. A part that is fixed has one id. */
export interface BillChoices {
  act: Act;
  venues: readonly string[];
  headliners: readonly string[];
  houseRules: readonly string[];
}

/** In the order played. None for Sold Out. */
export function listBillChoices(content: Content, challenge: Challenge): BillChoices[] {
  const usual = challenge.mode === 'sold-out' ? [] : content.config.run.acts.map((act) => ({ act }));
  const bills: Challenge['acts'] = challenge.acts.length > 0 ? challenge.acts : usual;
  return bills.map(({ act: id, venue = challenge.venue, headliner, houseRule }) => {
    const act = content.acts.get(id);
    return {
      act,
      venues: venue ? [venue] : listVenuesOf(content, act).map((each) => each.venue),
      headliners: headliner ? [headliner] : [...new Set([act.headliner, ...act.headliners])],
      houseRules: houseRule ? [houseRule] : challenge.listedUnder === 'shows' ? act.houseRules : [],
    };
  });
}

/** Each venue that an Act can be played in, with the layout that it has there. */
export function listVenuesOf({ venues, config }: Content, act: Act): { venue: string; layout: string }[] {
  const ids = act.venues.length > 0 ? act.venues : [config.run.homeVenue];
  return ids.map((venue) => ({ venue, layout: venues.get(venue).layout ?? act.layout }));
}
