import { z } from 'zod';
import { amount, colour, type Defined, icon, ref, text, whole } from '../fields';
import { MAX_AFFIXES } from './affix';

const elites = {
  count: whole(1, 8, 'How many elites.'),
  affixCount: whole(0, MAX_AFFIXES, 'How many affixes each draws.'),
  elite: ref('elites', "Who. Leave it out for any of the Act's.").optional(),
};

const trialSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('none') }).describe('The prize is given at once.'),
  z.strictObject({ type: z.literal('elites'), ...elites }).describe('Won when all that it summons are dead.'),
  z
    .strictObject({
      type: z.literal('spotlight'),
      radius: amount(2, 20, 'Of the circle, in u.'),
      colour: colour('Of the light.'),
      seconds: amount(1, 120, 'How long the Performer must stand in it, in all.'),
      limitSeconds: amount(1, 600, 'After this long the light goes out, and the prize is lost.'),
      crowdPercent: whole(0, 500, 'The crowd arrives this much faster while it shines.'),
    })
    .describe('Won by staying in a circle.'),
  z
    .strictObject({ type: z.literal('spin'), seconds: amount(0.5, 20, 'How long it turns.') })
    .describe('A wheel. One turn of its model\'s "showOff" clip passes the prizes in their order.'),
]);

const giftSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('boon'), boon: ref('boons', 'Which.') }),
  z.strictObject({ type: z.literal('reward'), reward: ref('rewards', 'It lands nearby. A chest is free.') }),
  z.strictObject({ type: z.literal('tickets'), amount: whole(1, 10_000, 'How many.') }),
  z.strictObject({ type: z.literal('heal'), share: amount(0.01, 1, 'Of max health.') }),
  z.strictObject({
    type: z.literal('crowd'),
    percent: whole(1, 500, 'The crowd arrives this much faster, and grows this much larger, for the rest of the Act.'),
  }),
  z.strictObject({ type: z.literal('elites'), ...elites }),
]);

const prizeSchema = z.strictObject({
  name: text(40, 'What the banner says.'),
  blurb: text(140, 'The line under that.'),
  icon,
  isBooby: z.boolean().default(false).describe('It is announced as bad news.'),
  gifts: z.array(giftSchema).max(4).describe('All of these happen.'),
});

export const sideshowSchema = z
  .strictObject({
    type: z.literal('sideshow'),
    price: whole(0, 10_000, 'The stake, in Tickets.').default(0),
    trial: trialSchema.describe('What stands between the hold and the prize.'),
    prizes: z.array(prizeSchema).min(1).max(16).describe('One is drawn, each as likely as the next.'),
  })
  .describe('A danger that the player chooses: a trial, then a prize.');

export type Sideshow = Defined<typeof sideshowSchema>;
export type Trial = Sideshow['trial'];
export type Prize = Sideshow['prizes'][number];
export type Gift = Prize['gifts'][number];
