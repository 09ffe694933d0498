// What a feat can ask about a run. src/save/career/measure-run.ts reads each from the simulation.

interface MeasureInfo {
  help: string;
  /** It is counted for each thing of this kind, as well as in all. */
  per?: 'performers' | 'weapons' | 'showstoppers' | 'challenges';
  isClock?: true;
}

const TABLE = {
  runs: { help: 'runs played to their end.', per: 'performers' },
  appearances: { help: 'runs begun.', per: 'performers' },
  victories: { help: 'Curtain Calls.', per: 'performers' },
  tier: { help: 'the difficulty tier, from 1.' },
  act: { help: 'the Act reached, from 1. Sold Out has none.' },
  seconds: { help: 'time in the ring.', isClock: true },
  soldOutSeconds: { help: 'time in Sold Out.', isClock: true },
  level: { help: 'the level reached.' },
  kills: { help: 'enemies seen off.' },
  boxOffice: { help: 'the Box Office, which is the score.' },
  guineas: { help: 'Guineas earned.', per: 'performers' },
  challenges: { help: 'challenges met.', per: 'challenges' },
  peakEnemies: { help: 'the biggest crowd.' },
  headlinersDefeated: { help: 'Headliners defeated.' },
  showtimes: { help: 'Showtimes begun.' },
  damage: { help: 'damage dealt by weapons.', per: 'weapons' },
  damageTaken: { help: 'health lost.' },
  tickets: { help: 'Tickets earned.' },
  ticketsHeld: { help: 'Tickets unspent.' },
  chestsBought: { help: 'chests paid for.' },
  waresBought: { help: 'things bought at the stall.' },
  sideshowsWon: { help: 'Sideshows won.' },
  weapons: { help: 'weapons held.' },
  topWeapons: { help: 'weapons at their top level.' },
  showstoppers: { help: 'weapons turned into their Showstoppers.', per: 'showstoppers' },
  talents: { help: 'different Talents held.' },
  items: { help: 'items held, with every copy.' },
  dailyRuns: { help: 'runs on a daily seed.' },
  slides: { help: 'slides.' },
  headBounces: { help: 'bounces on heads.' },
  longestBounceChain: { help: 'the most bounces without touching ground.' },
  trampolineThrows: { help: 'throws by a trampoline.' },
  cannonShots: { help: 'flights from a human cannon.' },
  surfs: { help: 'rides on the crowd’s heads.' },
  longestSurfSeconds: { help: 'the longest of those rides, in whole seconds.' },
  trapezeSwings: { help: 'swings on a trapeze.' },
  avalanches: { help: 'piles brought down by their foot.' },
  closeCalls: { help: 'marks left at the last moment.' },
  airKills: { help: 'kills made in the air.' },
  crowdHolds: { help: 'holds finished in a crowd.' },
  ovations: { help: 'Standing Ovations.' },
} satisfies Record<string, MeasureInfo>;

export type Measure = keyof typeof TABLE;
export const MEASURES: Readonly<Record<Measure, MeasureInfo>> = TABLE;
export const MEASURE_NAMES = Object.keys(TABLE) as [Measure, ...Measure[]];
