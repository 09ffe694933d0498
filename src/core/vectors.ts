/** A place on the floor plan. */
export interface Point2 {
  x: number;
  z: number;
}

/** A place in the world; y is up. */
export interface Point3 extends Point2 {
  y: number;
}

/** From -1 to 1 across the picture, y up. Behind the camera, x and y still point the shorter way to it. */
export interface ScreenPoint {
  x: number;
  y: number;
  isBehind: boolean;
}
