// What the presenter tells the screens that cover a run: choices, the stall, the pause and the end.
import type { Availability, PlayedBill, RunMode, RunSample, RunState, Tally } from '../sim/read';
import type { CardView, Holding, LabelledValue, Named } from './view-data';

export interface Offer {
  /** Differs from one offer to the next, so that queued levels are each dealt and guarded afresh. */
  key: number;
  level: number;
  cards: CardView[];
  /** For the rest of the run. */
  left: Record<'reroll' | 'skip' | 'banish', number>;
  canReroll: boolean;
  /** For each card. */
  banishable: boolean[];
}

/** The items in a chest, of which one is taken. */
export interface PrizeChoice {
  key: number;
  cards: CardView[];
}

export interface Reveal {
  key: number;
  card: CardView;
}

export interface WareView {
  card: CardView;
  price: number;
  availability: Availability;
}

export interface ShopView extends Named {
  blurb: string;
  /** Rises with each new stock, so that the cards are dealt afresh. */
  restocks: number;
  wares: WareView[];
  /** Null when there is nothing to restock with. */
  restockPrice: number | null;
  rerollPrice: number;
  rerolls: number;
}

export interface StatBreakdown extends LabelledValue {
  /** Something in the build has changed it. */
  isChanged: boolean;
  sources: LabelledValue[];
}

export interface BuildSheet {
  seed: string;
  weapons: (Holding & { values: LabelledValue[] })[];
  stats: StatBreakdown[];
  passive: (Named & { blurb: string; rules: string[] }) | null;
  boons: (Holding & { rules: string[] })[];
  /** By the id of a Talent or item: what it does beyond its stats. */
  rules: Record<string, string[]>;
}

export interface RunReport {
  isVictory: boolean;
  mode?: RunMode;
  challenge?: string;
  actIndex: number;
  /** Of each Act that was begun. */
  bills: PlayedBill[];
  /** Null after a victory, or when no enemy was to blame. */
  cause: (Named & { attack: string | null }) | null;
  seed: string;
  seconds: number;
  level: number;
  boxOffice: number;
  tricks: Tally['tricks'];
  kills: number;
  peakEnemies: number;
  ticketsEarned: number;
  damageTaken: number;
  /** The most first. */
  damage: (Named & { amount: number })[];
  samples: RunSample[];
  timeline: RunState['timeline'];
}

export interface ScreenUiState {
  offer: Offer | null;
  prizeChoice: PrizeChoice | null;
  reveal: Reveal | null;
  shop: ShopView | null;
  /** When the chest on show has turned a weapon. */
  showstopper: CardView | null;
  buildSheet: BuildSheet | null;
  report: RunReport | null;
}

export function createScreenUiState(): ScreenUiState {
  return {
    offer: null,
    prizeChoice: null,
    reveal: null,
    shop: null,
    showstopper: null,
    buildSheet: null,
    report: null,
  };
}
