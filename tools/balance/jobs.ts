// The runs of a sample: one for each bot, seed, Performer and tier.
import type { BotName } from '../../src/bots/create-bot';
import type { Content } from '../../src/content/catalog';
import { ticksOf } from '../../src/core/time';
import type { RunSetup } from '../../src/sim/state/run';
import { performerIds, readSetup } from '../sim/setup';
import type { ShowOptions } from '../sim/show-options';
import type { RunJob } from './play-all';

export interface SampleOptions extends ShowOptions, Pick<RunSetup, 'tier' | 'pool'> {
  seeds: number;
  prefix: string;
  bots: BotName[];
  performers?: string[];
  tiers?: number[];
  seats: number;
  minutes: number;
}

export function listJobs(content: Content, options: SampleOptions, wasTyped: (flag: string) => boolean): RunJob[] {
  const { seeds, prefix, bots, seats, challenge = '', minutes, tiers = [options.tier] } = options;
  const ids = performerIds(content);
  const billed = content.challenges.has(challenge) ? content.challenges.get(challenge).performer : undefined;
  const { performers = billed ? [billed] : ids } = options;
  const castOf = (first: string, number: number): string[] =>
    Array.from({ length: seats }, (_, seat) =>
      seat === 0 ? first : ids[(ids.indexOf(first) + seat * number) % ids.length],
    );
  const isAsked = (term: string): boolean => wasTyped(term) || (term === 'tier' && wasTyped('tiers'));
  const setupOf = (performer: string, number: number, tier: number): RunSetup => {
    const seed = `${prefix}-${performer}-${number}`;
    return readSetup(content, { ...options, seed, performer, players: castOf(performer, number), tier }, isAsked);
  };
  return bots.flatMap((bot) =>
    Array.from({ length: seeds }, (_, index) => index + 1).flatMap((number) =>
      performers.flatMap((performer) =>
        tiers.map((tier) => ({ setup: setupOf(performer, number, tier), bot, lastTick: ticksOf(minutes * 60) })),
      ),
    ),
  );
}
