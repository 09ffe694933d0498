// The order in which players are shown things.
import type { Content } from './catalog';
import type { Challenge } from './schemas/challenge';
import type { Feat } from './schemas/feat';
import type { Performer } from './schemas/performer';
import type { Wagon } from './schemas/wagon';

export function performersInBillingOrder(content: Content): Performer[] {
  return content.performers.list.toSorted((a, b) => a.billing - b.billing);
}

/** The id of the Performer who plays when nobody has been chosen. */
export function defaultPerformer(content: Content): string {
  return performersInBillingOrder(content)[0].id;
}

export function featsInBillingOrder(content: Content): Feat[] {
  return content.feats.list.toSorted((a, b) => a.billing - b.billing);
}

/** The stars of a Performer's mastery. */
export function listMasteryFeats(content: Content, performer: string): Feat[] {
  return featsInBillingOrder(content).filter(({ mastery }) => mastery === performer);
}

export function wagonsByPrice(content: Content): Wagon[] {
  return content.wagons.list.toSorted((a, b) => a.price - b.price);
}

export function challengesInBillingOrder(
  content: Content,
  listing: Challenge['listedUnder'] = 'challenges',
): Challenge[] {
  return content.challenges.list
    .filter(({ listedUnder }) => listedUnder === listing)
    .sort((a, b) => a.billing - b.billing);
}
