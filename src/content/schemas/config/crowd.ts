import { z } from 'zod';
import { amount, type Defined, whole } from '../../fields';
import { FORMATIONS } from '../act';

export const crowdSchema = z.strictObject({
  agility: amount(0.5, 60, 'How fast a body takes up the velocity that it wants, per second.'),
  separation: amount(0.05, 1, 'The share of an overlap that is undone each tick. Too much, and a dense crowd shivers.'),
  stiffening: amount(0, 3, 'How much harder bodies push for each u of overlap. Too much makes a crush boil.'),
  braking: amount(0, 50, 'How strongly overlap ahead slows a body.'),
  paceSpread: amount(0, 0.5, 'How far walking speeds vary, as a share.'),
  gravity: amount(5, 100, 'In u/s each second.'),
  climbSpeed: amount(0.2, 12, 'Up walls and up each other, in u/s.'),
  contactTolerance: amount(0.1, 5, 'A wall contact reported farther than this from the body is discarded, in u.'),
  patienceSeconds: amount(0, 10, 'How long a body stands blocked before it climbs its neighbour.'),
  towerHeight: amount(0, 20, 'How high bodies pile beside the Performer, in u.'),
  towerRadius: amount(1, 30, 'How far from the Performer they pile, in u.'),
  heapSlope: amount(0.2, 5, 'How steeply a heap against a ledge falls away.'),
  emergeSeconds: amount(0.1, 5, 'From the warning on the floor until the enemy is out.'),
  spawnDistance: amount(5, 80, 'The least distance of a new enemy from the Performer, in u.'),
  spawnBandWidth: amount(1, 60, 'The depth of the band in which they arrive, in u.'),
  stragglerDistance: amount(2, 200, 'How far beyond the spawn band an enemy is brought back, in u.'),
  mostLargeBodies: whole(1, 10_000, 'While this many large bodies stand, the schedule sends no more without a brain.'),
  aheadShare: amount(0, 1, 'This share of arrivals come up in the way that the Performer is going.'),
  aheadDegrees: amount(10, 360, 'The width of the fan in which they do.'),
  interceptShare: amount(0, 1, 'This share of the crowd cuts corners, and makes for where the Performer will be.'),
  flankShare: amount(0, 1, 'This share goes round to one side.'),
  surge: z
    .strictObject({
      distance: amount(4, 40, 'From the Performer to the middle of the patch, in u.'),
      radius: amount(2, 20, 'Of the patch, in u.'),
      leastBodies: whole(1, 500, 'Fewer do not surge.'),
      warningSeconds: amount(0.2, 3, 'They crouch for this long first.'),
      seconds: amount(0.2, 6, 'How long they charge.'),
      speedMultiplier: amount(1, 4, 'On their speed.'),
      leadSeconds: amount(0, 3, 'They aim at where the Performer would be after this long.'),
    })
    .describe('A patch of the crowd crouches, and then charges in a straight line.'),
  towers: z
    .strictObject({
      distance: amount(3, 30, 'From where the Performer is about to be, in u.'),
      leadSeconds: amount(0, 4, 'How far ahead in time that is.'),
      callRadius: amount(4, 40, 'Bodies come from this far, in u.'),
      crowdShare: amount(0.05, 1, 'This share of those join, the nearest first. Under a prize, all do.'),
      leastBodies: whole(5, 500, 'Fewer build none.'),
      mostBodies: whole(5, 500, 'No more join.'),
      height: amount(2, 14, 'That they build toward, in u.'),
      radius: amount(1.5, 8, 'Of its foot, in u.'),
      pace: amount(1, 5, 'Builders run and climb this many times as fast.'),
      riseSeconds: amount(0.5, 20, 'For this long the builders neither touch nor are hit.'),
      standSeconds: amount(0.5, 60, 'After this much longer it falls toward the Performer.'),
      baitRadius: amount(0, 30, 'A Performer this near a hanging prize draws a tower under it, in u.'),
      ladderSeconds: amount(2, 60, 'Such a tower stands for this long, or until the prize is taken.'),
    })
    .describe('Part of the crowd gathers and climbs itself.'),
  formations: z.record(
    z.enum(FORMATIONS),
    z.strictObject({
      spacing: amount(1, 5, 'From body to body, in body widths.'),
      width: amount(2, 200, 'Of its front, in u. A ring has none.').default(2),
      marchSeconds: amount(0, 60, 'How long it holds its course before it breaks up and gives chase.').default(0),
      marchSpeedMultiplier: amount(0.2, 3, 'On its speed while it holds its course.').default(1),
      hurryPerRank: amount(0, 0.5, 'Each rank is faster than the one before by this share, and climbs it.').default(0),
    }),
  ),
  slowPerBody: amount(0, 1, 'The share of speed that each touching body takes from the Performer.'),
  slowestShare: amount(0.1, 1, 'Bodies never slow the Performer below this share of full speed.'),
});

export type CrowdTuning = Defined<typeof crowdSchema>;
