import { Euler, Matrix4, Vector3 } from 'three';
import { radians, TAU, wrapAngle } from '../../../core/maths';
import { type Clip, sampleKeys } from './clips';
import type { Bone } from './skeleton';

const CHANNELS = ['pitch', 'yaw', 'roll', 'sideways', 'lift', 'forward', 'stretch', 'grow'] as const;
const WIDTH = CHANNELS.length;
const ANGLES = 3;

/** Each bone's matrix is stored as its three rows. */
export const BONE_FLOATS = 12;

/** A weighted sum of clips on one skeleton. It allocates nothing once made. */
export class SkeletonPose {
  private readonly values: Float64Array;
  private readonly matrices: Matrix4[];
  private readonly angles = new Euler(0, 0, 0, 'YXZ');
  private readonly vector = new Vector3();

  constructor(
    private readonly bones: readonly Bone[],
    private readonly modelHeight: number,
  ) {
    this.values = new Float64Array(bones.length * WIDTH);
    this.matrices = bones.map(() => new Matrix4());
  }

  clear(): void {
    this.values.fill(0);
  }

  /** `phase` counts loops, or goes from 0 to 1 in a clip that plays once. */
  add(clip: Clip, phase: number, weight: number): void {
    for (let trackIndex = 0; trackIndex < clip.tracks.length; trackIndex++) {
      const track = clip.tracks[trackIndex];
      for (let index = 0; index < this.bones.length; index++) {
        const { role, side, lag } = this.bones[index];
        if (role !== track.role || (track.side === 'left' && side < 0) || (track.side === 'right' && side > 0))
          continue;
        const behind = track.lag + lag + (track.side === 'alternate' && side < 0 ? 0.5 : 0);
        const clock = clip.loops ? phase * track.cycles - behind : phase;
        for (let channel = 0; channel < WIDTH; channel++) {
          const keys = track[CHANNELS[channel]];
          let value = keys ? sampleKeys(keys, clock, clip.loops) : 0;
          // A whole turn is no turn: a somersault that is cut short unwinds by the shorter way.
          if (channel < ANGLES)
            value = wrapAngle(radians(value) + (track.spin === CHANNELS[channel] ? clock * TAU : 0));
          this.values[index * WIDTH + channel] += value * weight;
        }
      }
    }
  }

  /** Tips the whole body, in radians. */
  lean(pitch: number, roll: number): void {
    this.values[0] += pitch;
    this.values[2] += roll;
  }

  /** Writes, for each bone, the matrix that takes the model at rest into this pose. */
  write(out: Float32Array, offset: number): void {
    const { values, vector, modelHeight } = this;
    for (let index = 0; index < this.bones.length; index++) {
      const { parent, pivot, side } = this.bones[index];
      const at = index * WIDTH;
      const flip = side < 0 ? -1 : 1;
      const tall = Math.max(0.05, 1 + values[at + 6]);
      const size = Math.max(0.001, 1 + values[at + 7]);
      const wide = size / Math.sqrt(tall);
      const matrix = this.matrices[index];
      matrix.makeRotationFromEuler(this.angles.set(values[at], values[at + 1] * flip, values[at + 2] * flip));
      matrix.scale(vector.set(wide, tall * size, wide));
      vector.copy(pivot).negate().applyMatrix4(matrix).add(pivot);
      vector.x += values[at + 3] * flip * modelHeight;
      vector.y += values[at + 4] * modelHeight;
      vector.z += values[at + 5] * modelHeight;
      matrix.setPosition(vector);
      if (parent >= 0) matrix.premultiply(this.matrices[parent]);
      for (let cell = 0; cell < BONE_FLOATS; cell++) {
        out[offset + index * BONE_FLOATS + cell] = matrix.elements[(cell % 4) * 4 + (cell >> 2)];
      }
    }
  }
}
