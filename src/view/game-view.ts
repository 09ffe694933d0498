import { type Object3D, Scene, Vector3 } from 'three';
import type { Content } from '../content/catalog';
import { JobQueue } from '../core/job-queue';
import { lerp } from '../core/maths';
import type { Point3, ScreenPoint } from '../core/vectors';
import type { RunView } from '../sim/read';
import { CameraRig } from './camera/camera-rig';
import type { Frame, ViewLayer } from './layer';
import { LoadingClock, type ProgressListener, type StageTiming } from './loading/loading-clock';
import { compileShaders, drawEachOnce, listDrawables } from './loading/warm-up';
import { AutoQuality } from './render/auto-quality';
import { type IdPictures, renderIds } from './render/id-pass';
import { Pipeline, type RenderStats } from './render/pipeline';
import { QUALITY_PRESETS } from './render/quality';
import { registerShadowCasters } from './render/shadow-map';
import type { Shading } from './shading/shading';
import { Stage } from './stage/stage';

const BAKING_MS_PER_FRAME = 2;

export type FrameInput = Pick<Frame, 'world' | 'alpha' | 'playDeltaSeconds' | 'realDeltaSeconds' | 'settings' | 'mode'>;

/** The whole 3D picture: the camera, the Big Top, the layers given to it, and the passes that draw them. */
export class GameView {
  readonly camera: CameraRig;
  readonly autoQuality = new AutoQuality({ quality: 'low', resolutionScale: 1 });
  /** How far between two ticks the last frame was. */
  alpha = 1;
  onContextLost: () => void = () => {};
  onContextRestored: () => void = () => {};
  /** Drawing could not be set up again after a lost context. */
  onRecoveryFailed: (error: unknown) => void = () => {};
  private readonly scene = new Scene();
  private readonly pipeline: Pipeline;
  private readonly stage: Stage;
  private readonly layers: readonly ViewLayer[];
  private readonly playerPosition = new Vector3();
  private readonly projected = new Vector3();
  private canvasSize: { width: number; height: number };
  private warmedUp = new WeakSet<Object3D>();
  private baking: Generator<void> | undefined;
  private hasCompiled = false;
  private realSeconds = 0;
  private isContextLost = false;
  /** Loads run one after another; nothing is drawn while any is under way. */
  private readonly loads = new JobQueue();
  private loadsUnderWay = 0;

  constructor(
    canvas: HTMLCanvasElement,
    content: Content,
    private readonly shading: Shading,
    layers: readonly ViewLayer[],
  ) {
    this.camera = new CameraRig(content.config.camera);
    this.pipeline = new Pipeline(canvas, shading.uniforms);
    this.stage = new Stage(shading, this.pipeline.renderer);
    this.layers = [this.stage, ...layers];
    this.scene.add(...this.layers.map((layer) => layer.root));
    this.scene.onBeforeRender = (_renderer, _scene, camera) => shading.beginPass(camera);
    // Only scenery has matrices that change: the other layers place their instances in shaders.
    this.scene.matrixWorldAutoUpdate = false;
    // Reading the size each frame would force a layout of the whole interface.
    this.canvasSize = canvas.getBoundingClientRect();
    new ResizeObserver(([entry]) => (this.canvasSize = entry.contentRect)).observe(canvas);
    canvas.addEventListener('webglcontextlost', () => {
      this.isContextLost = true;
      this.onContextLost();
    });
    canvas.addEventListener('webglcontextrestored', () => void this.recover().catch(this.onRecoveryFailed));
  }

  /**
   * Replaces the baked models with these and, once `whenLaid` says that the world has its arena, the scenery with that
   * of the present Act. The main thread sees to the models while workers see to the arena and the scenery.
   */
  prepare(
    world: RunView,
    whenLaid: Promise<void>,
    models: ReadonlySet<string>,
    onProgress: ProgressListener,
  ): Promise<StageTiming[]> {
    return this.load(onProgress, async (clock) => {
      const sceneryClock = new LoadingClock(() => {});
      const preset = QUALITY_PRESETS[this.autoQuality.level.quality];
      const whenRaised = whenLaid.then(() =>
        sceneryClock.stage('Building the scenery', 1, () => this.stage.load(world, preset, sceneryClock)),
      );
      await Promise.all([whenRaised, this.prepareModels(models, whenRaised, clock)]);
      clock.timings.push(...sceneryClock.timings);
      this.cutTo(world);
      registerShadowCasters(this.scene);
      await clock.stage('Hanging the bunting', 0.1, () => this.warmUp(clock));
    });
  }

  /** Forgets whatever was under way, for another moment in the scenery that stands. */
  cutTo({ state, player }: RunView): void {
    for (const layer of this.layers) layer.reset();
    // A continued run looks where it last did.
    this.camera.reset(state.act.ticks > 0 ? player.aimHeading : player.motor.heading);
  }

  /** Bakes these models a little in each frame. One that is drawn before its turn is baked at once. */
  bakeSoon(models: ReadonlySet<string>): void {
    this.baking = this.buildSteps(models);
  }

  /** Moves the camera and the layers on by one frame, without drawing. */
  update(input: FrameInput): void {
    if (this.loadsUnderWay > 0) return;
    const { world, alpha, playDeltaSeconds, realDeltaSeconds, settings, mode } = input;
    const { playerPosition, camera } = this;
    const { uniforms } = this.shading;
    const { x, y, z, previousX, previousY, previousZ } = world.player.motor;
    playerPosition.set(lerp(previousX, x, alpha), lerp(previousY, y, alpha), lerp(previousZ, z, alpha));
    this.alpha = alpha;
    this.realSeconds += realDeltaSeconds;
    this.fitCanvas();
    const frame: Frame = {
      world,
      alpha,
      playDeltaSeconds,
      realDeltaSeconds,
      settings,
      quality: this.autoQuality.level.quality,
      mode,
      playerPosition,
      realSeconds: this.realSeconds,
      camera: camera.lens,
    };
    camera.update(frame);
    uniforms.uSeconds.value = this.realSeconds;
    uniforms.uEye.value.copy(camera.lens.position);
    this.bakeALittle();
    for (const layer of this.layers) layer.update(frame);
    this.stage.root.updateMatrixWorld();
  }

  render(): void {
    if (this.loadsUnderWay > 0 || this.isContextLost) return;
    this.pipeline.renderer.setClearColor(this.stage.backdrop);
    this.pipeline.render(this.scene, this.camera.lens);
  }

  /** The present frame as ids, at this size in pixels. */
  renderIds(size: { width: number; height: number }): IdPictures {
    return renderIds(this.pipeline.renderer, this.scene, this.camera.lens, this.shading.uniforms, size);
  }

  /** What `render` has drawn. The browser clears it once the present task ends. */
  copyPicture(): Promise<ImageBitmap> {
    return createImageBitmap(this.pipeline.renderer.domElement);
  }

  /** Blocks until what `render` asked for has been drawn. Only for measuring: it keeps script and card from overlapping. */
  waitForPicture(): void {
    const gl = this.pipeline.renderer.getContext();
    // Browsers turn `finish` into a mere flush.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  }

  /** The graphics card, as far as the browser tells, and the pixels drawn. */
  describeOutput(): { card: string; width: number; height: number } {
    const gl = this.pipeline.renderer.getContext();
    const name = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
    return { card: String(gl.getParameter(name)), width: gl.drawingBufferWidth, height: gl.drawingBufferHeight };
  }

  renderStats(): RenderStats {
    return this.pipeline.stats();
  }

  project(point: Point3, out: ScreenPoint = { x: 0, y: 0, isBehind: false }): ScreenPoint {
    const { lens } = this.camera;
    const place = this.projected.copy(point).applyMatrix4(lens.matrixWorldInverse);
    out.isBehind = place.z > 0;
    place.z = -Math.max(Math.abs(place.z), lens.near);
    place.applyMatrix4(lens.projectionMatrix);
    out.x = place.x;
    out.y = place.y;
    return out;
  }

  private fitCanvas(): void {
    const { quality, scale } = this.autoQuality.level;
    const preset = QUALITY_PRESETS[quality];
    const ratio = Math.min(devicePixelRatio, preset.maxPixelRatio) * scale;
    const width = Math.max(1, Math.round(this.canvasSize.width * ratio));
    const height = Math.max(1, Math.round(this.canvasSize.height * ratio));
    this.pipeline.configure(preset, width, height);
    this.camera.lens.aspect = width / height;
  }

  private async load(
    onProgress: ProgressListener,
    work: (clock: LoadingClock) => Promise<void>,
  ): Promise<StageTiming[]> {
    this.loadsUnderWay++;
    const load = this.loads.add(async () => {
      const clock = new LoadingClock(onProgress);
      await work(clock);
      return clock.timings;
    });
    return load.finally(() => this.loadsUnderWay--);
  }

  private *buildSteps(models: ReadonlySet<string>): Generator<void> {
    for (const layer of this.layers) yield* layer.build?.(models) ?? [];
  }

  private async prepareModels(
    models: ReadonlySet<string>,
    whenRaised: Promise<void>,
    clock: LoadingClock,
  ): Promise<void> {
    this.baking = undefined;
    for (const layer of this.layers) layer.keepOnly?.(models);
    await clock.stage('Dressing the cast', 0.3, async () => {
      for (const _step of this.buildSteps(models)) await clock.yieldIfDue();
    });
    // Later loads have no shader to compile, and a draw would send the last scenery's freed textures again.
    if (!this.hasCompiled) await clock.stage('Focusing the lights', 0.3, () => this.warmUp(clock));
    this.hasCompiled = true;
    await clock.stage('Raising the tent', 0.3, () => clock.waitFor(whenRaised));
  }

  private bakeALittle(): void {
    const start = performance.now();
    while (this.baking && performance.now() - start < BAKING_MS_PER_FRAME) {
      if (this.baking.next().done) this.baking = undefined;
    }
  }

  private async warmUp(clock: LoadingClock): Promise<void> {
    if (this.isContextLost) return;
    const { pipeline, scene, warmedUp } = this;
    const drawables = listDrawables(scene).filter((drawable) => !warmedUp.has(drawable));
    const job = { pipeline, scene, camera: this.camera.lens, drawables };
    this.fitCanvas();
    await compileShaders(job, clock);
    await drawEachOnce(job, clock);
    for (const drawable of drawables) warmedUp.add(drawable);
  }

  /** Every buffer and texture is still held as data, so a new context only needs them sent again. */
  private async recover(): Promise<void> {
    this.isContextLost = false;
    this.warmedUp = new WeakSet();
    await this.load(
      () => {},
      (clock) => this.warmUp(clock),
    );
    this.onContextRestored();
  }
}
