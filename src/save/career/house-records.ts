import type { Career, RunEntry } from './progress';

export interface HouseRecord {
  label: string;
  isClock?: true;
  isLowerBetter?: true;
  /** Undefined for a run that is not in the running. */
  read(entry: RunEntry): number | undefined;
}

const isSoldOut = ({ setup }: RunEntry): boolean => setup.mode === 'sold-out';

/** Saves hold these by their keys. */
export const HOUSE_RECORDS: Readonly<Record<string, HouseRecord>> = {
  boxOffice: { label: 'Best Box Office', read: (run) => (isSoldOut(run) ? undefined : run.boxOffice) },
  soldOutBoxOffice: { label: 'Best Sold Out Box Office', read: (run) => (isSoldOut(run) ? run.boxOffice : undefined) },
  dailyBoxOffice: { label: 'Best Daily Box Office', read: (run) => (run.isDaily ? run.boxOffice : undefined) },
  longestShow: { label: 'Longest show', isClock: true, read: (run) => (isSoldOut(run) ? undefined : run.seconds) },
  level: { label: 'Highest level', read: (run) => run.level },
  kills: { label: 'Most kills', read: (run) => run.kills },
  crowd: { label: 'Biggest crowd', read: (run) => run.peakEnemies },
  tickets: { label: 'Most Tickets', read: (run) => run.tickets },
  fastestVictory: {
    label: 'Quickest Curtain Call',
    isClock: true,
    isLowerBetter: true,
    read: (run) => (run.outcome === 'victory' ? run.seconds : undefined),
  },
  tier: { label: 'Highest tier won', read: (run) => (run.outcome === 'victory' ? run.setup.tier : undefined) },
  soldOut: { label: 'Longest Sold Out', isClock: true, read: (run) => (isSoldOut(run) ? run.seconds : undefined) },
};

export function listRecordsBroken(career: Career, entry: RunEntry): string[] {
  if (entry.wasCheated) return [];
  return Object.keys(HOUSE_RECORDS).filter((key) => {
    const kind = HOUSE_RECORDS[key];
    const value = kind.read(entry);
    const standing = key in career.records ? kind.read(career.records[key]) : undefined;
    if (!value) return false;
    return standing === undefined || (kind.isLowerBetter ? value < standing : value > standing);
  });
}
