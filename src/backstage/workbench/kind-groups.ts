import { type Kind, KINDS } from '../../content/kinds';
import { CONFIG_FOLDER } from '../../content/paths';
import { toLabel } from '../text';

const GROUPS: Record<string, readonly Kind[]> = {
  'The company': ['performers', 'weapons', 'upgrades', 'showstoppers', 'talents', 'items', 'strikes', 'boons'],
  'The audience': ['enemies', 'elites', 'affixes', 'headliners'],
  'The Big Top': [
    'acts',
    'venues',
    'layouts',
    'grounds',
    'set-pieces',
    'props',
    'rewards',
    'launchers',
    'tiers',
    'house-rules',
  ],
  'Between runs': ['feats', 'challenges', 'wagons', 'costumes', 'builds'],
  Looks: ['models', 'motions', 'moods', 'shells', 'weapon-looks', 'attack-looks', 'flourishes'],
  Sound: ['sounds', 'music', 'instruments'],
};

const grouped: readonly string[] = Object.values(GROUPS).flat();

/** A kind that is in no group is listed under the last heading. */
export const KIND_GROUPS: readonly (readonly [heading: string, kinds: readonly string[]])[] = [
  ...Object.entries(GROUPS),
  ['The rest', [...Object.keys(KINDS).filter((kind) => !grouped.includes(kind)), CONFIG_FOLDER]],
];

export function nameOfKind(kind: string): string {
  return kind === CONFIG_FOLDER ? 'Tuning' : toLabel(kind);
}

export function isKind(folder: string): folder is Kind {
  return Object.hasOwn(KINDS, folder);
}
