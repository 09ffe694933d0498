import { z } from 'zod';
import { type Defined, id } from '../fields';

export const musicSchema = z.strictObject({ id });

export type Music = Defined<typeof musicSchema>;
