import { z } from 'zod';
import { type Defined, id } from '../fields';

export const layoutSchema = z.strictObject({ id });

export type Layout = Defined<typeof layoutSchema>;
