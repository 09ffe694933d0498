import { z } from 'zod';
import { amount, type Defined, whole } from '../../fields';

const pulseSchema = z.strictObject({
  strong: amount(0, 1, 'The heavy, low motor, from 0 to 1.'),
  weak: amount(0, 1, 'The light, buzzing motor, from 0 to 1.'),
  seconds: amount(0.02, 0.39, 'How long it lasts, in s.'),
  priority: whole(0, 10, 'A pulse never cuts short one of a higher priority.'),
  cooldownSeconds: amount(0, 10, 'It is not played again this soon after it began, in s.'),
  scale: z
    .strictObject({
      from: amount(0, 1000, 'An event whose amount is less than this is not felt.'),
      fullAt: amount(0, 1000, 'The amount at which the pulse reaches its whole strength.'),
      least: amount(0, 1, 'The share of its strength that the pulse has at `from`.'),
    })
    .optional()
    .describe("Scales the pulse by the event's amount: percent of max health lost, fall speed, reach."),
  withinDistance: amount(1, 100, 'It fades to nothing at this distance from the Performer, in u.').optional(),
});

/** Ordinary hits and kills are not among these: they come by the hundred. */
const RUMBLE_EVENTS = [
  'player-hurt',
  'player-died',
  'player-dodged',
  'player-landed',
  'player-slid',
  'player-bowled',
  'player-bounced',
  'player-launched',
  'surf-started',
  'trapeze-released',
  'surge',
  'tower-fell',
  'avalanche',
  'act-start',
  'cannon-landed',
  'ovation',
  'twist',
  'attack-landed',
  'hold-instalment',
  'hold-completed',
  'hold-refused',
  'level-up',
  'item-gained',
  'showtime',
  'headliner-arrived',
  'headliner-defeated',
  'encore',
  'door-open',
  'victory',
] as const;

export const rumbleSchema = z.strictObject({
  pulses: z.partialRecord(z.enum(RUMBLE_EVENTS), pulseSchema).describe('The pulse that each event gives, if any.'),
  surf: z
    .strictObject({
      ride: pulseSchema.describe('Again and again over the heads, harder at speed.'),
      grip: pulseSchema.describe('Again and again once hands hurt, harder with their grip.'),
      jumped: pulseSchema.describe('For a jump off.'),
      dragged: pulseSchema.describe('For being dragged in.'),
    })
    .describe('Crowd-surfing.'),
  sample: pulseSchema.describe('Played as the player changes the strength of rumble.'),
});

export type Pulse = Defined<typeof pulseSchema>;
export type RumbleTuning = Defined<typeof rumbleSchema>;
