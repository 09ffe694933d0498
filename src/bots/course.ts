// The ways that a bot might run, and what speaks for and against each.
import { cos, length2, sin, TAU } from '../core/maths';
import type { Point2 } from '../core/vectors';

const COMPASS_POINTS = 16;

export interface Course extends Point2 {
  /** How far it can run this way before a wall or the barrier, in u. */
  room: number;
  danger: number;
  appeal: number;
}

/** Unit directions round the compass, and last of all standing still. */
export function createCourses(): Course[] {
  const headings = Array.from({ length: COMPASS_POINTS }, (_, point) => (point * TAU) / COMPASS_POINTS);
  const directions = [...headings.map((heading) => ({ x: sin(heading), z: cos(heading) })), { x: 0, z: 0 }];
  return directions.map((direction) => ({ ...direction, room: 0, danger: 0, appeal: 0 }));
}

/** Favours each course by how well it agrees with a direction, which need not be of unit length. */
export function attract(courses: readonly Course[], x: number, z: number, strength: number): void {
  const scale = strength / (length2(x, z) + 1e-6);
  for (const course of courses) course.appeal += (course.x * x + course.z * z) * scale;
}

export function bestOf(courses: readonly Course[], caution: number): Course {
  const merit = (course: Course): number => course.appeal - course.danger * caution;
  return courses.reduce((best, course) => (merit(course) > merit(best) ? course : best));
}
