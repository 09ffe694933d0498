export interface TrickTally {
  slides: number;
  headBounces: number;
  /** The most head bounces without touching ground. */
  longestBounceChain: number;
  trampolineThrows: number;
  cannonShots: number;
  closeCalls: number;
  airKills: number;
  crowdHolds: number;
  ovations: number;
}

export function createTrickTally(): TrickTally {
  return {
    slides: 0,
    headBounces: 0,
    longestBounceChain: 0,
    trampolineThrows: 0,
    cannonShots: 0,
    closeCalls: 0,
    airKills: 0,
    crowdHolds: 0,
    ovations: 0,
  };
}
