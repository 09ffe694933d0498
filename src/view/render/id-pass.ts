// Draws the frame again as ids, so that a tool can measure how much of it each subject takes.
import {
  Color,
  type PerspectiveCamera,
  type Scene,
  ShaderMaterial,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { listDrawables } from '../loading/warm-up';
import { SUBJECT_IDS } from '../shading/shading';
import type { SharedUniforms } from '../shading/uniforms';

/** The view of the Headliner alone is this many times as wide and as tall, so that it holds what the frame cuts off. */
export const WIDE_VIEW_SCALE = 3;

/** RGBA bytes, top row first, with the channels of `SUBJECT_IDS`. */
export interface IdPictures {
  frame: Uint8Array;
  headlinerAlone: Uint8Array;
  /** The same as `headlinerAlone`, in the wide view. */
  headlinerWhole: Uint8Array;
}

export function renderIds(
  renderer: WebGLRenderer,
  scene: Scene,
  lens: PerspectiveCamera,
  uniforms: SharedUniforms,
  { width, height }: { width: number; height: number },
): IdPictures {
  const target = new WebGLRenderTarget(width, height, { stencilBuffer: true });
  const draw = (camera: PerspectiveCamera): Uint8Array => {
    renderer.render(scene, camera);
    const pixels = new Uint8Array(width * height * 4);
    renderer.readRenderTargetPixels(target, 0, 0, width, height, pixels);
    return flipRows(pixels, width * 4);
  };
  const viewport = uniforms.uViewport.value.clone();
  const backdrop = renderer.getClearColor(new Color());
  uniforms.uViewport.value.set(width, height);
  uniforms.uIsIdPass.value = true;
  renderer.setClearColor(SUBJECT_IDS.other);
  renderer.setRenderTarget(target);
  const frame = draw(lens);

  const others = listDrawables(scene)
    .map(({ material }) => material)
    .filter((material) => material instanceof ShaderMaterial)
    .filter((material) => material.visible && material.uniforms.uSubjectId.value !== SUBJECT_IDS.headliner);
  for (const material of others) material.visible = false;
  const wideLens = lens.clone();
  wideLens.zoom /= WIDE_VIEW_SCALE;
  wideLens.updateProjectionMatrix();
  const pictures = { frame, headlinerAlone: draw(lens), headlinerWhole: draw(wideLens) };

  for (const material of others) material.visible = true;
  renderer.setRenderTarget(null);
  renderer.setClearColor(backdrop);
  uniforms.uIsIdPass.value = false;
  uniforms.uViewport.value.copy(viewport);
  target.dispose();
  return pictures;
}

function flipRows(pixels: Uint8Array, rowBytes: number): Uint8Array {
  const flipped = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at += rowBytes) {
    flipped.set(pixels.subarray(at, at + rowBytes), pixels.length - at - rowBytes);
  }
  return flipped;
}
