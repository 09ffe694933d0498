// Merges a model's parts into one mesh, ink outline included, at one level of detail.
import {
  Box3,
  BufferAttribute,
  Color,
  InstancedBufferGeometry,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Matrix3,
  type Matrix4,
  Vector3,
} from 'three';
import { type Model, type Paint, paintSchema } from '../../../content/schemas/model';
import type { Part } from '../../../content/schemas/model-part';
import type { Role } from '../../../content/schemas/motion';
import { clamp } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import { hullOf, surfaceOf } from './shapes';
import { type Bone, placementsOf } from './skeleton';
import type { Surface } from './sweep';

/** Sizes are shares of the model's height, so that a level looks the same on a giant as on a child. */
export interface MeshDetail {
  /** The sides of a circle as wide as the model is tall. */
  sides: number;
  fewestSides: number;
  smallestPart: number;
  smallestInkedPart: number;
  /** Rings between two points of a tube. With 1, rounded edges and pleats go too, and outlines are only shaded on. */
  curveSteps: number;
}

export const DETAILS = {
  showpiece: { sides: 38, fewestSides: 6, smallestPart: 0, smallestInkedPart: 0.03, curveSteps: 5 },
  performer: { sides: 24, fewestSides: 5, smallestPart: 0.025, smallestInkedPart: 0.07, curveSteps: 3 },
  prop: { sides: 18, fewestSides: 5, smallestPart: 0, smallestInkedPart: 0.12, curveSteps: 3 },
  near: { sides: 16, fewestSides: 4, smallestPart: 0, smallestInkedPart: 0.18, curveSteps: 2 },
  light: { sides: 11, fewestSides: 4, smallestPart: 0.18, smallestInkedPart: 0.18, curveSteps: 1 },
} as const satisfies Record<string, MeshDetail>;

/** The floats of one vertex, as [offset, count]. Colours are linear. */
export const VERTEX = {
  position: [0, 3],
  normal: [3, 3],
  /** Where the product of the two sines of this is negative, the second colour shows. */
  weave: [6, 2],
  /** Then the paint's tint. */
  firstColour: [8, 4],
  /** Then the paint's gloss. */
  secondColour: [12, 4],
  /** The bone; a bit for each look that has it; its glow, negative if it twinkles; its ink. */
  traits: [16, 4],
  /** The bone's pivot, then its reflex. */
  pivot: [20, 4],
} as const;
export const VERTEX_FLOATS = 24;

/** What the vertex shader does by itself with bones of these roles. */
export const REFLEXES = { eye: 1, eyes: 2, stock: 3 } as const satisfies Partial<Record<Role, number>>;

export interface MeshData {
  vertices: Float32Array;
  /** The outline's triangles come first. */
  indices: Uint32Array;
  inkIndexCount: number;
  /** At rest. */
  bounds: Box3;
}

const ALL_LOOKS = 255;
/** In vertices. */
const FIRST_CAPACITY = 2048;
const vector = new Vector3();
const normalMatrix = new Matrix3();
/** A hull is a second, inside-out copy. Inking a round part's own grazing edge is rougher, but costs no triangles. */
const Ink = { none: 0, thinnestHull: 0.5, edge: -1 };
/** A part smaller than this share of the model's height has a finer line. */
const BOLD_INK_SIZE = 0.22;
const ROUND_SHAPES: ReadonlySet<Part['shape']> = new Set(['sphere', 'capsule', 'tube']);

/** Yields after each part, so that loading can draw a frame. */
export function* buildMesh(model: Model, bones: readonly Bone[], detail: MeshDetail): Generator<void, MeshData> {
  const merged = new MergedMesh();
  const isLight = detail.curveSteps === 1;
  const sidesFor = (radius: number): number =>
    clamp(Math.round(detail.sides * Math.sqrt((2 * radius) / model.height)), detail.fewestSides, detail.sides);
  // Both sides of a mirrored bone have the same parts.
  const shapes = new Map<Part, { surface: Surface; size: number }>();
  const shapeOf = (part: Part): { surface: Surface; size: number } => {
    const surface = surfaceOf(part, { sidesFor, curveSteps: detail.curveSteps });
    return shapes.set(part, { surface, size: sizeOf(surface, part) / model.height }).get(part)!;
  };
  for (const [boneIndex, bone] of bones.entries()) {
    for (const part of bone.parts) {
      const { surface, size } = shapes.get(part) ?? shapeOf(part);
      const isKept = {
        auto: size >= detail.smallestPart,
        near: !isLight,

        always: true,
      }[part.detail];
      if (!isKept) continue;
      const paint = paintOf(model, part.paint);
      const isInked = paint.isInked && size >= detail.smallestInkedPart;
      const hull = isInked && !isLight ? hullOf(surface) : undefined;
      const skinInk = isInked && isLight && ROUND_SHAPES.has(part.shape) ? Ink.edge : Ink.none;
      const looks = part.looks?.reduce((bits, look) => bits | (1 << look), 0) ?? ALL_LOOKS;
      const reflex = (REFLEXES as Partial<Record<Role, number>>)[bone.role] ?? 0;
      const colours = [...new Color(paint.colour), paint.tint, ...new Color(paint.second), paint.gloss];
      const glow = paint.twinkles ? -paint.glow : paint.glow;
      const finish = (ink: number): Float32Array =>
        Float32Array.of(...colours, boneIndex, looks, glow, ink, ...bone.pivot, reflex);
      for (const placement of placementsOf(part, bone)) {
        merged.add(surface, placement, paint, finish(skinInk), merged.skinIndices);
        if (hull)
          merged.add(
            hull,
            placement,
            paint,
            finish(clamp(size / BOLD_INK_SIZE, Ink.thinnestHull, 1)),
            merged.inkIndices,
          );
      }
      yield;
    }
  }
  return merged.finish();
}

function paintOf(model: Model, name: string): Paint {
  if (Object.hasOwn(model.paints, name)) return model.paints[name];
  return paintSchema.parse({ colour: PALETTE[name as keyof typeof PALETTE] });
}

function sizeOf({ positions }: Surface, part: Part): number {
  const size = new Box3().setFromArray(positions).getSize(new Vector3());
  return Math.max(...size.multiply(new Vector3().fromArray(part.scale)));
}

/** Every pattern is one chequerboard. Each of its two coordinates is a * round + b * along + c; this lists both. */
function weaveOf({ pattern, count }: Paint): number[] {
  const bands = count * 2;
  return {
    plain: [0, 0, 0.5, 0, 0, 0.5],
    stripes: [bands, 0, 0.5, 0, 0, 0.5],
    hoops: [0, 0, 0.5, 0, bands, 0],
    checks: [bands, 0, 0, 0, count, 0],
    diamonds: [bands, count, 0, bands, -count, 0],
    spiral: [2, bands, 0, 0, 0, 0.5],
  }[pattern ?? 'plain'];
}

class MergedMesh {
  readonly skinIndices: number[] = [];
  readonly inkIndices: number[] = [];
  private vertices = new Float32Array(FIRST_CAPACITY * VERTEX_FLOATS);
  private readonly bounds = new Box3();
  private vertexCount = 0;

  add(surface: Surface, placement: Matrix4, paint: Paint, finish: Float32Array, indices: number[]): void {
    const first = this.vertexCount;
    this.vertexCount += surface.positions.length / 3;
    if (this.vertexCount * VERTEX_FLOATS > this.vertices.length) {
      const full = this.vertices;
      this.vertices = new Float32Array(2 * this.vertexCount * VERTEX_FLOATS);
      this.vertices.set(full);
    }
    const piece = this.vertices.subarray(first * VERTEX_FLOATS, this.vertexCount * VERTEX_FLOATS);
    placePositions(surface.positions, placement, piece, this.bounds);
    turnNormals(surface.normals, normalMatrix.getNormalMatrix(placement), piece);
    paintVertices(surface.uvs, weaveOf(paint), finish, piece);
    // A mirror turns triangles inside out.
    appendIndices(placement.determinant() < 0 ? surface.indices.toReversed() : surface.indices, first, indices);
  }

  finish(): MeshData {
    const { inkIndices, skinIndices, bounds } = this;
    const indices = new Uint32Array(inkIndices.length + skinIndices.length);
    indices.set(inkIndices);
    indices.set(skinIndices, inkIndices.length);
    const vertices = this.vertices.slice(0, this.vertexCount * VERTEX_FLOATS);
    return { vertices, indices, inkIndexCount: inkIndices.length, bounds };
  }
}

// Baking runs once, on a cold engine, which compiles these short loops far sooner than it would one long one.
function placePositions(positions: readonly number[], placement: Matrix4, piece: Float32Array, bounds: Box3): void {
  for (let from = 0, at = VERTEX.position[0]; from < positions.length; from += 3, at += VERTEX_FLOATS) {
    bounds.expandByPoint(vector.set(positions[from], positions[from + 1], positions[from + 2]).applyMatrix4(placement));
    piece[at] = vector.x;
    piece[at + 1] = vector.y;
    piece[at + 2] = vector.z;
  }
}

function turnNormals(normals: readonly number[], turn: Matrix3, piece: Float32Array): void {
  for (let from = 0, at = VERTEX.normal[0]; from < normals.length; from += 3, at += VERTEX_FLOATS) {
    vector.set(normals[from], normals[from + 1], normals[from + 2]).applyNormalMatrix(turn);
    piece[at] = vector.x;
    piece[at + 1] = vector.y;
    piece[at + 2] = vector.z;
  }
}

/** `finish` is all that follows the weave. */
function paintVertices(uvs: readonly number[], weave: number[], finish: Float32Array, piece: Float32Array): void {
  for (let from = 0, at = VERTEX.weave[0]; from < uvs.length; from += 2, at += VERTEX_FLOATS) {
    piece[at] = weave[0] * uvs[from] + weave[1] * uvs[from + 1] + weave[2];
    piece[at + 1] = weave[3] * uvs[from] + weave[4] * uvs[from + 1] + weave[5];
    piece.set(finish, at + 2);
  }
}

function appendIndices(own: readonly number[], firstVertex: number, all: number[]): void {
  for (let i = 0; i < own.length; i++) all.push(firstVertex + own[i]);
}

/** A mesh as the renderer takes it, with no instances yet. */
export function geometryOf({ vertices, indices }: MeshData): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry().setIndex(new BufferAttribute(indices, 1));
  const buffer = new InterleavedBuffer(vertices, VERTEX_FLOATS);
  for (const [name, [offset, size]] of Object.entries(VERTEX)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
  }
  return geometry;
}
