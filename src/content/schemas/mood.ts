import { z } from 'zod';
import { amount, colour, type Defined, icon, id, ref, text, whole } from '../fields';
import { GROUND_PATTERNS, MAX_POSTERS, MAX_TIER_LOOKS } from '../vocabulary';

const DECK_PATTERNS = ['chequers', 'harlequin', ...GROUND_PATTERNS] as const;
const WALL_PATTERNS = ['drapes', 'stalls', 'ice', 'portholes', 'panels', 'boxcars'] as const;
const CLOTH_PATTERNS = ['pleats', 'glass', 'balconies'] as const;

const pair = (help: string): z.ZodTuple<[z.ZodString, z.ZodString], null> =>
  z.tuple([colour('').meta({ title: 'First' }), colour('').meta({ title: 'Second' })]).describe(help);
const colours = (help: string): z.ZodArray<z.ZodString> => z.array(colour('One of them.')).min(1).max(8).describe(help);

const lightSchema = z.strictObject({
  sky: colour('Falls on everything from above, and so is the colour of shadows.'),
  bounce: colour('Comes up from the floor.'),
  key: colour('The one light that casts shadows.'),
  keyHeadingDegrees: amount(-180, 180, 'Where the key light stands.'),
  keyElevationDegrees: amount(25, 75, 'How high it stands; lower makes longer shadows.'),
  rim: colour('Edges the characters.'),
  spot: colour('The follow-spot on the Performer.'),
  pools: pair('Fixed pools of light on the ground.'),
  haze: colour('What distance fades to.'),
  hazePerUnit: amount(0, 0.03, 'How fast it does so.'),
  vignette: amount(0, 1, 'How much the corners of the picture darken.'),
});

const tentSchema = z.strictObject({
  stripes: pair('The cloth.'),
  pattern: z.enum(CLOTH_PATTERNS).default('pleats').describe('How the wall and the roof are painted.'),
  isStarry: z.boolean().describe('Whether stars are sewn on the first stripe.'),
  valance: colour('Swags, drapes and the fronts of the bleachers.'),
  trim: colour('Fringes, ledge lips and brass.'),
  uplight: colour('Lamps at the foot of the cloth.'),
  gloom: colour('The light that reaches the rest of it.'),
});

const groundSchema = z.strictObject({
  sawdust: colour('The floor.'),
  pattern: z.enum(GROUND_PATTERNS).default('sawdust').describe('How the floor is painted.'),
  grain: colour('The markings of that pattern.').default('#fff0c8'),
  ring: pair('The rays painted in the centre ring.'),
  paint: colours('Side rings and stars.'),
  chalk: colour('Their lines, and the chevrons on ramps.').default('#b8a484'),
  carpet: colour('The ramps.'),
  timber: pair('Their sides.').default(['#745038', '#5c3e2c']),
  tiers: z
    .array(
      z.strictObject({
        walls: z.enum(WALL_PATTERNS).default('drapes').describe('How its walls are painted.'),
        stripes: pair('Its walls.'),
        valance: colour('The swag under its lip.'),
        deck: pair('Its top.'),
        pattern: z.enum(DECK_PATTERNS).describe('How its top is painted.'),
      }),
    )
    .min(1)
    .max(MAX_TIER_LOOKS)
    .describe('Lowest first; higher tiers start the list again.'),
});

const posterSchema = z.strictObject({
  heading: text(14, 'The line above the picture.'),
  caption: text(16, 'The line below it.'),
  icon,
  colour: colour('Its background.'),
});

export const moodSchema = z.strictObject({
  id,
  light: lightSchema,
  sky: z
    .strictObject({
      top: colour('Overhead.').default('#0c1030'),
      horizon: colour('Its glow, brightest toward the key light.').default('#484068'),
      stars: amount(0, 1, 'How bright they are.').default(0.6),
    })
    .prefault({})
    .describe('Seen in a venue with no roof.'),
  tent: tentSchema,
  ground: groundSchema,
  festive: colours('Bunting, confetti, props, hangings and fireworks.'),
  bulbs: colours('The strings of bulbs overhead.'),
  posters: z.array(posterSchema).min(1).max(MAX_POSTERS),
  landmarks: z
    .array(ref('props', 'One of them.'))
    .min(1)
    .max(6)
    .describe('They stand in turn in the gaps between the bleachers.'),
  hangings: ref('props', 'What hangs from the roof, or floats where there is none.'),
  beams: z.strictObject({
    count: whole(0, 24, 'How many.'),
    colours: colours('Their light.'),
    sweep: amount(0, 30, 'How far they wander over the ground, in u.'),
  }),
  air: z.strictObject({
    dust: whole(0, 1000, 'Motes round the camera.'),
    confetti: whole(0, 1000, 'Falling paper round the camera.'),
    fireworks: whole(0, 40, 'Shells, each bursting every few seconds.'),
  }),
});

export type Mood = Defined<typeof moodSchema>;
export type TierLook = Mood['ground']['tiers'][number];
export type Poster = Mood['posters'][number];
