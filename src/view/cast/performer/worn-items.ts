import type { Content } from '../../../content/catalog';
import type { Role } from '../../../content/schemas/motion';
import { MAX_PLAYERS, type PlayerView } from '../../../sim/read';
import type { BakedModels } from '../../loading/baked-models';
import type { ModelBatch, ModelInstance } from '../drawing/model-batch';
import type { ModelBatches } from '../drawing/model-batches';
import { WORN_HOOKS } from '../drawing/model-shader';
import { buildMesh, DETAILS } from '../models/mesh-builder';
import { createRig } from '../models/rig';
import { BONE_FLOATS } from '../models/skeleton-pose';
import { createSeatPoses, type PerformerModel } from './performer-model';

/** Each takes a draw call. */
const MOST_WORN = 4;

export interface Wearable {
  id: string;
  model: string;
  joint: Role;
}

/** Each row has a copy of the wearer's bone for each of its own. */
export interface WornItem extends Pick<PerformerModel, 'rows' | 'poses'> {
  batch: ModelBatch;
}

export function listWearables(content: Content): Wearable[] {
  return content.items.list.flatMap(({ id, worn }) => (worn ? { id, ...worn } : []));
}

export function* buildWornItem(content: Content, item: Wearable, batches: ModelBatches): Generator<void, WornItem> {
  const { model, bones } = createRig(content, item.model);
  const { rows, poses } = createSeatPoses(bones.length);
  const batch = batches.createBatch(
    model,
    yield* buildMesh(model, bones, DETAILS.performer),
    poses,
    MAX_PLAYERS,
    WORN_HOOKS,
  );
  return { batch, rows, poses };
}

/** An item's origin goes to the pivot of the joint that it names, and it moves with that joint. */
export function drawWornItems(
  items: BakedModels<Wearable, WornItem>,
  { build, index: seat }: PlayerView,
  wearer: PerformerModel,
  instance: ModelInstance,
): void {
  let count = 0;
  for (let index = 0; index < items.things.length; index++) {
    const { id, joint } = items.things[index];
    if (!build.items.includes(id) || count++ >= MOST_WORN) continue;
    const { batch, rows, poses } = items.at(index);
    const row = rows[seat];
    const bone = Math.max(
      0,
      wearer.bones.findIndex(({ role }) => role === joint),
    );
    const { pivot } = wearer.bones[bone];
    for (let cell = 0; cell < row.length; cell++)
      row[cell] = wearer.rows[seat][bone * BONE_FLOATS + (cell % BONE_FLOATS)];
    for (let at = 0; at < row.length; at += 4)
      row[at + 3] += row[at] * pivot.x + row[at + 1] * pivot.y + row[at + 2] * pivot.z;
    poses.needsUpdate = true;
    batch.add(instance);
  }
}
