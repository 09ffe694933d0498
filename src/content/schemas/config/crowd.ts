import { z } from 'zod';
import { amount, type Defined } from '../../fields';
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
  stragglerDistance: amount(10, 200, 'How far beyond the spawn band an enemy is brought back, in u.'),
  formations: z.record(
    z.enum(FORMATIONS),
    z.strictObject({
      spacing: amount(1, 5, 'From body to body, in body widths.'),
      width: amount(2, 200, 'Of its front, in u. A ring has none.').default(2),
      marchSeconds: amount(0, 60, 'How long it holds its course before it breaks up and gives chase.').default(0),
      marchSpeedMultiplier: amount(0.2, 3, 'On its speed while it holds its course.').default(1),
    }),
  ),
  slowPerBody: amount(0, 1, 'The share of speed that each touching body takes from the Performer.'),
  slowestShare: amount(0.1, 1, 'Bodies never slow the Performer below this share of full speed.'),
});

export type CrowdTuning = Defined<typeof crowdSchema>;
