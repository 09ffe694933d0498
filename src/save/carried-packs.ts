// The packs that travel in a save file, so that its runs can be continued elsewhere.
import { z } from 'zod';
import { PACK_LIMITS } from '../content/packs/limits';
import type { RunRecord } from './run/run-record';
import { parseOrRefuse } from './save-error';

/** Their texts are checked when they are added, like any pack's. */
const carriedSchema = z
  .array(z.object({ name: z.string().max(100), text: z.string().max(PACK_LIMITS.bytes) }))
  .max(100);

export type CarriedPack = z.output<typeof carriedSchema>[number];

export function checkCarriedPacks(data: unknown): CarriedPack[] {
  return parseOrRefuse(carriedSchema, data, 'packs');
}

/** Those that were on in any of the runs, in the order given. */
export function pickNeededPacks(packs: readonly CarriedPack[], runs: readonly RunRecord[]): CarriedPack[] {
  const names = new Set(runs.flatMap(({ dependencies }) => dependencies.packs.map(({ name }) => name)));
  const needed = packs.filter(({ name }) => names.has(name));
  return [...new Map(needed.map(({ name, text }) => [text, { name, text }])).values()];
}
