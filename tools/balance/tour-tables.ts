// The expert's runs, told apart by what was on the bill and in the build.
import type { MeasuredAct } from '../../src/bots/act-meter';
import type { MeasuredRun } from '../../src/bots/measured-run';
import { groupBy } from '../../src/bots/run-summaries';
import { estimateMedian } from '../../src/core/statistics';
import { describeTarget, FORMATS, type Table } from './tables';
import { measureVenues } from './venues';

const countOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): string =>
  `${items.filter(test).length} of ${items.length}`;

const byName = ([one]: readonly string[], [other]: readonly string[]): number => one.localeCompare(other);

function tabulateVenues(runs: readonly MeasuredRun[], isLost: (act: MeasuredAct) => boolean): Table {
  const venues = measureVenues(runs);
  const rows = groupBy(
    venues.flatMap(({ figures }) => figures),
    ({ name }) => name,
  ).map(([name, [first]]) => [
    name,
    describeTarget(first),
    ...venues.map(({ figures }) => {
      const figure = figures.find((each) => each.name === name);
      return figure ? `${FORMATS[figure.unit](figure.value)}${figure.isMet ? '' : ' NO'}` : '-';
    }),
  ]);
  return {
    title: 'Venues: the mean over the Acts of each Act’s median',
    head: ['Measure', 'Target', ...venues.map(({ venue }) => venue)],
    rows: [['Acts lost', '', ...venues.map(({ acts }) => countOf(acts, isLost))], ...rows.sort(byName)],
  };
}

function tabulateHeadliners(runs: readonly MeasuredRun[]): Table {
  const rows = groupBy(
    runs.flatMap(({ headliners }) => headliners),
    ({ id }) => id,
  ).map(([id, meetings]) => {
    const lengths = meetings.flatMap(({ fightSeconds }) => fightSeconds ?? []);
    const { value, low, high } = estimateMedian(lengths);
    const cells = [FORMATS.seconds(value), `${FORMATS.seconds(low)} to ${FORMATS.seconds(high)}`];
    return [id, `${lengths.length} of ${meetings.length}`, ...(lengths.length > 0 ? cells : ['-', '-'])];
  });
  return {
    title: 'Headliners',
    head: ['Headliner', 'Beaten', 'Median fight', '95% interval'],
    rows: rows.sort(byName),
  };
}

function tabulateHouseRules(runs: readonly MeasuredRun[], isLost: (act: MeasuredAct) => boolean): Table {
  const ruled = runs.flatMap(({ acts }) => acts).filter(({ houseRule }) => houseRule !== null);
  const rows = groupBy(ruled, ({ houseRule }) => houseRule!).map(([id, acts]) => [id, countOf(acts, isLost)]);
  return { title: 'House rules', head: ['House rule', 'Acts lost'], rows: rows.sort(byName) };
}

function tabulateWinningWeapons(runs: readonly MeasuredRun[]): Table {
  const wins = runs.filter(({ outcome }) => outcome === 'victory');
  const rows = [...new Set(runs.flatMap(({ weapons }) => weapons))].map((id) => {
    const isHeld = ({ weapons }: MeasuredRun): boolean => weapons.includes(id);
    return [id, countOf(wins, isHeld), countOf(runs, isHeld)];
  });
  return { title: 'Weapons', head: ['Weapon', 'In wins', 'In all runs'], rows: rows.sort(byName) };
}

/** Only those with something in them. */
export function tabulateTour(allRuns: readonly MeasuredRun[]): Table[] {
  const runs = allRuns.filter(({ bot }) => bot === 'expert');
  if (runs.length === 0) return [];
  const lost = new Set(runs.filter(({ outcome }) => outcome === 'defeat').map(({ acts }) => acts.at(-1)));
  const isLost = (act: MeasuredAct): boolean => lost.has(act);
  return [
    tabulateVenues(runs, isLost),
    tabulateHeadliners(runs),
    tabulateHouseRules(runs, isLost),
    tabulateWinningWeapons(runs),
  ].filter(({ rows }) => rows.length > 0);
}
