// What the shader's eye and the impostors' eye have in common. Places are directions from the eyeball's centre.
import type { Model } from '../../../content/schemas/model';

export const EYE_WHITE = '#fffaf2';
export const EYE_WHITE_GLOW = 0.16;
/** The ball is lid wherever it faces forward by less than this. */
export const EYE_RIM = 0.42;

export type EyeRegion = 'lid' | 'white' | 'iris' | 'pupil';

/** For an open eye that looks straight ahead. */
export function eyeRegionAt(eye: Model['eye'], x: number, y: number, z: number): EyeRegion {
  if (z < EYE_RIM || y > eye.openness + eye.frown * Math.abs(x)) return 'lid';
  const fromMiddle = Math.sqrt(x * x + y * y);
  return fromMiddle < eye.pupilSize ? 'pupil' : fromMiddle < eye.irisSize ? 'iris' : 'white';
}
