import { z } from 'zod';
import { amount, whole } from '../../fields';

export const armsSchema = z.strictObject({
  maxStrikesPerTick: whole(
    1,
    200,
    'When this many strikes wait to go off, a further one adds its damage to one of them.',
  ),
  maxStrikeDepth: whole(1, 8, 'A strike that was set off through more strikes than this is dropped.'),
  rehitSeconds: amount(0.05, 3, "A boomerang, a stampede or a strike's orbit hits one enemy no oftener."),
  burnPulseSeconds: amount(0.1, 2, 'A burn deals its damage this often.'),
  stunRestSeconds: amount(0, 10, 'After a stun an enemy cannot be stunned for this long.'),
  headlinerSlowShare: amount(0, 1, 'A Headliner feels this share of a slow. It is never stunned.'),
});
