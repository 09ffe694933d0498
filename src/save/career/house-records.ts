import type { RunMode } from '../../sim/state/run';
import type { Career, RunEntry } from './progress';

export interface HouseRecord {
  label: string;
  isClock?: true;
  isLowerBetter?: true;
  /** Undefined for a run that is not in the running. */
  read(entry: RunEntry): number | undefined;
}

type Read = HouseRecord['read'];

const modeOf = ({ setup }: RunEntry): RunMode => setup.mode ?? 'show';
const onlyIn =
  (modes: readonly RunMode[], read: Read): Read =>
  (run) =>
    modes.includes(modeOf(run)) ? read(run) : undefined;
/** The short show pays more for less, so it competes only with itself. */
const LONG: readonly RunMode[] = ['show', 'sold-out'];
const winningSeconds: Read = (run) => (run.outcome === 'victory' ? run.seconds : undefined);
const winningTier: Read = (run) => (run.outcome === 'victory' ? run.setup.tier : undefined);

/** The key of each mode's best score. */
export const BOX_OFFICE_RECORDS: Readonly<Record<RunMode, string>> = {
  show: 'boxOffice',
  short: 'shortBoxOffice',
  'sold-out': 'soldOutBoxOffice',
};

/** Saves hold these by their keys. */
export const HOUSE_RECORDS: Readonly<Record<string, HouseRecord>> = {
  boxOffice: { label: 'Best Box Office', read: onlyIn(['show'], (run) => run.boxOffice) },
  soldOutBoxOffice: { label: 'Best Sold Out Box Office', read: onlyIn(['sold-out'], (run) => run.boxOffice) },
  dailyBoxOffice: { label: 'Best Daily Box Office', read: (run) => (run.isDaily ? run.boxOffice : undefined) },
  longestShow: { label: 'Longest show', isClock: true, read: onlyIn(['show'], (run) => run.seconds) },
  level: { label: 'Highest level', read: onlyIn(LONG, (run) => run.level) },
  kills: { label: 'Most kills', read: onlyIn(LONG, (run) => run.kills) },
  crowd: { label: 'Biggest crowd', read: onlyIn(LONG, (run) => run.peakEnemies) },
  tickets: { label: 'Most Tickets', read: onlyIn(LONG, (run) => run.tickets) },
  fastestVictory: {
    label: 'Quickest Curtain Call',
    isClock: true,
    isLowerBetter: true,
    read: onlyIn(['show'], winningSeconds),
  },
  tier: { label: 'Highest tier won', read: onlyIn(['show'], winningTier) },
  soldOut: { label: 'Longest Sold Out', isClock: true, read: onlyIn(['sold-out'], (run) => run.seconds) },
  shortBoxOffice: { label: 'Best Short Show Box Office', read: onlyIn(['short'], (run) => run.boxOffice) },
  shortTier: { label: 'Highest Short Show tier won', read: onlyIn(['short'], winningTier) },
};

/** A challenge and a troupe have rules of their own, so they break none. A bot takes no record from a person. */
export function listRecordsBroken(career: Career, entry: RunEntry): string[] {
  if (entry.wasCheated || entry.setup.challenge !== undefined || entry.setup.partners?.length) return [];
  return Object.keys(HOUSE_RECORDS).filter((key) => {
    const kind = HOUSE_RECORDS[key];
    const value = kind.read(entry);
    const standing = key in career.records ? kind.read(career.records[key]) : undefined;
    if (!value || (entry.bot !== null && standing !== undefined && career.records[key].bot === null)) return false;
    return standing === undefined || (kind.isLowerBetter ? value < standing : value > standing);
  });
}
