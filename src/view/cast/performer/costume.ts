import type { DataTexture } from 'three';
import type { Content } from '../../../content/catalog';
import { createPoseTexture, type FigureBatch } from '../drawing/figure-batch';
import { OVERLAY_HOOKS } from '../drawing/figure-shader';
import type { Studio } from '../drawing/studio';
import { buildMesh, DETAILS } from '../models/mesh-builder';
import { BONE_FLOATS, Pose } from '../models/pose';
import { createRig, type Rig } from '../models/rig';

/** After every other layer's effects. */
const OVERLAY_ORDER = 1000;

/** One Performer's meshes, with the single pose that they share. */
export interface Costume extends Rig {
  pose: Pose;
  row: Float32Array;
  poses: DataTexture;
  /** For the select screen and the end of a run. */
  closeUp: readonly FigureBatch[];
  /** The body in its place; then a translucent copy over everything, which shows only where the body is hidden. */
  inPlay: readonly FigureBatch[];
}

export function* buildCostume(content: Content, modelId: string, studio: Studio): Generator<void, Costume> {
  const rig = createRig(content, modelId);
  const { model, bones } = rig;
  const row = new Float32Array(bones.length * BONE_FLOATS);
  const poses = createPoseTexture(row, row.length);
  const closeUp = studio.createBatch(model, yield* buildMesh(model, bones, DETAILS.showpiece), poses, 1);
  const mesh = yield* buildMesh(model, bones, DETAILS.performer);
  const body = studio.createBatch(model, mesh, poses, 1);
  closeUp.mesh.castShadow = body.mesh.castShadow = true;
  const overlays = [1, 0].map((backing, pass) => {
    const uniforms = { uBacking: { value: backing } };
    const overlay = studio.createBatch(model, mesh, poses, 1, {
      ...OVERLAY_HOOKS,
      uniforms,
      blend: 'alpha',
      depthWrite: true,
    });

    overlay.mesh.renderOrder = OVERLAY_ORDER + pass;
    return overlay;
  });
  return { ...rig, pose: new Pose(bones, model.height), row, poses, closeUp: [closeUp], inPlay: [body, ...overlays] };
}
