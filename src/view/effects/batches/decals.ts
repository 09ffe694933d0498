import { type Decal, DECAL_SHAPES } from '../../../content/schemas/flourish';
import type { Shading } from '../../shading/shading';
import type { EffectContext } from '../effect-context';
import type { Emitter } from '../emitter';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { EffectBatch } from '../pools/effect-batch';
import { NO_ROOM, putColour, putVector } from '../pools/instance-pool';
import { createDecalMaterial } from './decal-material';
import { Bounds, GroundPatches } from './ground-patches';

/** Round things painted on the ground: shock rings, scorches, pools of light, trapdoors. */
export class Decals {
  readonly batch: EffectBatch;
  private readonly groundPatches = new GroundPatches();
  private readonly bounds = new Bounds();

  constructor(
    shading: Shading,
    private readonly context: EffectContext,
  ) {
    this.batch = new EffectBatch({
      capacity: CAPS.decalPatches,
      attributes: ['aPatch', 'aCentre', 'aColour', 'aLife'],
      material: createDecalMaterial(shading, context),
      renderOrder: RENDER_ORDER.decals,
    });
  }

  /** Lasts the decal's own time. Its radius takes the emitter's scale. */
  draw(decal: Decal, emitter: Emitter): void {
    this.write(decal, emitter, true);
  }

  /** The same, for this frame only. */
  show(decal: Decal, emitter: Emitter): void {
    this.write(decal, emitter, false);
  }

  /** For this frame only, as it looks at a share of its life. */
  showAged(decal: Decal, emitter: Emitter, age: number, seed: number): void {
    const { batch } = this;
    const firstRow = batch.count;
    this.write(decal, emitter, false);
    for (let at = firstRow * batch.stride; at < batch.count * batch.stride; at += batch.stride) {
      batch.values[at + 12] -= age * decal.seconds;
      batch.values[at + 15] = seed;
    }
  }

  private write(decal: Decal, emitter: Emitter, isKept: boolean): void {
    const { batch, context, groundPatches } = this;
    const { values } = batch;
    const opacity = decal.opacity * emitter.opacity * (decal.isFlash ? context.flashes : 1);
    if (opacity <= 0 || !batch.hasRoom(emitter.priority)) return;
    const radius = decal.radius * emitter.scale;
    const seed = isKept ? context.randoms.take(1) : 0;
    groundPatches.cut(context.arena, this.bounds.around(emitter.position, radius));
    for (let patch = 0; patch < groundPatches.count; patch++) {
      // Draw all of its patches or none.
      const at = batch.claim('essential');
      if (at === NO_ROOM) return;
      if (isKept) batch.keepUntil(context.now + emitter.delaySeconds + decal.seconds);
      groundPatches.copyPatch(patch, values, at);
      putVector(values, at + 4, emitter.position);
      values[at + 7] = radius;
      putColour(values, at + 8, decal.colour ? context.colourOf(decal.colour) : emitter.colour);
      values[at + 11] = opacity;
      values[at + 12] = context.now + emitter.delaySeconds;
      values[at + 13] = decal.seconds;
      values[at + 14] = DECAL_SHAPES.indexOf(decal.shape);
      values[at + 15] = seed;
    }
  }
}
