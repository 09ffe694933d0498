import { z } from 'zod';
import { type Defined, id } from '../fields';

export const moodSchema = z.strictObject({ id });

export type Mood = Defined<typeof moodSchema>;
