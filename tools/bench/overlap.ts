import type { World } from '../../src/sim/state/world';

/** Bodies are drawn up to this much larger than they are simulated. */
const DRAWN_RADIUS_MULTIPLIER = 1.1;

/** The share of bodies whose centre is within one drawn radius of another's, in 3D. It uses none of the game's grids. */
export function overlapShare({ members, components: { Body, Enemy }, content }: World): number {
  const bodies = members.Enemy.map((enemy) => ({
    x: Body.x[enemy],
    y: Body.y[enemy] + content.bestiary.list[Enemy.kind[enemy]].height / 2,
    z: Body.z[enemy],
    radius: Body.radius[enemy] * DRAWN_RADIUS_MULTIPLIER,
  })).sort((a, b) => a.x - b.x);
  const overlapping = new Set<object>();
  bodies.forEach((body, index) => {
    for (const direction of [-1, 1]) {
      for (let i = index + direction; bodies[i] && Math.abs(bodies[i].x - body.x) < body.radius; i += direction) {
        const other = bodies[i];
        if (Math.hypot(other.x - body.x, other.y - body.y, other.z - body.z) < body.radius)
          overlapping.add(body).add(other);
      }
    }
  });
  return overlapping.size / bodies.length;
}
