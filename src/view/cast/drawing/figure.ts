import { Color } from 'three';

/** How to draw one body this frame. Each drawer keeps one and fills it in again and again. */
export class Figure {
  x = 0;
  y = 0;
  z = 0;
  scale = 1;
  facingX = 0;
  facingZ = 1;
  /** In radians. */
  pitch = 0;
  /** It sways in a tower and darkens in a crush. */
  isInCrowd = false;
  /** In a crush it may look round at the lens. Never one whose facing gives away an attack. */
  glances = false;
  /** Into the table of poses; the former row is that of a clip that is fading out. */
  row = 0;
  formerRow = 0;
  formerShare = 0;
  /** From 0 to 1. Picks its tint and when it blinks. */
  seed = 0;
  look = 0;
  /** From 0 to 1. Shrinks its stock; at 1 its lights go out. */
  wear = 0;
  /** From 0 to 1. Shuts its eyes. */
  squint = 0;
  fadesInTheWay = false;
  /** Covers it by the share `wash`. */
  washColour = new Color(1, 1, 1);
  wash = 0;
}
