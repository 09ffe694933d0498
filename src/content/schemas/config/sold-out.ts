import { z } from 'zod';
import { amount, identity, mention } from '../../fields';
import { actSchema } from '../act';

/** The endless mode. */
export const soldOutSchema = z.strictObject({
  name: identity.name,
  blurb: identity.blurb,
  icon: identity.icon,
  act: mention('acts', 'The Act of the run whose arena, rewards and music it borrows.'),
  schedule: actSchema.shape.schedule,
  opening: actSchema.shape.opening,
  showtimes: actSchema.shape.showtimes,
  elites: actSchema.shape.elites,
  damagePerMinute: amount(0, 5, "Each minute adds this share to enemies' damage."),
  overtimeHealthPerMinute: amount(
    0,
    5,
    "Each minute after the schedule's last cue adds this share to enemies' health.",
  ),
  headlinerEverySeconds: amount(30, 3600, "The run's Headliners come on in turn, each once the last has fallen."),
  headlinerHealthPerRound: amount(0, 20, 'Each time that they have all been on adds this share to their health.'),
});
