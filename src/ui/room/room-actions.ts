import type { StoreApi } from 'zustand/vanilla';
import type { RunState } from '../../sim/read';

export interface PlayerRow {
  id: string;
  name: string;
  performer: string;
  isHost: boolean;
  isOwn: boolean;
  standing: 'choosing' | 'ready' | 'different' | 'loading' | 'here' | 'away' | 'gone';
}

export interface RoomState {
  isConnected: boolean;
  isHost: boolean;
  isReady: boolean;
  name: string;
  players: readonly PlayerRow[];
  /** The host's terms, if this game can play them. */
  setup: Omit<RunState['setup'], 'performer'> | undefined;
  hostPacks: readonly string[];
  /** How this game differs from the host's. */
  mismatch: 'version' | 'packs' | null;
  isUnderWay: boolean;
  hasSeat: boolean;
}

export interface RoomView extends RoomState {
  /** How the fetching of the host's packs stands. */
  packNote: string;
  /** The relay has been out of reach at least once. */
  hasLostLine: boolean;
  canPlayAlone: boolean;
  hasDesyncReports: boolean;
}

/** Everything that a screen can ask of a room. */
export interface RoomActions {
  readonly state: StoreApi<RoomView>;
  /** A local link works only on this computer. */
  readonly invitation: { link: string; isLocal: boolean };
  setName(name: string): void;
  setSeed(seed: string): void;
  setReady(isReady: boolean): void;
  start(): void;
  kick(id: string): void;
  /** Reloads the page with the host's packs, or with none if the host has none. */
  matchPacks(): void;
  retryAct(): void;
  backToLobby(): void;
  showTroupe(isOpen: boolean): void;
  saveDesyncReports(): void;
  playAlone(): void;
  leave(): void;
}
