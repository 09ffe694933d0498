// Trigger, condition, effect: the rules that items, Talents, passives and boons are all made of.
import { z } from 'zod';
import { amount, type Defined, mention, ref, whole } from '../fields';

/** These happen to an enemy, so conditions can ask about it and strikes can go off where it stands. */
export const ENEMY_TRIGGERS = ['hit', 'crit', 'kill', 'bounce', 'bowl'] as const;
export const TRIGGERS = [
  ...ENEMY_TRIGGERS,
  'hurt',
  'dodge',
  'knockout',
  'jump',
  'land',
  'slide',
  'surf',
  'avalanche',
  'launch',
  'near-miss',
  'trick',
  'gem',
  'ticket',
  'treat',
  'chest',
  'level',
  'skip',
  'purchase',
  'ovation',
  'act',
  'time',
] as const;

const share = (help: string): z.ZodNumber => amount(0.001, 1, `${help} As a share of max health.`);

const conditionSchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('stance'),
      is: z
        .enum(['airborne', 'still', 'moving', 'sliding', 'surfing', 'on-heads'])
        .describe('What the Performer is doing.'),
    })
    .describe('How the Performer stands.'),
  z.strictObject({ type: z.literal('health-below'), share: share('The limit.') }).describe('Health is low.'),
  z.strictObject({ type: z.literal('health-above'), share: share('The limit.') }).describe('Health is high.'),
  z
    .strictObject({ type: z.literal('unhurt'), seconds: amount(0.5, 120, 'For this long, in s.') })
    .describe('Nothing has hurt the Performer lately.'),
  z
    .strictObject({ type: z.literal('tickets'), atLeast: whole(1, 10_000, 'In Tickets.') })
    .describe('The Performer holds enough Tickets.'),
  z
    .strictObject({ type: z.literal('multiplier'), atLeast: amount(1.1, 20, 'As it is shown.') })
    .describe('The multiplier is high.'),
  z
    .strictObject({
      type: z.literal('zone'),
      is: z.enum(['inside', 'outside']).describe('With no zone, always inside.'),
    })
    .describe("Where the Performer is, as to a house rule's zone."),
  z.strictObject({ type: z.literal('freeze') }).describe('A house rule has stopped the music.'),
  z.strictObject({ type: z.literal('ovation') }).describe("The Performer's Ovation is on."),
  z
    .strictObject({ type: z.literal('fall'), speed: amount(1, 60, 'At least, in u/s. A plain jump lands at 15.') })
    .describe('The landing is a hard one.'),
  z
    .strictObject({
      type: z.literal('enemy'),
      is: z
        .enum(['burning', 'slowed', 'stunned', 'aloft', 'notable'])
        .describe('aloft: in the air or on a pile. notable: a specialist, an elite or a Headliner.'),
    })
    .describe('What the enemy is.'),
  z
    .strictObject({ type: z.literal('enemy-beyond'), distance: amount(1, 40, 'From the Performer, in u.') })
    .describe('The enemy is far away.'),
]);

const outcomeSchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('strike'),
      strike: ref('strikes', "The strike. Strength and the Performer's level multiply its damage."),
      at: z
        .enum(['cause', 'performer'])
        .default('cause')
        .describe('cause: at the enemy that set it off, if one did, and otherwise at the Performer.'),
      height: amount(0, 20, 'It starts this far above that place, in u.').default(0),
    })
    .describe('Fires a strike.'),
  z
    .strictObject({ type: z.literal('boon'), boon: ref('boons', 'The boon. Strength multiplies what it gives.') })
    .describe('Grants a boon, or adds a stack to it.'),
  z.strictObject({ type: z.literal('end-boon'), boon: mention('boons', 'The boon.') }).describe('Takes a boon away.'),
  z.strictObject({ type: z.literal('heal'), share: share('How much.') }).describe('Heals the Performer.'),
  z
    .strictObject({ type: z.literal('revive'), share: share('The health to go on with.') })
    .describe('Undoes a knockout.'),
  z
    .strictObject({
      type: z.literal('bleed'),
      share: share('How much. It counts as being hurt, but never takes the last point.'),
    })
    .describe('Costs health.'),
  z
    .strictObject({ type: z.literal('guard'), seconds: amount(0.1, 20, 'For how long, in s.') })
    .describe('Nothing can hurt the Performer.'),
  z
    .strictObject({ type: z.literal('tickets'), amount: whole(-1000, 1000, 'In Tickets. Less than 0 takes them.') })
    .describe('Pays or costs Tickets.'),
  z.strictObject({ type: z.literal('xp'), amount: whole(1, 10_000, 'In XP.') }).describe('Gives XP.'),
  z.strictObject({ type: z.literal('rerolls'), amount: whole(1, 10, 'How many.') }).describe('Gives rerolls.'),
  z
    .strictObject({ type: z.literal('magnet'), radius: amount(1, 250, 'In u.') })
    .describe('Pulls in the gems and Tickets round the Performer.'),
  z
    .strictObject({ type: z.literal('unleash'), boon: mention('boons', 'The boon.') })
    .describe('Spends a stack of a boon, if there is one, to make every weapon ready at once.'),
  z
    .strictObject({
      type: z.literal('fling'),
      height: amount(0.5, 12, 'In u.'),
      speed: amount(0, 28, 'In u/s.'),
    })
    .describe('Throws the Performer up, and on in the way that they face.'),
  z.strictObject({ type: z.literal('reload') }).describe('Makes every weapon ready at once.'),
  z
    .strictObject({ type: z.literal('applause'), amount: amount(0.1, 100, 'The meter holds 100.') })
    .describe('Gives Applause.'),
  z
    .strictObject({
      type: z.literal('interest'),
      share: amount(0.01, 1, 'Of the Tickets held.'),
      most: whole(1, 1000, 'In Tickets.'),
    })
    .describe('Pays a share of the Tickets held.'),
  z.strictObject({ type: z.literal('refresh') }).describe("Gives back the slide's kick and the jumps in mid-air."),
  z
    .strictObject({ type: z.literal('loosen'), share: amount(0.01, 1, 'Of a full grip.') })
    .describe("Loosens the crowd's grip on a surfer."),
  z.strictObject({ type: z.literal('tower') }).describe('Has the crowd build a tower ahead, if enough are about.'),
  z
    .strictObject({ type: z.literal('topple') })
    .describe('Brings down the pile that is there, if any, in an avalanche.'),
  z
    .strictObject({
      type: z.literal('herd'),
      way: z.enum(['away', 'together']).describe('From, or to, the enemy that set it off, or else the Performer.'),
      radius: amount(1, 20, 'In u.'),
      seconds: amount(0.2, 6, 'For how long, in s.'),
    })
    .describe('Moves the enemies without a brain.'),
]);

export const triggerRuleSchema = z.strictObject({
  on: z
    .enum(TRIGGERS)
    .describe(
      'What sets it off. Only weapons "hit" and "crit". "time" is every tick: give it a cooldown or a condition.',
    ),
  if: z.array(conditionSchema).max(3).default([]).describe('All of these must hold.'),
  every: whole(1, 1000, 'Only each so-manyth time counts.').default(1),
  chance: amount(0.001, 1, 'How likely it is then, from 0 to 1. Luck raises it.').default(1),
  cooldownSeconds: amount(0, 3600, 'It rests this long after it fires, in s.').default(0),
  uses: whole(1, 100, 'How often it can fire in a run, for each copy. Leave it out for no limit.').optional(),
  do: z.array(outcomeSchema).min(1).max(4).describe('What happens, in order.'),
  grows: z
    .enum(['strength', 'chance', 'rate'])
    .default('strength')
    .describe('What further copies or levels raise: the amounts, the chance, or the rate (`every` and the cooldown).'),
  flourish: ref('flourishes', 'Played where it fires.').optional(),
  sound: ref('sounds', 'Played when it fires.').optional(),
});

export type Trigger = (typeof TRIGGERS)[number];
export type TriggerRule = Defined<typeof triggerRuleSchema>;
export type Condition = TriggerRule['if'][number];
export type Outcome = TriggerRule['do'][number];
export type OutcomeOf<Type extends Outcome['type']> = Extract<Outcome, { type: Type }>;
