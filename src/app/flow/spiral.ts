import type { Point2 } from '../../core/vectors';

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** One of `count` places that are spread evenly over a band round the origin. */
export function spiralPoint(index: number, count: number, innerRadius: number, outerRadius: number): Point2 {
  const radius = Math.sqrt(innerRadius ** 2 + ((outerRadius ** 2 - innerRadius ** 2) * index) / count);
  return { x: Math.sin(index * GOLDEN_ANGLE) * radius, z: Math.cos(index * GOLDEN_ANGLE) * radius };
}
