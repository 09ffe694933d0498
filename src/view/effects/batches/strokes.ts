import { type Color, MathUtils, Vector3 } from 'three';
import { type Stroke, STROKE_STYLES } from '../../../content/schemas/flourish';
import { colourOf } from '../../colours';
import type { Shading } from '../../shading/shading';
import type { EffectContext } from '../effect-context';
import type { Emitter } from '../emitter';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { EffectBatch } from '../pools/effect-batch';
import { NO_ROOM, putColour, putVector, takeVector } from '../pools/instance-pool';
import { createStrokeMaterial, ON_TOP_SEED } from './stroke-material';

/** Where a ribbon has been laid up to. */
export class RibbonEnd {
  static readonly FLOATS = 7;
  readonly position = new Vector3();
  /** Zero at the start of a ribbon. */
  readonly direction = new Vector3();
  seconds = 0;

  load(rows: Float32Array, row: number): void {
    takeVector(rows, row * RibbonEnd.FLOATS, this.position);
    takeVector(rows, row * RibbonEnd.FLOATS + 3, this.direction);
    this.seconds = rows[row * RibbonEnd.FLOATS + 6];
  }

  store(rows: Float32Array, row: number): void {
    putVector(rows, row * RibbonEnd.FLOATS, this.position);
    putVector(rows, row * RibbonEnd.FLOATS + 3, this.direction);
    rows[row * RibbonEnd.FLOATS + 6] = this.seconds;
  }
}

/** Of its strip, on average over the styles and over its life. */
const PAINTED_SHARE = 0.5;
/** Over their budget, strokes first grow thinner and then, as when a build holds dozens of wires, fainter. */
const THINNEST_SHARE = 0.4;
const FAINTEST_SHARE = 0.2;

/** Every one has the same fields, so reading a number from it allocates nothing. */
type StrokeRecipe = Omit<Stroke, 'style' | 'colour'> & { style: number; colour: Color | null };

/** Ribbons, streaks, beams and bolts: strips between two points, turned to face the camera. */
export class Strokes {
  readonly batch: EffectBatch;
  private readonly middle = new Vector3();
  private readonly recipes = new Map<Stroke, StrokeRecipe>();

  constructor(
    shading: Shading,
    private readonly context: EffectContext,
  ) {
    this.batch = new EffectBatch({
      capacity: CAPS.strokes,
      attributes: ['aFrom', 'aTo', 'aJoint', 'aColour', 'aShape'],
      material: createStrokeMaterial(shading, context),
      renderOrder: RENDER_ORDER.strokes,
    });
  }

  /** From the emitter to another place, for the stroke's own time. Widths take the emitter's scale. */
  draw(stroke: Stroke, emitter: Emitter, to: Vector3): void {
    this.write(stroke, emitter, to, true);
  }

  /** The same, for this frame only. */
  show(stroke: Stroke, emitter: Emitter, to: Vector3): void {
    this.write(stroke, emitter, to, false);
  }

  /** For this frame, with an outline, and over whatever stands in front of it. */
  showOnTop(stroke: Stroke, emitter: Emitter, to: Vector3): void {
    const at = this.write(stroke, emitter, to, false);
    if (at !== NO_ROOM) this.batch.values[at + 19] = ON_TOP_SEED;
  }

  /** Continues a ribbon to the emitter. A piece that is not kept only bridges the gap to a moving head. */
  extend(stroke: Stroke, emitter: Emitter, end: RibbonEnd, isKept: boolean): void {
    const at = this.write(stroke, emitter, end.position, isKept);
    if (at === NO_ROOM) return;
    putVector(this.batch.values, at, end.position);
    putVector(this.batch.values, at + 4, emitter.position);
    this.batch.values[at + 3] = end.seconds;
    putVector(this.batch.values, at + 8, end.direction);
  }

  private addRecipe(stroke: Stroke): StrokeRecipe {
    const { width, endWidth, seconds, opacity, isFlash } = stroke;
    const colour = stroke.colour === undefined ? null : colourOf(stroke.colour);
    const recipe = { style: STROKE_STYLES.indexOf(stroke.style), colour, width, endWidth, seconds, opacity, isFlash };
    this.recipes.set(stroke, recipe);
    return recipe;
  }

  private write(definition: Stroke, emitter: Emitter, to: Vector3, isKept: boolean): number {
    const { context } = this;
    const stroke = this.recipes.get(definition) ?? this.addRecipe(definition);
    const opacity = stroke.opacity * emitter.opacity * (stroke.isFlash ? context.flashes : 1);
    const at = opacity > 0 ? this.batch.claim(emitter.priority) : NO_ROOM;
    if (at === NO_ROOM) return NO_ROOM;
    const life = stroke.seconds * (0.5 + 0.5 * emitter.share);
    if (isKept) this.batch.keepUntil(context.now + emitter.delaySeconds + life);
    const { values } = this.batch;
    putVector(values, at, emitter.position);
    putVector(values, at + 4, to);
    values[at + 3] = values[at + 7] = context.now + emitter.delaySeconds;
    values[at + 8] = values[at + 9] = values[at + 10] = 0;
    values[at + 11] = life;
    putColour(values, at + 12, stroke.colour ?? emitter.colour);
    let { scale } = emitter;
    values[at + 15] = opacity;
    if (emitter.priority === 'decoration') {
      const { screen, budgets, largest } = context;
      scale = Math.min(scale, largest.strokeWidth / Math.max(stroke.width, stroke.endWidth));
      const area = ((stroke.width + stroke.endWidth) / 2) * scale * emitter.position.distanceTo(to) * PAINTED_SHARE;
      const middle = this.middle.lerpVectors(emitter.position, to, 0.5);
      budgets.strokes.ask(screen.shareOf(middle, area), isKept ? life : context.deltaSeconds);
      scale *= Math.max(THINNEST_SHARE, budgets.strokes.share);
      values[at + 15] *=
        screen.opacityAt(to) * MathUtils.clamp(budgets.strokes.share / THINNEST_SHARE, FAINTEST_SHARE, 1);
    }
    values[at + 16] = stroke.width * scale;
    values[at + 17] = stroke.endWidth * scale;
    values[at + 18] = stroke.style;
    // Things drawn afresh each frame share a seed, so that they hold still while play is paused.
    values[at + 19] = isKept ? context.randoms.take(1) : 0;
    return at;
  }
}
