import { DoubleSide, NotEqualStencilFunc, ReplaceStencilOp, type ShaderMaterial } from 'three';
import type { Decal } from '../../../content/schemas/flourish';
import type { Shading } from '../../shading/shading';
import type { EffectContext } from '../effect-context';
import { DECAL_HOOKS } from './decal-material';

export const MERGING_SHAPES: ReadonlySet<Decal['shape']> = new Set(['slick', 'blaze', 'pool']);
/** In place of a decal's seed. Every filling is drawn before any rim. */
export const PATCH_LAYERS = { filling: 0, rim: 1 } as const;

/**
 * Patches that run together into one puddle. The stencil lets only the first of them paint a pixel, so they never
 * add up, and a rim shows only outside every filling. Their patterns are fixed to the ground, so no seam shows.
 */
export function createPatchMaterial(shading: Shading, context: EffectContext): ShaderMaterial {
  const material = shading.createMaterial({
    name: 'effects patches',
    subject: 'effect',
    isLit: false,
    blend: 'glow',
    side: DoubleSide,
    uniforms: {
      uNow: context.clock,
      uRichness: {
        get value(): number {
          return context.budgets.patches.share;
        },
      },
    },
    ...DECAL_HOOKS,
    fragmentHeader: `${DECAL_HOOKS.fragmentHeader} uniform float uRichness;`,
    fragmentSurface: /* glsl */ `
      int shape = int(round(vDecal.x));
      bool isRim = vDecal.z > 0.5;
      vec2 ground = vWorldPosition.xz;
      float spread = (1.0 - 0.6 * safePow(1.0 - vDecal.y, 30.0)) * (0.3 + 0.7 * fadeOut(0.8, 1.0, vDecal.y));
      float ragged = shape == SHAPE_POOL ? 0.0 : min(0.2 * vDecal.w, 0.45) * smoothNoise(1.4 * ground);
      float outside = (length(vPlace.xy) - spread) * vDecal.w + ragged + (isRim ? 0.0 : 0.1);
      float grain = shape == SHAPE_BLAZE
        ? 0.5 * (smoothNoise(2.6 * ground + 1.6 * uNow) + smoothNoise(3.4 * ground - vec2(1.0, 2.2) * uNow))
        : 0.7 * smoothNoise(1.7 * ground) + 0.3 * smoothNoise(4.1 * ground);
      float bare = mix(0.78, 0.42, uRichness) - grain;
      float pixel = fwidth(outside) + 1e-4, grainPixel = fwidth(grain) + 1e-4;
      if (outside > 0.0) discard;
      vec4 paint = vec4(0.0);
      if (isRim) {
        paint = over(paint, 0.8 * vTint, 0.9 * inside(outside + 0.5 * pixel, pixel));
      } else if (shape == SHAPE_BLAZE) {
        paint = over(paint, 0.2 * vTint, mix(0.2, 0.5, uRichness));
        paint = over(paint, 0.85 * vTint, inside(bare + 0.04, grainPixel));
        paint = over(paint, 0.85 * sqrt(vTint), inside(bare + 0.17, grainPixel));
      } else {
        paint = over(paint, 0.62 * vTint, mix(0.16, shape == SHAPE_SLICK ? 0.9 : 0.45, uRichness * uRichness));
        if (shape == SHAPE_SLICK) paint = over(paint, 0.8 * vTint, 0.9 * inside(bare, grainPixel));
      }
      // Blended by its alpha alone, so that a dark film is as thin as a pale one.
      albedo = paint.rgb / max(paint.a, 1e-4);
      alpha = vPlace.z * paint.a;
      cover = 1.0;
      if (alpha < 0.004) discard;`,
  });
  material.stencilWrite = true;
  material.stencilRef = 1;
  material.stencilFunc = NotEqualStencilFunc;
  material.stencilZPass = ReplaceStencilOp;
  return material;
}
