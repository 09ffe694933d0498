import { z } from 'zod';
import { amount, type Defined, whole } from '../../fields';

const easing = (what: string): z.ZodNumber => amount(0.01, 10, `Seconds in which ${what} covers 63% of its way.`);
const jolt = (what: string): z.ZodNumber => amount(0, 1, `The shake of ${what}, from 0 to 1.`);

const shakeSchema = z.strictObject({
  maxDegrees: amount(0, 10, 'How far a full shake turns the view.'),
  hertz: amount(1, 40, 'How fast it trembles.'),
  fullSeconds: amount(0.05, 3, 'How long a full shake takes to die away; a lesser one ends sooner.'),
  reach: amount(1, 200, 'Blasts and slams farther off than this do not shake, in u.'),
  hurt: jolt('the lightest hurt'),
  hurtPerHealth: amount(0, 0.1, 'Added for each percent of max health lost.'),
  blastPerRadius: amount(0, 0.5, "The shake of one's own blast, for each u of its radius."),
  maxBlast: jolt("one's own largest blast"),
  weaponRestSeconds: amount(0, 10, 'Weapons shake the view no more often than this.'),
  slamPerReach: amount(0, 0.5, "The shake of an enemy's attack, for each u of its reach."),
  maxSlam: jolt("an enemy's largest attack"),
  specialistKill: jolt("a specialist's death"),
  cannon: amount(0, 1, 'On being fired from a cannon, and on landing.'),
  dragged: jolt('being dragged off a surf'),
  surge: jolt("a surge's charge"),
  collapsePerBody: amount(0, 0.1, 'The shake of an avalanche or a falling tower, for each body in it.'),
  headlinerArrival: jolt("a Headliner's arrival"),
  headlinerDeath: jolt("a Headliner's death"),
});

const ceremonySchema = z.strictObject({
  entranceSeconds: amount(0.5, 10, "How long the camera admires a Headliner's entrance."),
  entranceGlanceDegrees: amount(0, 30, 'The most that it turns toward the Headliner. Movement does not turn with it.'),
  entrancePitchDegrees: amount(0, 45, 'The pitch that it eases to, so that a tall Headliner fits.'),
  entranceZoomOut: amount(1, 2, 'Multiplies the distance.'),
  entranceNarrowingDegrees: amount(0, 30, 'Taken from the field of view, so that the Headliner looms.'),
  ovationZoomOut: amount(1, 2, 'The camera draws back to this many times its distance, to show the clapping.'),
  dangerHealthShare: amount(0, 1, "Below this share of health, or near an attack's mark, the ceremony ends."),
  curtainCallDistance: amount(3, 20, 'From the bowing Performer, in u.'),
  curtainCallPitchDegrees: amount(0, 45, 'The pitch during the bow.'),
  easeSeconds: easing('the move into or out of a ceremony'),
});

export const cameraSchema = z.strictObject({
  pivotHeight: amount(0.5, 4, 'The camera orbits a point this far above the feet, in u.'),
  pitchDegrees: amount(0, 60, 'With nobody near.'),
  crowdedPitchDegrees: amount(0, 60, 'With the crowd all round.'),
  minPitchDegrees: amount(0, 30, 'The lowest that the player may choose.'),
  maxPitchDegrees: amount(30, 80, 'The highest that the player may choose.'),
  crowdRadius: amount(1, 30, 'Enemies within this many u count as closing in.'),
  crowdedCount: whole(1, 1000, 'This many of them give the crowded pitch.'),
  crowdedZoomOut: amount(1, 2, 'With the crowd all round, this multiplies the distance.'),
  crowdedWideningDegrees: amount(0, 20, 'And this is added to the field of view.'),
  crowdEaseSeconds: easing('the pitch'),
  giant: z
    .strictObject({
      nearDistance: amount(1, 30, 'A Headliner this near, in u, gets all the room.'),
      farDistance: amount(31, 80, 'One this far gets none.'),
      liftPerHeight: amount(0, 1, 'How far the camera rises for each u of its height.'),
      backPerHeight: amount(0, 2, 'How far it stands back for each.'),
      crowdedShare: amount(0, 1, "The share of the crowd's pitch that is kept meanwhile."),
    })
    .describe('Room in the picture for a Headliner.'),
  framing: z
    .strictObject({
      aheadPitchDegrees: amount(0, 55, 'The pitch with a Headliner ahead, or under a hanging prize.'),
      behindPitchDegrees: amount(0, 55, 'The pitch with a Headliner behind.'),
      mostDistance: amount(10, 60, 'It stands back no farther than this to hold both, in u.'),
      prizeDistance: amount(1, 40, 'A hanging prize with a tower under it is framed from this near, in u.'),
      easeSeconds: easing('the move to hold both'),
      releaseEaseSeconds: easing('the way back'),
    })
    .describe('Keeping a Headliner or a hanging prize in the picture with the Performer.'),
  lookAheadSeconds: amount(0, 1, 'The view leads the Performer by this much running.'),
  lookAheadEaseSeconds: easing('the lead'),
  heightEaseSeconds: easing('the height'),
  jumpShare: amount(0, 1, "The share of a jump's height that the camera follows."),
  maxHeightLag: amount(0.5, 6, 'The camera never trails the feet by more than this height, in u.'),
  followDegreesPerSecond: amount(0, 360, 'The fastest that a camera which follows by itself swings.'),
  followDelaySeconds: amount(0, 5, 'It waits this long after the player last looked round.'),
  clearance: amount(0.3, 0.8, 'The lens keeps this far from the bleachers and the roof, in u.'),
  comfortableDistance: amount(
    2,
    12,
    'When the bleachers would push it closer than this, the camera rises instead, in u.',
  ),
  wallShyness: amount(0, 2, 'How far the point that it orbits steps away from a wall beside the Performer, in u.'),
  leastDistance: amount(1, 6, 'It is never nearer to the Performer than this, in u.'),
  risenPitchDegrees: amount(45, 85, 'The pitch when it has risen all the way.'),
  risenLean: amount(0, 3, 'How far ahead it then looks, in u.'),
  riseEaseSeconds: easing('the rise'),
  releaseEaseSeconds: easing('the way back down'),
  shake: shakeSchema,
  rush: z
    .strictObject({
      wideningDegrees: amount(0, 30, 'Added to the field of view at top speed.'),
      easeSeconds: easing('the widening'),
    })
    .describe('The feel of speed in a slide or a flight.'),
  surf: z
    .strictObject({
      wideningDegrees: amount(0, 30, 'Added to the field of view, at the least.'),
      zoom: amount(0.6, 1.5, 'Multiplies the distance.'),
      lift: amount(0, 4, 'It rises this far, to show the heads ahead, in u.'),
      rollDegrees: amount(0, 15, 'It banks this far in the hardest turn.'),
      heightEaseSeconds: easing('the height, over bumpy heads,'),
      easeSeconds: easing('all this'),
    })
    .describe('Crowd-surfing. The shake setting scales all but the height.'),
  cannonAim: z
    .strictObject({
      aside: amount(0, 6, 'The view moves this far to the right, in u.'),
      lift: amount(0, 6, 'And this far up, in u.'),
      easeSeconds: easing('that move'),
    })
    .describe('Looking past a human cannon from inside it.'),
  ceremony: ceremonySchema,
});

export type CameraTuning = Defined<typeof cameraSchema>;
