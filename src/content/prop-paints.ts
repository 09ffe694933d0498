// The names that a prop may use. Workers share them, so this imports no schema.
import { PALETTE } from '../core/palette';
import type { Mood } from './schemas/mood';

/** The bulbs of ledges and the barrier keep one colour, so that they always mean an edge. */
export const FOOTLIGHT = '#ffc860';

export const USUAL_PAINTS: Readonly<Record<string, string>> = {
  white: '#ffffff',
  cream: PALETTE.cream,
  ink: PALETTE.ink,
  brass: '#d0a050',
  red: '#a43c3c',
  teal: '#2c7478',
  iron: '#3a3448',
  wood: '#8a5230',
  footlight: FOOTLIGHT,
};

/** Where one has several colours, each prop starts at one by chance and its copies go on from there. */
export const MOOD_PAINTS: Readonly<Record<string, (mood: Mood) => readonly string[]>> = {
  'first-stripe': ({ tent }) => [tent.stripes[0]],
  'second-stripe': ({ tent }) => [tent.stripes[1]],
  valance: ({ tent }) => [tent.valance],
  trim: ({ tent }) => [tent.trim],
  carpet: ({ ground }) => [ground.carpet],
  'ring-paint': ({ ground }) => ground.paint,
  festive: ({ festive }) => festive,
  bulbs: ({ bulbs }) => bulbs,
};

export const PROP_PAINT_NAMES = [...Object.keys(USUAL_PAINTS), ...Object.keys(MOOD_PAINTS)];
export const PROP_SWATCHES = ['plain', 'cloth', 'barrier', 'straw', 'candy', 'wall', 'poster'] as const;
export const PROP_JOINS = ['nothing', 'bulbs', 'bunting', 'arch', 'wire', 'roof', 'dome'] as const;
