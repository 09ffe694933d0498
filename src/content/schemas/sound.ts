import { z } from 'zod';
import { type Defined, id } from '../fields';

export const soundSchema = z.strictObject({ id });

export type Sound = Defined<typeof soundSchema>;
