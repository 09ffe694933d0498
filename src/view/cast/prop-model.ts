import { Color } from 'three';
import type { Content } from '../../content/catalog';
import type { Model } from '../../content/schemas/model';
import type { Beam } from './drawing/beacons';
import { createPoseTexture, type ModelBatch } from './drawing/model-batch';
import type { ModelBatches } from './drawing/model-batches';
import { buildMesh, DETAILS } from './models/mesh-builder';
import type { PoseTable } from './models/pose-table';
import { bakeRig } from './models/rig';

/** In its own radii: past the first a prop takes its light mesh, and past the second it is not drawn. */
export const NEAR_RADII = 45;
export const SIGHT_RADII = 140;

/** A model that stands in one place, ready to be drawn many times. */
export interface PropModel {
  model: Model;
  table: PoseTable;
  near: ModelBatch;
  light: ModelBatch;
}

export function beamOf({ beacon }: Model, radius: number): Beam | undefined {
  return beacon && { ...beacon, colour: new Color(beacon.colour), radius };
}

export function* buildPropModel(
  content: Content,
  modelId: string,
  batches: ModelBatches,
  capacity: number,
): Generator<void, PropModel> {
  const { model, bones, table } = yield* bakeRig(content, modelId);
  const poses = createPoseTexture(table.rows, table.rowFloats);
  const near = batches.createBatch(model, yield* buildMesh(model, bones, DETAILS.prop), poses, capacity);
  const light = batches.createBatch(model, yield* buildMesh(model, bones, DETAILS.light), poses, capacity);
  near.mesh.castShadow = true;
  return { model, table, near, light };
}
