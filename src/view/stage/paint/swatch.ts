import { MAX_POSTERS, MAX_TIER_LOOKS } from '../../../content/vocabulary';

/** The side of one swatch, in pixels. */
export const SWATCH_SIZE = 512;
export const SWATCH_BYTES = SWATCH_SIZE * SWATCH_SIZE * 4;

/** How many u one repeat of the floor's swatches covers. */
export const FLOOR_SPAN = 9;

const WALL = 10;
const DECK = WALL + MAX_TIER_LOOKS;
const POSTER = DECK + MAX_TIER_LOOKS;

/** The layers of the one texture that all scenery shares. `wall`, `deck`, `poster` and `ground` each start a run of them. */
export const Swatch = {
  plain: 0,
  floor: 1,
  scuffs: 2,
  carpet: 3,
  timber: 4,
  cloth: 5,
  barrier: 6,
  straw: 7,
  candy: 8,
  roof: 9,
  wall: WALL,
  deck: DECK,
  poster: POSTER,
  ground: POSTER + MAX_POSTERS,
} as const;
