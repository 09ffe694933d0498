import { z } from 'zod';
import { amount, whole } from '../../fields';

export const pickupsSchema = z.strictObject({
  gemValues: z
    .array(whole(1, 100_000, 'In XP.'))
    .min(1)
    .max(6)
    .describe('The sizes of gem, smallest first.'),
  maxGems: whole(10, 1500, 'At this many, a gem that joins no neighbour takes the farthest one in.'),
  mergeFromCount: whole(0, 1500, 'With this many gems lying about, or this many Tickets, a drop joins a neighbour.'),
  mergeRadius: amount(0, 20, 'How near that neighbour must be, in u.'),
  treatHealShare: amount(0.01, 1, 'Of max health.'),
  fullTreatChanceUpToPerSecond: amount(
    1,
    10_000,
    'When more of the crowd than this fall each second, they share the Treats and Tickets of this many.',
  ),
  tossSpeed: amount(0, 20, 'How hard a drop is thrown up, in u/s.'),
  windBackSpeed: amount(0, 20, 'How fast a pulled drop first backs away, in u/s.'),
  pullAcceleration: amount(5, 500, 'In u/s each second.'),
  collectRadius: amount(0.2, 3, 'In u.'),
  interactRange: amount(0.5, 10, "From the Performer to a reward's edge, in u. The magnet never changes it."),
  interactGraceSeconds: amount(0, 5, 'A hold survives this long out of range.'),
});
