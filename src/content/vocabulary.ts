// Names and counts that schemas share with workers. Importing a schema would put all of zod in a worker's download.

/** The band always plays; the others join it as the Act builds. */
export const MUSIC_LAYERS = ['band', 'showtime', 'headliner', 'encore'] as const;
export type MusicLayer = (typeof MUSIC_LAYERS)[number];

export const CLUTTER_KINDS = ['drum', 'barrel', 'hay-bale'] as const;

/** What may lie on the floor under a set piece. */
export const MATS = ['none', 'ring', 'boards', 'chequers'] as const;

export const MAX_TIER_LOOKS = 3;
export const MAX_MAP_TIER = 6;
export const MAX_POSTERS = 4;
