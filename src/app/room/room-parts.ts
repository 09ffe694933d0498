import type { Content } from '../../content/catalog';
import type { InstalledPack } from '../../save/pack-store';
import type { SaveRepository } from '../../save/save-repository';
import type { LocalRecords } from '../../settings/local-records';
import type { PlayerName } from '../../settings/player-name';
import type { UiStore } from '../../ui/store';
import type { GameFlow } from '../flow/game-flow';
import type { MenuActions } from '../flow/menu-actions';
import type { RunFactory } from '../flow/run-factory';
import type { Autosaver } from '../saving/autosaver';

/** What a room needs of the game. Its own code is fetched only when somebody opens one. */
export interface RoomParts {
  content: Content;
  flow: GameFlow;
  actions: MenuActions;
  runFactory: RunFactory;
  autosaver: Autosaver;
  repository: SaveRepository;
  records: LocalRecords;
  playerName: PlayerName;
  store: UiStore;
  runningPacks: readonly InstalledPack[];
}
