// Names and counts that schemas share with workers. Importing a schema would put all of zod in a worker's download.

/** The band always plays; the others join it as the Act builds. */
export const MUSIC_LAYERS = ['band', 'showtime', 'headliner', 'encore'] as const;
export type MusicLayer = (typeof MUSIC_LAYERS)[number];

/** What may lie on the floor under a set piece. */
export const MATS = ['none', 'ring', 'boards', 'chequers'] as const;

export const MAX_TIER_LOOKS = 3;
export const MAX_MAP_TIER = 6;
export const MAX_POSTERS = 4;

/** How a floor, or a patch of it, is painted. */
export const GROUND_PATTERNS = [
  'sawdust',
  'grass',
  'snow',
  'gravel',
  'tiles',
  'parquet',
  'boards',
  'ice',
  'water',
  'syrup',
  'arrows',
  'rails',
] as const;
export type GroundPattern = (typeof GROUND_PATTERNS)[number];

/** `show` is the run's Acts, and `short` the same cut down. `sold-out` is one arena without end. */
export const RUN_MODES = ['show', 'short', 'sold-out'] as const;
