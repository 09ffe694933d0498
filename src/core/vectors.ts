/** A place on the floor plan. */
export interface Point2 {
  x: number;
  z: number;
}

/** A place in the world; y is up. */
export interface Point3 extends Point2 {
  y: number;
}

export function copyPoint({ x, y, z }: Point3): Point3 {
  return { x, y, z };
}

/** From -1 to 1 across the picture, y up. Behind the camera, x and y still point the shorter way to it. */
export interface ScreenPoint {
  x: number;
  y: number;
  isBehind: boolean;
}

/** Literals of one shape share a layout in V8, and once any holds a non-number, each write to any of them allocates. */
export class ReusedPoint implements Point3 {
  x = 0;
  y = 0;
  z = 0;
}
