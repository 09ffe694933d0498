// The terms that choose a run's bills and wagons, as flags and URL parameters spell them.
import { actIndexOfHeadliner } from '../content/bill-choices';
import type { Content } from '../content/catalog';
import { describeUnknown } from '../content/problem';
import type { BillTerms, RunSetup } from './state/run';

/** Each is one id, or one for each Act with commas between. */
export type TypedBills = Partial<Record<keyof BillTerms, string>>;

const DRAWN = 'any';
const NO_RULE = 'none';
const PARTS = [
  { part: 'venue', kind: 'venues', noun: 'venue', words: [DRAWN] },
  { part: 'headliner', kind: 'headliners', noun: 'Headliner', words: [DRAWN] },
  { part: 'houseRule', kind: 'house-rules', noun: 'house rule', words: [DRAWN, NO_RULE] },
] as const;

/** A lone Headliner tops the Act that can bill them. A lone venue or house rule holds in every Act. */
export function readBills(
  content: Content,
  typed: TypedBills & { mode?: string },
): Pick<RunSetup, 'bills'> & { mistakes: string[] } {
  const bills = content.config.run.acts.map((): Record<string, string | null> => ({}));
  const mistakes: string[] = [];
  if (typed.mode === 'sold-out' && typed.headliner !== undefined)
    mistakes.push('In Sold Out the Headliners come on in turn, so none can be chosen. Leave that out.');
  for (const { part, kind, noun, words } of PARTS) {
    const ids = typed[part]?.split(',').map((id) => id.trim());
    if (!ids) continue;
    const known = [...content[kind].list.map(({ id }) => id), ...words];
    const unknown = ids.find((id) => !known.includes(id));
    if (unknown !== undefined) mistakes.push(describeUnknown(noun, unknown, known));
    if (ids.length !== 1 && ids.length !== bills.length)
      mistakes.push(
        `Give one ${noun}, or one for each of the ${bills.length} Acts, with "${DRAWN}" for one that is drawn.`,
      );
    bills.forEach((bill, index) => {
      const isElsewhere = ids.length === 1 && part === 'headliner' && index !== actIndexOfHeadliner(content, ids[0]);
      const id = ids[index] ?? ids[0];
      if (id !== DRAWN && !isElsewhere) bill[part] = part === 'houseRule' && id === NO_RULE ? null : id;
    });
  }
  return bills.some((bill) => Object.keys(bill).length > 0) ? { bills, mistakes } : { mistakes };
}

/** What `readBills` reads back as these. */
export function spellBills(bills: RunSetup['bills'] = [], mode?: RunSetup['mode']): TypedBills {
  const parts = PARTS.filter(({ part }) => part !== 'headliner' || mode !== 'sold-out');
  const fixed = parts.filter(({ part }) => bills.some((bill) => bill[part] !== undefined));
  return Object.fromEntries(
    fixed.map(({ part }) => [
      part,
      bills.map((bill) => (bill[part] === null ? NO_RULE : (bill[part] ?? DRAWN))).join(),
    ]),
  );
}

/** `typed` is ids with commas between. */
export function readWagons(content: Content, typed = ''): Pick<RunSetup, 'wagons'> & { mistakes: string[] } {
  const known = content.wagons.list.map(({ id }) => id);
  const wagons = [...new Set(typed.split(/[\s,]+/).filter(Boolean))].sort();
  const mistakes = wagons.filter((id) => !known.includes(id)).map((id) => describeUnknown('wagon', id, known));
  return wagons.length > 0 ? { wagons, mistakes } : { mistakes };
}

/** The run of a challenge, with `own` for whatever it leaves open. Locks play no part, so it is the same for everybody. */
export function challengeSetup(
  content: Content,
  id: string,
  own: Pick<RunSetup, 'seed' | 'performer'>,
): Omit<RunSetup, 'isInvulnerable'> {
  const { seed = own.seed, performer = own.performer, tier, mode } = content.challenges.get(id);
  return { seed, performer, tier: Math.min(tier, content.config.run.tiers.length), mode, pool: 'full', challenge: id };
}

const OVERRULED_NAMES = {
  seed: 'seed',
  performer: 'Performer',
  tier: 'tier',
  mode: 'mode',
  pool: 'pool',
  locked: 'pool',
  wagons: 'caravan',
  bills: 'bills',
  hasUsualBills: 'bills',
} as const;

/** A message for each term that was asked for beside a challenge, and that it decides otherwise. */
export function checkAgainstChallenge(content: Content, id: string, asked: Partial<RunSetup>): string[] {
  const { seed = '', performer = '' } = asked;
  const setup: Partial<RunSetup> = challengeSetup(content, id, { seed, performer });
  return (Object.keys(OVERRULED_NAMES) as (keyof typeof OVERRULED_NAMES)[])
    .filter((term) => asked[term] !== undefined && asked[term] !== setup[term])
    .map((term) => `The challenge "${id}" has its own ${OVERRULED_NAMES[term]}. Leave that out.`);
}
