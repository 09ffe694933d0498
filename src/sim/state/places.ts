// What the stall and the Sideshows remember. It is part of the Act's state, and goes with it.
import type { Rarity } from '../../content/stats';
import type { Frozen } from '../../core/freeze';
import type { Random } from '../../core/random';

export type Goods =
  { type: 'weapon'; id: string } | { type: 'item'; id: string } | { type: 'upgrade'; id: string; rarity: Rarity };

export interface Ware {
  goods: Goods;
  price: number;
  /** A held item that is given up as well. */
  tradeIn?: string;
  isSold: boolean;
}

/** One player's shelf at a stall. Made at their first visit, so that the stock suits their build. */
export interface Stall {
  entity: number;
  owner: number;
  /** Starts from the object's own seed. */
  random: Random;
  wares: Ware[];
  restocks: number;
  rerollsSold: number;
}

export interface RunningTrial {
  entity: number;
  /** The player who took it on, and who gets the prize. */
  owner: number;
  ticks: number;
  /** Spent in a spotlight. */
  litTicks: number;
  /** Added to the crowd for as long as it runs. */
  crowdPercent: number;
  elitesToCome: number;
  /** The serials of those that it has summoned and that still live. */
  eliteSerials: number[];
}

export interface PlacesState {
  stalls: Stall[];
  trials: RunningTrial[];
  /** What prizes have added to the spawn rate and the cap. */
  crowdPercent: number;
}

/** On the spawn rate and the cap. */
export function crowdMultiplierOf({ crowdPercent, trials }: Frozen<PlacesState>): number {
  let percent = 100 + crowdPercent;
  for (let i = 0; i < trials.length; i++) percent += trials[i].crowdPercent;
  return percent / 100;
}

export function createPlacesState(): PlacesState {
  return { stalls: [], trials: [], crowdPercent: 0 };
}
