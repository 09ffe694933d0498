import { type Decal, DECAL_SHAPES } from '../../../content/schemas/flourish';
import type { Shading } from '../../shading/shading';
import type { Conditions } from '../conditions';
import type { Cue } from '../cue';
import { Bounds, Drape } from '../drape';
import { Batch } from '../pools/batch';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { NO_ROOM } from '../pools/instance-pool';
import { putColour, putVector } from '../pools/rows';
import { createDecalMaterial } from './decal-material';

/** Round things painted on the ground: shock rings, scorches, pools of light, trapdoors. */
export class Decals {
  readonly batch: Batch;
  private readonly drape = new Drape();
  private readonly bounds = new Bounds();

  constructor(
    shading: Shading,
    private readonly conditions: Conditions,
  ) {
    this.batch = new Batch({
      capacity: CAPS.decalPatches,
      attributes: ['aPatch', 'aCentre', 'aColour', 'aLife'],
      material: createDecalMaterial(shading, conditions),
      renderOrder: RENDER_ORDER.decals,
    });
  }

  /** Lasts the decal's own time. Its radius takes the cue's scale. */
  draw(decal: Decal, cue: Cue): void {
    this.write(decal, cue, true);
  }

  /** The same, for this frame only. */
  show(decal: Decal, cue: Cue): void {
    this.write(decal, cue, false);
  }

  /** For this frame only, as it looks at a share of its life. */
  showAged(decal: Decal, cue: Cue, age: number, seed: number): void {
    const { batch } = this;
    const firstRow = batch.count;
    this.write(decal, cue, false);
    for (let at = firstRow * batch.stride; at < batch.count * batch.stride; at += batch.stride) {
      batch.values[at + 12] -= age * decal.seconds;
      batch.values[at + 15] = seed;
    }
  }

  private write(decal: Decal, cue: Cue, isKept: boolean): void {
    const { batch, conditions, drape } = this;
    const { values } = batch;
    const opacity = decal.opacity * cue.opacity * (decal.isFlash ? conditions.flashes : 1);
    if (opacity <= 0 || !batch.hasRoom(cue.priority)) return;
    const radius = decal.radius * cue.scale;
    const seed = isKept ? conditions.dice.roll(1) : 0;
    drape.cut(conditions.arena, this.bounds.around(cue.position, radius));
    for (let patch = 0; patch < drape.count; patch++) {
      // Once begun it is finished, because half a ring is worse than none.
      const at = batch.claim('news');
      if (at === NO_ROOM) return;
      if (isKept) batch.keepUntil(conditions.now + cue.delaySeconds + decal.seconds);
      drape.copyPatch(patch, values, at);
      putVector(values, at + 4, cue.position);
      values[at + 7] = radius;
      putColour(values, at + 8, decal.colour ? conditions.colourOf(decal.colour) : cue.colour);
      values[at + 11] = opacity;
      values[at + 12] = conditions.now + cue.delaySeconds;
      values[at + 13] = decal.seconds;
      values[at + 14] = DECAL_SHAPES.indexOf(decal.shape);
      values[at + 15] = seed;
    }
  }
}
