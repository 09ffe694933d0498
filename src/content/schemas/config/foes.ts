import { z } from 'zod';
import { amount, whole } from '../../fields';

export const foesSchema = z.strictObject({
  punishMultiplier: amount(1, 5, 'On the damage that an enemy takes in the pause after its attack.'),
  shieldedDamageShare: amount(0, 1, 'The share of damage that gets through a shield.'),
  mendAfterSeconds: amount(0, 30, 'An enemy that mends starts this long after its last hit.'),
  guardRange: amount(2, 60, 'A guard heeds a Performer this far beyond its round, in u.'),
  waitsAtMarks: whole(1, 200, 'A specialist holds its attack while this many marks are aimed at its Performer.'),
  lootInterestShare: amount(0, 5, 'A thief that is caught drops this share more than it took.'),
});
