// Finds things that nothing in the game refers to.
import type { Entry } from '../availability';
import type { Content } from '../catalog';
import type { Kind } from '../kinds';
import { CONFIG_FOLDER } from '../paths';
import type { Finding } from '../problem';

/** The game uses every file in these folders without a reference. */
export const ROOT_FOLDERS = [
  CONFIG_FOLDER,
  'performers',
  'weapons',
  'showstoppers',
  'upgrades',
  'talents',
  'items',
  'affixes',
  'challenges',
  'wagons',
  'costumes',
];
/** References from these folders do not count as uses. */
export const MENTION_ONLY_FOLDERS = ['feats', 'builds'];

/** For kinds that a player would meet. Any other is a part, which is merely unused. */
const WHY_NEVER_MET: Partial<Record<string, string>> = {
  enemies: "It is never spawned. Put it in the mix of an Act's schedule, or have something summon it.",
  elites: "It is never spawned. Add it to an Act's elites.",
  headliners: 'It is never spawned. Add it to an Act’s Headliners.',
  rewards: "It never stands in an arena. Add it to an Act's rewards.",
  launchers: "It never stands in an arena. Add it to an Act's launchers.",
  'set-pieces': "It never stands in an arena. Add it to a pool in an Act's layout.",
  venues: "It is never played in. Add it to an Act's venues.",
  acts: 'It is never played. Add it to a show, or to the acts of config/run.json.',
  'house-rules': "It is never in force. Add it to an Act's house rules, or to a challenge.",
  tiers: 'It can never be chosen. Add it to the tiers of config/run.json.',
  boons: 'It is never granted. Have a trigger or a Sideshow give it.',
  strikes: 'It is never fired. Have a weapon or a trigger order it.',
} satisfies Partial<Record<Kind, string>>;

/** Reports only the root cause: an enemy that is never spawned, but not its model and sounds. */
export function findUnreached(byName: ReadonlyMap<string, Entry>, excluded: ReadonlySet<Entry>): Finding[] {
  const usedBy = ({ references }: Entry): Entry[] =>
    references.flatMap(({ kind, id, isMention }) => (isMention ? [] : (byName.get(`${kind}/${id}`) ?? [])));
  const left = new Set([...byName.values()].filter(({ folder }) => !MENTION_ONLY_FOLDERS.includes(folder)));
  const reach = (start: Entry): void => {
    const pending = left.delete(start) ? [start] : [];
    for (const entry of pending) pending.push(...usedBy(entry).filter((used) => left.delete(used)));
  };
  // References from disabled things and drafts count as uses.
  for (const entry of left) if (ROOT_FOLDERS.includes(entry.folder) || excluded.has(entry)) reach(entry);

  const parts = new Set([...left].flatMap(usedBy));
  // Referenced things come last, so a cycle is reported once.
  const suspects = [...left].sort((a, b) => Number(parts.has(a)) - Number(parts.has(b)));
  return suspects.flatMap((entry): Finding[] => {
    if (!left.has(entry)) return [];
    reach(entry);
    const { folder, id } = entry;
    const why = WHY_NEVER_MET[folder];
    const message = why ?? 'Nothing uses it. Use it, disable it or delete it.';
    return [{ concern: why ? 'never-met' : 'unused', folder, id, path: [], message }];
  });
}

/** Guards of a reward that their Act does not have. */
export function findIdleGuards(content: Content): Finding[] {
  return content.acts.list.flatMap(({ id, guards, rewards, layout }) => {
    const inSetPieces = content.layouts
      .get(layout)
      .setPieces.flatMap(({ pool }) => pool.flatMap((piece) => content['set-pieces'].get(piece).legend))
      .flatMap((entry) => (entry.type === 'reward' ? entry.reward : []));
    const standing = new Set([...rewards.map(({ reward }) => reward), ...inSetPieces]);
    return guards.flatMap(({ reward }, index): Finding[] => {
      if (standing.has(reward)) return [];
      const message = `These guards are never posted, because this Act has no "${reward}" among its rewards.`;
      return [{ concern: 'never-met', folder: 'acts', id, path: ['guards', index, 'reward'], message }];
    });
  });
}
