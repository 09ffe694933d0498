import {
  type BufferGeometry,
  type Camera,
  InstancedBufferGeometry,
  Line,
  Mesh,
  type Object3D,
  Points,
  type Scene,
} from 'three';
import type { Pipeline } from '../render/pipeline';
import type { LoadingClock } from './loading-clock';

/** Only the warm-up camera sees this layer. */
const WARM_UP_LAYER = 2;

export type Drawable = Mesh | Points | Line;

export interface WarmUpJob {
  pipeline: Pipeline;
  scene: Scene;
  camera: Camera;
  /** Those in the scene that have not been drawn yet. */
  drawables: readonly Drawable[];
}

export function listDrawables(scene: Scene): Drawable[] {
  const drawables: Drawable[] = [];
  scene.traverse((object) => {
    if (object instanceof Mesh || object instanceof Points || object instanceof Line) drawables.push(object);
  });
  return drawables;
}

/** Hidden things too, so that play adds no program. Where the driver can, it compiles them side by side. */
export async function compileShaders(
  { pipeline, scene, camera, drawables }: WarmUpJob,
  clock: LoadingClock,
): Promise<void> {
  const pending: Promise<unknown>[] = [];
  for (const drawable of drawables) {
    pending.push(pipeline.renderer.compileAsync(drawable, camera, scene));
    await clock.yieldIfDue();
  }
  await clock.waitFor(Promise.all(pending));
}

/** three skips a draw of no instances or no vertices, so an empty geometry is given some for the length of `draw`. */
function whileNotEmpty(geometry: BufferGeometry, draw: () => void): void {
  const { drawRange } = geometry;
  const hasNoVertices = drawRange.count === 0;
  const hasNoInstances = geometry instanceof InstancedBufferGeometry && geometry.instanceCount === 0;
  if (hasNoVertices) drawRange.count = Infinity;
  if (hasNoInstances) geometry.instanceCount = 1;
  draw();
  if (hasNoVertices) drawRange.count = 0;
  if (hasNoInstances) geometry.instanceCount = 0;
}

function warmUpAlone(pipeline: Pipeline, scene: Scene, camera: Camera, drawable: Drawable): void {
  const hidden: Object3D[] = [];
  for (let object: Object3D | null = drawable; object; object = object.parent) {
    if (!object.visible) hidden.push(object);
    object.visible = true;
  }
  const { frustumCulled } = drawable;
  drawable.frustumCulled = false;
  drawable.layers.enable(WARM_UP_LAYER);
  whileNotEmpty(drawable.geometry, () => pipeline.warmUp(scene, camera));
  drawable.layers.disable(WARM_UP_LAYER);
  drawable.frustumCulled = frustumCulled;
  for (const object of hidden) object.visible = false;
}

/** Draws each thing once, unseen, which uploads its buffers and textures a mesh at a time. */
export async function drawEachOnce(
  { pipeline, scene, camera, drawables }: WarmUpJob,
  clock: LoadingClock,
): Promise<void> {
  const warmUpCamera = camera.clone();
  warmUpCamera.layers.set(WARM_UP_LAYER);
  clock.inDriver(() => pipeline.warmUpBloom());
  for (const [index, drawable] of drawables.entries()) {
    clock.inDriver(() => warmUpAlone(pipeline, scene, warmUpCamera, drawable));
    clock.report(index / drawables.length);
    await clock.yieldIfDue();
  }
}
