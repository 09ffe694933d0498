import { MAX_POSTERS, MAX_TIER_LOOKS } from '../../../content/vocabulary';

/** The side of one swatch, in pixels. */
export const SWATCH_SIZE = 512;

const WALL = 9;
const DECK = WALL + MAX_TIER_LOOKS;
const POSTER = DECK + MAX_TIER_LOOKS;

/** The layers of the one texture that all scenery shares. `wall`, `deck` and `poster` each start a run of them. */
export const Swatch = {
  plain: 0,
  sawdust: 1,
  scuffs: 2,
  carpet: 3,
  timber: 4,
  cloth: 5,
  barrier: 6,
  straw: 7,
  candy: 8,
  wall: WALL,
  deck: DECK,
  poster: POSTER,
} as const;

export const SWATCH_COUNT = POSTER + MAX_POSTERS;
