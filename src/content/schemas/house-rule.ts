import { z } from 'zod';
import { amount, colour, type Defined, identity, ref, text } from '../fields';
import { playerModifierSchema } from './modifier';
import { powers } from './perk';
import { twistSchema } from './tier';

export const AIR_SHAPES = ['bubble', 'spark', 'scrap'] as const;

const crowdSchema = z.strictObject({
  countMultiplier: amount(0.2, 3, "On the schedule's rate and cap.").default(1),
  healthMultiplier: amount(0.1, 10, 'On the health of all but Headliners.').default(1),
  dropMultiplier: amount(0.1, 10, 'On the XP, Tickets and Treats that enemies drop.').default(1),
  speedMultiplier: amount(0.5, 2, 'On the speed of those without a brain.').default(1),
  sizeMultiplier: amount(0.5, 1, 'On the size of those without a brain.').default(1),
  gravityMultiplier: amount(0.2, 2, 'On how fast bodies and what they drop fall.').default(1),
});

const zoneSchema = z.strictObject({
  radius: amount(3, 160, 'At its widest, in u.'),
  smallestShare: amount(0.1, 1, 'It shrinks to this share of that, and grows again.').default(1),
  cycleSeconds: amount(5, 600, 'From widest to widest, in s.').default(60),
  wanderShare: amount(0, 0.7, "How far from the middle it roams, as a share of the arena's radius.").default(0),
  wanderSpeed: amount(0, 12, 'At its fastest, in u/s.').default(4),
  colour: colour('Of its edge. Red is kept for attacks.'),
  outsideText: text(30, 'Shown to a player who is outside it.'),
});

const freezeSchema = z.strictObject({
  everySeconds: amount(10, 300, 'From the end of one to the end of the next, in s.'),
  seconds: amount(1, 6, 'How long it lasts.'),
  warningSeconds: amount(1, 4, 'It is counted down for this long.'),
  text: text(30, 'Shown while it lasts.'),
  sound: ref('sounds', 'Played as it begins.').optional(),
});

const lookSchema = z.strictObject({
  light: colour(
    'Multiplies the light everywhere but in the zone, or with no zone round the Performer. Eyes and marks keep theirs.',
  ).default('#ffffff'),
  air: z
    .strictObject({
      shape: z.enum(AIR_SHAPES).describe('Of each speck.'),
      colour: colour('Of each speck.'),
      size: amount(0.05, 1, 'In u.'),
      riseSpeed: amount(-8, 8, 'In u/s. Below 0 they fall.'),
    })
    .optional()
    .describe('What drifts through the air.'),
});

/** A rule that holds for one Act, or for a whole challenge. Its blurb states the rule. */
export const houseRuleSchema = z.strictObject({
  ...identity,
  reward: text(70, 'What a player gets for playing under it, in words.'),
  prize: ref('rewards', 'The Headliner drops this as well, free.').optional(),
  modifiers: z.array(playerModifierSchema).max(4).default([]).describe('What it gives to every Performer.'),
  crowd: crowdSchema.prefault({}).describe('What it does to the crowd.'),
  ...powers,
  twists: z.array(twistSchema).max(4).default([]).describe('As those of a tier.'),
  stiltHeight: amount(0, 1.5, 'Everybody but a Headliner stands on stilts this tall, in u.').default(0),
  zone: zoneSchema
    .optional()
    .describe('A lit circle on the floor, until the Headliner falls. Triggers ask about it with the condition "zone".'),
  freeze: freezeSchema
    .optional()
    .describe('The music and the crowd stop now and then, until the Headliner comes. See the condition "freeze".'),
  look: lookSchema.prefault({}).describe('What can be seen of it.'),
});

export type HouseRule = Defined<typeof houseRuleSchema>;
