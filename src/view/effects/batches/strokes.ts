import { type Color, Vector3 } from 'three';
import { type Stroke, STROKE_STYLES } from '../../../content/schemas/flourish';
import type { Shading } from '../../shading/shading';
import type { Conditions } from '../conditions';
import type { Cue } from '../cue';
import { Batch } from '../pools/batch';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { NO_ROOM } from '../pools/instance-pool';
import { putColour, putVector, takeVector } from '../pools/rows';
import { createStrokeMaterial } from './stroke-material';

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

/** Every one has the same fields, so reading a number from it allocates nothing. */
type StrokeRecipe = Omit<Stroke, 'style' | 'colour'> & { style: number; colour: Color | null };

/** Ribbons, streaks, beams and bolts: strips between two points, turned to face the camera. */
export class Strokes {
  readonly batch: Batch;
  private readonly recipes = new Map<Stroke, StrokeRecipe>();

  constructor(
    shading: Shading,
    private readonly conditions: Conditions,
  ) {
    this.batch = new Batch({
      capacity: CAPS.strokes,
      attributes: ['aFrom', 'aTo', 'aJoint', 'aColour', 'aShape'],
      material: createStrokeMaterial(shading, conditions),
      renderOrder: RENDER_ORDER.strokes,
    });
  }

  /** From the cue's place to another, lasting the stroke's own time. Widths take the cue's scale. */
  draw(stroke: Stroke, cue: Cue, to: Vector3): void {
    this.write(stroke, cue, to, true);
  }

  /** The same, for this frame only. */
  show(stroke: Stroke, cue: Cue, to: Vector3): void {
    this.write(stroke, cue, to, false);
  }

  /** Continues a ribbon to the cue's place. A piece that is not kept only bridges the gap to a moving head. */
  extend(stroke: Stroke, cue: Cue, end: RibbonEnd, isKept: boolean): void {
    const at = this.write(stroke, cue, cue.position, isKept);
    if (at === NO_ROOM) return;
    putVector(this.batch.values, at, end.position);
    this.batch.values[at + 3] = end.seconds;
    putVector(this.batch.values, at + 8, end.direction);
  }

  private learn(stroke: Stroke): StrokeRecipe {
    const { width, endWidth, seconds, opacity, isFlash } = stroke;
    const colour = stroke.colour === undefined ? null : this.conditions.colourOf(stroke.colour);
    const recipe = { style: STROKE_STYLES.indexOf(stroke.style), colour, width, endWidth, seconds, opacity, isFlash };
    this.recipes.set(stroke, recipe);
    return recipe;
  }

  private write(definition: Stroke, cue: Cue, to: Vector3, isKept: boolean): number {
    const { conditions } = this;
    const stroke = this.recipes.get(definition) ?? this.learn(definition);
    const opacity = stroke.opacity * cue.opacity * (stroke.isFlash ? conditions.flashes : 1);
    const at = opacity > 0 ? this.batch.claim(cue.priority) : NO_ROOM;
    if (at === NO_ROOM) return NO_ROOM;
    const life = stroke.seconds * (0.5 + 0.5 * cue.share);
    if (isKept) this.batch.keepUntil(conditions.now + cue.delaySeconds + life);
    const { values } = this.batch;
    putVector(values, at, cue.position);
    putVector(values, at + 4, to);
    values[at + 3] = values[at + 7] = conditions.now + cue.delaySeconds;
    values[at + 8] = values[at + 9] = values[at + 10] = 0;
    values[at + 11] = life;
    putColour(values, at + 12, stroke.colour ?? cue.colour);
    values[at + 15] = opacity;
    values[at + 16] = stroke.width * cue.scale;
    values[at + 17] = stroke.endWidth * cue.scale;
    values[at + 18] = stroke.style;
    // Things drawn afresh each frame share a seed, so that they hold still while play is paused.
    values[at + 19] = isKept ? conditions.dice.roll(1) : 0;
    return at;
  }
}
