// What a moving Performer does to the crowd: bouncing off heads, and bowling bodies over with a slide.
import type { World } from '../world';
import { bounceOnHead } from './head-bounce';
import { bowlOver, startSlide } from './skittles';
import { NO_LAUNCHER } from './trick-state';

/** After the crowd has moved and before it touches, so that a head which rises to the feet is bounced on too. */
export function meetBodies(world: World): void {
  const { player, tricks } = world.state;
  if (tricks.safeTicks > 0) tricks.safeTicks--;
  if (player.motor.didSlide) startSlide(world);
  if (player.motor.isSliding) bowlOver(world);
  else if (player.motor.y < player.motor.previousY && tricks.ride.cannon === NO_LAUNCHER) bounceOnHead(world);
}
