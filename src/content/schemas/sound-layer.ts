import { z } from 'zod';
import { amount, type Defined, whole } from '../fields';

export const decibels = (help: string): z.ZodNumber => amount(-60, 24, `${help} In dB.`);

const sweep = (help: string): z.ZodArray<z.ZodNumber> =>
  z
    .array(amount(20, 14_000, 'In Hz.'))
    .min(1)
    .max(12)
    .describe(`${help} It glides evenly through these values.`);

const filterSchema = z.strictObject({
  type: z.enum(['lowpass', 'highpass', 'bandpass']).describe('What it lets through.'),
  hz: sweep('Its corner or centre.'),
  q: amount(0.3, 40, 'Its resonance. 0.7 has none.').default(0.7),
  openOctaves: amount(0, 6, 'How far it rises with the envelope, as brass brightens when blown harder.').default(0),
  pitchShare: amount(0, 1, 'How far it follows when the layer is transposed.').default(1),
});

const scatterSchema = z.strictObject({
  count: whole(2, 900, 'How many copies.'),
  overSeconds: amount(0, 12, 'The time over which they start.'),
  looseness: amount(0, 1, '0 is evenly spaced and evenly loud; 1 is a rabble.').default(1),
  bunching: amount(0.3, 4, 'Above 1 they crowd toward the start; below 1, toward the end.').default(1),
  spreadSemitones: amount(0, 24, 'Each is detuned by up to this, either way.').default(0),
  riseSemitones: amount(-36, 36, 'How much higher the last is than the first.').default(0),
  fadeDb: decibels('How much louder the last is than the first.').default(0),
});

const TONES = ['sine', 'triangle', 'saw', 'square', 'pipe'] as const;
const STRUCK = ['wood', 'bar', 'bell', 'skin', 'metal'] as const;
const NOISES = ['noise', 'rumble'] as const;

/** One oscillator with its envelope and filters. Sounds and instruments are both stacks of these. */
export const layerSchema = z.strictObject({
  wave: z.enum([...TONES, ...STRUCK, ...NOISES]).describe('A steady tone, something struck, or noise.'),
  hz: sweep('Its pitch. An instrument gives the pitch that it has for the note A4.').default([440]),
  gainDb: decibels('Its level among the layers.').default(0),
  atSeconds: amount(0, 12, 'When it starts.').default(0),
  seconds: amount(0.002, 12, 'How long it is held. Left out, as long as the note or the whole sound.').optional(),
  attackSeconds: amount(0.0005, 6, 'How long it takes to swell.').default(0.002),
  decaySeconds: amount(0.002, 20, 'How long it then takes to settle. Left out, it dies away as it is held.').optional(),
  sustain: amount(0, 1, 'The share of its level at which it settles.').default(0),
  releaseSeconds: amount(0.002, 6, 'How long it takes to die once let go.').default(0.01),
  scoopSemitones: amount(-24, 36, 'It starts this far off its pitch and settles at once.').default(0),
  vibrato: z
    .strictObject({ hz: amount(0.1, 200, 'How fast.'), semitones: amount(0, 12, 'How wide.') })
    .optional()
    .describe('A wobble in pitch.'),
  tremolo: z
    .strictObject({ hz: amount(0.1, 200, 'How fast.'), depth: amount(0, 1, 'How deep.') })
    .optional()
    .describe('A pulse in level.'),
  voice: z
    .strictObject({
      vowels: z
        .array(z.enum(['ah', 'eh', 'ee', 'oh', 'oo', 'any']))
        .min(1)
        .max(8)
        .describe('It glides evenly through these.'),
      size: amount(0.5, 2, "The throat's length. 1 is a grown man's.").default(1),
      breath: amount(0, 1, 'The share that is whisper.').default(0.1),
    })
    .optional()
    .describe('Sings the wave through a mouth.'),
  drive: amount(0, 20, 'Overdrive, before the filters.').default(0),
  filters: z.array(filterSchema).max(4).default([]).describe('Applied in order.'),
  scatter: scatterSchema.optional().describe('Makes many of it: a roll, a shower of coins, a crowd.'),
});

export type SoundLayer = Defined<typeof layerSchema>;
export type Wave = SoundLayer['wave'];
export type Filter = SoundLayer['filters'][number];
export type Voice = NonNullable<SoundLayer['voice']>;
