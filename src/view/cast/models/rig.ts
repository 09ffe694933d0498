import type { Content } from '../../../content/catalog';
import type { Model } from '../../../content/schemas/model';
import { type Clips, resolveClips } from './clips';
import { PoseTable } from './pose-table';
import { type Bone, buildSkeleton } from './skeleton';

/** A model, ready to be posed. */
export interface Rig {
  model: Model;
  bones: readonly Bone[];
  clips: Clips;
}

export interface BakedRig extends Rig {
  table: PoseTable;
}

export function createRig(content: Content, modelId: string): Rig {
  const model = content.models.get(modelId);
  return { model, bones: buildSkeleton(model), clips: resolveClips(model, content.motions.get(model.motion)) };
}

export function* bakeRig(content: Content, modelId: string): Generator<void, BakedRig> {
  const rig = createRig(content, modelId);
  const table = new PoseTable(rig.bones, rig.model.height, rig.clips);
  yield* table.bake();
  return { ...rig, table };
}
