import { DoubleSide, type ShaderMaterial } from 'three';
import { DECAL_SHAPES } from '../../../content/schemas/flourish';
import type { Shading } from '../../shading/shading';
import type { ShaderHooks } from '../../shading/toon-shader';
import type { EffectContext } from '../effect-context';
import { glslEnum, PAINT_GLSL, PATCH_GLSL, SHOW_PAINT } from './glsl';

const SHARED = /* glsl */ `
  uniform float uNow;
  varying vec3 vPlace;      // on the disc, from -1 to 1; opacity
  varying vec4 vDecal; // shape, age, seed, radius`;

/** Lays a decal's quads on the ground. */
export const DECAL_HOOKS: ShaderHooks = {
  vertexHeader: /* glsl */ `
      attribute vec4 aPatch;
      attribute vec4 aCentre; // place, radius
      attribute vec4 aColour; // colour, opacity
      attribute vec4 aLife;   // birth, life, shape, seed
      ${SHARED}
      ${PATCH_GLSL}`,
  vertexLocal: /* glsl */ `
      localPosition = onPatch(aPatch);
      tint = aColour.rgb;
      // It stays off tiers that its cause could not have reached.
      float reached = fadeOut(0.0, 1.0, abs(localPosition.y - aCentre.y) - 1.5 - 0.45 * aCentre.w);
      vPlace = vec3((localPosition.xz - aCentre.xz) / aCentre.w, aColour.a * reached * step(aLife.x, uNow + 1e-3));
      vDecal = vec4(aLife.z, clamp((uNow - aLife.x) / aLife.y, 0.0, 1.0), aLife.w, aCentre.w);`,
  fragmentHeader: SHARED + PAINT_GLSL + glslEnum('SHAPE', DECAL_SHAPES),
};

export function createDecalMaterial(shading: Shading, context: EffectContext): ShaderMaterial {
  return shading.createMaterial({
    name: 'effects decals',
    subject: 'effect',
    isLit: false,
    blend: 'glow',
    side: DoubleSide,
    uniforms: { uNow: context.clock },
    ...DECAL_HOOKS,
    fragmentSurface: /* glsl */ `
      float reach = length(vPlace.xy);
      float pixel = fwidth(reach) + 1e-4;
      if (reach > 1.0) discard;
      int shape = int(round(vDecal.x));
      float age = vDecal.y, left = 1.0 - age, seed = round(vDecal.z);
      vec2 outward = vPlace.xy / max(reach, 1e-4);
      vec3 pale = mix(vTint, vec3(1.0), 0.25);
      vec4 paint = vec4(0.0);
      if (shape == SHAPE_SHOCK) {
        // It reaches its true radius early and lingers there, so the radius can be read.
        float front = 1.0 - 0.7 * safePow(left, 6.0);
        float within = inside(reach - front + pixel, pixel);
        float band = min(0.12, 0.28 / vDecal.w) * left;
        paint = vec4(vTint, 0.6) * 0.3 * left * within * fadeOut(0.0, min(0.55, 1.0 / vDecal.w), front - reach);
        paint = over(paint, pale, within * inside(front - band - pixel - reach, pixel));
        paint *= min(1.0, 3.0 * left);
      } else if (shape == SHAPE_POOL) {
        paint = vec4(vTint, 0.6) * (0.5 + 0.4 * smoothstep(0.78, 0.84, reach)) * fadeOut(0.88, 1.0, reach) * left;
      } else if (shape == SHAPE_SCORCH) {
        float ragged = reach / (0.55 + 0.45 * smoothNoise(4.5 * outward + seed));
        paint = over(paint, INK, 0.28 * inside(ragged - 1.0, 2.0 * pixel) + 0.22 * fadeOut(0.3, 0.7, ragged));
        float ember = smoothNoise(9.0 * vPlace.xy + seed) - 0.5 * reach - 1.6 * age;
        paint = over(paint, vTint, smoothstep(0.5, 0.56, ember));
        paint *= fadeOut(0.4, 1.0, age);
      } else if (shape == SHAPE_SPLAT) {
        float blot = reach - 0.25 - 0.45 * smoothNoise(2.4 * outward + seed) - 0.3 * smoothNoise(6.0 * vPlace.xy + seed);
        paint = over(paint, 0.6 * vTint, inside(blot, 2.0 * pixel));
        paint = over(paint, vTint, inside(blot + 0.1, 2.0 * pixel));
        paint *= fadeOut(0.5, 1.0, age);
      } else if (shape == SHAPE_RAYS) {
        float ray = smoothstep(-0.1, 0.1, safeSin(12.0 * (atan(outward.y, outward.x) + 0.6 * uNow)));
        float opened = reach / (1.0 - 0.8 * safePow(left, 8.0));
        paint = vec4(vTint, 0.7) * (0.15 + 0.85 * ray) * fadeOut(0.35, 1.0, opened) * min(1.0, 2.0 * left);
      } else if (shape == SHAPE_CRACKS) {
        float turn = 9.0 * atan(outward.y, outward.x) / FULL_TURN + 0.7 * smoothNoise(5.0 * vPlace.xy + seed);
        float crack = abs(fract(turn) - 0.5) * reach - 0.05 * (1.0 - reach / (0.6 + 0.4 * unitHash(mod(turn, 9.0) + seed)));
        paint = over(paint, INK, 0.35 * fadeOut(0.15, 0.7, reach));
        paint = over(paint, mix(vTint, INK, smoothstep(0.0, 0.25, age)), 0.85 * inside(crack, pixel));
        paint *= fadeOut(0.5, 1.0, age);
      } else if (shape == SHAPE_SLICK) {
        float spread = (1.0 - 0.6 * safePow(left, 30.0)) * (0.5 + 0.5 * fadeOut(0.8, 1.0, age));
        float blot = reach / spread - 0.8 - 0.2 * smoothNoise(2.6 * outward + seed);
        float whipped = smoothNoise(2.2 * vDecal.w * 0.5 * vPlace.xy + seed);
        paint = over(paint, 0.45 * vTint, inside(blot, 2.0 * pixel));
        paint = over(paint, 0.72 * vTint, inside(blot + 0.06, 2.0 * pixel));
        paint = over(paint, vTint, inside(blot + 0.14, 2.0 * pixel) * smoothstep(0.4, 0.44, whipped));
        paint *= fadeOut(0.85, 1.0, age);
      } else if (shape == SHAPE_BLAZE) {
        float spread = (1.0 - 0.6 * safePow(left, 20.0)) * (0.4 + 0.6 * fadeOut(0.7, 1.0, age));
        float lick = smoothNoise(1.8 * vWorldPosition.xz + vec2(2.0, 3.0) * uNow);
        float heat = 1.0 - reach / spread - 0.3 * lick;
        paint = over(paint, vTint * vec3(0.75, 0.25, 0.6), 0.85 * inside(-heat - 0.08, 2.0 * pixel) * fadeOut(0.9, 1.0, reach));
        paint = over(paint, vTint, inside(0.15 - heat, 2.0 * pixel));
        paint = over(paint, sqrt(vTint), inside(0.45 - heat, 2.0 * pixel));
        paint *= fadeOut(0.85, 1.0, age);
      } else if (shape == SHAPE_AURA) {
        float lick = smoothNoise(3.0 * vDecal.w * outward * 0.6 + vec2(0.0, 2.5 * reach * vDecal.w - 2.5 * uNow));
        float heat = fadeOut(0.0, min(0.5, 1.1 / vDecal.w), (1.0 - reach) * (1.5 - lick));
        paint = vec4(vTint, 0.6) * (0.02 + 0.3 * heat * heat) * fadeOut(0.96, 1.0, reach);
        paint = over(paint, vTint, 0.8 * inside(abs(reach - 0.96) - 0.04 / vDecal.w, pixel));
      } else {
        float opened = 0.8 * smoothstep(0.0, 0.22, age) * fadeOut(0.8, 1.0, age);
        float warning = 1.0 - 0.2 * smoothstep(0.0, 0.3, age);
        paint = vec4(vTint, 0.9) * 0.2 * fadeOut(0.5, 1.0, reach) * fadeOut(0.6, 1.0, age);
        paint = over(paint, vTint, inside(abs(reach - warning + 0.08) - 0.08, pixel) * fadeOut(0.7, 0.9, age));
        paint = over(paint, INK, inside(reach - 0.82 * opened, pixel));
      }
      alpha = vPlace.z;
      ${SHOW_PAINT}`,
  });
}
