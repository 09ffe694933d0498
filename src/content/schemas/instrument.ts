import { z } from 'zod';
import { amount, type Defined, id, whole } from '../fields';
import { layerSchema } from './sound-layer';

export const instrumentSchema = z.strictObject({
  id,
  chordsFrom: whole(24, 96, 'It voices chords and bass notes upward from this MIDI note. 60 is middle C.').default(55),
  gapSeconds: amount(0, 0.3, 'The breath that it takes before the next note.').default(0.03),
  detuneCents: amount(0, 50, 'Each note is out of tune by up to this.').default(0),
  reverb: amount(0, 1, 'How much of it reaches the tent.').default(0.2),
  layers: z.array(layerSchema).min(1).max(8).describe('One note, at A4.'),
});

export type Instrument = Defined<typeof instrumentSchema>;
