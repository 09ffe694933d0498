import type { Material } from 'three';
import { type Decal, DECAL_SHAPES } from '../../../content/schemas/flourish';
import { colourOf } from '../../colours';
import type { EffectContext } from '../effect-context';
import type { Emitter } from '../emitter';
import { CAPS } from '../pools/caps';
import { EffectBatch } from '../pools/effect-batch';
import { NO_ROOM, putColour, putVector } from '../pools/instance-pool';
import { Bounds, GroundPatches } from './ground-patches';

/** These say nothing of a weapon's reach, so they need not grow with it. */
const STAINS: ReadonlySet<Decal['shape']> = new Set(['scorch', 'splat', 'cracks']);
/** These are fainter in step once they are wider than this, in u. */
const LIGHTS: ReadonlySet<Decal['shape']> = new Set(['pool', 'rays']);
const BRIGHT_RADIUS = 2.5;
/** In u: how wide a shock's ring is, on average. */
const RING_WIDTH = 0.4;
/** Seen from the camera's usual pitch. */
export const GROUND_FORESHORTENING = 0.5;

/** For a presenter's own rings and pools. The emitter gives it a radius and a colour. */
export function unitDecal(shape: Decal['shape'], opacity: number): Decal {
  return { shape, radius: 1, seconds: 1, opacity, isFlash: false };
}

/** Round things painted on the ground: shock rings, scorches, pools of light, trapdoors. */
export class Decals {
  readonly batch: EffectBatch;
  private readonly groundPatches = new GroundPatches();
  private readonly bounds = new Bounds();

  constructor(
    material: Material,
    renderOrder: number,
    private readonly context: EffectContext,
  ) {
    this.batch = new EffectBatch({
      capacity: CAPS.decalPatches,
      attributes: ['aPatch', 'aCentre', 'aColour', 'aLife'],
      material,
      renderOrder,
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
    let opacity = decal.opacity * emitter.opacity * (decal.isFlash ? context.flashes : 1);
    if (opacity <= 0 || !batch.hasRoom(emitter.priority)) return;
    let radius = decal.radius * emitter.scale;
    if (isKept && LIGHTS.has(decal.shape)) opacity *= Math.min(1, BRIGHT_RADIUS / radius);
    // A hole warns of an enemy.
    if (isKept && emitter.priority === 'decoration' && decal.shape !== 'hole') {
      const { screen, budgets, largest } = context;
      if (STAINS.has(decal.shape)) radius = Math.min(radius, largest.stainRadius);
      const area = Math.PI * radius * (decal.shape === 'shock' ? 2 * RING_WIDTH : radius) * GROUND_FORESHORTENING;
      budgets.decals.ask(screen.shareOf(emitter.position, area), decal.seconds);
      if (!budgets.decals.takeTurn(budgets.decals.share)) return;
    }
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
      putColour(values, at + 8, decal.colour ? colourOf(decal.colour) : emitter.colour);
      values[at + 11] = opacity;
      values[at + 12] = context.now + emitter.delaySeconds;
      values[at + 13] = decal.seconds;
      values[at + 14] = DECAL_SHAPES.indexOf(decal.shape);
      values[at + 15] = seed;
    }
  }
}
