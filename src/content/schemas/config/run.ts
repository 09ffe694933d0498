import { z } from 'zod';
import { MAX_ACTS } from '../../bill-choices';
import { amount, type Defined, ref } from '../../fields';

export const runSchema = z.strictObject({
  acts: z.array(ref('acts', 'An Act.')).min(1).max(MAX_ACTS).describe('In the order played.'),
  homeVenue: ref('venues', 'Where a first run starts, and where an Act with no venues is played.'),
  tiers: z.array(ref('tiers', 'A difficulty.')).min(1).max(9).describe('Easiest first.'),
  showtimeWarningSeconds: amount(0, 30, 'A Showtime is announced this long before it starts.'),
  showtimeSeconds: amount(1, 120, 'How long it lasts.'),
  showtimePressure: amount(1, 10, 'On the spawn rate and the cap during it.'),
  encoreDeadlineSeconds: amount(1, 600, "From the Headliner's arrival to Encore."),
  encoreGraceSeconds: amount(0, 120, "From Encore's start to its first step."),
  encoreStepSeconds: amount(1, 300, 'Between steps.'),
  encorePressurePerStep: amount(0, 5, 'Each step adds this share to the spawn rate and the cap.'),
  encoreStrengthPerStep: amount(0, 5, "Each step adds this share to enemies' health and damage."),
  encoreSpeedPerStep: amount(0, 1, 'Each step adds this share to the speed of arrivals without a brain.'),
  encoreMaxSpeedMultiplier: amount(1, 3, 'The most that the steps multiply that speed by.'),
  encoreDropsPerStep: amount(0, 5, 'Each step adds this share to drops.'),
  quickKillTicketsPerSecond: amount(0, 20, 'Paid for each second left before Encore when the Headliner falls.'),
  door: ref('rewards', 'The way out of an Act.'),
  doorGap: amount(0, 10, 'Between doors that stand side by side, in u.'),
  doorFallbackDistance: amount(2, 40, 'How far ahead of the Performer the door stands if it has no place, in u.'),
});

export type RunTuning = Defined<typeof runSchema>;
