// The page's URL parameters.
import { distance } from 'fastest-levenshtein';
import { ROOM_CODE } from '../../bin/relay/wire.js';
import { BOT_NAMES, type BotName } from '../bots/create-bot';
import { defaultPerformer } from '../content/billing';
import type { Content } from '../content/catalog';
import { describeUnknown } from '../content/problem';
import { listLockable, listLockedInPool } from '../content/unlocks';
import { RUN_MODES } from '../content/vocabulary';
import { QUALITIES, type Quality } from '../settings/settings';
import { checkAgainstChallenge, readBills, readWagons, spellBills, type TypedBills } from '../sim/run-terms';
import type { RunSetup } from '../sim/state/run';
import { FatalError } from './fatal-error';

/** What holds for every run of this visit. */
export interface RunOptions extends Pick<
  RunSetup,
  'tier' | 'mode' | 'locked' | 'wagons' | 'challenge' | 'bills' | 'hasUsualBills' | 'isInvulnerable'
> {
  /** If it is left out, a run from the address has the full pool, and one from the menus what the player has unlocked. */
  pool: RunSetup['pool'] | undefined;
  /** Empty for a random one. */
  seed: string;
  bot: BotName | undefined;
  /** Starts a run at once. */
  performer: string | undefined;
}

export interface LaunchOptions extends RunOptions {
  /** The code of a room to enter. */
  room: string | undefined;
  scenario: string | undefined;
  quality: Quality | undefined;
  isBenchmark: boolean;
  isManual: boolean;
  isDebug: boolean;
}

const NAMES = [
  'performer',
  'seed',
  'tier',
  'mode',
  'pool',
  'locked',
  'wagons',
  'venue',
  'headliner',
  'house-rule',
  'usual-bills',
  'challenge',
  'bot',
  'invulnerable',
  'quality',
  'manual',
  'debug',
  'scenario',
  'benchmark',
  'packs',
  'room',
  'backstage',
];
const BILL_PARAMETERS = { venue: 'venue', headliner: 'headliner', houseRule: 'house-rule' } as const;
const POOLS = ['full', 'starting'] as const;

/** Hosts and chat programs add parameters of their own, so only a near miss of one of ours is a mistake. */
function describeMisspelling(name: string): string[] {
  if (NAMES.includes(name)) return [];
  const meant = NAMES.find((known) => distance(name.toLowerCase(), known) <= (known.length > 5 ? 2 : 1));
  return meant ? [`There is no parameter "${name}". Did you mean "${meant}"?`] : [];
}

/** Throws a FatalError that lists every mistake. */
export function readLaunchOptions(search: string, content: Content): LaunchOptions {
  const parameters = new URLSearchParams(search);
  const messages = [...new Set(parameters.keys())].flatMap(describeMisspelling);
  for (const name of NAMES) {
    if (new Set(parameters.getAll(name)).size > 1) messages.push(`"${name}" is given different values. Keep one.`);
  }

  function choice<Value extends string>(name: string, known: readonly Value[]): Value | undefined {
    const typed = parameters.get(name);
    const value = known.find((option) => option === typed);
    if (typed !== null && !value) messages.push(describeUnknown(name, typed, known));
    return value;
  }

  function isOn(name: string): boolean {
    if (!['', '1', 'true'].includes(parameters.get(name) ?? '')) {
      messages.push(`"${name}" takes no value. Leave it out to turn it off.`);
    }
    return parameters.has(name);
  }

  function readLocked(): string[] | undefined {
    const known = listLockable(content);
    const ids = parameters.get('locked')?.split(',').filter(Boolean);
    const unknown = ids?.find((id) => !known.includes(id));
    if (unknown) messages.push(describeUnknown('weapon or item', unknown, known));
    return ids && [...new Set(ids)].sort();
  }

  const performers = content.performers.list.map(({ id }) => id);
  const tiers = content.config.run.tiers.map((_, index) => String(index + 1));
  const { bills, mistakes } = readBills(content, {
    ...Object.fromEntries(
      Object.entries(BILL_PARAMETERS).map(([part, name]) => [part, parameters.get(name) ?? undefined]),
    ),
    mode: parameters.get('mode') ?? undefined,
  });
  const caravan = readWagons(content, parameters.get('wagons') ?? undefined);
  messages.push(...mistakes, ...caravan.mistakes);
  const options: LaunchOptions = {
    performer: choice('performer', performers),
    challenge: choice(
      'challenge',
      content.challenges.list.map(({ id }) => id),
    ),
    bills,
    hasUsualBills: isOn('usual-bills') || undefined,
    seed: parameters.get('seed') ?? '',
    tier: Number(choice('tier', tiers) ?? 1),
    mode: choice('mode', RUN_MODES),
    pool: choice('pool', POOLS),
    locked: readLocked(),
    wagons: caravan.wagons,
    bot: choice('bot', BOT_NAMES),
    isInvulnerable: isOn('invulnerable'),
    // A message may have ended its sentence right after the link.
    room: parameters.get('room')?.replace(/[\s.,;:!?'">)\]]{1,8}$/, ''),
    scenario: parameters.get('scenario') ?? undefined,
    quality: choice('quality', QUALITIES),
    isBenchmark: isOn('benchmark'),
    isManual: isOn('manual'),
    isDebug: isOn('debug'),
  };
  choice('packs', ['off', 'host']);
  if (options.room !== undefined && !ROOM_CODE.test(options.room))
    messages.push('A room’s code is 1 to 64 letters, digits, "-" and "_". Ask for the link again.');
  if (options.challenge) {
    const asked = {
      ...options,
      seed: options.seed || undefined,
      tier: parameters.has('tier') ? options.tier : undefined,
    };
    messages.push(...checkAgainstChallenge(content, options.challenge, asked));
    options.performer ??= content.challenges.get(options.challenge).performer ?? defaultPerformer(content);
  }
  if (messages.length > 0) throw new FatalError({ kind: 'address', messages });
  return options;
}

/** The parameters that start this very run for anybody. */
export function describeAsSearch(
  { performer, seed, tier, mode = 'show', pool, locked = [], wagons = [], challenge, bills, hasUsualBills }: RunSetup,
  content: Content,
): string {
  if (challenge) return `?${new URLSearchParams({ challenge, performer, seed }).toString()}`;
  const parameters = new URLSearchParams({ performer, seed, tier: String(tier), pool });
  if (mode !== 'show') parameters.set('mode', mode);
  for (const [part, ids] of Object.entries(spellBills(bills, mode)))
    parameters.set(BILL_PARAMETERS[part as keyof TypedBills], ids);
  if (hasUsualBills) parameters.set('usual-bills', '1');
  const isImplied = locked.join() === (pool === 'starting' ? listLockedInPool(content) : []).join();
  // Ids need no escaping, and neither do the commas between them.
  const lists = [
    ...(wagons.length > 0 ? [`wagons=${wagons.join()}`] : []),
    ...(isImplied ? [] : [`locked=${locked.join()}`]),
  ];
  return `?${[parameters.toString(), ...lists].join('&')}`;
}

/** The page was reloaded or its tab restored, so nobody has just asked for what its address says. */
export function wasReloaded(performance: Performance): boolean {
  return (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]).some(
    ({ type }) => type !== 'navigate',
  );
}
