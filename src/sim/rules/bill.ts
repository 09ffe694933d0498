// What each Act is billed with. Every draw starts afresh from the seed, so nothing that happens in play changes it.
import type { Act } from '../../content/schemas/act';
import { type BilledKind, billedKey } from '../../content/unlocks';
import { createRandom, pickOne, type Random, shuffled } from '../../core/random';
import type { Booking } from '../arena/generate';
import type { Bill, BillTerms, PlayedBill, RunSetup } from '../state/run';
import type { WorldView } from '../state/world';
import { challengeOf } from './running-order';
import { listAttractions } from './wagons';

export const MAX_DOORS = 3;

type Tour = Pick<WorldView, 'content' | 'acts' | 'state'>;

/** The Act as its own file has it, with nothing drawn. */
export function usualBill({ config }: Tour['content'], { venues, headliner }: Act): Bill {
  return { venue: venues[0] ?? config.run.homeVenue, headliner, houseRule: null };
}

/** Of the Acts so far, the present one last. An Act that was skipped, or that an old save did not note, had its usual one. */
export function listBills({ content, acts, state }: Tour): PlayedBill[] {
  const { act, pastBills, setup } = state;
  const earlier = (setup.mode === 'sold-out' ? [] : acts.slice(0, act.index)).map(
    (each, index) =>
      pastBills.find((past) => past.act === index + 1) ?? { act: index + 1, ...usualBill(content, each) },
  );
  return [...earlier, { act: act.index + 1, ...act.bill }];
}

/** The bills that the doors of the present Act lead to. None after the last Act. */
export function listDoorBills(tour: Tour): Bill[] {
  const next = tour.state.act.index + 1;
  return next < tour.acts.length ? drawBills(tour, next, listBills(tour)) : [];
}

/**
 * One to MAX_DOORS bills for an Act, which differ wherever the pools allow. What the run has not had yet comes first.
 */
export function drawBills(tour: Tour, actIndex: number, had: readonly Bill[]): Bill[] {
  const { content, acts, state } = tour;
  const act = acts[actIndex];
  const usual = usualBill(content, act);
  const fixed = termsOf(tour, actIndex);
  const draw = <Part extends keyof Bill>(part: Part, pool: readonly Bill[Part][]): Bill[Part][] => {
    if (fixed[part] !== undefined) return [fixed[part] as Bill[Part]];
    if (pool.length === 0 || isUsual(state.setup, actIndex)) return [usual[part]];
    const all = shuffled(createRandom(state.setup.seed, 'bill', actIndex, part), [...new Set(pool)]);
    const timesHad = (id: Bill[Part]): number => had.filter((bill) => bill[part] === id).length;
    return all.sort((a, b) => timesHad(a) - timesHad(b));
  };
  const openOf = (kind: BilledKind, ids: readonly string[]): string[] =>
    ids.filter((id) => !state.setup.locked?.includes(billedKey(kind, id)));
  const venues = draw('venue', openOf('venues', act.venues));
  const headliners = draw('headliner', openOf('headliners', [act.headliner, ...act.headliners]));
  const houseRules = draw('houseRule', openOf('house-rules', act.houseRules));
  const count = Math.min(MAX_DOORS, Math.max(venues.length, headliners.length, houseRules.length));
  return Array.from({ length: count }, (_, door) => ({
    venue: venues[door % venues.length],
    headliner: headliners[door % headliners.length],
    houseRule: houseRules[door % houseRules.length],
  }));
}

function termsOf({ content, state: { setup } }: Tour, actIndex: number): BillTerms {
  const challenge = challengeOf(content, setup);
  if (!challenge) return setup.bills?.[actIndex] ?? {};
  const { venue = challenge.venue, headliner, houseRule } = challenge.acts.at(actIndex) ?? {};
  return { venue, headliner, houseRule: houseRule ?? (challenge.listedUnder === 'shows' ? undefined : null) };
}

/** Somebody who has unlocked nothing yet opens with the usual bill, and so does Sold Out. */
function isUsual({ hasUsualBills, mode, pool }: Tour['state']['setup'], actIndex: number): boolean {
  return hasUsualBills === true || mode === 'sold-out' || (pool === 'starting' && actIndex === 0);
}

/** The Acts with each Showtime and each elite drawn from among its stand-ins. */
export function drawProgrammes(acts: readonly Act[], setup: RunSetup): Act[] {
  return acts.map((act, index) => {
    if (isUsual(setup, index)) return act;
    const streamOf = (part: string): Random => createRandom(setup.seed, 'bill', index, part);
    const showtimes = drawEach(
      streamOf('showtimes'),
      act.showtimes.map((own) => [own, ...own.or.map((other) => ({ ...own, ...other }))]),
      ({ formation }) => formation,
    );
    const elites = drawEach(
      streamOf('elites'),
      act.elites.map((own) => [own, ...own.or.map((elite) => ({ ...own, elite }))]),
      ({ elite }) => elite,
    );
    return { ...act, showtimes, elites };
  });
}

/** One from each pool, of another sort than the one before if the pool has any. */
function drawEach<Entry>(random: Random, pools: readonly Entry[][], sortOf: (entry: Entry) => string): Entry[] {
  let lastSort = '';
  return pools.map((pool) => {
    const others = pool.filter((entry) => sortOf(entry) !== lastSort);
    const drawn = pickOne(random, others.length > 0 ? others : pool);
    lastSort = sortOf(drawn);
    return drawn;
  });
}

/** What the present Act's arena is laid for. */
export function bookingOf({ content, acts, state: { act, setup } }: Tour): Booking {
  return { act: acts[act.index].id, venue: act.bill.venue, attractions: listAttractions(content, setup) };
}
