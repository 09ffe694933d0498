// What the presenter tells the HUD about a troupe.
import type { Availability, Verb } from '../sim/read';
import type { CardView } from './view-data';

export interface PartnerView {
  seat: number;
  name: string;
  icon: string;
  colour: string;
  healthShare: number;
  state: 'on-stage' | 'down' | 'away';
}

/** Over a partner's head or a ping, or at the edge of the screen toward it. */
export interface TroupeTag {
  kind: 'partner' | 'ping';
  seat: number;
  icon: string;
  /** In the picture, from -1 to 1, rightward and upward. Null when it is out of it. */
  place: { x: number; y: number } | null;
  /** Clockwise from straight up. */
  angleDegrees: number;
  /** In u. */
  distance: number;
}

/** What the troupe needs of the player now. */
export interface TroupeCall {
  icon: string;
  text: string;
  /** Shown after the text. */
  control?: 'move';
  /** Of a meter, from 0 to 1. Null for none. */
  share: number | null;
}

export interface TrayPick {
  choice: number;
  verb: Verb;
}

export interface TrayCard extends TrayPick {
  card: CardView;
  /** Only at a stall. */
  price?: number;
  availability: Availability;
  canBanish: boolean;
}

export interface TrayAction extends TrayPick {
  shortcut: 'reroll' | 'skip' | 'banish';
  label: string;
  /** How many are left, or the price. */
  left?: number;
  price?: number;
  isOpen: boolean;
}

/** Cards or a stall's wares, to be picked from on the run. */
export interface Tray {
  offerNumber: number;
  title: string;
  /** How many more offers wait behind it. */
  waiting: number;
  cards: TrayCard[];
  actions: TrayAction[];
}

export interface TroupeUiState {
  /** Everybody but the local player. */
  partners: readonly PartnerView[];
  troupeTags: readonly TroupeTag[];
  troupeCall: TroupeCall | null;
  tray: Tray | null;
  /** Counts through the tray's cards and then its actions. */
  trayFocus: number;
  /** `settling` while new cards are too fresh to have been read. */
  trayMode: 'settling' | 'picking' | 'banishing';
  /** Sent with each command until the run has answered it. */
  trayPick: (TrayPick & { offerNumber: number }) | null;
}

export function createTroupeUiState(): TroupeUiState {
  return {
    partners: [],
    troupeTags: [],
    troupeCall: null,
    tray: null,
    trayFocus: 0,
    trayMode: 'picking',
    trayPick: null,
  };
}
