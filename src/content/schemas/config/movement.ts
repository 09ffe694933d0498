import { z } from 'zod';
import { amount, type Defined } from '../../fields';

export const movementSchema = z.strictObject({
  radius: amount(0.2, 0.9, "The Performer's radius, in u."),
  height: amount(1, 3, "The Performer's height, in u."),
  speed: amount(1, 30, 'Running speed, in u/s.'),
  acceleration: amount(1, 300, 'On the ground, in u/s each second.'),
  airAcceleration: amount(0, 300, 'In the air, in u/s each second.'),
  turnDegreesPerSecond: amount(90, 3600, 'How fast the body turns to face its way.'),
  jumpHeight: amount(0.5, 10, 'With the button held, in u.'),
  gravity: amount(5, 100, 'In u/s each second.'),
  fallGravityMultiplier: amount(1, 5, 'While falling.'),
  releasedGravityMultiplier: amount(1, 5, 'While rising with the button released.'),
  coyoteSeconds: amount(0, 0.5, 'A jump still works this long after leaving a ledge.'),
  jumpBufferSeconds: amount(0, 0.5, 'A jump pressed this long before landing still works.'),
  stepHeight: amount(0.05, 1, 'The highest lip that is walked over, in u.'),
  slopeLimitDegrees: amount(5, 60, 'The steepest slope that is walked up.'),
});

export type MovementTuning = Defined<typeof movementSchema>;
