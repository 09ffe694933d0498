import { performersInBillingOrder } from '../../src/content/billing';
import type { Content } from '../../src/content/catalog';
import type { RunSetup, SimState } from '../../src/sim/state';
import { UserError } from '../lib/command-line';

export interface SetupOptions extends Pick<RunSetup, 'seed' | 'tier' | 'mode' | 'pool'> {
  performer?: string;
  invulnerable?: true;
}

/** In billing order. */
export function performerIds(content: Content): string[] {
  return performersInBillingOrder(content).map(({ id }) => id);
}

export function readSetup(content: Content, options: SetupOptions): RunSetup {
  const ids = performerIds(content);
  const { seed, performer = ids[0], tier, mode, pool } = options;
  if (!ids.includes(performer))
    throw new UserError(`there is no Performer "${performer}". Choose from ${ids.join(', ')}.`);
  const tiers = content.config.run.tiers.length;
  if (tier > tiers) throw new UserError(`there is no tier ${tier}. The highest is ${tiers}.`);
  return { seed, performer, tier, mode, pool, isInvulnerable: options.invulnerable === true };
}

/** A flag may repeat what a save holds, but not contradict it. Only the bot can be changed. */
export function checkAgainstSave(
  { setup, tick }: SimState,
  options: SetupOptions & { ticks: number },
  wasTyped: (name: keyof SetupOptions) => boolean,
): void {
  const saved = { ...setup, invulnerable: setup.isInvulnerable };
  for (const name of ['seed', 'performer', 'tier', 'mode', 'pool', 'invulnerable'] as const) {
    if (wasTyped(name) && options[name] !== saved[name])
      throw new UserError(`--${name} differs from the save's, which is ${JSON.stringify(saved[name])}. Leave it out.`);
  }
  if (options.ticks < tick) throw new UserError(`the save is at tick ${tick}, which is past --ticks ${options.ticks}.`);
}
