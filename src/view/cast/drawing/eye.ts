// What the shader's eye and the impostors' eye have in common. Places are directions from the eyeball's centre.
// An enemy's eye is painted on a plain ball, so it stays round and keeps staring on the lightest mesh.
import type { Model } from '../../../content/schemas/model';
import { PALETTE } from '../../../core/palette';
import { glslColour } from '../../shading/glsl';

export const EYE_WHITE = '#fffaf2';
export const EYE_WHITE_GLOW = 0.16;
/** The ball is lid wherever it faces forward by less than this. */
const EYE_RIM = 0.42;

export type EyeRegion = 'lid' | 'white' | 'iris' | 'pupil';

/** For an open eye that looks straight ahead. */
export function eyeRegionAt(eye: Model['eye'], x: number, y: number, z: number): EyeRegion {
  if (z < EYE_RIM || y > eye.openness + eye.frown * Math.abs(x)) return 'lid';
  const fromMiddle = Math.sqrt(x * x + y * y);
  return fromMiddle < eye.pupilSize ? 'pupil' : fromMiddle < eye.irisSize ? 'iris' : 'white';
}

/** After MODEL_CONSTANTS_GLSL. */
export const EYE_GLSL = /* glsl */ `
// Takes the lid's colour and returns the eye's, with its glow. "ball" is the direction from the eye's centre.
vec4 paintEye(vec3 lid, vec3 ball, vec2 gaze, float shut, float blur) {
  vec3 ink = ${glslColour(PALETTE.ink)};
  vec2 spot = ball.xy - gaze;
  float lobes = spot.y + 0.12 * uEyeShape.x - 0.6 * sqrt(abs(spot.x) * uEyeShape.x);
  float from = length(vec2(spot.x, mix(spot.y, 1.15 * lobes, uIris.a)));
  vec3 colour = mix(ink, uIris.rgb * (0.85 - 0.7 * spot.y / uEyeShape.x), smoothstep(-blur, blur, from - uEyeShape.y));
  colour *= 1.0 - 0.65 * smoothstep(-blur, blur, from - uEyeShape.x + 0.05);
  float white = smoothstep(-blur, blur, from - uEyeShape.x);
  float glint = fadeOut(-blur, blur, length(spot - vec2(0.36, 0.4) * uEyeShape.x) - 0.24 * uEyeShape.x);
  colour = mix(colour, ${glslColour(EYE_WHITE)}, max(white, glint));

  // Each lid's edge, as a distance that is positive where the eye is bare.
  float seam = 0.3 * ball.x * ball.x - 0.25;
  float belowUpper = mix(uEyeShape.z + uEyeShape.w * abs(ball.x), seam, shut) - ball.y;
  float bare = min(min(belowUpper, ball.y - mix(-1.0, seam, shut)), 0.55 * (ball.z - ${EYE_RIM}));
  colour *= 0.72 + 0.28 * smoothstep(0.0, 0.25, belowUpper);
  float isBare = smoothstep(-blur, blur, bare);
  vec3 lids = mix(lid, ink, 0.9 * smoothstep(-blur, blur, bare + 0.06));
  return vec4(mix(lids, colour, isBare), ${EYE_WHITE_GLOW} * isBare);
}`;
