import { clamp } from '../core/maths';

export interface Tilt {
  x: number;
  y: number;
}

/** Worn sticks stop short of their rim, and must still reach full speed. */
const FULL_TILT = 0.95;

/**
 * Applies a round dead zone, in place. Only the length changes, so the angle is kept; it rises from 0 at the zone's
 * edge and never passes 1. An `exponent` above 1 gives finer control near the centre.
 */
export function shapeTilt(tilt: Tilt, deadZone: number, exponent = 1): void {
  const length = Math.hypot(tilt.x, tilt.y);
  const shaped = clamp((length - deadZone) / (FULL_TILT - deadZone), 0, 1) ** exponent;
  const scale = shaped > 0 ? shaped / length : 0;
  tilt.x *= scale;
  tilt.y *= scale;
}
