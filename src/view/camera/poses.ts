import { MathUtils } from 'three';
import { radians } from '../../core/maths';
import type { Point3 } from '../../core/vectors';

export interface Pose {
  eye: Point3;
  target: Point3;
  fieldOfViewDegrees?: number;
}

const FLIGHT_RADIANS_PER_SECOND = 0.045;
const FLIGHT_FIELD_OF_VIEW_DEGREES = 58;

const PORTRAIT_DISTANCE = 6.2;
const PORTRAIT_FIELD_OF_VIEW_DEGREES = 34;
/** Left of the middle, as a share of the half width of a 16:9 window; the interface keeps the right. */
const PORTRAIT_LEFT = 0.3;

/** In u. A model any nearer to the camera fades out. */
const NEAREST_CLOSE_UP = 4.5;
/** In heights of the subject. */
const CLOSE_UP_HALF_FRAME = 0.87;

function setPoint(point: Point3, x: number, y: number, z: number): void {
  point.x = x;
  point.y = y;
  point.z = z;
}

/** The title's flight. It stays inside the centre ring, where nothing is ever built, and looks across it and up. */
export function flyOverRing(seconds: number, ringRadius: number, out: Pose): void {
  const angle = Math.PI + seconds * FLIGHT_RADIANS_PER_SECOND;
  const radius = ringRadius * (0.8 + 0.08 * Math.sin(seconds * 0.09));
  const height = 5.2 + 1.6 * Math.sin(seconds * 0.13);
  setPoint(out.eye, Math.sin(angle) * radius, height, Math.cos(angle) * radius);
  setPoint(out.target, 0, height * 0.5 + 2.2, 0);
  out.fieldOfViewDegrees = FLIGHT_FIELD_OF_VIEW_DEGREES;
}

/** Performer select: the one at the origin, whole, above the row of choices and left of the panel. */
export function framePortrait(seconds: number, aspect: number, out: Pose): void {
  const halfHeight = PORTRAIT_DISTANCE * Math.tan(radians(PORTRAIT_FIELD_OF_VIEW_DEGREES / 2));
  const aside = halfHeight * Math.min(aspect, 16 / 9) * PORTRAIT_LEFT;
  setPoint(out.eye, aside + 0.35 * Math.sin(seconds * 0.2), 1.3, PORTRAIT_DISTANCE);
  setPoint(out.target, aside, 0.95, 0);
  out.fieldOfViewDegrees = PORTRAIT_FIELD_OF_VIEW_DEGREES;
}

/** A whole arena from under the roof's peak, for scenarios. */
export function poseFromAbove(arenaRadius: number): Pose {
  return {
    eye: { x: 0, y: arenaRadius * 1.25, z: -arenaRadius * 1.05 },
    target: { x: 0, y: 0, z: -arenaRadius * 0.14 },
    fieldOfViewDegrees: 62,
  };
}

/** A close look at something of a given height, from the side that `heading` points to. */
export function closeUp(feet: Point3, height: number, heading: number): Pose {
  const distance = Math.max(height * 2.4, NEAREST_CLOSE_UP);
  return {
    eye: { x: feet.x + Math.sin(heading) * distance, y: feet.y + height, z: feet.z + Math.cos(heading) * distance },
    target: { x: feet.x, y: feet.y + height * 0.55, z: feet.z },
    fieldOfViewDegrees: MathUtils.radToDeg(2 * Math.atan((height * CLOSE_UP_HALF_FRAME) / distance)),
  };
}
