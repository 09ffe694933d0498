// The measures of the tent, which its builders and the camera share. Distances run outward from the barrier.

export const BARRIER_HEIGHT = 1.3;
export const BARRIER_WIDTH = 1.2;
/** The bleachers start here, and the camera never passes it. */
export const STANDS_START = 7;
export const STANDS_END = 23;
export const WALL_DISTANCE = 25;
export const EAVE_HEIGHT = 25;
/** Over the arena and its apron, the cloth never sags below this. */
export const HEADROOM = 29;
