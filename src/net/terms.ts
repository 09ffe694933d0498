// The host's terms. They come from a stranger, so they are checked like a save's setup.
import type { RunInfo, Terms } from '../../bin/relay/wire.js';
import type { Content } from '../content/catalog';
import { defaultPerformer } from '../content/billing';
import { listReferences } from '../save/run/content-ids';
import { isInGame } from '../save/run/dependencies';
import { runSetupSchema } from '../save/run/snapshot-schema';
import { playFingerprintsOf } from '../sim/fingerprints';
import type { BillTerms, RunSetup } from '../sim/state/run';

/** An empty seed is drawn as the run starts. */
export type RoomSetup = Omit<RunSetup, 'performer' | 'partners'>;

export function createTerms(
  content: Content,
  { performer: _performer, partners: _partners, ...setup }: RoomSetup & Partial<RunSetup>,
  startsAt: number | null = null,
): Terms {
  return { build: playFingerprintsOf(content), packs: content.packs.list.map(({ id }) => id), startsAt, setup };
}

/** Undefined for terms that this game cannot play. */
export function readRoomSetup(content: Content, terms: Terms): RoomSetup | undefined {
  const { data } = runSetupSchema.safeParse({ ...terms.setup, performer: defaultPerformer(content), partners: [] });
  if (!data || data.tier > content.config.run.tiers.length) return undefined;
  if (!listReferences(runSetupSchema, data).every((reference) => isInGame(content, reference))) return undefined;
  const isKnown = ({ venue, headliner, houseRule }: BillTerms): boolean =>
    (venue === undefined || content.venues.has(venue)) &&
    (headliner === undefined || content.headliners.has(headliner)) &&
    (typeof houseRule !== 'string' || content['house-rules'].has(houseRule));
  if (!(data.bills ?? []).every(isKnown)) return undefined;
  const { performer: _performer, partners: _partners, ...setup } = data;
  return setup;
}

export function readRunSetup(content: Content, { id, terms, seats }: RunInfo): RunSetup | undefined {
  const setup = readRoomSetup(content, terms);
  const [performer, ...partners] = seats.map((seat) =>
    content.performers.has(seat.performer) ? seat.performer : defaultPerformer(content),
  );
  return setup && { ...setup, seed: setup.seed || id.slice(0, 7), performer, partners };
}
