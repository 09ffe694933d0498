import { type PlayFingerprints, playFingerprintsOf } from '../sim/fingerprints';
import { listDifferingParts } from '../sim/state-hashes';
import type { HeldRun } from './held-run';

const HASHES_KEPT = 32;

export interface DesyncReport {
  build: PlayFingerprints;
  setup: object;
  seat: number;
  /** The step at which it was seen. The copies had agreed two seconds before. */
  step: number;
  /** Of the run, when the word came. */
  tick: number;
  differingParts: string[];
  ours: number[];
  theirs: number[];
}

/** The latest hashes that a client has sent. The relay's word of a desync comes later, and names only the step. */
export class SentHashes {
  private readonly byStep = new Map<number, number[]>();

  add(step: number, parts: number[]): void {
    this.byStep.set(step, parts);
    if (this.byStep.size > HASHES_KEPT) this.byStep.delete(this.byStep.keys().next().value!);
  }

  describeDesync({ seat, lockstep: { world } }: HeldRun, step: number, theirs: number[]): DesyncReport {
    const { setup, tick } = world.state;
    const ours = this.byStep.get(step) ?? [];
    const differingParts = listDifferingParts(ours, theirs);
    return { build: playFingerprintsOf(world.content), setup, seat, step, tick, differingParts, ours, theirs };
  }
}
