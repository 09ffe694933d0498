// The checks of a setup that comes from somebody else: in a link, a replay or a room's terms.
import { z } from 'zod';
import type { Content } from '../content/catalog';
import type { RunSetup } from '../sim/state/run';
import { setupSchema } from './career/progress';
import { REPLAY_LIMITS } from './replay/limits';

const LONGEST_SHOWN_ID = 40;

const ids = z.array(z.string().max(200));

/** Drops unknown fields, and allows no more than the game's own address could ask for. */
export const strangersSetupSchema = z.object({
  ...setupSchema.shape,
  seed: z.string().max(REPLAY_LIMITS.linkCharacters),
  locked: ids.max(2000).optional(),
  wagons: ids
    .max(200)
    .refine((wagons) => new Set(wagons).size === wagons.length)
    .optional(),
  bills: setupSchema.shape.bills.refine((bills = []) => bills.length <= REPLAY_LIMITS.acts),
});

/** What a stranger's setup names and this content lacks, such as `the Performer "mime"`. A run of it cannot start. */
export function listMissingTerms(content: Content, setup: RunSetup): string[] {
  const { performer, partners = [], tier, challenge, wagons = [], bills = [] } = setup;
  const named = [
    ['Performer', content.performers, [performer, ...partners]],
    ['challenge', content.challenges, [challenge]],
    ['wagon', content.wagons, wagons],
    ['venue', content.venues, bills.map(({ venue }) => venue)],
    ['Headliner', content.headliners, bills.map(({ headliner }) => headliner)],
    ['house rule', content['house-rules'], bills.map(({ houseRule }) => houseRule)],
  ] as const;
  const missing = named.flatMap(([noun, catalog, ids]) =>
    ids.flatMap((id) =>
      typeof id === 'string' && !catalog.has(id) ? `the ${noun} "${id.slice(0, LONGEST_SHOWN_ID)}"` : [],
    ),
  );
  return [...new Set(missing), ...(tier > content.config.run.tiers.length ? [`tier ${tier}`] : [])];
}
