import type { DataTexture } from 'three';
import type { Content } from '../../../content/catalog';
import type { Costume } from '../../../content/schemas/costume';
import { MAX_PLAYERS } from '../../../sim/read';
import { createPoseTexture, type ModelBatch } from '../drawing/model-batch';
import type { ModelBatches } from '../drawing/model-batches';
import { OVERLAY_HOOKS } from '../drawing/model-shader';
import { buildMesh, DETAILS, type MeshData } from '../models/mesh-builder';
import { createRig, type Rig } from '../models/rig';
import { BONE_FLOATS, SkeletonPose } from '../models/skeleton-pose';

/** After every other layer's effects. */
const OVERLAY_ORDER = 1000;

/** One Performer's meshes, with a row of `poses` for each seat. */
export interface PerformerModel extends Rig {
  pose: SkeletonPose;
  /** By seat. */
  rows: readonly Float32Array[];
  poses: DataTexture;
  /** For the select screen and the end of a run. */
  closeUp: readonly ModelBatch[];
  /** The body in its place; then a translucent copy over everything, which shows only where the body is hidden. */
  inPlay: readonly ModelBatch[];
}

export function createSeatPoses(boneCount: number): Pick<PerformerModel, 'rows' | 'poses'> {
  const rowFloats = boneCount * BONE_FLOATS;
  const table = new Float32Array(rowFloats * MAX_PLAYERS);
  const rows = Array.from({ length: MAX_PLAYERS }, (_, seat) =>
    table.subarray(seat * rowFloats, (seat + 1) * rowFloats),
  );
  return { rows, poses: createPoseTexture(table, rowFloats) };
}

/** The two passes of a translucent copy that is drawn over everything. */
export function createOverlays(
  batches: ModelBatches,
  model: Rig['model'],
  mesh: MeshData,
  poses: DataTexture,
  uOpacity = { value: 1 },
): ModelBatch[] {
  return [1, 0].map((backing, pass) => {
    const uniforms = { uBacking: { value: backing }, uOpacity };
    const overlay = batches.createBatch(model, mesh, poses, MAX_PLAYERS, {
      ...OVERLAY_HOOKS,
      uniforms,
      blend: 'alpha',
      depthWrite: true,
    });
    overlay.mesh.renderOrder = OVERLAY_ORDER + pass;
    return overlay;
  });
}

export function* buildPerformerModel(
  content: Content,
  modelId: string,
  batches: ModelBatches,
  costume?: Costume,
): Generator<void, PerformerModel> {
  const rig = createRig(content, modelId);
  const { bones } = rig;
  const model = { ...rig.model, paints: { ...rig.model.paints, ...costume?.paints } };
  const { rows, poses } = createSeatPoses(bones.length);
  const closeUp = batches.createBatch(model, yield* buildMesh(model, bones, DETAILS.showpiece), poses, MAX_PLAYERS);
  const mesh = yield* buildMesh(model, bones, DETAILS.performer);
  const body = batches.createBatch(model, mesh, poses, MAX_PLAYERS);
  closeUp.mesh.castShadow = body.mesh.castShadow = true;
  const overlays = createOverlays(batches, model, mesh, poses);
  return {
    ...rig,
    pose: new SkeletonPose(bones, model.height),
    rows,
    poses,
    closeUp: [closeUp],
    inPlay: [body, ...overlays],
  };
}
