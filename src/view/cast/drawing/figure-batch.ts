import { Color, DataTexture, FloatType, type IUniform, RGBAFormat, type ShaderMaterial, Vector3 } from 'three';
import type { Model } from '../../../content/schemas/model';
import type { MeshData } from '../models/mesh-builder';
import { geometryOf } from '../models/mesh-geometry';
import { eyeUniforms } from './eye-shader';
import type { Figure } from './figure';
import { Instances } from './instances';

export function createPoseTexture(rows: Float32Array, rowFloats: number): DataTexture {
  const texture = new DataTexture(rows, rowFloats / 4, rows.length / rowFloats, RGBAFormat, FloatType);
  texture.needsUpdate = true;
  return texture;
}

export function figureUniforms(model: Model, poses: DataTexture): Record<string, IUniform> {
  const inkWidth = Math.sqrt(model.height);
  return {
    ...eyeUniforms(model),
    uPoses: { value: poses },
    uTints: { value: model.tints.map((tint) => new Color(tint)) },
    uBuild: { value: new Vector3(model.height, 0.008 * inkWidth, 0.045 * inkWidth) },
  };
}

/** Every body that is drawn with one mesh. */
export class FigureBatch extends Instances {
  readonly trianglesEach: number;
  /** Of a sphere about its feet that holds it in any pose, at scale 1. */
  readonly reach: number;

  constructor(data: MeshData, material: ShaderMaterial, capacity: number) {
    super(geometryOf(data), material, ['aPlace', 'aTurn', 'aPose', 'aLook', 'aWash'], capacity);
    this.trianglesEach = data.indices.length / 3;
    this.reach = 1.4 * Math.max(data.bounds.max.length(), data.bounds.min.length());
  }

  add(figure: Figure): void {
    if (this.count === this.capacity) return;
    const { values } = this;
    let at = this.count++ * this.stride;
    values[at++] = figure.x;
    values[at++] = figure.y;
    values[at++] = figure.z;
    values[at++] = figure.scale;
    values[at++] = figure.facingX;
    values[at++] = figure.facingZ;
    values[at++] = figure.pitch;
    values[at++] = figure.isInCrowd ? (figure.glances ? 2 : 1) : 0;
    values[at++] = figure.row;
    values[at++] = figure.formerRow;
    values[at++] = figure.formerShare;
    values[at++] = figure.seed;
    values[at++] = figure.look;
    values[at++] = figure.wear;
    values[at++] = figure.squint;
    values[at++] = figure.fadesInTheWay ? 1 : 0;
    values[at++] = figure.washColour.r;
    values[at++] = figure.washColour.g;
    values[at++] = figure.washColour.b;
    values[at] = figure.wash;
  }
}
