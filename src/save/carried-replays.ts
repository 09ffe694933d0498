// The replays and ghosts that travel in a save file.
import { z } from 'zod';
import { parseOrRefuse } from './save-error';

/** Each is checked when it is added, like a replay's own file. */
const carriedSchema = z.object({
  replays: z.array(z.object({ addedAt: z.number(), isKept: z.boolean(), isForeign: z.boolean(), replay: z.unknown() })),
  /** The latest first, each as packed text. */
  ghosts: z.array(z.object({ role: z.enum(['best', 'rival']), ghost: z.string() })),
});

export type CarriedReplays = z.output<typeof carriedSchema>;

export function checkCarriedReplays(data: unknown): CarriedReplays {
  return parseOrRefuse(carriedSchema, data, 'replays');
}
