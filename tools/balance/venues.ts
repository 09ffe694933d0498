// The `play` figures of each venue, as they would be for a show that stayed there.
import type { MeasuredAct } from '../../src/bots/act-meter';
import type { MeasuredRun } from '../../src/bots/measured-run';
import { NEAR_BY_ACT, PLAY_TARGETS } from '../../src/bots/play-targets';
import { groupBy } from '../../src/bots/run-summaries';
import { estimateMedian, mean } from '../../src/core/statistics';
import { isWithin, type Limits, PLAY_FIELDS } from './limits';

export interface VenueFigure extends Limits {
  name: string;
  value: number;
  isMet: boolean;
}

export interface VenueResult {
  venue: string;
  acts: MeasuredAct[];
  /** Without those that no Act played there can tell. */
  figures: VenueFigure[];
}

type Read = (act: MeasuredAct) => number | null | undefined;

const VENUE_MEASURES: readonly (Limits & { name: string; read: Read })[] = [
  ...NEAR_BY_ACT.map((min, index) => ({
    name: `play.nearByAct, Act ${index + 1}`,
    unit: 'number' as const,
    min,
    read: ({ play }: MeasuredAct) => play.nearByAct[index],
  })),
  ...PLAY_FIELDS.map((field) => ({
    name: `play.${field}`,
    ...PLAY_TARGETS[field],
    read: ({ play }: MeasuredAct) => play[field],
  })),
];

/** The mean of each Act's median, so that a venue that was mostly drawn for one Act is not judged by that Act. */
function combine(acts: readonly MeasuredAct[], read: Read): number | undefined {
  const medians = groupBy(acts, ({ act }) => String(act))
    .map(([, group]) => group.flatMap((act) => read(act) ?? []))
    .flatMap((values) => (values.length > 0 ? estimateMedian(values).value : []));
  return medians.length > 0 ? mean(medians) : undefined;
}

export function measureVenues(runs: readonly MeasuredRun[]): VenueResult[] {
  const played = runs.flatMap(({ acts }) => acts).sort((a, b) => a.venue.localeCompare(b.venue));
  return groupBy(played, ({ venue }) => venue).map(([venue, acts]) => ({
    venue,
    acts,
    figures: VENUE_MEASURES.flatMap(({ read, ...measure }) => {
      const value = combine(acts, read);
      return value === undefined ? [] : { ...measure, value, isMet: isWithin(measure, value) };
    }),
  }));
}
