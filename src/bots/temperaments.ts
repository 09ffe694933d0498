/** What sets one running bot apart from another. */
export interface Temperament {
  /** It looks this often, and acts on what it saw this much later. */
  lookTicks: number;
  delayTicks: number;
  /** It misses the course that it meant by up to this much. */
  wobbleDegrees: number;
  /** The moments, in s after it acts, at which it imagines where everybody will be. */
  foresightSeconds: readonly number[];
  /** How far off it goes for a chest, deposit or snack, in u. It always goes for the door. */
  errandRange: number;
  readsMarks: boolean;
  jumps: boolean;
  /** Plays for score: stays near the crowd, surfs, swings, and goes for what hangs. */
  rides: boolean;
  /** Keeps the Headliner in range and in view. */
  duels: boolean;
  plansBuild: boolean;
}

export const NOVICE: Temperament = {
  lookTicks: 15,
  delayTicks: 15,
  wobbleDegrees: 18,
  foresightSeconds: [0.2, 0.5],
  errandRange: 12,
  readsMarks: false,
  jumps: false,
  rides: false,
  duels: false,
  plansBuild: false,
};

export const EXPERT: Temperament = {
  lookTicks: 6,
  delayTicks: 15,
  wobbleDegrees: 9,
  foresightSeconds: [0.15, 0.4, 0.8],
  errandRange: 70,
  readsMarks: true,
  jumps: true,
  rides: true,
  duels: true,
  plansBuild: true,
};
