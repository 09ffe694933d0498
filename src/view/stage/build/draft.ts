import { type BufferGeometry, Color, Matrix3, Matrix4, Triangle, Vector3 } from 'three';
import type { Part, Primitive, Spin, Surface } from '../scenery-plan';
import { Batch } from './batch';

export type Place = readonly [x: number, y: number, z: number];
export type Corner = readonly [x: number, y: number, z: number, u?: number, v?: number];
/** In u: the same all over, or by place in the draft's own space. */
export type Motion = number | ((place: Vector3) => number);

export interface Finish {
  /** Multiplies the swatch. */
  colour?: string;
  swatch?: number;
  /** How many times the swatch repeats along u and v. */
  repeat?: readonly [number, number];
  /** 0 takes the stage's light, 1 shows its own colour, and more shines. */
  glow?: number;
  swing?: Motion;
  flutter?: Motion;
}

export interface Bulb {
  colour: string;
  /** The glass's diameter, in u. */
  size: number;
  /** Its number along its string, by which the chase finds it. */
  order: number;
  swing?: number;
}

const parsedColours = new Map<string, Color>();
const place = new Vector3();
const normal = new Vector3();

function colourOf(name = '#ffffff'): Color {
  if (!parsedColours.has(name)) parsedColours.set(name, new Color(name));
  return parsedColours.get(name)!;
}

function motionAt(motion: Motion | undefined, local: Vector3): number {
  return typeof motion === 'function' ? motion(local) : (motion ?? 0);
}

/** Everything that moves together, gathered by look. */
interface Assembly {
  batches: Map<Part['look'], Batch>;
  spin?: Spin;
}

/** A place to build at. Moving it gives a new draft that adds to the same few draw calls. */
export class Draft {
  private readonly normalMatrix: Matrix3;

  private constructor(
    private readonly assemblies: Assembly[],
    private readonly assembly: Assembly,
    private readonly surface: Surface,
    private readonly matrix: Matrix4,
  ) {
    this.normalMatrix = new Matrix3().getNormalMatrix(matrix);
  }

  static begin(): Draft {
    const assembly = { batches: new Map() };
    return new Draft([assembly], assembly, 'dressing', new Matrix4());
  }

  on(surface: Surface): Draft {
    return new Draft(this.assemblies, this.assembly, surface, this.matrix);
  }

  /** The new z points along `heading`. */
  at(x: number, y: number, z: number, heading = 0): Draft {
    return this.moved(new Matrix4().makeRotationY(heading).setPosition(x, y, z));
  }

  /** Turns about x, so that y leans toward z. */
  tipped(angle: number): Draft {
    return this.moved(new Matrix4().makeRotationX(angle));
  }

  /** Turns about z, anticlockwise as seen from the front. */
  rolled(angle: number): Draft {
    return this.moved(new Matrix4().makeRotationZ(angle));
  }

  scaled(x: number, y = x, z = x): Draft {
    return this.moved(new Matrix4().makeScale(x, y, z));
  }

  /** What is built on the result turns about this draft's z, at the cost of draw calls of its own. */
  spinning(turnsPerMinute: number): Draft {
    const assembly = { batches: new Map(), spin: { placement: this.matrix.toArray(), turnsPerMinute } };
    this.assemblies.push(assembly);
    return new Draft(this.assemblies, assembly, this.surface, new Matrix4());
  }

  /** A flat figure, anticlockwise from the front, all of which can be seen from its first corner. */
  polygon(corners: readonly Corner[], finish: Finish): void {
    const batch = this.batch(this.surface, 'faces');
    const [a, b, c] = corners.slice(0, 3).map(([x, y, z]) => new Vector3(x, y, z));
    const facing = Triangle.getNormal(a, b, c, new Vector3());
    const first = batch.vertexCount;
    for (const [x, y, z, u = 0, v = 0] of corners)
      this.addVertex(batch, place.set(x, y, z), normal.copy(facing), u, v, finish);
    for (let i = 2; i < corners.length; i++) batch.indices.push(first, first + i - 1, first + i);
  }

  /** Any of three's indexed shapes. Their v runs upward, and a swatch's downward. */
  solid(geometry: BufferGeometry, finish: Finish): void {
    const batch = this.batch(this.surface, 'faces');
    const { position, normal: normals, uv } = geometry.attributes;
    for (const index of geometry.index!.array) batch.indices.push(batch.vertexCount + index);
    for (let i = 0; i < position.count; i++) {
      place.fromBufferAttribute(position, i);
      this.addVertex(batch, place, normal.fromBufferAttribute(normals, i), uv.getX(i), 1 - uv.getY(i), finish);
    }
  }

  bulb([x, y, z]: Place, { colour, size, order, swing = 0 }: Bulb): void {
    const { r, g, b } = colourOf(colour);
    place.set(x, y, z).applyMatrix4(this.matrix);
    this.batch('bulbs', 'bulbs').addVertex(place.x, place.y, place.z, r, g, b, size, order, swing);
  }

  rope(knots: readonly Place[], swing?: Motion): void {
    const batch = this.batch('ropes', 'ropes');
    for (let i = 1; i < knots.length; i++) {
      for (const knot of [knots[i - 1], knots[i]]) {
        const reach = motionAt(swing, place.fromArray(knot));
        place.applyMatrix4(this.matrix);
        batch.addVertex(place.x, place.y, place.z, reach, 0);
      }
    }
  }

  toParts(): Part[] {
    return this.assemblies.flatMap(({ batches }) => [...batches.values()].map((batch) => batch.toPart()));
  }

  private moved(change: Matrix4): Draft {
    return new Draft(this.assemblies, this.assembly, this.surface, change.premultiply(this.matrix));
  }

  private batch(look: Part['look'], primitive: Primitive): Batch {
    const { batches, spin } = this.assembly;
    if (!batches.has(look)) batches.set(look, new Batch(look, primitive, spin));
    return batches.get(look)!;
  }

  private addVertex(batch: Batch, local: Vector3, facing: Vector3, u: number, v: number, finish: Finish): void {
    const { swatch = 0, glow = 0, repeat: [acrossU, acrossV] = [1, 1] } = finish;
    const [swing, flutter] = [motionAt(finish.swing, local), motionAt(finish.flutter, local)];
    const { r, g, b } = colourOf(finish.colour);
    const { x, y, z } = local.applyMatrix4(this.matrix);
    facing.applyNormalMatrix(this.normalMatrix);
    // prettier-ignore
    batch.addVertex(x, y, z, facing.x, facing.y, facing.z, r, g, b, u * acrossU, v * acrossV, swatch, glow, swing, flutter);
  }
}
