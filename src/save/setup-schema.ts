import { z } from 'zod';
import { RUN_MODES } from '../sim/state';

export const setupSchema = z.looseObject({
  seed: z.string(),
  performer: z.string(),
  tier: z.int().min(1),
  mode: z.enum(RUN_MODES).optional(),
  pool: z.enum(['starting', 'full']),
  isInvulnerable: z.boolean(),
  locked: z.array(z.string()).optional(),
});
