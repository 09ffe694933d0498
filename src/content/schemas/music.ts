import { z } from 'zod';
import { amount, type Defined, id, namesIn, offering, onlyWhen, ref, text, type Unchecked, whole } from '../fields';
import { valueAt } from '../json-values';
import { decibels } from './sound-layer';
import { MUSIC_LAYERS } from '../vocabulary';

export const MAX_MUSIC_SECONDS = 90;

const name = (help: string): z.ZodString => text(40, help);
const bars = (help: string): z.ZodArray<z.ZodString> =>
  z.array(text(400, 'Whole bars, with | between them.')).min(1).max(32).describe(help);

function listLines({ strains, patterns }: Unchecked): string[] {
  return [...namesIn(strains).map((strain) => valueAt(strains, [strain, 'lines'])), patterns].flatMap(namesIn);
}

const partSchema = z.strictObject({
  instrument: ref('instruments', 'Who plays.'),
  line: offering(listLines, name('What it plays: a line of the strain or, failing that, a pattern.')),
  layer: z.enum(MUSIC_LAYERS).default('band').describe('When it is heard.'),
  octave: whole(-3, 3, 'Octaves up from what is written.').default(0),
  gainDb: decibels('Its level in the band.').default(0),
  pan: onlyWhen(
    (part) => part.layer === 'band',
    amount(-1, 1, 'From left to right. Only the band layer is in stereo.').default(0),
  ),
});

const strainSchema = z.strictObject({
  chords: bars('Such as "C | Am D7 | G7/B". The chords in a bar share it equally.'),
  lines: z.record(name('Such as "tune".'), bars('As long as the chords.')).describe('Its tunes, by name.'),
});

export const musicSchema = z.strictObject({
  id,
  name: text(60, 'Its title.'),
  beatsPerMinute: amount(40, 260, 'Its tempo.'),
  beatsPerBar: whole(2, 4, '2 for a march or galop, 3 for a waltz.'),
  stepsPerBeat: whole(1, 6, 'Note lengths are counted in steps.'),
  patterns: z
    .record(name('Such as "oom".'), bars('Repeated to fill any strain.'))
    .describe('Accompaniments that follow the chords, by name.'),
  strains: z.record(name('Such as "trio".'), strainSchema).describe('Its sections, by name.'),
  scorings: z
    .record(name('Such as "full-brass".'), z.array(partSchema).min(1).max(24))
    .describe('Who plays what, by name.'),
  form: z
    .array(
      z.strictObject({
        strain: offering((tune) => namesIn(tune.strains), name('Which strain.')),
        scorings: z
          .array(offering((tune) => namesIn(tune.scorings), name('A scoring.')))
          .min(1)
          .max(6)
          .describe('All of these play it.'),
      }),
    )
    .min(1)
    .max(24)
    .describe('The order of play. The end leads back to the start.'),
});

export type Music = Defined<typeof musicSchema>;
export type Part = Defined<typeof partSchema>;
