import { InvalidArgumentError } from 'commander';
import { performersInBillingOrder } from '../../src/content/billing';
import type { Content } from '../../src/content/catalog';
import { isSameValue } from '../../src/content/json-values';
import { MAX_PLAYERS } from '../../src/sim/state/player';
import type { RunSetup, RunState } from '../../src/sim/state/run';
import { UserError } from '../lib/command-line';

export interface SetupOptions extends Pick<RunSetup, 'seed' | 'tier' | 'mode' | 'pool'> {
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

export function readSetup(content: Content, options: SetupOptions): RunSetup {
  const ids = performerIds(content);
  const { seed, tier, mode, pool, players = [options.performer ?? ids[0]] } = options;
  const unknown = players.find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new UserError(`there is no Performer "${unknown}". Choose from ${ids.join(', ')}.`);
  const tiers = content.config.run.tiers.length;
  if (tier > tiers) throw new UserError(`there is no tier ${tier}. The highest is ${tiers}.`);
  const [performer, ...partners] = players;
  const isInvulnerable = options.invulnerable === true;
  return { seed, performer, ...(partners.length > 0 && { partners }), tier, mode, pool, isInvulnerable };
}

/** A flag may repeat what a save holds, but not contradict it. Only the bot can be changed. */
export function checkAgainstSave(
  { setup, tick }: RunState,
  options: SetupOptions & { ticks: number },
  wasTyped: (name: keyof SetupOptions) => boolean,
): void {
  const saved = { ...setup, players: [setup.performer, ...(setup.partners ?? [])], invulnerable: setup.isInvulnerable };
  for (const name of ['seed', 'performer', 'players', 'tier', 'mode', 'pool', 'invulnerable'] as const) {
    if (wasTyped(name) && !isSameValue(options[name], saved[name]))
      throw new UserError(`--${name} differs from the save's, which is ${JSON.stringify(saved[name])}. Leave it out.`);
  }
  if (options.ticks < tick) throw new UserError(`the save is at tick ${tick}, which is past --ticks ${options.ticks}.`);
}
