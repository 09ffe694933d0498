import { z } from 'zod';
import { amount, colour, type Defined, id, ref, whole } from '../fields';
import { moodSchema } from './mood';

const SKY_STREAKS = ['none', 'clouds', 'aurora'] as const;

const canopySchema = z.strictObject({
  panels: whole(12, 48, 'The lengths that are joined round it.').default(36),
  billow: amount(0, 3, 'How far each bellies out in the wall, in u.').default(0),
  sag: amount(0, 2, 'How far each hangs down in the roof, in u.').default(0),
  swagDepth: amount(0, 8, 'Of the curtain under the eaves, in u. 0 for none.').default(0),
  hasPosters: z.boolean().default(false).describe('On every third length of the wall.'),
});

const skylineSchema = z.strictObject({
  props: z.array(ref('props', 'One of them.')).min(1).max(12).describe('They stand in turn, facing the ring.'),
  count: whole(1, 80, 'How many in all.'),
  distance: amount(-60, 200, 'Beyond the barrier, in u. The bleachers stand from 7 to 25, and then any wall.'),
  height: amount(0, 120, 'Above the floor, in u.').default(0),
  scale: amount(0.2, 12, 'On their size.').default(1),
  scatter: amount(0, 1, 'How much they differ in place, size and height.').default(0),
  bearingDegrees: amount(-180, 180, 'Where the first stands; 0 is straight ahead of the start.').default(0),
  arcDegrees: amount(1, 360, 'How far round they are spread.').default(360),
  turnsPerMinute: amount(-3, 3, 'They travel round the arena together. 0 to stand still.').default(0),
});

const { tent, ground, festive, bulbs, posters, landmarks, hangings } = moodSchema.shape;

/** What a venue looks like: all that surrounds its arena, and the colours that it keeps in every Act. */
export const shellSchema = z.strictObject({
  id,
  canopy: canopySchema.optional().describe("A wall and a roof. Without them, the Act's sky shows."),
  skyStreaks: z.enum(SKY_STREAKS).default('none').describe('What drifts across an open sky.'),
  stands: z.strictObject({
    rows: whole(1, 7, 'Of the bleachers.'),
    bays: whole(1, 8, 'Gaps in them, each with a landmark.'),
    flank: ref('props', 'It stands on each side of a landmark.').optional(),
  }),
  skyline: z.array(skylineSchema).max(10).default([]).describe('Rings of props round the arena, or over it.'),
  rigging: z
    .strictObject({
      banner: ref('props', 'It hangs on each mast.').optional(),
      crown: ref('props', 'Under a roof, it holds the strings where there is no mast.').optional(),
      rarity: ref('props', 'It takes the place of every sixth hanging.').optional(),
      areaPerHanging: amount(300, 20_000, 'Of floor, in square u.').default(560),
    })
    .prefault({}),
  hasPaintedRings: z.boolean().default(false).describe('Side rings and stars on the open floor.'),
  decor: z
    .strictObject({
      tint: z
        .strictObject({ colour: colour('Of the place.'), share: amount(0, 1, 'How much.') })
        .optional()
        .describe("Blended into the Act's haze and shadows."),
      tent: tent.optional(),
      ground: ground.optional(),
      festive: festive.optional(),
      bulbs: bulbs.optional(),
      posters: posters.optional(),
      landmarks: landmarks.optional(),
      hangings: hangings.optional(),
      confetti: whole(0, 1000, 'Falling paper, or snow, round the camera.').optional(),
    })
    .prefault({})
    .describe("Each takes the place of the same in the Act's mood."),
});

export type Shell = Defined<typeof shellSchema>;
export type SkylineRing = Shell['skyline'][number];
