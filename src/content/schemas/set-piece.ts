import { z } from 'zod';
import { type Defined, identity, ref, whole } from '../fields';
import { MATS, MAX_MAP_TIER } from '../vocabulary';

export const MAX_MAP_SIDE = 32;
export const MAX_LEGEND_ENTRIES = 40;
export const FACINGS = ['front', 'back', 'left', 'right', 'middle', 'round'] as const;

const placed = {
  symbol: z
    .string()
    .regex(/^[!-~]$/, 'must be one letter or sign, such as "C"')
    .regex(/^[^.\d^v<>]*$/, 'must not be a full stop, a digit or one of ^ v < >, which draw the ground')
    .describe('The character that stands for it in the map.'),
  tier: whole(0, MAX_MAP_TIER, 'The tier of the ground under it; 0 is the floor.').default(0),
};

const faces = z
  .enum(FACINGS)
  .default('front')
  .describe(
    'Which way it looks. front: at the ring. middle: at the middle of the map. round: along a circle about it.',
  );

const entrySchema = z.discriminatedUnion('type', [
  z
    .strictObject({ type: z.literal('prop'), ...placed, prop: ref('props', 'Which one.'), faces })
    .describe('Scenery that bodies go round.'),
  z
    .strictObject({ type: z.literal('reward'), ...placed, reward: ref('rewards', 'What.'), faces })
    .describe("A chest, deposit, snack, Sideshow or the stall. It comes out of the Act's share."),
  z
    .strictObject({ type: z.literal('post'), ...placed, enemy: ref('enemies', 'Who. It must have a brain.') })
    .describe('Where a guard stands watch.'),
]);

/** A landmark drawn as text, which the generator turns to face the ring and stitches into an arena. */
export const setPieceSchema = z.strictObject({
  ...identity,
  mat: z.enum(MATS).default('none').describe('What is laid on the floor under it.'),
  map: z
    .array(z.string().min(1).max(MAX_MAP_SIDE).describe('One row.'))
    .min(1)
    .max(MAX_MAP_SIDE)
    .describe(
      'Rows of cells 2 u across, with the ring below the last row. A full stop is floor, a digit is a tier, ^ v < > are ramps that point uphill, and the legend explains the rest.',
    ),
  legend: z.array(entrySchema).max(MAX_LEGEND_ENTRIES).default([]).describe('What the other characters stand for.'),
});

export type SetPiece = Defined<typeof setPieceSchema>;
export type LegendEntry = SetPiece['legend'][number];
export type Facing = (typeof FACINGS)[number];
