// Surfaces made of rings: everything round, from a sphere to a moustache.
import { CatmullRomCurve3, Vector3 } from 'three';
import { clamp, lerp, TAU } from '../../../core/maths';

/** An indexed triangle mesh. Its uvs run from 0 to 1, round it and along it. */
export interface Surface {
  positions: number[];
  normals: number[];
  uvs: number[];
  indices: number[];
}

/** A circle about `axis`, whose angle 0 points along `front`. The normal leans toward the axis by `rise`. */
interface Ring {
  centre: Vector3;
  axis: Vector3;
  front: Vector3;
  radius: number;
  outward: number;
  rise: number;
}

export interface Round {
  sides: number;
  arcRadians?: number;
  pleats?: number;
  pleatDepth?: number;
}

type Points = readonly (readonly number[])[];

/** A profile that bends by more than this keeps a sharp edge there. */
const CREASE_COSINE = 0.5;
const UP = new Vector3(0, 1, 0);
const FRONT = new Vector3(0, 0, 1);

function sweep(rings: readonly Ring[], { sides, arcRadians = TAU, pleats = 0, pleatDepth = 0 }: Round): Surface {
  const surface: Surface = { positions: [], normals: [], uvs: [], indices: [] };
  const gap = (row: number): number =>
    row === 0
      ? 0
      : Math.hypot(rings[row].centre.distanceTo(rings[row - 1].centre), rings[row].radius - rings[row - 1].radius);
  const length = rings.reduce((sum, _, row) => sum + gap(row), 0);
  const [left, spoke, tangent, vector] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];
  let travelled = 0;
  rings.forEach(({ centre, axis, front, radius, outward, rise }, row) => {
    travelled += gap(row);
    left.crossVectors(axis, front);
    for (let side = 0; side <= sides; side++) {
      const angle = (side / sides - 0.5) * arcRadians;
      const fold = pleats === 0 ? 0 : (side / sides) * pleats * TAU;
      const swell = pleats === 0 ? 1 : 1 + pleatDepth * Math.cos(fold);
      spoke.copy(front).multiplyScalar(Math.cos(angle)).addScaledVector(left, Math.sin(angle));
      vector.copy(centre).addScaledVector(spoke, radius * swell);
      surface.positions.push(vector.x, vector.y, vector.z);
      const foldSlope = (pleatDepth * pleats * TAU * Math.sin(fold)) / arcRadians;
      vector.copy(spoke).addScaledVector(tangent.crossVectors(axis, spoke), foldSlope).multiplyScalar(outward);
      vector.addScaledVector(axis, rise).normalize();
      surface.normals.push(vector.x, vector.y, vector.z);
      surface.uvs.push(side / sides, travelled / length);
      if (side === 0 || gap(row) === 0) continue;
      const corner = row * (sides + 1) + side;
      const below = corner - sides - 1;
      if (rings[row - 1].radius > 1e-6) surface.indices.push(below - 1, below, corner);
      if (radius > 1e-6) surface.indices.push(below - 1, corner, corner - 1);
    }
  });
  return surface;
}

/** Turns a profile of [radius, y] about the y axis. */
export function lathe(profile: Points, round: Round): Surface {
  const normalOf = (edge: number): [number, number] => {
    const [from, to] = [profile[edge], profile[edge + 1]];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    return [(to[1] - from[1]) / length, (from[0] - to[0]) / length];
  };
  const rings = profile.flatMap(([radius, y], index) => {
    const before = normalOf(Math.max(index - 1, 0));
    const after = normalOf(Math.min(index, profile.length - 2));
    const isCreased = before[0] * after[0] + before[1] * after[1] < CREASE_COSINE;
    const isBluntPole = radius < 1e-6 && Math.abs(before[1]) > 0.75;
    const smooth = isBluntPole ? [0, before[1]] : [before[0] + after[0], before[1] + after[1]];
    return (isCreased ? [before, after] : [smooth]).map(([outward, rise]) => ({
      centre: new Vector3(0, y, 0),
      axis: UP,
      front: FRONT,
      radius,
      outward,
      rise,
    }));
  });
  return sweep(rings, round);
}

/** A curve through points of [x, y, z, radius], with round ends. */
export function tube(path: Points, sides: number, stepsPerSpan: number): Surface {
  const curve = new CatmullRomCurve3(path.map(([x, y, z]) => new Vector3(x, y, z)));
  const steps = path.length === 2 ? 1 : (path.length - 1) * stepsPerSpan;
  const rings: Ring[] = [];
  for (let step = 0; step <= steps; step++) {
    const along = (step / steps) * (path.length - 1);
    const span = Math.min(Math.floor(along), path.length - 2);
    const axis = curve.getTangent(step / steps);
    const front = (rings.at(-1)?.front ?? (Math.abs(axis.z) < 0.9 ? FRONT : UP)).clone().projectOnPlane(axis);
    const radius = lerp(path[span][3], path[span + 1][3], along - span);
    rings.push({ centre: curve.getPoint(step / steps), axis, front: front.normalize(), radius, outward: 1, rise: 0 });
  }
  const capRings = clamp(Math.round(sides / 4), 1, 4);
  const cap = (end: Ring, sign: number): Ring[] =>
    Array.from({ length: end.radius > 0 ? capRings : 0 }, (_, index) => {
      const angle = ((index + 1) / capRings) * (Math.PI / 2);
      const [outward, rise] = [Math.cos(angle), sign * Math.sin(angle)];
      const centre = end.centre.clone().addScaledVector(end.axis, rise * end.radius);
      return { ...end, centre, radius: end.radius * outward, outward, rise };
    });
  return sweep([...cap(rings[0], -1).reverse(), ...rings, ...cap(rings[steps], 1)], { sides });
}
