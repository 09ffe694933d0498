import type { PackStoreState, InstalledPack } from '../../save/pack-store';
import type { ReadableStore } from '../use-store';

/** What a screen says of a request. With causes, it is a refusal. */
export interface PackReply {
  message: string;
  causes?: readonly string[];
}

export type NameAnswer = 'replace' | 'keep-both' | 'cancel';

/** A different pack already has `name`. If both are kept, the new one is called `freeName`. */
export type AskAboutName = (name: string, freeName: string) => Promise<NameAnswer>;

/** The places in one file where the pack called `winner` undoes the one called `loser`. */
export interface NamedClash {
  loser: string;
  winner: string;
  file: string;
  places: readonly string[];
}

/** What the title can do with content packs. Each request answers with the causes of its refusal, or with none. */
export interface PackActions {
  readonly state: ReadableStore<PackStoreState>;
  /** Those that this visit began with. A change takes effect when the page is loaded again. */
  readonly running: readonly InstalledPack[];
  /** Reads the packs again, since another tab may have changed them. */
  refresh(): Promise<void>;
  /** Without `ask`, both packs of one name are kept. */
  add(file: Blob, ask?: AskAboutName): Promise<string[]>;
  turn(pack: InstalledPack, isOn: boolean): Promise<string[]>;
  remove(pack: InstalledPack): Promise<string[]>;
  restore(removed: InstalledPack): Promise<string[]>;
  erase(removed: InstalledPack): Promise<string[]>;
  /** Among the packs that are on. */
  listClashes(): Promise<NamedClash[]>;
}

const MAX_PLACES_NAMED = 3;

export function describeClash({ loser, winner, file, places }: NamedClash): string {
  const named = places.slice(0, MAX_PLACES_NAMED).filter(Boolean).join(', ').slice(0, 200);
  const more = places.length > MAX_PLACES_NAMED ? ` and ${places.length - MAX_PLACES_NAMED} more` : '';
  return `${winner} overrides ${loser} in ${file}${named && ` at ${named}`}${more}.`;
}

/** How the fragment of a pack's link begins. */
export const PACK_FRAGMENT = '#pack=';

export function reloadWithPacks(): void {
  const address = new URL(location.href);
  // Either would take the player somewhere other than the title with its packs.
  for (const name of ['packs', 'performer']) address.searchParams.delete(name);
  address.hash = '';
  history.replaceState(null, '', address);
  location.reload();
}
