// Reads an Act's file as markers on a timeline. It tolerates invalid files.
import { valueAt } from '../../content/json-values';
import type { FieldPath } from '../../content/problem';
import { asList } from '../editing/parsed';
import { type FileValues, findThing, RUN_FILE } from '../editing/things';
import { toLabel } from '../text';

export interface Marker {
  /** The field that holds its time. */
  field: FieldPath;
  name: string;
  detail: string;
  seconds: number;
  /** Drag limits in seconds, which keep the list in order. */
  earliest: number;
  latest: number;
  lastsSeconds: number;
}

export interface ActTimeline {
  lanes: { name: string; markers: Marker[] }[];
  encoreSeconds: number | undefined;
  /** A whole number of minutes that holds it all. */
  spanSeconds: number;
}

const MARGIN_SECONDS = 30;
const LONGEST_SECONDS = 3600;

function numberAt(value: unknown, field: FieldPath): number | undefined {
  const found = valueAt(value, field);
  return typeof found === 'number' ? Math.min(Math.max(found, 0), LONGEST_SECONDS) : undefined;
}

export function readActTimeline(values: FileValues, path: string): ActTimeline {
  const file = values.get(path);
  const runNumber = (key: string): number => numberAt(values.get(RUN_FILE), [key]) ?? 0;
  const nameOf = (kind: string, id: unknown): string => findThing(values, kind, id)?.name ?? 'nobody';
  const markersOf = (
    key: string,
    noun: string,
    describe: (read: (key: string) => string) => string,
    lastsSeconds = 0,
  ): Marker[] => {
    const list = valueAt(file, [key]);
    const timeOf = (index: number): number | undefined => numberAt(list, [index, 'atSeconds']);
    return asList(list).map((entry, index) => ({
      field: [key, index, 'atSeconds'],
      name: `${noun} ${index + 1}`,
      detail: describe((inner) => String(valueAt(entry, [inner]))),
      seconds: timeOf(index) ?? 0,
      earliest: (timeOf(index - 1) ?? -1) + 1,
      latest: (timeOf(index + 1) ?? LONGEST_SECONDS + 1) - 1,
      lastsSeconds,
    }));
  };
  const arrival = numberAt(file, ['headlinerAtSeconds']);
  const headliner: Marker = {
    field: [arrival === undefined ? 'headlinerEverySeconds' : 'headlinerAtSeconds'],
    name: 'Headliner',
    detail: arrival === undefined ? 'the first of many' : nameOf('headliners', valueAt(file, ['headliner'])),
    seconds: arrival ?? numberAt(file, ['headlinerEverySeconds']) ?? 0,
    earliest: 0,
    latest: LONGEST_SECONDS,
    lastsSeconds: arrival === undefined ? 0 : runNumber('encoreDeadlineSeconds'),
  };
  const lanes = [
    {
      name: 'Cues',
      markers: markersOf('schedule', 'Cue', (read) => `${read('perSecond')} a second, up to ${read('cap')}`),
    },
    {
      name: 'Showtimes',
      markers: markersOf(
        'showtimes',
        'Showtime',
        (read) => `${toLabel(read('formation'))} of ${read('count')}, ${nameOf('enemies', read('enemy'))}`,
        runNumber('showtimeSeconds'),
      ),
    },
    { name: 'Elites', markers: markersOf('elites', 'Elite', (read) => nameOf('elites', read('elite'))) },
    { name: 'Headliner', markers: [headliner] },
  ];
  const end = Math.max(
    ...lanes.flatMap(({ markers }) => markers.map(({ seconds, lastsSeconds }) => seconds + lastsSeconds)),
  );
  return {
    lanes,
    encoreSeconds: arrival === undefined ? undefined : arrival + headliner.lastsSeconds,
    spanSeconds: Math.ceil((end + MARGIN_SECONDS) / 60) * 60,
  };
}
