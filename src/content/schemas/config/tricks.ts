import { z } from 'zod';
import { amount, icon, ref, text, whole } from '../../fields';

/** What earns Applause. */
export const TRICKS = ['bounce', 'close-call', 'air-kill', 'crowd-hold', 'skittles', 'trampoline', 'cannon'] as const;
export type Trick = (typeof TRICKS)[number];

const trickSchema = z.strictObject({
  icon,
  calls: z.array(text(24, 'One call-out.')).min(1).max(6).describe('Called out in turn as the trick is repeated.'),
  applause: amount(0, 100, 'What it earns while it is fresh. The meter holds 100.'),
  wearShare: amount(0, 1, 'The share of its freshness that each showing uses up.'),
});

export const tricksSchema = z.strictObject({
  tricks: z.record(z.enum(TRICKS), trickSchema).describe('What each trick is worth.'),
  freshenSeconds: amount(1, 300, 'A trick that is quite stale is fresh again after this long.'),
  skittles: z
    .strictObject({
      reach: amount(0, 3, "From the Performer's middle, in u."),
      speed: amount(0, 18, 'At which a body of mass 1 is sent off, in u/s.'),
      heaviestMass: amount(0, 1000, 'Heavier bodies stand firm.'),
      safeSeconds: amount(0, 1, "Nobody can touch the Performer for this long after a slide's kick."),
    })
    .describe('A slide bowls over whoever is in its way.'),
  bounce: z
    .strictObject({
      height: amount(0.5, 10, 'Of the first one with Jump held, in u.'),
      keptShare: amount(0.1, 0.95, "Each has this share of the last one's height."),
      count: whole(1, 12, 'After this many without touching ground, the Performer drops into the crowd.'),
      reach: amount(0, 1, "Added to the Performer's radius, so that a near miss counts. In u."),
      depth: amount(0.1, 2, 'A head that is this far above the feet still counts, in u.'),
      safeSeconds: amount(0, 1, 'Nobody can touch the Performer for this long after one.'),
      strike: ref('strikes', "What it does to the head. Its damage grows with the crowd's health."),
    })
    .describe("Landing on an enemy's head."),
  ceilingHeight: amount(10, 26, 'No throw or jump takes the feet higher, so that they stay under the tent. In u.'),
  closeCallSeconds: amount(0.05, 1, 'To be on a mark this shortly before it lands, and get away, is a close call.'),
  airKillHeight: amount(0, 10, 'Kills count as in the air from this far above the ground, in u.'),
  riskRadius: amount(1, 20, 'Enemies this near are a risk, in u.'),
  holdCrowdCount: whole(1, 200, 'A hold that ends with this many of them about is a trick.'),
  drainPerSecond: amount(0, 100, 'Applause lost each second in safety.'),
  drainAfterSeconds: amount(0, 30, 'Safety is this long with no trick and nobody near.'),
  ovation: z
    .strictObject({
      seconds: amount(1, 15, 'How long the crowd stands and claps.'),
      tickets: whole(0, 200, 'Rained on the Performer, one at a time.'),
      rainHeight: amount(2, 20, 'They fall from this far above, in u.'),
      rainSpeed: amount(0, 20, 'They spread at up to this speed, in u/s.'),
    })
    .describe('What a full meter brings.'),
});
