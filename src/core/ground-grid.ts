// The measures that the arena, and the text maps that go into it, are drawn to.

/** In u. */
export const CELL_SIZE = 2;
export const TIER_HEIGHT = 3;
export const MAX_ARENA_RADIUS = 160;
/** No floor, terrace or ramp is narrower than this many cells. */
export const BROAD = 3;
/** Larger bodies meet scenery with feet of this radius, so they fit wherever the Performer can go. */
export const MAX_FOOT_RADIUS = 0.9;
