// What the stall and the Sideshows remember. It is part of the Act's state, and goes with it.
import type { Rarity } from '../../content/stats';
import type { Random } from '../../core/random';
import { NO_ENTITY } from '../components';

export type Goods =
  { type: 'weapon'; id: string } | { type: 'item'; id: string } | { type: 'upgrade'; id: string; rarity: Rarity };

export interface Ware {
  goods: Goods;
  price: number;
  isSold: boolean;
}

/** Made at the first visit, so that the stock suits the build. */
export interface Stall {
  entity: number;
  /** Starts from the object's own seed. */
  random: Random;
  wares: Ware[];
  restocks: number;
  rerollsSold: number;
}

export interface RunningTrial {
  entity: number;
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
  /** The stall whose shop is on show during `shop`. */
  openStall: number;
  trials: RunningTrial[];
  /** What prizes have added to the spawn rate and the cap. */
  crowdPercent: number;
}

/** On the spawn rate and the cap. */
export function crowdMultiplierOf({ crowdPercent, trials }: PlacesState): number {
  let percent = 100 + crowdPercent;
  for (let i = 0; i < trials.length; i++) percent += trials[i].crowdPercent;
  return percent / 100;
}

export function createPlacesState(): PlacesState {
  return { stalls: [], openStall: NO_ENTITY, trials: [], crowdPercent: 0 };
}
