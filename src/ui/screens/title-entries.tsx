import type { ComponentType } from 'preact';
import { CollectionScreen } from '../career/collection';
import { RecordsScreen } from '../career/records';
import { SavesScreen } from '../career/saves';
import { ICONS } from '../icons';
import { PacksScreen } from '../packs/packs-screen';
import { CreditsScreen } from './credits';

/** A button on the title, and the screen that it lays over it. */
export interface TitleEntry {
  label: string;
  icon: string;
  Screen: ComponentType<{ close: () => void }>;
}

export const COLLECTION_ENTRY: TitleEntry = { label: 'Collection', icon: ICONS.collection, Screen: CollectionScreen };

/** The small buttons, in order. A new one is one line here. */
export const TITLE_ENTRIES: readonly TitleEntry[] = [
  { label: 'Records', icon: ICONS.records, Screen: RecordsScreen },
  { label: 'Saves', icon: ICONS.storage, Screen: SavesScreen },
  { label: 'Packs', icon: ICONS.packs, Screen: PacksScreen },
  { label: 'Credits', icon: ICONS.credits, Screen: CreditsScreen },
];
