import type { Content } from '../../content/catalog';
import type { RunSetup } from '../../sim/state/run';

const LONGEST_SHOWN_ID = 40;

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
