import { type BufferGeometry, Matrix3, Matrix4, Triangle, Vector3 } from 'three';
import { colourOf } from '../../colours';
import { LAYOUTS, type Movement, type SceneryMesh, type Primitive, type Spin, type Surface } from '../scenery-plan';

/** The growing arrays of one draw call. */
class GeometryBuffer {
  readonly indices: number[] = [];
  vertexCount = 0;
  private readonly values: number[] = [];

  constructor(
    private readonly look: SceneryMesh['look'],
    private readonly primitive: Primitive,
    private readonly movement: Movement = {},
  ) {}

  /** Takes the numbers of every attribute, in the order of the layout. */
  addVertex(...values: number[]): void {
    this.values.push(...values);
    this.vertexCount++;
  }

  toMesh(): SceneryMesh {
    const { look, primitive, movement, values, vertexCount } = this;
    const stride = values.length / vertexCount;
    const attributes: SceneryMesh['attributes'] = {};
    let offset = 0;
    for (const [name, size] of Object.entries(LAYOUTS[primitive])) {
      const array = (attributes[name] = new Float32Array(vertexCount * size));
      for (let i = 0; i < array.length; i++) array[i] = values[Math.floor(i / size) * stride + offset + (i % size)];
      offset += size;
    }
    return {
      look,
      primitive,
      ...movement,
      attributes,
      indices: primitive === 'faces' ? Uint32Array.from(this.indices) : undefined,
    };
  }
}

export type Place = readonly [x: number, y: number, z: number];
export type Corner = readonly [x: number, y: number, z: number, u?: number, v?: number];
/** In u: the same all over, or by place in the writer's own space. */
export type Motion = number | ((place: Vector3) => number);

export interface FaceStyle {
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

/** Over twice what a shipped venue has. They bound the time and the draw calls that any content can take. */
const MAX_VERTICES = 300_000;
const MAX_SPINNING_GROUPS = 8;

const place = new Vector3();
const normal = new Vector3();

function motionAt(motion: Motion | undefined, local: Vector3): number {
  return typeof motion === 'function' ? motion(local) : (motion ?? 0);
}

/** The geometry that moves together, one buffer for each material. */
interface MeshGroup {
  batches: Map<SceneryMesh['look'], GeometryBuffer>;
  movement?: Movement;
}

/** Adds shapes at a transform. Moving it gives a new writer that adds to the same buffers. */
export class MeshWriter {
  private readonly normalMatrix: Matrix3;
  private readonly isMirrored: boolean;

  private constructor(
    private readonly groups: MeshGroup[],
    private readonly group: MeshGroup,
    private readonly surface: Surface,
    private readonly matrix: Matrix4,
  ) {
    this.normalMatrix = new Matrix3().getNormalMatrix(matrix);
    this.isMirrored = matrix.determinant() < 0;
  }

  static begin(): MeshWriter {
    const group = { batches: new Map() };
    return new MeshWriter([group], group, 'dressing', new Matrix4());
  }

  /** Builders of props stop when it is. */
  get isFull(): boolean {
    let vertexCount = 0;
    for (const { batches } of this.groups) for (const batch of batches.values()) vertexCount += batch.vertexCount;
    return vertexCount > MAX_VERTICES;
  }

  /** How much it enlarges what is built on it. */
  get size(): number {
    return this.matrix.getMaxScaleOnAxis();
  }

  on(surface: Surface): MeshWriter {
    return new MeshWriter(this.groups, this.group, surface, this.matrix);
  }

  /** The new z points along `heading`. */
  at(x: number, y: number, z: number, heading = 0): MeshWriter {
    return this.moved(new Matrix4().makeRotationY(heading).setPosition(x, y, z));
  }

  /** Turns about x, so that y leans toward z. */
  tipped(angle: number): MeshWriter {
    return this.moved(new Matrix4().makeRotationX(angle));
  }

  /** Turns about z, anticlockwise as seen from the front. */
  rolled(angle: number): MeshWriter {
    return this.moved(new Matrix4().makeRotationZ(angle));
  }

  scaled(x: number, y = x, z = x): MeshWriter {
    return this.moved(new Matrix4().makeScale(x, y, z));
  }

  /** What is built on the result spins about this writer's z, and takes draw calls of its own. Within a spin, or after too many, it stands still. */
  spinning(turnsPerMinute: number, clock: Spin['clock'] = 'real'): MeshWriter {
    if (this.group.movement || (clock === 'real' && this.groups.length > MAX_SPINNING_GROUPS)) return this;
    return this.movingBy({ spin: { placement: this.matrix.toArray(), turnsPerMinute, clock } });
  }

  asRaft(): MeshWriter {
    return this.movingBy({ isRaft: true });
  }

  /** The same about this writer's y, toward a rising heading. */
  circling(turnsPerMinute: number, clock?: Spin['clock']): MeshWriter {
    return this.tipped(-Math.PI / 2)
      .spinning(turnsPerMinute, clock)
      .tipped(Math.PI / 2);
  }

  /** A flat polygon, anticlockwise from the front, all of which can be seen from its first corner. */
  polygon(corners: readonly Corner[], style: FaceStyle): void {
    const batch = this.batch(this.surface, 'faces');
    const [a, b, c] = corners.slice(0, 3).map(([x, y, z]) => new Vector3(x, y, z));
    const facing = Triangle.getNormal(a, b, c, new Vector3());
    const first = batch.vertexCount;
    for (const [x, y, z, u = 0, v = 0] of corners)
      this.addVertex(batch, place.set(x, y, z), normal.copy(facing), u, v, style);
    for (let i = 2; i < corners.length; i++) this.addTriangle(batch, first, first + i - 1, first + i);
  }

  /** Any of three's indexed shapes. Their v runs upward, and a swatch's downward. */
  solid(geometry: BufferGeometry, style: FaceStyle): void {
    const batch = this.batch(this.surface, 'faces');
    const { position, normal: normals, uv } = geometry.attributes;
    const { vertexCount: first } = batch;
    const corners = geometry.index!.array;
    for (let i = 0; i < corners.length; i += 3)
      this.addTriangle(batch, first + corners[i], first + corners[i + 1], first + corners[i + 2]);
    for (let i = 0; i < position.count; i++) {
      place.fromBufferAttribute(position, i);
      this.addVertex(batch, place, normal.fromBufferAttribute(normals, i), uv.getX(i), 1 - uv.getY(i), style);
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

  toMeshes(): SceneryMesh[] {
    return this.groups.flatMap(({ batches }) => [...batches.values()].map((batch) => batch.toMesh()));
  }

  moved(change: Matrix4): MeshWriter {
    return new MeshWriter(this.groups, this.group, this.surface, this.matrix.clone().multiply(change));
  }

  private movingBy(movement: Movement): MeshWriter {
    const group = { batches: new Map(), movement };
    this.groups.push(group);
    return new MeshWriter(this.groups, group, this.surface, new Matrix4());
  }

  private batch(look: SceneryMesh['look'], primitive: Primitive): GeometryBuffer {
    const { batches, movement } = this.group;
    if (!batches.has(look)) batches.set(look, new GeometryBuffer(look, primitive, movement));
    return batches.get(look)!;
  }

  /** A mirror image is wound the other way, or it would be lit from behind. */
  private addTriangle({ indices }: GeometryBuffer, a: number, b: number, c: number): void {
    if (this.isMirrored) indices.push(a, c, b);
    else indices.push(a, b, c);
  }

  private addVertex(
    batch: GeometryBuffer,
    local: Vector3,
    facing: Vector3,
    u: number,
    v: number,
    style: FaceStyle,
  ): void {
    const { swatch = 0, glow = 0, repeat: [acrossU, acrossV] = [1, 1] } = style;
    const [swing, flutter] = [motionAt(style.swing, local), motionAt(style.flutter, local)];
    const { r, g, b } = colourOf(style.colour ?? '#ffffff');
    const { x, y, z } = local.applyMatrix4(this.matrix);
    facing.applyNormalMatrix(this.normalMatrix);
    // prettier-ignore
    batch.addVertex(x, y, z, facing.x, facing.y, facing.z, r, g, b, u * acrossU, v * acrossV, swatch, glow, swing, flutter);
  }
}
