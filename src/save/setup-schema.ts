import { z } from 'zod';
import { MAX_PLAYERS } from '../sim/state/player';
import { RUN_MODES } from '../sim/state/run';

export const setupSchema = z.looseObject({
  seed: z.string(),
  performer: z.string(),
  partners: z
    .array(z.string())
    .max(MAX_PLAYERS - 1)
    .optional(),
  tier: z.int().min(1),
  mode: z.enum(RUN_MODES).optional(),
  pool: z.enum(['starting', 'full']),
  isInvulnerable: z.boolean(),
  locked: z.array(z.string()).optional(),
});
