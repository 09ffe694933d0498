import type { ComponentType } from 'preact';
import { challengesInBillingOrder } from '../../content/billing';
import type { Content } from '../../content/catalog';
import { listLocked } from '../../content/unlocks';
import { canBuy, countGuineasEarned, earnedIn } from '../../save/career/caravan';
import type { Career } from '../../save/career/progress';
import { CaravanScreen } from '../career/caravan';
import { ChallengesScreen, ShowsScreen } from '../career/challenges';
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
  /** Always, if left out. */
  isRelevant?(content: Content, career: Career): boolean;
  /** Something there waits for the player. */
  isCalling?(content: Content, career: Career): boolean;
}

export const COLLECTION_ENTRY: TitleEntry = { label: 'Collection', icon: ICONS.collection, Screen: CollectionScreen };

export const SHOWS_ENTRY: TitleEntry = { label: 'Guest shows', icon: ICONS.poster, Screen: ShowsScreen };

/** The small buttons, in order. A new one is one line here. */
export const TITLE_ENTRIES: readonly TitleEntry[] = [
  {
    label: 'Caravan',
    icon: ICONS.caravan,
    Screen: CaravanScreen,
    isRelevant: ({ wagons }, career) =>
      wagons.list.length > 0 && countGuineasEarned(career) + earnedIn(career).wagons.length > 0,
    isCalling: ({ wagons }, career) => wagons.list.some((wagon) => canBuy(career, wagon)),
  },
  {
    label: 'Challenges',
    icon: ICONS.challenge,
    Screen: ChallengesScreen,
    isRelevant(content, career) {
      const locked = listLocked(content, 'challenges', earnedIn(career));
      return challengesInBillingOrder(content).some(({ id }) => !locked.includes(id));
    },
  },
  { label: 'Records', icon: ICONS.records, Screen: RecordsScreen },
  { label: 'Saves', icon: ICONS.storage, Screen: SavesScreen },
  { label: 'Packs', icon: ICONS.packs, Screen: PacksScreen },
  { label: 'Credits', icon: ICONS.credits, Screen: CreditsScreen },
];
