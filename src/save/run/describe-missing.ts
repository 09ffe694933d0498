import type { ReferenceKind } from './content-ids';
import type { Missing, MissingThing } from './dependencies';

/** Only a forged save comes near this many. */
const MAX_THINGS_NAMED = 200;

const NOUNS: Partial<Record<ReferenceKind, string>> = {
  performers: 'Performer',
  weapons: 'weapon',
  arms: 'weapon',
  showstoppers: 'Showstopper',
  strikes: 'strike',
  upgrades: 'upgrade',
  talents: 'Talent',
  items: 'item',
  boons: 'boon',
  enemies: 'enemy',
  bestiary: 'enemy',
  elites: 'elite',
  headliners: 'Headliner',
  affixes: 'affix',
  rewards: 'reward',
  launchers: 'launcher',
  'set-pieces': 'set piece',
  acts: 'Act',
  tiers: 'tier',
  venues: 'venue',
  'house-rules': 'house rule',
  challenges: 'challenge',
  wagons: 'wagon',
};

/** Such as `the item "Red Nose" (red-nose)`. */
export function describeThing({ kind, id, name = id }: MissingThing): string {
  return `the ${NOUNS[kind] ?? kind} "${name}"${name === id ? '' : ` (${id})`}`;
}

/** One line for each pack. None when nothing is missing. */
export function describeMissing({ things, packs }: Missing): string[] {
  const named = things.slice(0, MAX_THINGS_NAMED);
  const sources = new Set([...named.map(({ pack }) => pack ?? null), ...packs]);
  const lines = [...sources].map((source) => {
    const parts = new Set(named.filter(({ pack = null }) => pack === source).map(describeThing));
    if (source !== null && packs.includes(source)) parts.add('its changes to the game');
    return `${source === null ? 'Missing' : `From the pack "${source}"`}: ${[...parts].join(', ')}.`;
  });
  if (things.length > named.length) lines.push(`And ${things.length - named.length} more.`);
  return lines.length > 0 ? ['This run uses content that is not in the game now.', ...lines] : [];
}
