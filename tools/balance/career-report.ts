// Holds a bot's career against the targets for its pace.
import type { Content } from '../../src/content/catalog';
import { createProgress } from '../../src/save/career/progress';
import { formatClock } from '../../src/ui/format';
import { type BotCareer, listEverythingLocked } from './play-career';
import type { Table } from './tables';

const MOST_OPENED_BY_A_WIN = 0.25;
const OPENING_RUNS = 10;
const LEAST_RUNS_FOR_ALL = 20;

export interface CareerTarget {
  measure: string;
  result: string;
  target: string;
  /** Null while too few runs have been played to tell. */
  isMet: boolean | null;
}

/** `doneAt` is the index of the run that finished the job, or -1. */
function checkLength(measure: string, doneAt: number, runs: number): CareerTarget {
  const leastRuns = doneAt < 0 ? runs + 1 : doneAt + 1;
  return {
    measure,
    result: doneAt < 0 ? `more than ${runs}` : String(leastRuns),
    target: `at least ${LEAST_RUNS_FOR_ALL}`,
    isMet: leastRuns >= LEAST_RUNS_FOR_ALL || (doneAt < 0 ? null : false),
  };
}

export function checkCareer(content: Content, { progress, steps }: BotCareer): CareerTarget[] {
  const locked = listEverythingLocked(content, createProgress()).length;
  const winIndex = progress.history
    .toReversed()
    .findIndex(({ outcome, setup }) => outcome === 'victory' && !setup.challenge);
  const byWin = winIndex < 0 ? undefined : steps[winIndex].openedAsFirst;
  const opening = steps.slice(0, OPENING_RUNS);
  const fruitful = opening.filter(({ opened }) => opened.length > 0).length;
  const isAllOpen = listEverythingLocked(content, progress).length === 0;
  return [
    {
      measure: 'Opened by the first win, were it a first run',
      result: byWin === undefined ? 'no win yet' : `${byWin} of ${locked}`,
      target: `at most ${Math.floor(locked * MOST_OPENED_BY_A_WIN)}`,
      isMet: byWin === undefined ? null : byWin <= locked * MOST_OPENED_BY_A_WIN,
    },
    {
      measure: `Of the first ${OPENING_RUNS} runs, those that open something`,
      result: `${fruitful} of ${opening.length}`,
      target: 'all',
      isMet: fruitful === opening.length && (opening.length === OPENING_RUNS || null),
    },
    checkLength(
      'Runs to open everything',
      isAllOpen ? steps.findLastIndex(({ opened }) => opened.length > 0) : -1,
      steps.length,
    ),
    // The bot does not look for secrets, so this is the figure that can tell of too quick a pace.
    checkLength(
      'Runs to buy the whole caravan',
      steps.findIndex(({ hasWholeCaravan }) => hasWholeCaravan),
      steps.length,
    ),
  ];
}

export function tabulateCareer(content: Content, career: BotCareer): Table[] {
  let locked = listEverythingLocked(content, createProgress()).length;
  const runs = career.progress.history.toReversed().map(({ setup, outcome, seconds }, index) => {
    const { guineas, opened } = career.steps[index];
    locked -= opened.length;
    const show = setup.challenge ?? `tier ${setup.tier}`;
    return [index + 1, setup.performer, show, outcome, formatClock(seconds), guineas, opened.length, locked].map(
      String,
    );
  });
  const verdictOf = (isMet: boolean | null): string => (isMet === null ? 'too few runs' : isMet ? 'yes' : 'NO');
  return [
    { title: 'Runs', head: ['Run', 'Performer', 'Show', 'Outcome', 'Time', 'Guineas', 'Opened', 'Locked'], rows: runs },
    {
      title: 'Targets',
      head: ['Measure', 'Result', 'Target', 'Met'],
      rows: checkCareer(content, career).map(({ measure, result, target, isMet }) => [
        measure,
        result,
        target,
        verdictOf(isMet),
      ]),
    },
  ];
}
