// Every clip of a model, sampled once into rows that the vertex shader reads.
import { CLIP_NAMES } from '../../../content/schemas/motion';
import type { Clip, Clips } from './clips';
import type { Bone } from './skeleton';
import { BONE_FLOATS, SkeletonPose } from './skeleton-pose';

/** A clip takes one row more than this, so that the shader can always blend a row with the next. */
export const STEPS_PER_CLIP = 48;

/** Each clip's place in CLIP_NAMES. */
export const ClipIndex = Object.fromEntries(CLIP_NAMES.map((name, index) => [name, index])) as Record<
  (typeof CLIP_NAMES)[number],
  number
>;

export class PoseTable {
  readonly rows: Float32Array;
  readonly rowFloats: number;
  readonly rowCount: number;
  /** By ClipIndex. */
  readonly clips: readonly Clip[];
  readonly clipSeconds: readonly number[];
  private readonly clipLoops: readonly boolean[];
  private readonly firstRows: readonly number[];
  private readonly distinct: readonly Clip[];

  constructor(
    private readonly bones: readonly Bone[],
    private readonly modelHeight: number,
    clips: Clips,
  ) {
    this.clips = CLIP_NAMES.map((name) => clips[name]);
    this.clipSeconds = this.clips.map(({ seconds }) => seconds);
    this.clipLoops = this.clips.map(({ loops }) => loops);
    this.distinct = [...new Set(this.clips)];
    this.firstRows = this.clips.map((clip) => this.distinct.indexOf(clip) * (STEPS_PER_CLIP + 1));
    this.rowFloats = bones.length * BONE_FLOATS;
    this.rowCount = this.distinct.length * (STEPS_PER_CLIP + 1);
    this.rows = new Float32Array(this.rowFloats * this.rowCount);
  }

  *bake(): Generator<void> {
    const pose = new SkeletonPose(this.bones, this.modelHeight);
    const always = this.clips[ClipIndex.always];
    for (const [index, clip] of this.distinct.entries()) {
      // A whole number of loops, so that the rows still join up.
      const alwaysLoops = Math.max(1, Math.round(clip.seconds / always.seconds));
      for (let step = 0; step <= STEPS_PER_CLIP; step++) {
        pose.clear();
        pose.add(clip, step / STEPS_PER_CLIP, 1);
        pose.add(always, (alwaysLoops * step) / STEPS_PER_CLIP, 1);
        pose.write(this.rows, (index * (STEPS_PER_CLIP + 1) + step) * this.rowFloats);
      }
      yield;
    }
  }

  /** The fraction is the way toward the next row. */
  rowAt(clip: number, phase: number): number {
    const share = this.clipLoops[clip] ? phase - Math.floor(phase) : Math.max(0, phase);
    return this.firstRows[clip] + Math.min(share, 0.9999) * STEPS_PER_CLIP;
  }

  rowAfter(clip: number, seconds: number): number {
    return this.rowAt(clip, seconds / this.clipSeconds[clip]);
  }
}
