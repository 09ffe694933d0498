import type { ShelvedPack } from '../../save/pack-shelf';
import type { ReadableStore } from '../use-store';

/** What a screen says of a request. With causes, it is a refusal. */
export interface PackReply {
  message: string;
  causes?: readonly string[];
}

/** What the title can do with content packs. Each request answers with the causes of its refusal, or with none. */
export interface PackDesk {
  readonly state: ReadableStore<{ packs: readonly ShelvedPack[] }>;
  /** Those that this visit began with. A change takes effect when the page is loaded again. */
  readonly running: readonly ShelvedPack[];
  add(file: Blob): Promise<string[]>;
  turn(pack: ShelvedPack, isOn: boolean): Promise<string[]>;
  remove(pack: ShelvedPack): Promise<string[]>;
}
