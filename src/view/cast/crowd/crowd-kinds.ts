import type { Content } from '../../../content/catalog';
import type { Model } from '../../../content/schemas/model';
import { POOL_CAPS } from '../../../sim/read';
import { createPoseTexture, type ModelBatch } from '../drawing/model-batch';
import type { ModelBatches } from '../drawing/model-batches';
import { MODEL_HOOKS } from '../drawing/model-shader';
import type { AnimatedEnemy } from '../enemy-animator';
import { buildMesh, DETAILS, type MeshData } from '../models/mesh-builder';
import { bakeRig } from '../models/rig';
import { CAST_BUDGETS } from './detail-budget';
import type { ImpostorSource } from './impostors';

/** Everything needed to draw one kind of enemy at any distance. */
export interface CrowdKind extends AnimatedEnemy, ImpostorSource {
  model: Model;
  near: ModelBatch;
  /** The same as `near` for a kind with a brain: there are few of each, so a second mesh would only cost a draw call. */
  light: ModelBatch;
  /** Of its impostors. */
  firstStrip: number;
  /** From its definitions, which differ in shape and so are slow to read for each body. */
  looks: number;
  scalePerRadius: number;
}

export function* buildCrowdKinds(content: Content, batches: ModelBatches): Generator<void, CrowdKind[]> {
  const kinds: CrowdKind[] = [];
  let firstStrip = 0;
  for (const enemy of [...content.enemies.list, ...content.elites.list]) {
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
    kinds.push({
      enemy,
      model,
      table,
      mesh,
      near,
      light,
      firstStrip,
      strideSeconds: clips.walk.seconds,
      looks: model.looks,
      scalePerRadius: 1 / model.radius,
      hasBrain: enemy.brain !== undefined,
    });
    firstStrip += model.looks;
  }
  return kinds;
}
