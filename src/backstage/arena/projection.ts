import type { Point3 } from '../../core/vectors';

/** In CSS pixels. `scale` is how many of them one u takes up there. */
export interface Pixel {
  x: number;
  y: number;
  scale: number;
}

/** The plan and the game's camera differ only in this. Undefined for a point that is out of view. */
export type Projection = (point: Point3) => Pixel | undefined;
