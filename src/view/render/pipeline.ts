import { type Camera, LinearSRGBColorSpace, type Scene, WebGLRenderer, WebGLRenderTarget } from 'three';
import type { SharedUniforms } from '../shading/uniforms';
import { Bloom } from './bloom';
import { QUALITY_PRESETS, type QualityPreset } from './quality';
import { throwShaderError } from './shader-error';
import { ShadowMap } from './shadow-map';

/** Summed over all the passes of the last frame. */
export interface RenderStats {
  drawCalls: number;
  triangles: number;
  programs: number;
  geometries: number;
  textures: number;
}

/** The passes of a frame: shadows, the scene and bloom, as far as the preset asks for them. */
export class Pipeline {
  readonly renderer: WebGLRenderer;
  private preset: QualityPreset = QUALITY_PRESETS.low;
  private picture: WebGLRenderTarget | null = null;
  private readonly bloom = new Bloom();
  private readonly shadowMap: ShadowMap;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly uniforms: SharedUniforms,
  ) {
    this.renderer = new WebGLRenderer({ canvas, stencil: true, powerPreference: 'high-performance' });
    // The materials write display colours. With no conversion left to three, canvas and target share their programs.
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.info.autoReset = false;
    this.renderer.debug.onShaderError = throwShaderError;
    this.shadowMap = new ShadowMap(uniforms);
  }

  /** Does nothing unless something has changed. The size is in drawn pixels. */
  configure(preset: QualityPreset, width: number, height: number): void {
    const viewport = this.uniforms.uViewport.value;
    if (preset === this.preset && width === viewport.x && height === viewport.y) return;
    this.preset = preset;
    viewport.set(width, height);
    this.renderer.setSize(width, height, false);
    this.shadowMap.resize(preset.shadowMapSize);
    this.bloom.resize(width, height, preset.bloomLevels);
    this.picture?.dispose();
    const { samples, bloomLevels } = preset;
    this.picture =
      bloomLevels > 0
        ? new WebGLRenderTarget(width, height, {
            samples,
            stencilBuffer: true,
            resolveDepthBuffer: false,
            resolveStencilBuffer: false,
          })
        : null;
  }

  render(scene: Scene, camera: Camera): void {
    const { renderer, picture } = this;
    renderer.info.reset();
    this.shadowMap.render(renderer, scene);
    renderer.setRenderTarget(picture);
    renderer.render(scene, camera);
    if (picture) this.bloom.present(renderer, picture);
  }

  /**
   * Draws one pixel, at most, of whatever is visible. Drivers finish a program only at its first draw, and three
   * uploads a geometry only then.
   */
  warmUp(scene: Scene, camera: Camera): void {
    const { renderer, picture } = this;
    const { x: width, y: height } = this.uniforms.uViewport.value;
    picture?.scissor.set(0, 0, 1, 1);
    if (picture) picture.scissorTest = true;
    renderer.setScissor(0, 0, 1, 1);
    renderer.setScissorTest(true);
    renderer.setRenderTarget(picture);
    renderer.render(scene, camera);
    picture?.scissor.set(0, 0, width, height);
    renderer.setScissorTest(false);
  }

  warmUpBloom(): void {
    this.bloom.warmUp(this.renderer);
  }

  stats(): RenderStats {
    const { render, memory, programs } = this.renderer.info;
    return {
      drawCalls: render.calls,
      triangles: render.triangles,
      programs: programs?.length ?? 0,
      geometries: memory.geometries,
      textures: memory.textures,
    };
  }
}
