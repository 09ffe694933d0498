import { z } from 'zod';
import { amount, chance, type Defined, identity, ref, whole } from '../fields';
import { FORMATIONS } from './act';

export const TWISTS = [
  'gatecrashers',
  'boos',
  'second-wind',
  'understudy',
  'ambush',
] as const satisfies Twist['type'][];

const band = {
  enemy: ref('enemies', 'Who comes.'),
  count: whole(1, 500, 'How many, at the least.'),
  capShare: amount(0, 1, "More come as the Act fills: this share of the schedule's cap."),
};

export const twistSchema = z.discriminatedUnion('type', [
  z
    .strictObject({
      type: z.literal('gatecrashers'),
      everySeconds: amount(20, 600, 'Between one band and the next.'),
      formations: z.array(z.enum(FORMATIONS)).min(1).max(8).describe('Taken in turn.'),
      ...band,
    })
    .describe('Formations that are not on the programme.'),
  z
    .strictObject({
      type: z.literal('boos'),
      afterSeconds: amount(5, 300, 'This long with no Applause at all brings them.'),
      ...band,
    })
    .describe('A dull act is booed, and a ring closes in.'),
  z
    .strictObject({
      type: z.literal('second-wind'),
      chance: chance('An ordinary enemy that dies gets up again.'),
      enemy: ref('enemies', 'What it gets up as. This kind stays down.'),
    })
    .describe('Some of the fallen come back where they fell.'),
  z
    .strictObject({
      type: z.literal('understudy'),
      healthShare: amount(0.05, 1, "Of the Headliner's own health."),
      afterSeconds: amount(1, 300, "From the Headliner's arrival. A Headliner who falls sooner has none."),
    })
    .describe('A second Headliner joins the fight.'),
  z.strictObject({ type: z.literal('ambush'), ...band }).describe('A ring closes in on whoever opens a chest.'),
]);

/** A difficulty. config/run.json puts them in order. */
export const tierSchema = z.strictObject({
  ...identity,
  healthMultiplier: amount(0.1, 100, "On every enemy's health."),
  damageMultiplier: amount(0.1, 100, 'On all the damage that enemies deal.'),
  dropMultiplier: amount(0.1, 10, 'On the XP, Tickets and Treats that enemies drop.'),
  twists: z.array(twistSchema).max(4).default([]).describe('New rules. Those of every easier tier hold as well.'),
});

export type Tier = Defined<typeof tierSchema>;
export type Twist = Defined<typeof twistSchema>;
