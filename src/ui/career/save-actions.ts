// What the screens know of the save, and can ask of it.
import type { SaveState } from '../../save/save-repository';
import type { FeatProgress } from '../../save/career/feats';
import type { Career, RunEntry } from '../../save/career/progress';
import type { CarriedPack } from '../../save/carried-packs';
import type { SavePreview } from '../../save/import-preview';
import type { ReadableStore } from '../use-store';

/** What a finished run did for the career. */
export interface RunResults {
  entry: RunEntry;
  /** What it paid, beyond any earlier try. */
  guineas: number;
  featsEarned: readonly string[];
  /** The nearest first. */
  nearMisses: readonly FeatProgress[];
  /** Keys of HOUSE_RECORDS. */
  recordsBroken: readonly string[];
}

/** Why a run does not simply continue. */
export interface ResumeProblem {
  run: string;
  message: string;
  /** It can be continued if the player accepts the losses. */
  canContinue: boolean;
}

export interface SaveActions {
  readonly state: ReadableStore<SaveState>;
  /** The edit must be pure: it is applied again to what the store holds, which another tab may have changed. */
  editCareer(edit: (career: Career) => Career): void;
  discardRun(name: string): void;
  exportSave(): Promise<string>;
  exportDamaged(): Promise<string>;
  discardDamaged(): Promise<void>;
  /** Swaps the save with one that an import replaced. False if the store would not. */
  restoreReplaced(setAsideAt: number): Promise<boolean>;
  discardReplaced(setAsideAt: number): Promise<void>;
  /** Rejects with a SaveError. */
  previewImport(file: Blob): Promise<SavePreview>;
  /** Replaces no pack. Resolves to why any was refused. */
  addPacks(packs: readonly CarriedPack[]): Promise<string[]>;
  /** The address that starts the current run afresh. */
  linkToRun(): string;
  /** The 3D picture as it stands. */
  photograph(): Promise<ImageBitmap>;
}
