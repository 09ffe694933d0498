// The surface of each shape, about the part's own origin.
import { BoxGeometry, type BufferGeometry, ExtrudeGeometry, Shape, Vector2, Vector3 } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import type { Part } from '../../../content/schemas/model-part';
import { radians, TAU } from '../../../core/maths';
import { lathe, type Round, type Surface, tube } from './sweep';

export interface Fineness {
  /** How many sides a circle of this radius gets. */
  sidesFor(radius: number): number;
  /** Rings between two points of a tube. With 1, rounded edges and pleats go too. */
  curveSteps: number;
}

const STAR_PUFF = 0.3;
/** They are slow to make, and the same at every level of detail. */
const extrusions = new WeakMap<Part, Surface>();

export function surfaceOf(part: Part, fineness: Fineness): Surface {
  const sidesFor = (radius: number): number => fineness.sidesFor(radius * Math.max(...part.scale));
  switch (part.shape) {
    case 'sphere': {
      const sides = sidesFor(part.radius);
      const rows = Math.max(2, Math.round((sides * part.capDegrees) / 330));
      const from = radians(90 - part.capDegrees);
      return lathe(arc(0, part.radius, from, Math.PI / 2, rows), { sides });
    }
    case 'cylinder': {
      const { radius, topRadius = radius, height } = part;
      const profile = [[0, 0], [radius, 0], [topRadius, height], ...(topRadius > 0 ? [[0, height]] : [])];
      return lathe(profile, { sides: sidesFor(Math.max(radius, topRadius)) });
    }
    case 'capsule':
      return tube(
        [part.from, part.to].map((end) => [...end, part.radius]),
        sidesFor(part.radius),
        1,
      );
    case 'tube':
      return tube(part.path, sidesFor(Math.max(...part.path.map((point) => point[3]))), fineness.curveSteps);
    case 'lathe':
      return lathe(part.profile, roundOf(part, sidesFor(Math.max(...part.profile.map(([r]) => r))), fineness));
    case 'torus': {
      const profile = arc(part.radius, part.thickness, -Math.PI, Math.PI, sidesFor(part.thickness));
      return lathe(profile, roundOf(part, sidesFor(part.radius + part.thickness), fineness));
    }
    case 'box': {
      const [width, height, depth] = part.size;
      if (part.rounding === 0 || fineness.curveSteps === 1) return fromGeometry(new BoxGeometry(width, height, depth));
      return fromGeometry(new RoundedBoxGeometry(width, height, depth, 1, part.rounding));
    }
    case 'extrusion':
      return extrusions.get(part) ?? extrusions.set(part, extrusion(part.outline, part.depth)).get(part)!;
    case 'star':
      return star(part.radius, part.points, part.waist);
  }
}

function roundOf(part: Extract<Part, { pleats: number }>, circleSides: number, { curveSteps }: Fineness): Round {
  const pleats = curveSteps > 1 ? part.pleats : 0;
  const sides = Math.max(3, Math.ceil((circleSides * part.arcDegrees) / 360), pleats * Math.max(4, curveSteps + 1));
  return { sides, arcRadians: radians(part.arcDegrees), pleats, pleatDepth: part.pleatDepth };
}

function arc(centre: number, radius: number, from: number, to: number, steps: number): number[][] {
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = from + ((to - from) * step) / steps;
    return [centre + radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

function fromGeometry(geometry: BufferGeometry): Surface {
  const { position, normal, uv } = geometry.attributes;
  return {
    positions: [...position.array],
    normals: [...normal.array],
    uvs: [...uv.array],
    indices: geometry.index ? [...geometry.index.array] : Array.from({ length: position.count }, (_, index) => index),
  };
}

function extrusion(outline: readonly (readonly number[])[], depth: number): Surface {
  const shape = new Shape(outline.map(([x, y]) => new Vector2(x, y)));
  const geometry = new ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2);
  geometry.computeBoundingBox();
  const { min, max } = geometry.boundingBox!;
  const { position, uv } = geometry.attributes;
  for (let vertex = 0; vertex < position.count; vertex++) {
    const [x, y] = [position.getX(vertex), position.getY(vertex)];
    uv.setXY(vertex, (x - min.x) / (max.x - min.x), (y - min.y) / (max.y - min.y));
  }
  return fromGeometry(geometry);
}

/** Faceted, rising to a peak on each face, so that every point catches the light differently. */
function star(radius: number, points: number, waist: number): Surface {
  const surface: Surface = { positions: [], normals: [], uvs: [], indices: [] };
  const rim = (corner: number): Vector3 => {
    const angle = (corner * TAU) / (points * 2);
    return new Vector3(-Math.sin(angle), Math.cos(angle), 0).multiplyScalar(radius * (corner % 2 === 0 ? 1 : waist));
  };
  for (let corner = 0; corner < points * 2; corner++) {
    for (const face of [1, -1]) {
      const peak = new Vector3(0, 0, face * radius * STAR_PUFF);
      const [first, second] = face === 1 ? [rim(corner), rim(corner + 1)] : [rim(corner + 1), rim(corner)];
      const normal = first.clone().sub(peak).cross(second.clone().sub(peak)).normalize();
      for (const { x, y, z } of [peak, first, second]) {
        surface.indices.push(surface.indices.length);
        surface.positions.push(x, y, z);
        surface.normals.push(normal.x, normal.y, normal.z);
        surface.uvs.push(0.5 + x / radius / 2, 0.5 + y / radius / 2);
      }
    }
  }
  return surface;
}

/** The surface inside out, with one normal for each place, so that pushing it outward opens no cracks. */
export function hullOf({ positions, normals, indices }: Surface): Surface {
  const hull: Surface = { positions: [], normals: [], uvs: [], indices: [] };
  const vertexByPlace = new Map<number, number>();
  const welded: number[] = [];
  const step = (value: number): number => Math.round(value * 1000) + 65_536;
  for (let at = 0; at < positions.length; at += 3) {
    const key = (step(positions[at]) * 131_072 + step(positions[at + 1])) * 131_072 + step(positions[at + 2]);
    let vertex = vertexByPlace.get(key);
    if (vertex === undefined) {
      vertex = vertexByPlace.size;
      vertexByPlace.set(key, vertex);
      hull.positions.push(positions[at], positions[at + 1], positions[at + 2]);
      hull.normals.push(0, 0, 0);
      hull.uvs.push(0, 0);
    }
    for (let axis = 0; axis < 3; axis++) hull.normals[vertex * 3 + axis] += normals[at + axis];
    welded.push(vertex);
  }
  hull.indices = indices.map((vertex) => welded[vertex]).reverse();
  return hull;
}
