import type { CameraTuning } from '../../content/schemas/config/camera';
import { clamp, lerp, radians, wrapAngle } from '../../core/maths';

/** From 0 with nobody near to 1 in a crush. */
export function crowdingOf(nearEnemies: number, tuning: CameraTuning): number {
  return Math.min(nearEnemies / tuning.crowdedCount, 1);
}

export function restingPitch(crowding: number, tuning: CameraTuning): number {
  return radians(lerp(tuning.pitchDegrees, tuning.crowdedPitchDegrees, crowding));
}

export function limitPitch(pitch: number, tuning: CameraTuning): number {
  return clamp(pitch, radians(tuning.minPitchDegrees), radians(tuning.maxPitchDegrees));
}

/** The height to follow: only a share of a jump, but all of a fall below the place last stood on. */
export function followedHeight(feetY: number, lastGroundY: number, tuning: CameraTuning): number {
  return feetY > lastGroundY ? lerp(lastGroundY, feetY, tuning.jumpShare) : feetY;
}

/**
 * How fast a camera that follows by itself swings, in radians a second. Movement is relative to the camera, so only
 * the sideways part of a run turns it: running toward the lens must not spin the view.
 */
export function followTurnRate(heading: number, runHeading: number, speedShare: number, tuning: CameraTuning): number {
  const sideways = Math.sin(wrapAngle(runHeading - heading));
  return sideways * Math.min(speedShare, 1) * radians(tuning.followDegreesPerSecond);
}
