import type { Content } from '../../../content/catalog';
import type { Enemy } from '../../../content/schemas/enemy';
import type { Model } from '../../../content/schemas/model';
import { POOL_CAPS } from '../../../sim/read';
import { createPoseTexture, type ModelBatch } from '../drawing/model-batch';
import type { ModelBatches } from '../drawing/model-batches';
import { MODEL_HOOKS } from '../drawing/model-shader';
import type { AnimatedEnemy } from '../enemy-animator';
import { buildMesh, DETAILS, type MeshData } from '../models/mesh-builder';
import { bakeRig } from '../models/rig';
import { CAST_BUDGETS } from './detail-budget';
import { bakeStrips, type ImpostorSource } from './impostors';

/** Everything needed to draw one kind of enemy at any distance. */
export interface CrowdKind extends AnimatedEnemy, ImpostorSource {
  model: Model;
  mesh: MeshData;
  near: ModelBatch;
  /** The same as `near` for a kind with a brain: there are few of each, so a second mesh would only cost a draw call. */
  light: ModelBatch;
  /** From its definitions, which differ in shape and so are slow to read for each body. */
  looks: number;
  scalePerRadius: number;
}

export function* buildCrowdKind(content: Content, enemy: Enemy, batches: ModelBatches): Generator<void, CrowdKind> {
  const { model, bones, clips, table } = yield* bakeRig(content, enemy.model);
  const poses = createPoseTexture(table.rows, table.rowFloats);
  const batchOf = (data: MeshData): ModelBatch => {
    const affordable = Math.ceil(CAST_BUDGETS.high.triangles / Math.max(1, data.indices.length / 3));
    return batches.createBatch(model, data, poses, Math.min(affordable, POOL_CAPS.Enemy), {
      ...MODEL_HOOKS,
      subject: 'crowd',
    });
  };
  const mesh = yield* buildMesh(model, bones, DETAILS.near);
  const near = batchOf(mesh);
  const light = enemy.brain ? near : batchOf(yield* buildMesh(model, bones, DETAILS.light));
  const strips = yield* bakeStrips(model, mesh, clips.walk.seconds);
  return {
    enemy,
    model,
    table,
    mesh,
    near,
    light,
    strips,
    firstStrip: 0,
    looks: model.looks,
    scalePerRadius: 1 / model.radius,
    hasBrain: enemy.brain !== undefined,
  };
}
