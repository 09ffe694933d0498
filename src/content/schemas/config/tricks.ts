import { z } from 'zod';
import { amount, icon, ref, text, whole } from '../../fields';

/** What earns Applause. */
export const TRICKS = [
  'bounce',
  'close-call',
  'air-kill',
  'crowd-hold',
  'skittles',
  'trampoline',
  'cannon',
  'surf',
  'trapeze',
  'avalanche',
  'boost',
  'whirl',
  'rescue',
] as const;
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
  surf: z
    .strictObject({
      leastBodies: whole(1, 20, 'A slide rides this many or more, and bowls over fewer.'),
      heaviestMass: amount(0, 1000, 'Heavier bodies carry nobody.'),
      speedMultiplier: amount(1, 3, 'It cruises at this many times running speed.'),
      settling: amount(0, 10, 'How fast it returns to that speed, per second.'),
      speedPerDrop: amount(0, 10, 'Gained for each u down a heap, in u/s.'),
      slowingPerRise: amount(0, 10, 'Lost for each u up one, in u/s.'),
      turnDegreesPerSecond: amount(0, 720, 'How fast it can be steered.'),
      glideSeconds: amount(0, 1, 'It crosses a gap for this long.'),
      jumpHeight: amount(0.5, 10, 'Of a jump off the heads, in u.'),
      seconds: amount(0.5, 20, 'The grip of the hands goes from 0 to 1 in this long, and then drags the Performer in.'),
      gripDrag: amount(0, 0.9, 'The share of speed that a full grip takes.'),
      pinchGrip: amount(0, 1, 'From this grip on, the hands hurt like any touch.'),
      entryGrip: amount(0, 0.95, 'No surf starts above this grip.'),
      releaseSeconds: amount(0.5, 30, 'A full grip wears off after this long on the ground.'),
      strike: ref('strikes', "Its wake. Its damage grows with the crowd's health."),
    })
    .describe('Sliding onto heads and riding them.'),
  avalanche: z
    .strictObject({
      leastBodies: whole(1, 100, 'A pile has this many in its third layer or higher.'),
      baseKills: whole(1, 100, 'This many kills at its foot bring it down.'),
      radius: amount(1, 12, 'Those this near the last kill fall, in u.'),
      strike: ref('strikes', "What each does where it lands. Its damage grows with the crowd's health."),
    })
    .describe('Shooting out the foot of a pile.'),
  closeness: z
    .strictObject({
      farDamageShare: amount(0.05, 1, 'Far outside the light, enemies with no brain take this share of damage.'),
      fadeWidth: amount(0.5, 40, 'Damage falls to that share over this distance, in u.'),
      fullCount: whole(1, 500, 'Nearness is full with this many enemies in the light.'),
      nearnessBonus: amount(0, 10, 'Full nearness adds this to the multiplier on XP, Tickets and the Box Office.'),
      nearnessSeconds: amount(0.25, 30, 'Nearness falls from full to nothing in this long, and rises thrice as fast.'),
      flairBonus: amount(0, 10, 'Full flair adds this.'),
      flairPerApplause: amount(0, 1, "The share of full flair that each point of a trick's Applause gives."),
      flairSeconds: amount(1, 120, 'Full flair fades in this long.'),
      pointsPerApplause: amount(0, 1000, "Box Office for each point of a trick's Applause. A kill gives its XP."),
    })
    .describe('What nearness and tricks pay.'),
  victoryLap: z
    .strictObject({
      bonusMultiplier: amount(1, 5, 'On what nearness and flair add to the multiplier.'),
      gripShare: amount(0.1, 1, 'On how fast the hands grip a surfer.'),
      touchShare: amount(0.1, 1, 'On the damage of a touch.'),
      ticketsPerApplause: amount(0, 2, "Rained for each point of a trick's Applause."),
    })
    .describe("From a Headliner's fall until the Encore."),
  ceilingHeight: amount(10, 26, 'No throw or jump takes the feet higher, so that they stay under the tent. In u.'),
  closeCallSeconds: amount(0.05, 1, 'To be on a mark this shortly before it lands, and get away, is a close call.'),
  airKillHeight: amount(0, 10, 'Kills count as in the air from this far above the ground, in u.'),
  riskRadius: amount(1, 20, 'Of the light round the Performer, in u. Enemies in it are a risk, and pay.'),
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
