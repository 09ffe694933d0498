import { InvalidArgumentError } from 'commander';
import { performersInBillingOrder } from '../../src/content/billing';
import type { Content } from '../../src/content/catalog';
import { isSameValue } from '../../src/content/json-values';
import { describeUnknown } from '../../src/content/problem';
import { challengeSetup, checkAgainstChallenge, readBills, readWagons } from '../../src/sim/run-terms';
import { MAX_PLAYERS } from '../../src/sim/state/player';
import type { RunSetup, RunState } from '../../src/sim/state/run';
import { UserError } from '../lib/command-line';
import type { ShowOptions } from './show-options';

export interface SetupOptions extends ShowOptions, Pick<RunSetup, 'seed' | 'tier' | 'pool'> {
  performer?: string;
  /** One Performer for each player, in place of `performer`. */
  players?: string[];
  invulnerable?: true;
}

/** In billing order. */
export function performerIds(content: Content): string[] {
  return performersInBillingOrder(content).map(({ id }) => id);
}

export function parsePlayers(text: string): string[] {
  const ids = text.split(/[\s,]+/).filter(Boolean);
  if (ids.length >= 2 && ids.length <= MAX_PLAYERS) return ids;
  throw new InvalidArgumentError(
    `It must name 2 to ${MAX_PLAYERS} Performers, with commas between. For one, use --performer.`,
  );
}

function refuse([mistake]: readonly string[]): void {
  if (mistake) throw new UserError(mistake[0].toLowerCase() + mistake.slice(1));
}

function readFixedTerms(content: Content, options: ShowOptions): Pick<RunSetup, 'bills' | 'hasUsualBills' | 'wagons'> {
  const { mistakes, ...fixed } = readBills(content, options);
  const { mistakes: unknownWagons, ...caravan } = readWagons(content, options.wagons);
  refuse([...mistakes, ...unknownWagons]);
  return { ...fixed, ...caravan, ...(options.usualBills && { hasUsualBills: true }) };
}

/** A challenge overrules a flag's default, but not what was typed. */
export function readSetup(
  content: Content,
  options: SetupOptions,
  wasTyped: (name: keyof SetupOptions) => boolean = () => false,
): RunSetup {
  const ids = performerIds(content);
  const { seed, tier, mode = 'show', pool, challenge, players = [options.performer ?? ids[0]] } = options;
  const unknown = players.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new UserError(`there is no Performer "${unknown}". Choose from ${ids.join(', ')}.`);
  const tiers = content.config.run.tiers.length;
  if (tier > tiers) throw new UserError(`there is no tier ${tier}. The highest is ${tiers}.`);
  const [performer, ...partners] = players;
  const isInvulnerable = options.invulnerable === true;
  const company = { ...(partners.length > 0 && { partners }), isInvulnerable };
  const fixed = readFixedTerms(content, options);
  if (challenge === undefined) return { seed, performer, tier, mode, pool, ...fixed, ...company };
  const known = content.challenges.list.map(({ id }) => id);
  if (!known.includes(challenge)) refuse([describeUnknown('challenge', challenge, known)]);
  const typed = Object.fromEntries(
    (['seed', 'tier', 'pool'] as const).filter(wasTyped).map((name) => [name, options[name]]),
  );
  const asked = { ...typed, ...fixed, mode: options.mode, performer: options.players?.[0] ?? options.performer };
  refuse(checkAgainstChallenge(content, challenge, asked));
  return { ...challengeSetup(content, challenge, { seed, performer }), ...company };
}

/** A flag may repeat what a save holds, but not contradict it. Only the bot can be changed. */
export function checkAgainstSave(
  content: Content,
  { setup, tick }: RunState,
  options: SetupOptions & { ticks: number },
  wasTyped: (name: keyof SetupOptions) => boolean,
): void {
  const saved = { ...setup, players: [setup.performer, ...(setup.partners ?? [])], invulnerable: setup.isInvulnerable };
  for (const name of ['seed', 'performer', 'players', 'tier', 'mode', 'pool', 'challenge', 'invulnerable'] as const) {
    if (wasTyped(name) && !isSameValue(options[name], saved[name]))
      throw new UserError(
        `--${name} differs from the save's, which is ${JSON.stringify(saved[name] ?? null)}. Leave it out.`,
      );
  }
  const {
    bills = setup.bills,
    hasUsualBills = setup.hasUsualBills,
    wagons = setup.wagons,
  } = readFixedTerms(content, options);
  if (!isSameValue(wagons, setup.wagons)) throw new UserError("--wagons differs from the save's. Leave it out.");
  if (!isSameValue(bills, setup.bills) || hasUsualBills !== setup.hasUsualBills)
    throw new UserError(
      "the bills differ from the save's. Leave out --venue, --headliner, --house-rule and --usual-bills.",
    );
  if (options.ticks < tick) throw new UserError(`the save is at tick ${tick}, which is past --ticks ${options.ticks}.`);
}
