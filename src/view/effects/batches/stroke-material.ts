import { DoubleSide, type ShaderMaterial } from 'three';
import { STROKE_STYLES } from '../../../content/schemas/flourish';
import type { Shading } from '../../shading/shading';
import type { EffectContext } from '../effect-context';
import { BILLBOARD_GLSL, glslEnum, PAINT_GLSL, SHOW_PAINT } from './glsl';

/** No real seed is negative. A batch without a depth test would cost a draw call. */
export const ON_TOP_SEED = -1;

const SHARED = /* glsl */ `
  uniform float uNow;
  varying vec4 vStrip;       // u across, half the width, u along, age
  varying vec4 vStroke; // style, length, seed, opacity
  ${glslEnum('STYLE', STROKE_STYLES)}`;

export function createStrokeMaterial(shading: Shading, context: EffectContext): ShaderMaterial {
  return shading.createMaterial({
    name: 'effects strokes',
    subject: 'effect',
    isLit: false,
    blend: 'glow',
    side: DoubleSide,
    uniforms: { uNow: context.clock },
    vertexHeader: /* glsl */ `
      attribute vec4 aFrom;   // place, birth
      attribute vec4 aTo;     // place, birth
      attribute vec4 aJoint;  // the direction of the piece before, life
      attribute vec4 aColour; // colour, opacity
      attribute vec4 aShape;  // first width, last width, style, seed
      ${SHARED}
      ${BILLBOARD_GLSL}`,
    vertexLocal: /* glsl */ `
      float along = 0.5 + 0.5 * position.x;
      vec4 end = mix(aFrom, aTo, along);
      float age = clamp((uNow - end.w) / aJoint.w, 0.0, 1.0);
      float span = max(distance(aFrom.xyz, aTo.xyz), 1e-4);
      vec3 tangent = (aTo.xyz - aFrom.xyz) / span;
      if (along < 0.5 && dot(aJoint.xyz, tangent) > 0.3) tangent = aJoint.xyz;
      bool isRibbon = int(aShape.z) == STYLE_RIBBON;
      float halfWidth = 0.5 * mix(aShape.x, aShape.y, isRibbon ? age : along) * step(aTo.w, uNow + 1e-3);
      halfWidth *= lensShrink(end.xyz);
      vec3 side = normalize(cross(tangent, uEye - end.xyz) + 1e-5);
      localPosition = nearer(end.xyz + side * halfWidth * position.y, isRibbon ? 0.0 : 0.3);
      tint = aColour.rgb;
      vStrip = vec4(halfWidth * position.y, halfWidth, along * span, age);
      vStroke = vec4(aShape.z, span, aShape.w, aColour.a);`,
    vertexClip: 'if (aShape.w < 0.0) gl_Position.z = -0.99 * gl_Position.w;',
    fragmentHeader: /* glsl */ `
      ${SHARED}
      ${PAINT_GLSL}
      // A line with corners, from -1 to 1.
      float zigzag(float along, float seed) {
        return 2.0 * mix(unitHash(vec2(along, seed)), unitHash(vec2(along + 1.0, seed)), fract(along)) - 1.0;
      }`,
    fragmentSurface: /* glsl */ `
      int style = int(round(vStroke.x));
      float across = vStrip.x / max(vStrip.y, 1e-4);
      float pixel = fwidth(across) + 1e-4;
      float along = vStrip.z / vStroke.y;
      float left = 1.0 - vStrip.w;
      float edge = abs(across);
      vec3 pale = mix(vTint, vec3(1.0), 0.5);
      vec4 paint = vec4(0.0);
      if (style == STYLE_RIBBON) {
        paint = over(paint, vTint, inside(edge - 1.0 + pixel, pixel));
        if (vStroke.z < -0.5) paint = over(paint, INK, paint.a * inside(0.68 - edge, pixel));
        paint = over(paint, pale, inside(edge - 0.3 * left, pixel) * left);
      } else if (style == STYLE_STREAK) {
        paint = over(paint, vTint, 0.8 * fadeOut(0.2, 1.0, edge / (0.3 + 0.7 * left)));
        paint = over(paint, pale, inside(edge - 0.35 * left, pixel));
        paint *= min(1.0, 3.0 * left);
      } else if (style == STYLE_BEAM) {
        float rays = 0.7 + 0.3 * smoothNoise(vec2(4.0 * across + 9.0 + 2.0 * uNow, vStroke.z));
        float body = fadeOut(0.72, 1.0, edge) * rays * smoothstep(0.0, 0.25, along) * fadeOut(0.9, 1.0, along);
        // One that is wide in the picture is thin in step, or it would veil the fight.
        float thinned = min(1.0, 0.06 * distance(vWorldPosition, uEye) / max(vStrip.y, 1e-4));
        paint = vec4(vTint, 0.55) * body * thinned * left * (2.0 - left);
      } else {
        float crackle = round(vStroke.z) + floor(uNow * 20.0);
        float pinned = min(1.0, 2.5 * min(vStrip.z, vStroke.y - vStrip.z));
        float trunk = pinned * (0.48 * zigzag(1.7 * vStrip.z, crackle) + 0.14 * zigzag(5.3 * vStrip.z, crackle + 31.0));
        float fork = pinned * 0.7 * zigzag(2.6 * vStrip.z + 0.4, crackle + 67.0);
        float off = abs(across - trunk);
        paint = over(paint, vTint, 0.9 * inside(abs(across - fork) - 0.04 * left, pixel));
        paint = over(paint, INK, 0.7 * inside(off - 0.3 * left, pixel) * left);
        paint = over(paint, vTint, inside(off - 0.21 * left, pixel));
        paint = over(paint, pale, inside(off - 0.11 * left, pixel));
        paint *= min(1.0, 6.0 * left);
      }
      alpha = vStroke.w * clearOfPerformer(vWorldPosition) * smoothstep(2.5, 7.0, distance(vWorldPosition, uEye));
      ${SHOW_PAINT}`,
  });
}
