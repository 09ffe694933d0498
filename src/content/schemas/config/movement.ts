import { z } from 'zod';
import { amount, type Defined } from '../../fields';

const slideSchema = z.strictObject({
  kickMultiplier: amount(1, 3, 'It starts at this many times running speed.'),
  kickRestSeconds: amount(0, 10, 'One that starts sooner than this after a kick only keeps the speed that it has.'),
  shortestSeconds: amount(0, 1, 'A tap slides for this long.'),
  friction: amount(0, 60, 'In u/s each second.'),
  slopePull: amount(0, 200, 'On a slope of 45 degrees, in u/s each second. It slows a slide uphill.'),
  endShare: amount(0.1, 1, 'It ends below this share of running speed.'),
  maxSpeed: amount(5, 60, 'In u/s.'),
  turnDegreesPerSecond: amount(0, 720, 'How fast it can be steered, on the ground or in the air.'),
  airDrag: amount(0, 30, 'On speed carried into the air, in u/s each second.'),
});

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
  thrownGravityMultiplier: amount(1, 5, 'While rising off a head or a trampoline with the button released.'),
  slide: slideSchema.describe('The slide, and the speed that it carries into the air.'),
});

export type MovementTuning = Defined<typeof movementSchema>;
