import { z } from 'zod';
import { amount, type Defined, id, ref, text, whole } from '../fields';
import { decibels, layerSchema } from './sound-layer';

export const TOP_PRIORITY = 9;

const phraseSchema = z.strictObject({
  instrument: ref('instruments', 'Who plays.'),
  notes: text(600, 'Such as "G4:2 C5:1 E5 C5+E5+G5:4": pitches, with lengths in steps.'),
  stepSeconds: amount(0.01, 2, 'The length of one step.'),
  gainDb: decibels('Its level among the layers.').default(0),
});

const recipeSchema = z.strictObject({
  type: z.literal('recipe'),
  seconds: amount(0.02, 12, 'Its whole length, with its echo.'),
  loudness: amount(-50, -10, 'It is scaled until its loudest fifth of a second measures this, in LUFS.'),
  reverb: amount(0, 1, 'How much of it reaches the tent.').default(0.1),
  width: amount(0, 1, 'How far scattered copies spread to left and right. 0 is mono.').default(0),
  takes: whole(1, 6, 'How many differing renderings take turns.').default(1),
  layers: z.array(layerSchema).max(12).default([]).describe('Played together.'),
  phrases: z.array(phraseSchema).max(12).default([]).describe('Tunes, played together with the layers.'),
});

const fileSchema = z.strictObject({
  type: z.literal('file'),
  path: z
    .string()
    .max(200)
    .regex(/^([\w-]+\/)*[\w-]+\.(wav|ogg|mp3|flac)$/, 'must be a path such as "sounds/pop.ogg" (wav, ogg, mp3, flac)')
    .describe('Inside public/.'),
  gainDb: decibels('On the recording.').default(0),
});

export const soundSchema = z.strictObject({
  id,
  bus: z.enum(['effects', 'crowd']).default('effects').describe('The volume setting that governs it.'),
  priority: whole(0, TOP_PRIORITY, `When voices run out, it takes one from a lesser. ${TOP_PRIORITY} is never lost.`),
  cooldownSeconds: amount(0, 60, 'It does not start again sooner than this.').default(0.025),
  maxVoices: whole(1, 8, 'Past this many of it at once, the oldest makes way.').default(2),
  varySemitones: amount(0, 6, 'Each playing is detuned by up to this, either way.').default(1),
  duckDb: amount(0, 40, 'How far the music drops while it plays, in dB.').default(0),
  loops: z.boolean().default(false).describe('It repeats without a seam for as long as its cause lasts.'),
  source: z.discriminatedUnion('type', [recipeSchema, fileSchema]).describe('Synthesised, or recorded.'),
});

export type Sound = Defined<typeof soundSchema>;
export type Recipe = Defined<typeof recipeSchema>;
export type Bus = Sound['bus'];
