// What the shared shader must know of one model, as one array, so that a draw sends it in one call.
import { Color } from 'three';
import type { Model } from '../../../content/schemas/model';

export const MODEL_CONSTANTS_GLSL = /* glsl */ `
uniform vec4 uModel[5];
#define uFirstTint uModel[0].rgb
#define uSecondTint uModel[1].rgb
// The model's height; the least and the most width of its ink, in u.
#define uBuild uModel[2]
// The iris's colour, and 1 for a heart.
#define uIris uModel[3]
// The sizes of iris and pupil, the lid's height and its frown.
#define uEyeShape uModel[4]
`;

export function packModelConstants({ height, tints, eye }: Model): Float32Array {
  const inkWidth = Math.sqrt(height);
  return Float32Array.from(
    [
      [...new Color(tints[0]), 0],
      [...new Color(tints[1]), 0],
      [height, 0.008 * inkWidth, 0.045 * inkWidth, 0],
      [...new Color(eye.iris), Number(eye.isHeart)],
      [eye.irisSize, eye.pupilSize, eye.openness, eye.frown],
    ].flat(),
  );
}
