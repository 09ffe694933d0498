import { z } from 'zod';
import { amount, type Defined, id, mention, ref, whole } from '../fields';

export const MAX_RAMP_DEGREES = 22;
export const MAX_SET_PIECE_GROUPS = 8;

function span(bound: z.ZodNumber): z.ZodTuple<[z.ZodNumber, z.ZodNumber], null> {
  return z
    .tuple([bound.meta({ title: 'Least' }), bound.meta({ title: 'Most' })])
    .refine(([least, most]) => least <= most, 'must give the lesser number first')
    .describe(`${bound.description} The least, then the most.`);
}

const setbackChoices = (side: string): z.ZodArray<z.ZodNumber> =>
  z
    .array(
      amount(0, 40, 'In u.').refine(
        (setback) => setback === 0 || setback >= 6,
        'must be 0, for a sheer wall, or else 6 or more',
      ),
    )
    .min(1)
    .describe(`How far a tier stands back from the one below, ${side}. One is picked for each tier.`);

const CIRCUIT_SIDES = ['whole', 'leap', 'gate'] as const;

const shapeSchema = z.discriminatedUnion('type', [
  z
    .strictObject({ type: z.literal('stage'), wings: span(whole(0, 4, 'Lower decks joined to its sides.')) })
    .describe('One stack of tiers.'),
  z
    .strictObject({ type: z.literal('islands'), count: span(whole(2, 8, 'How many.')) })
    .describe('A chain of decks, each a leap from the last. The first is the tallest.'),
  z
    .strictObject({
      type: z.literal('circuit'),
      walkWidth: amount(6, 20, 'Of the raised walk, in u.'),
      cornerWidth: amount(6, 40, 'Of the deck at each corner, in u.'),
      gateWidth: amount(8, 60, 'Of a gate, in u.'),
      sides: z.array(z.enum(CIRCUIT_SIDES)).length(4).describe('What breaks each side, going round from the front.'),
    })
    .describe('A raised walk round a yard. Its back corners are the tallest.'),
]);

const structureSchema = z.strictObject({
  shape: shapeSchema,
  count: whole(1, 40, 'How many, spread evenly round the ring. Any that finds no room is left out.'),
  distance: span(amount(0, 160, 'From the start to its middle, in u.')),
  width: span(amount(8, 200, 'Of a deck or a whole circuit, as seen from the ring, in u.')),
  depth: span(amount(8, 200, 'Of a deck or a whole circuit, away from the ring, in u.')),
  tiers: whole(1, 6, 'How high it is stacked.'),
  setbacks: z
    .strictObject({
      front: setbackChoices('facing the ring'),
      sides: setbackChoices('to the left and to the right'),
      back: setbackChoices('facing the barrier'),
    })
    .default({ front: [6], sides: [0, 6], back: [0] }),
});

const clusterSchema = z.strictObject({
  kind: ref('props', 'What. It is stretched to the size below.'),
  count: whole(1, 60, 'How many clusters. Any that finds no room is left out.'),
  members: span(whole(1, 4, 'Props in a cluster.')),
  radius: span(amount(0.5, 2, 'Of a prop, in u.')),
  height: span(amount(0.6, 2.4, 'Of a prop, in u.')),
  isLegUp: z.boolean().default(false).describe('It stands near a wall, as a step for jumping up a tier.'),
});

const setPieceGroupSchema = z.strictObject({
  pool: z.array(ref('set-pieces', 'One choice.')).min(1).max(60).describe('Drawn from by chance, each at most once.'),
  count: whole(1, 20, 'How many, spread evenly round the ring. One that finds no room makes way for another.'),
  distance: span(amount(0, 160, 'From the start to its middle, in u.')),
  afterStructures: whole(0, 40, 'How many entries of "structures" are built before these.').default(0),
});

export const MAX_DRIFT_SPEED = 7;

const patchShapeSchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('ring'),
      distance: span(amount(0, 160, 'To its edges, in u.')),
      from: z.enum(['start', 'barrier']).default('start').describe('Where that is measured from.'),
    })
    .describe('A band or a disc round the start.'),
  z
    .strictObject({
      type: z.literal('pools'),
      count: whole(1, 24, 'How many. Any that finds no room is left out.'),
      radius: span(amount(3, 40, 'In u.')),
      distance: span(amount(0, 160, 'From the start to its middle, in u.')),
    })
    .describe('Discs, spread round the start.'),
  z
    .strictObject({
      type: z.literal('strips'),
      headingDegrees: amount(-180, 180, 'The way that they run; 0 is straight ahead of the start.'),
      offsets: z
        .array(amount(-160, 160, 'In u.'))
        .min(1)
        .max(8)
        .describe('How far to the side of the start each passes.'),
      width: amount(4, 20, 'In u.'),
    })
    .describe('Straight lanes, right across the arena.'),
]);

const patchGroupSchema = z.strictObject({
  ground: ref('grounds', 'What it is made of.'),
  shape: patchShapeSchema,
  speed: amount(
    -MAX_DRIFT_SPEED,
    MAX_DRIFT_SPEED,
    'It carries whoever stands on it, in u/s. A ring or a pool turns. Nothing stands on moving ground.',
  ).default(0),
  isKeptClear: z.boolean().default(false).describe('No platform or set piece is built on it, even if it is still.'),
});

/** How an Act's platforms, ramps and props are generated. Lengths of platforms round to whole cells of 2 u. */
export const layoutSchema = z.strictObject({
  id,
  ringRadius: amount(8, 30, 'The painted ring at the start, in u.'),
  clearingRadius: amount(10, 60, 'No platform comes nearer to the start, in u.'),
  laneWidth: amount(6, 30, 'The least floor between two structures, in u.'),
  trackWidth: amount(6, 30, 'The least floor between a structure and the barrier, in u.'),
  ramps: z.strictObject({
    degrees: amount(10, MAX_RAMP_DEGREES, "The steepest that they may be. The controller's slope limit also applies."),
    width: span(amount(6, 20, 'In u.')),
    spacing: amount(10, 200, 'A tier gets another ramp wherever none is within this distance, in u.'),
  }),
  patches: z
    .array(patchGroupSchema)
    .max(10)
    .default([])
    .describe('Ground that changes how bodies move. A later one covers an earlier one.'),
  structures: z.array(structureSchema).describe('Built in this order, so put the largest first.'),
  setPieces: z
    .array(setPieceGroupSchema)
    .max(MAX_SET_PIECE_GROUPS)
    .default([])
    .describe('The landmarks that are stitched in among them.'),
  catwalks: z
    .strictObject({
      count: whole(0, 40, 'The most that there may be.'),
      longest: amount(8, 60, 'From deck to deck, in u.'),
    })
    .describe('Raised walks from one structure to the next, each broken by a gap to leap.'),
  poles: z
    .array(
      z.strictObject({
        prop: ref('props', 'What each one is.').default('pole'),
        count: whole(1, 24, 'How many.'),
        distance: amount(8, 160, 'From the start, in u.'),
        radius: amount(0.3, 2, 'In u.'),
      }),
    )
    .describe('Rings of king poles, or other masts.'),
  clusters: z.array(clusterSchema),
  firstFind: mention('rewards', "Of the Act's rewards, the one that stands in plain sight of the start."),
  heightPull: amount(0, 20, 'How strongly good finds prefer high ground to being evenly spread.'),
});

export type Layout = Defined<typeof layoutSchema>;
export type Structure = Layout['structures'][number];
export type SetPieceGroup = Layout['setPieces'][number];
export type PatchGroup = Layout['patches'][number];
export type Cluster = Layout['clusters'][number];
