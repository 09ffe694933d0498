/** What sets one running bot apart from another. */
export interface Temperament {
  /** It holds its course for this long between looks. */
  reactionTicks: number;
  /** The moments, in s from now, at which it imagines where everybody will be. */
  foresightSeconds: readonly number[];
  /** How far off it goes for a chest, deposit or snack, in u. It always goes for the door. */
  errandRange: number;
  readsMarks: boolean;
  jumps: boolean;
  /** Keeps the Headliner in range and in view. */
  duels: boolean;
  plansBuild: boolean;
}

export const NOVICE: Temperament = {
  reactionTicks: 15,
  foresightSeconds: [0.2, 0.5],
  errandRange: 12,
  readsMarks: false,
  jumps: false,
  duels: false,
  plansBuild: false,
};

export const EXPERT: Temperament = {
  reactionTicks: 6,
  foresightSeconds: [0.15, 0.35, 0.65, 1.1],
  errandRange: 70,
  readsMarks: true,
  jumps: true,
  duels: true,
  plansBuild: true,
};
