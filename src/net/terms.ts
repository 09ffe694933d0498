// The host's terms. They come from a stranger, so they are checked like those of a link.
import type { RunInfo, Terms } from '../../bin/relay/wire.js';
import type { Content } from '../content/catalog';
import { defaultPerformer } from '../content/billing';
import { listMissingTerms, strangersSetupSchema } from '../save/strangers-setup';
import { playFingerprintsOf } from '../sim/fingerprints';
import type { RunSetup } from '../sim/state/run';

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
  const { data } = strangersSetupSchema.safeParse({
    ...terms.setup,
    performer: defaultPerformer(content),
    partners: [],
  });
  if (!data || listMissingTerms(content, data).length > 0) return undefined;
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
