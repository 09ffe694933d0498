import { Color, DoubleSide, type IUniform, type ShaderMaterial } from 'three';
import { isLow, MarkShape, MarkTravel, type RunView } from '../../../sim/read';
import type { Shading } from '../../shading/shading';
import type { EffectContext } from '../effect-context';
import { CAPS, RENDER_ORDER } from '../pools/caps';
import { EffectBatch } from '../pools/effect-batch';
import { NO_ROOM } from '../pools/instance-pool';
import { glslEnum, PAINT_GLSL, PATCH_GLSL, SHOW_BRIGHT_PAINT } from './glsl';
import { Bounds, GroundPatches } from './ground-patches';

/** Room outside the hitbox for its dark rim, in u. */
const RIM = 0.3;
const FLASH_TICKS = 6;

/** Enemy attacks' hitboxes, painted on the ground and again, more lightly, over everything else. */
export class DangerMarks {
  readonly batch: EffectBatch;
  readonly colour: IUniform<Color> = { value: new Color() };
  private readonly groundPatches = new GroundPatches();
  private readonly bounds = new Bounds();

  constructor(
    shading: Shading,
    private readonly context: EffectContext,
  ) {
    const uniforms = { uNow: context.clock, uDanger: this.colour };
    this.batch = new EffectBatch({
      capacity: CAPS.markPatches,
      attributes: ['aPatch', 'aPlace', 'aHitbox', 'aTime', 'aBand'],
      material: createMaterial(shading, { ...uniforms, uIsOnTop: { value: false } }),
      renderOrder: RENDER_ORDER.marks,
    });
    const onTop = createMaterial(shading, { ...uniforms, uIsOnTop: { value: true } });
    onTop.depthTest = false;
    this.batch.drawAgain(onTop, RENDER_ORDER.marksOnTop);
  }

  /** For this frame. `ageTicks` counts from the start of the windup, and may hold a fraction. */
  show(world: RunView, mark: number, ageTicks: number): void {
    const { Body, Mark } = world.components;
    const { batch, bounds, groundPatches } = this;
    const { values } = batch;
    const isLane = Mark.shape[mark] === MarkShape.lane;
    const length = isLane ? Mark.reach[mark] : 0;
    const margin = (isLane ? Mark.width[mark] / 2 : Mark.reach[mark]) + RIM;
    bounds.minX = Body.x[mark] + Math.min(0, Body.facingX[mark] * length) - margin;
    bounds.maxX = Body.x[mark] + Math.max(0, Body.facingX[mark] * length) + margin;
    bounds.minZ = Body.z[mark] + Math.min(0, Body.facingZ[mark] * length) - margin;
    bounds.maxZ = Body.z[mark] + Math.max(0, Body.facingZ[mark] * length) + margin;
    groundPatches.cut(this.context.arena, bounds);
    for (let patch = 0; patch < groundPatches.count; patch++) {
      const at = batch.claim('essential');
      if (at === NO_ROOM) return;
      groundPatches.copyPatch(patch, values, at);
      values[at + 4] = Body.x[mark];
      values[at + 5] = Body.z[mark];
      values[at + 6] = Body.facingX[mark];
      values[at + 7] = Body.facingZ[mark];
      values[at + 8] = Mark.shape[mark];
      values[at + 9] = Mark.reach[mark];
      values[at + 10] = Mark.width[mark];
      values[at + 11] = Mark.holeRadius[mark];
      values[at + 12] = Math.min(1, ageTicks / Mark.windupTicks[mark]);
      values[at + 13] = ageTicks - Mark.windupTicks[mark];
      values[at + 14] = this.context.flashes;
      values[at + 15] = (Mark.hasHit[mark] >> world.player.index) & 1;
      values[at + 16] = Mark.travel[mark];
      values[at + 17] = Mark.thickness[mark];
      values[at + 18] = Math.max(0, ageTicks - Mark.windupTicks[mark]) / Mark.activeTicks[mark];
      values[at + 19] = Number(isLow(world, mark));
    }
  }
}

const SHARED = /* glsl */ `
  uniform float uNow;
  varying vec2 vPlace;       // u across, u along
  varying vec4 vHitbox; // shape, reach, width, hole
  varying vec4 vTime;   // share of the windup, ticks since the blow, flashes, has hit already
  varying vec4 vBand;   // way, thickness, share of its path, can be jumped`;

function createMaterial(shading: Shading, uniforms: Record<string, IUniform>): ShaderMaterial {
  return shading.createMaterial({
    name: 'effects danger',
    isLit: false,
    isFogged: false,
    blend: 'glow',
    side: DoubleSide,
    uniforms,
    vertexHeader: `attribute vec4 aPatch, aPlace, aHitbox, aTime, aBand; ${SHARED} ${PATCH_GLSL}`,
    vertexLocal: /* glsl */ `
      localPosition = onPatch(aPatch);
      vec2 offset = localPosition.xz - aPlace.xy;
      vPlace = vec2(offset.x * aPlace.w - offset.y * aPlace.z, dot(offset, aPlace.zw));
      vHitbox = aHitbox;
      vTime = aTime;
      vBand = aBand;`,
    fragmentHeader: /* glsl */ `
      uniform vec3 uDanger;
      uniform bool uIsOnTop;
      ${SHARED}
      ${PAINT_GLSL}
      ${glslEnum('SHAPE', Object.keys(MarkShape))}
      ${glslEnum('WAY', Object.keys(MarkTravel))}`,
    fragmentSurface: /* glsl */ `
      int shape = int(round(vHitbox.x)), way = int(round(vBand.x));
      float reach = vHitbox.y, hole = vHitbox.w, side = abs(vPlace.x);
      float travelled = shape == SHAPE_LANE ? vPlace.y : length(vPlace);
      float outside = travelled - reach;
      if (hole > 0.0) outside = max(outside, hole - travelled);
      if (shape == SHAPE_LANE) outside = max(max(outside, -vPlace.y), side - 0.5 * vHitbox.z);
      if (shape == SHAPE_CONE) {
        outside = max(outside, travelled * safeSin(clamp(atan(side, vPlace.y) - 0.5 * vHitbox.z, -1.57, 1.57)));
      }
      // As in markHurts: the length of the blow's path through this place, and how far down it the place is.
      float path = reach - hole, onward = travelled - hole;
      if (way == WAY_LEFTWARD || way == WAY_RIGHTWARD) {
        path = shape == SHAPE_LANE ? vHitbox.z : (shape == SHAPE_CONE ? vHitbox.z : FULL_TURN) * travelled;
        onward = 0.5 * path + (shape == SHAPE_LANE ? vPlace.x : atan(vPlace.x, vPlace.y) * travelled);
      }
      if (way == WAY_INWARD || way == WAY_RIGHTWARD) onward = path - onward;
      bool isLow = vBand.w > 0.5, hasLanded = vTime.y >= 0.0, travels = way != WAY_NONE;
      float pixel = fwidth(outside) + 1e-4;
      float travelPixel = min(fwidth(onward), 1.0) + 1e-4;
      float bars = isLow ? onward : shape == SHAPE_CIRCLE ? 0.7 * (vPlace.x + vPlace.y) : vPlace.y + 0.7 * side;
      float barPixel = fwidth(bars) + 1e-4;
      // Never thinner than a few pixels, however far off or edge-on.
      float line = clamp(2.2 * pixel, 0.08, ${RIM});
      if (outside > line) discard;

      float within = inside(outside, pixel);
      float front = vTime.x * path;
      float filled = inside(onward - front, travelPixel);
      // What can be jumped has thin ripples where the rest has hazard bars.
      float bar = inside(abs(mod(bars - 2.0 * uNow, 1.2) - 0.6) - (isLow ? 0.06 : 0.26), barPixel);
      float flash = hasLanded && !travels ? vTime.z * fadeOut(0.0, ${FLASH_TICKS}.0, vTime.y) : 0.0;
      vec3 bright = mix(uDanger, vec3(1.0, 0.92, 0.75), 0.8);
      // Once it has landed, only its edge stays on top, so that the blow itself is seen.
      float washed = uIsOnTop && (hasLanded || isLow) ? within * flash : within;
      vec4 paint = over(vec4(0.0), INK, washed * (uIsOnTop ? 0.3 : 0.1));
      float wash = isLow ? 0.1 * filled + 0.5 * bar : mix(0.04 + 0.16 * bar, 0.46 + 0.1 * bar, filled);
      // The bodies that stand in a mark must still show through it.
      if (uIsOnTop) wash *= 0.55;
      paint = over(paint, mix(uDanger, bright, 0.7 * flash), washed * wash);
      float frontLine = isLow ? 0.0 : filled * inside(front - line - onward, travelPixel);
      paint = over(paint, mix(uDanger, bright, 0.4), within * frontLine);
      paint = over(paint, INK, 0.85 * (1.0 - within) * inside(outside - line + pixel, pixel));
      paint = over(paint, uDanger, within * inside(-outside - 2.1 * line, pixel));
      paint = over(paint, bright, within * inside(-outside - line, pixel));
      if (travels) {
        float ahead = onward - vBand.z * path, offBand = abs(ahead) - 0.5 * vBand.y;
        paint *= fadeOut(0.0, 1.0, -ahead - 0.5 * vBand.y);
        float band = within * (hasLanded ? 1.0 : vTime.x);
        paint = over(paint, INK, 0.7 * band * inside(offBand - 0.14, travelPixel));
        paint = over(paint, bright, band * inside(offBand, travelPixel));
        paint = over(paint, uDanger, band * inside(offBand + 0.18, travelPixel));
      }
      // A blow hits once, so what is left of one that has is harmless.
      alpha = min(1.0, 0.4 + 8.0 * vTime.x) * mix(1.0, 0.25, vTime.w * (1.0 - flash));
      if (uIsOnTop) alpha *= smoothstep(0.45, 0.8, offPerformer(vWorldPosition)) * (travels && hasLanded ? 0.7 : 1.0);
      ${SHOW_BRIGHT_PAINT}`,
  });
}
