import type { Terms } from '../../../bin/relay/wire.js';
import type { RoomClient } from '../../net/room-client';
import { createTerms, readRoomSetup } from '../../net/terms';
import type { UiState } from '../../ui/store';
import type { RoomParts } from './room-parts';

/** Keeps the lobby's pickers and the room in step: the player's Performer and, for the host, the terms. */
export class LobbyChoices {
  /** Empty to draw one as the run starts. */
  seed = '';
  private wasHost = false;

  constructor(private readonly parts: RoomParts) {}

  get terms(): Terms {
    const { content, runFactory, store } = this.parts;
    const { selectedTier: tier, selectedMode: mode } = store.getState();
    return createTerms(content, runFactory.chooseSetup(this.seed, { tier, mode }));
  }

  /** A new host's pickers begin at the room's present terms. */
  inheritTerms(client: RoomClient): void {
    const { content, store } = this.parts;
    const terms = client.isHost && !this.wasHost ? client.room?.terms : undefined;
    const setup = terms && readRoomSetup(content, terms);
    if (setup) {
      this.seed = setup.seed;
      store.setState({ selectedTier: setup.tier, selectedMode: setup.mode ?? 'show' });
    }
    this.wasHost = client.isHost;
  }

  sendChanges(client: RoomClient, now: UiState, before: UiState): void {
    const { selectedPerformer: performer } = now;
    if (performer !== before.selectedPerformer && this.parts.runFactory.allowedPerformer(performer) === performer)
      client.setProfile({ ...client.profile, performer }, client.isReady);
    const areTermsChanged = now.selectedTier !== before.selectedTier || now.selectedMode !== before.selectedMode;
    if (areTermsChanged && this.wasHost) client.setTerms(this.terms);
  }
}
