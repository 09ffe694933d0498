/** A place on the floor plan. */
export interface Point2 {
  x: number;
  z: number;
}

/** A place in the world; y is up. */
export interface Point3 extends Point2 {
  y: number;
}
