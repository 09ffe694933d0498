import { z } from 'zod';
import { MAX_ARENA_RADIUS } from '../../core/ground-grid';
import { amount, type Defined, identity, mention, ref, whole } from '../fields';
import { MAX_AFFIXES } from './affix';

const actSeconds = (help: string): z.ZodNumber => amount(0, 3600, `${help} In seconds from the start of the Act.`);

const cueSchema = z.strictObject({
  atSeconds: actSeconds('When these values hold; they blend evenly into the next ones.'),
  perSecond: amount(0, 1000, 'Enemies that arrive each second.'),
  cap: whole(1, 20_000, 'No more arrive while this many are alive.'),
  healthMultiplier: amount(0.1, 1000, 'On the health of new arrivals.'),
  speedMultiplier: amount(0.5, 3, 'On the speed of new arrivals that have no brain.').default(1),
  damageMultiplier: amount(0.1, 100, "On the damage of new arrivals, on top of the Act's own.").default(1),
  spawnDepth: amount(
    0,
    80,
    'Arrivals spread this much farther out than usual, in u, and so stream in for longer.',
  ).default(0),
  mix: z
    .array(z.strictObject({ enemy: ref('enemies', 'Who.'), weight: amount(0.001, 1000, 'How often.') }))
    .min(1)
    .describe('Who arrives, until the next cue.'),
});

export const FORMATIONS = ['ring', 'stampede', 'wall'] as const;

const MAX_POOL = 40;

const rushSchema = z.strictObject({
  formation: z.enum(FORMATIONS).describe('How they come on.'),
  enemy: ref('enemies', 'Who forms it.'),
  count: whole(1, 3000, 'How many.'),
});

const showtimeSchema = z.strictObject({
  atSeconds: actSeconds('When it starts.'),
  ...rushSchema.shape,
  or: z.array(rushSchema).max(MAX_POOL).default([]).describe('Others that may be drawn in its place.'),
});

const poolOf = (kind: string, each: string, help: string): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(ref(kind, each)).max(MAX_POOL).default([]).describe(help);

export const actSchema = z.strictObject({
  ...identity,
  arenaRadius: amount(40, MAX_ARENA_RADIUS, 'In u.'),
  layout: ref('layouts', 'How its platforms and props are generated.'),
  mood: ref('moods', 'Its light, cloth and landmarks.'),
  music: ref('music', 'Its tune.'),
  rewards: z
    .array(z.strictObject({ reward: ref('rewards', 'What.'), count: whole(1, 80, 'How many.') }))
    .describe('What every arena of this Act holds.'),
  launchers: z
    .array(z.strictObject({ launcher: ref('launchers', 'What.'), count: whole(1, 24, 'How many, room allowing.') }))
    .max(8)
    .default([])
    .describe('Scattered over every arena of this Act, besides those of its set pieces.'),
  damageMultiplier: amount(0.1, 100, 'On all the damage that enemies deal.'),
  schedule: z
    .array(cueSchema.meta({ title: 'Cue' }))
    .min(1)
    .describe('Spawn pressure over time, earliest first.'),
  opening: z
    .strictObject({ enemy: ref('enemies', 'Who.'), count: whole(1, 3000, 'How many.') })
    .optional()
    .describe('A wave that pours over the ledges ahead as the Act begins.'),
  surgeEverySeconds: amount(0, 600, 'How often a patch of the crowd charges. 0 for never.').default(0),
  towerEverySeconds: amount(0, 600, "How often the crowd builds a tower in a player's way. 0 for never.").default(0),
  showtimes: z.array(showtimeSchema).describe('Announced rushes, earliest first.'),
  elites: z
    .array(
      z.strictObject({
        atSeconds: actSeconds('When it arrives.'),
        elite: ref('elites', 'Who.'),
        affixCount: whole(0, MAX_AFFIXES, 'How many affixes it draws.'),
        or: poolOf('elites', 'Who.', 'Others who may be drawn in its place.'),
      }),
    )
    .default([])
    .describe('Earliest first.'),
  guards: z
    .array(
      z.strictObject({
        reward: mention('rewards', 'What is guarded.'),
        enemy: ref('enemies', 'Who walks round each one.'),
        count: whole(1, 6, 'How many.'),
      }),
    )
    .default([])
    .describe('Posted as the Act begins.'),
  headliner: ref('headliners', 'Who tops the bill.'),
  headliners: poolOf('headliners', 'Who.', 'Others who may be drawn to top the bill instead.'),
  headlinerAtSeconds: actSeconds('When the Headliner arrives.'),
  venues: poolOf('venues', 'Where.', "Where it may be played, its usual venue first. With none, the run's home venue."),
  houseRules: poolOf('house-rules', 'Which.', 'One of these is drawn for its bill.'),
});

export type Act = Defined<typeof actSchema>;
export type Cue = Act['schedule'][number];
export type Showtime = Act['showtimes'][number];
export type Rush = Defined<typeof rushSchema>;
