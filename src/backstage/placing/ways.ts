// The ways in which each kind of thing can be put in the show.
import type { FORMATIONS } from '../../content/schemas/act';
import { valueAt } from '../../content/json-values';
import type { FileValues, Thing } from '../editing/things';
import type { Frequency, Stretch } from './crowd-mix';

export type Way = { label: string; help: string } & (
  | { type: 'mix'; frequency: Frequency }
  | { type: 'showtime'; formation: (typeof FORMATIONS)[number]; count: number }
  | { type: 'elite' | 'stand-in' }
  | { type: 'bill'; standing: 'drawn' | 'usual' | 'only' }
  | { type: 'set-piece'; isCertain: boolean }
);

export type Distance = 'near' | 'anywhere' | 'far';

/** What the author has chosen. Each way reads only what it needs. */
export interface Plan extends Stretch {
  way: Way;
  act: string;
  venue: string;
  distance: Distance;
}

const perMinute = (label: string, count: number): Way => ({
  type: 'mix',
  label,
  help: `Up to ${count} a minute come with the crowd, and fewer while the ring is full.`,
  frequency: { perMinute: count },
});

const oneIn = (label: string, count: number): Way => ({
  type: 'mix',
  label,
  help: `One in ${count} of those who arrive.`,
  frequency: { share: 1 / count },
});

const rush = (formation: (typeof FORMATIONS)[number], help: string): Way => ({
  type: 'showtime',
  label: `As a ${formation}`,
  help: `A Showtime: ${help}`,
  formation,
  count: 200,
});

const billWays = (others: string): Way[] => [
  { type: 'bill', standing: 'drawn', label: 'Sometimes', help: 'It joins the draw.' },
  {
    type: 'bill',
    standing: 'usual',
    label: 'As the usual one',
    help: 'It joins the draw, and is the one that a first run has.',
  },
  { type: 'bill', standing: 'only', label: 'Always', help: `The Act’s other ${others} leave its draw.` },
];

const SPECIALIST_WAYS = [perMinute('Often', 12), perMinute('Now and then', 4), perMinute('All the time', 30)];

const WAYS: Partial<Record<string, readonly Way[]>> = {
  enemies: [
    oneIn('Plenty', 6),
    oneIn('A few', 50),
    oneIn('Half the crowd', 2),
    rush('ring', '200 close in from all sides.'),
    rush('stampede', '200 charge across the arena.'),
    rush('wall', '200 advance abreast.'),
  ],
  elites: [
    { type: 'elite', label: 'Always', help: 'It arrives at this time in every run.' },
    { type: 'stand-in', label: 'Sometimes', help: 'It may be drawn in place of the elite nearest to this time.' },
  ],
  headliners: billWays('Headliners'),
  venues: billWays('venues'),
  'house-rules': billWays('house rules').filter((way) => way.type === 'bill' && way.standing !== 'usual'),
  'set-pieces': [
    {
      type: 'set-piece',
      isCertain: true,
      label: 'Always',
      help: 'It is built before the platforms, to be sure of room.',
    },
    { type: 'set-piece', isCertain: false, label: 'Sometimes', help: 'It takes turns with other set pieces.' },
  ],
};

/** The default comes first. Empty for a kind that is not placed. */
export function listWays(values: FileValues, { kind, path }: Thing): readonly Way[] {
  return kind === 'enemies' && valueAt(values.get(path), ['brain']) ? SPECIALIST_WAYS : (WAYS[kind] ?? []);
}
