import { z } from 'zod';
import { type Defined, id } from '../fields';

export const modelSchema = z.strictObject({ id });

export type Model = Defined<typeof modelSchema>;
