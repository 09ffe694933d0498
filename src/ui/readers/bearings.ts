import { headingOf, TAU, wrapAngle } from '../../core/maths';
import type { Point2, Point3, ScreenPoint } from '../../core/vectors';
import type { UiFrame } from './reader';

/** A thing nearer the edge than this counts as out of the picture. */
const IN_PICTURE_SHARE = 0.92;

const onScreen: ScreenPoint = { x: 0, y: 0, isBehind: false };

export function isInPicture({ project }: UiFrame, place: Point3): boolean {
  project(place, onScreen);
  return !onScreen.isBehind && Math.max(Math.abs(onScreen.x), Math.abs(onScreen.y)) < IN_PICTURE_SHARE;
}

/** Clockwise from straight ahead, from -180 to 180. Headings grow anticlockwise as the player sees them. */
export function degreesOfHeading({ cameraHeading }: UiFrame, heading: number): number {
  return Math.round((wrapAngle(cameraHeading - heading) / TAU) * 360);
}

/** As seen from the Performer. */
export function degreesToward(frame: UiFrame, { x, z }: Point2): number {
  const { motor } = frame.run.player;
  return degreesOfHeading(frame, headingOf(x - motor.x, z - motor.z));
}
