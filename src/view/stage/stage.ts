import { Color, Group, type WebGLRenderer } from 'three';
import type { Mood } from '../../content/schemas/mood';
import { CELL_SIZE } from '../../core/ground-grid';
import { secondsOf } from '../../core/time';
import { currentAct, NO_ENTITY, type RunView, showtimeAt, ticksIntoEncore } from '../../sim/read';
import { ease } from '../ease';
import type { Frame, ViewLayer } from '../layer';
import type { LoadingClock } from '../loading/loading-clock';
import { uploadInSlices } from '../loading/uploader';
import { QUALITY_PRESETS, type QualityPreset } from '../render/quality';
import type { Shading } from '../shading/shading';
import { Beams } from './air/beams';
import { Specks } from './air/specks';
import { CUTAWAY_RADIUS, isBehindGround } from './cutaway';
import { LightCues } from './light-cues';
import { applySky } from './materials/sky';
import { createStageMaterials, type StageMaterials } from './materials/stage-materials';
import { StageUniforms } from './materials/stage-uniforms';
import { applyMoodLight } from './mood-light';
import { createStandIns, Scenery, STAGE_ORDER } from './scenery';
import { designScenery, type SceneryDesign } from './scenery-design';
import { SceneryWorkers } from './scenery-workers';

/** The follow-spot's radius, and the distance where haze starts, in u. Performer select is darker. */
const HOUSE_LIGHTS: Record<Frame['mode'], { spotRadius: number; hazeStart: number; extraHazePerUnit: number }> = {
  title: { spotRadius: 5.5, hazeStart: 25, extraHazePerUnit: 0 },
  select: { spotRadius: 1.5, hazeStart: 7, extraHazePerUnit: 0.05 },
  play: { spotRadius: 3.6, hazeStart: 25, extraHazePerUnit: 0 },
};
/** In u. A camera above the haze looks through no more of it. */
const HAZE_TOP = 25;
const EXCITEMENT_EASE_SECONDS = 1.2;
const CUTAWAY_SECONDS = { opening: 0.08, closing: 0.35 };

/** The venue: the present Act's scenery, its light, and what drifts in its air. */
export class Stage implements ViewLayer {
  readonly root = new Group();
  /** What shows where nothing is drawn, as a display colour. */
  readonly backdrop = new Color();
  private readonly uniforms = new StageUniforms();
  private readonly lightCues = new LightCues(this.uniforms);
  private readonly workers = new SceneryWorkers();
  private readonly materials: StageMaterials;
  private readonly beams: Beams;
  private readonly specks: Specks;
  private current: { scenery: Scenery; actMood: Mood; mood: Mood } | undefined;

  constructor(
    private readonly shading: Shading,
    private readonly renderer: WebGLRenderer,
  ) {
    this.materials = createStageMaterials(shading, this.uniforms);
    this.beams = new Beams(shading, this.uniforms);
    this.specks = new Specks(shading, this.uniforms);
    this.root.add(this.beams.root, this.specks.root, createStandIns(this.materials));
    for (const object of [...this.beams.root.children, ...this.specks.root.children]) {
      object.frustumCulled = false;
      object.renderOrder = STAGE_ORDER / 2;
    }
  }

  /** Replaces the last Act's scenery with this one's. A restart in the same arena keeps it. */
  async load(world: RunView, preset: QualityPreset, clock: LoadingClock): Promise<void> {
    const { arena } = world.terrain;
    const actMood = world.content.moods.get(currentAct(world).mood);
    if (this.current?.scenery.arena === arena && this.current.actMood === actMood) return;
    const design = designScenery(world.content, arena, actMood.id);
    this.current?.scenery.dispose();
    this.current = undefined;
    const [plan, swatchPixels] = await clock.waitFor(
      Promise.all([this.workers.build(arena, design), this.workers.paint(design)]),
    );
    clock.report(0.7);
    const scenery = new Scenery(arena, plan, swatchPixels, this.materials);
    scenery.setAnisotropy(preset.anisotropy);
    await uploadInSlices(this.renderer, scenery.swatches, clock);
    await uploadInSlices(this.renderer, scenery.lightMap, clock);
    this.current = { scenery, actMood, mood: design.mood };
    this.root.add(scenery.root);
    this.light(scenery, design);
  }

  reset(): void {
    this.uniforms.uExcitement.value = this.uniforms.uCutaway.value = 0;
    this.lightCues.reset();
  }

  update(frame: Frame): void {
    if (!this.current) return;
    const { world, playerPosition, realDeltaSeconds, realSeconds, settings, quality, mode } = frame;
    const { scenery, mood } = this.current;
    const { uExcitement, uShowSeconds, uFlashes } = this.uniforms;
    const preset = QUALITY_PRESETS[quality];
    uExcitement.value = ease(uExcitement.value, excitementOf(world), EXCITEMENT_EASE_SECONDS, realDeltaSeconds);
    uShowSeconds.value += realDeltaSeconds * (1 + 1.5 * uExcitement.value);
    this.uniforms.uActSeconds.value = secondsOf(world.state.act.ticks - 1 + frame.alpha);
    uFlashes.value = settings.flashes;
    const { spotRadius, hazeStart, extraHazePerUnit } = HOUSE_LIGHTS[mode];
    this.shading.uniforms.uSpot.value.set(playerPosition.x, playerPosition.y, playerPosition.z, spotRadius);
    const clearAir = Math.max(0, this.shading.uniforms.uEye.value.y - HAZE_TOP);
    this.shading.uniforms.uFog.value.set(hazeStart + clearAir, mood.light.hazePerUnit + extraHazePerUnit);
    scenery.setAnisotropy(preset.anisotropy);
    scenery.turn({ real: realSeconds, act: this.uniforms.uActSeconds.value });
    scenery.placeRafts(world.state.act.rafts, world.state.tick, frame.alpha);
    this.lightCues.update(frame);
    this.cutAway(
      mode === 'play' && isBehindGround(scenery.arena, this.shading.uniforms.uEye.value, playerPosition),
      realDeltaSeconds,
    );
    this.specks.show(mood.air, preset.airShare);
  }

  private cutAway(isHidden: boolean, deltaSeconds: number): void {
    const { uCutaway } = this.uniforms;
    const seconds = isHidden ? CUTAWAY_SECONDS.opening : CUTAWAY_SECONDS.closing;
    uCutaway.value = ease(uCutaway.value, isHidden ? CUTAWAY_RADIUS : 0, seconds, deltaSeconds);
  }

  private light({ arena, groundMap, lightMap, swatches }: Scenery, { mood, shell }: SceneryDesign): void {
    const { uniforms, shading } = this;
    applyMoodLight(mood, shading.uniforms);
    shading.uniforms.uGroundMap.value = groundMap;
    shading.uniforms.uLightMap.value = lightMap;
    shading.uniforms.uGroundSpan.value = arena.cellsPerSide * CELL_SIZE;
    uniforms.uSwatches.value = swatches;
    uniforms.uArenaRadius.value = arena.radius;
    uniforms.uUplight.value.set(mood.tent.uplight);
    uniforms.uGloom.value.set(mood.tent.gloom);
    applySky(mood, shell, uniforms);
    this.backdrop.set(mood.light.haze).convertLinearToSRGB();
    this.beams.setMood(mood);
    this.specks.setMood(mood);
  }
}

/** From 0 in quiet play to 1 at the Encore. It speeds up the bulbs, the beams and the bleachers. */
function excitementOf(world: RunView): number {
  const { state, content } = world;
  if (state.phase === 'victory' || ticksIntoEncore(state.act, content.config.run) >= 0) return 1;
  if (showtimeAt(world, state.act.ticks)) return 0.7;
  return state.act.headlinerEntity === NO_ENTITY ? 0 : 0.5;
}
