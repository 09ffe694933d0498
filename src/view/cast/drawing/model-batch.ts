import { Color, DataTexture, FloatType, RGBAFormat, type ShaderMaterial } from 'three';
import { geometryOf, type MeshData } from '../models/mesh-builder';
import { InstancedDraw } from './instanced-draw';

/** The attributes of one drawn body. Each renderer reuses its own. */
export class ModelInstance {
  x = 0;
  y = 0;
  z = 0;
  scale = 1;
  facingX = 0;
  facingZ = 1;
  /** In radians. */
  pitch = 0;
  /** It sways in a tower and darkens in a crush. */
  isInCrowd = false;
  /** In a crush it may look round at the lens. Never one whose facing gives away an attack. */
  glances = false;
  /** Into the table of poses; the former row is that of a clip that is fading out. */
  row = 0;
  formerRow = 0;
  formerShare = 0;
  /** From 0 to 1. Picks its tint and when it blinks. */
  seed = 0;
  look = 0;
  /** From 0 to 1. Shrinks its stock; at 1 its lights go out. */
  wear = 0;
  /** From 0 to 1. Shuts its eyes. */
  squint = 0;
  fadesInTheWay = false;
  /** Covers it by the share `wash`. */
  washColour = new Color(1, 1, 1);
  wash = 0;
}

export function createPoseTexture(rows: Float32Array, rowFloats: number): DataTexture {
  const texture = new DataTexture(rows, rowFloats / 4, rows.length / rowFloats, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}

/** Every body that is drawn with one mesh. */
export class ModelBatch extends InstancedDraw {
  readonly trianglesEach: number;
  /** Of a sphere about its feet that holds it in any pose, at scale 1. */
  readonly reach: number;

  constructor(data: MeshData, material: ShaderMaterial, capacity: number) {
    super(geometryOf(data), material, ['aPlace', 'aTurn', 'aPose', 'aLook', 'aWash'], capacity);
    this.trianglesEach = data.indices.length / 3;
    this.reach = 1.4 * Math.max(data.bounds.max.length(), data.bounds.min.length());
  }

  add(instance: ModelInstance): void {
    if (this.count === this.capacity) return;
    const { values } = this;
    let at = this.count++ * this.stride;
    values[at++] = instance.x;
    values[at++] = instance.y;
    values[at++] = instance.z;
    values[at++] = instance.scale;
    values[at++] = instance.facingX;
    values[at++] = instance.facingZ;
    values[at++] = instance.pitch;
    values[at++] = instance.isInCrowd ? (instance.glances ? 2 : 1) : 0;
    values[at++] = instance.row;
    values[at++] = instance.formerRow;
    values[at++] = instance.formerShare;
    values[at++] = instance.seed;
    values[at++] = instance.look;
    values[at++] = instance.wear;
    values[at++] = instance.squint;
    values[at++] = instance.fadesInTheWay ? 1 : 0;
    values[at++] = instance.washColour.r;
    values[at++] = instance.washColour.g;
    values[at++] = instance.washColour.b;
    values[at] = instance.wash;
  }
}
