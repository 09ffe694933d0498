import { lerp } from '../core/maths';

/** Moves toward a goal by the same amount in a given time, however that time is cut into frames. */
export function ease(value: number, goal: number, easeSeconds: number, deltaSeconds: number): number {
  return lerp(goal, value, Math.exp(-deltaSeconds / easeSeconds));
}
