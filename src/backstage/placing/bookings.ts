// Which Acts are played, in which shows and venues. It tolerates invalid files.
import { valueAt } from '../../content/json-values';
import { asList, findParsed, parseFile } from '../editing/parsed';
import { type FileValues, findFile, listThings, RUN_FILE, type Thing } from '../editing/things';

export type BillPart = 'venue' | 'headliner' | 'houseRule';

/** An Act's place in a show. */
export interface Slot {
  act: string;
  /** Counted from 0. */
  index: number;
  /** Undefined for the game's own show. */
  show: Thing | undefined;
  /** What the show does not leave to the Act's draw. */
  fixed: Partial<Record<BillPart, string | null>>;
}

/** An Act in a venue, and the layout that it has there. */
export interface Staging {
  act: string;
  venue: string;
  layout: string;
}

/** The game's own show comes first. */
export function listSlots(values: FileValues): Slot[] {
  const usual = asList(valueAt(values.get(RUN_FILE), ['acts'])).map(String);
  const shows = listThings(values).filter(
    ({ kind, availability }) => kind === 'challenges' && availability === 'available',
  );
  const billed = shows.flatMap((show): Slot[] => {
    const challenge = parseFile('challenges', values.get(show.path));
    if (!challenge) return [];
    const drawsRules = challenge.listedUnder === 'shows';
    const bills: typeof challenge.acts = challenge.acts.length > 0 ? challenge.acts : usual.map((act) => ({ act }));
    return bills.map(({ act, venue = challenge.venue, headliner, houseRule }, index) => ({
      act,
      index,
      show,
      fixed: { venue, headliner, houseRule: houseRule ?? (drawsRules ? undefined : null) },
    }));
  });
  return [...usual.map((act, index) => ({ act, index, show: undefined, fixed: {} })), ...billed];
}

/** Whether any show leaves this part of the Act's bill to the Act. */
export function isDrawn(slots: readonly Slot[], act: string, part: BillPart): boolean {
  return slots.some((slot) => slot.act === act && slot.fixed[part] === undefined);
}

export function homeVenueOf(values: FileValues): string {
  return String(valueAt(values.get(RUN_FILE), ['homeVenue']));
}

/** Ids, the usual one first. */
export function listOwnVenues(values: FileValues, act: string): readonly string[] {
  const venues = findParsed(values, 'acts', act)?.venues ?? [];
  return venues.length > 0 ? venues : [homeVenueOf(values)];
}

export function stagingOf(values: FileValues, act: string, venue: string): Staging {
  const layoutOf = (kind: string, id: string): unknown => valueAt(findFile(values, kind, id), ['layout']);
  return { act, venue, layout: String(layoutOf('venues', venue) ?? layoutOf('acts', act)) };
}

/** Every pair of an Act and a venue that some show can play, once. */
export function listStagings(values: FileValues): Staging[] {
  const pairs = listSlots(values).flatMap(({ act, fixed }) =>
    (fixed.venue ? [fixed.venue] : listOwnVenues(values, act)).map((venue) => [act, venue] as const),
  );
  const distinct = new Map(pairs.map((pair) => [pair.join(' '), pair]));
  return [...distinct.values()].map(([act, venue]) => stagingOf(values, act, venue));
}
