// Which packs change the rules of every run. The others change looks, sounds or words, or bring a show of their own.
import type { Content } from '../../content/catalog';
import type { ConfigName, Kind } from '../../content/kinds';
import { type Pack, readPack } from '../../content/packs/pack';
import { CONFIG_FOLDER, folderOf, stemOf } from '../../content/paths';

// What is not listed counts as a rule, so a new kind or field cannot reach the main career by oversight.
const COSMETIC_KINDS: readonly Kind[] = [
  'moods',
  'shells',
  'costumes',
  'models',
  'motions',
  'weapon-looks',
  'attack-looks',
  'flourishes',
  'sounds',
  'music',
  'instruments',
];
const COSMETIC_CONFIGS: readonly ConfigName[] = ['cues', 'mix', 'camera', 'feel', 'rumble', 'announcer'];
const COSMETIC_FIELDS = [
  'name',
  'blurb',
  'icon',
  'iconColours',
  'model',
  'look',
  'flourish',
  'worn',
  'mood',
  'shell',
  'parts',
  'paints',
  'music',
  'voice',
  'sound',
  'fireSound',
  'hitSound',
  'blastSound',
];

/** A new one enters a run only where something names it. Not so an elite: Sold Out draws from them all. */
const SUMMONED_KINDS: readonly Kind[] = [
  'challenges',
  'acts',
  'venues',
  'layouts',
  'set-pieces',
  'grounds',
  'props',
  'launchers',
  'rewards',
  'house-rules',
  'enemies',
  'headliners',
  'strikes',
  'boons',
];

export function isCosmeticFile(path: string): boolean {
  const folder = folderOf(path);
  return folder === CONFIG_FOLDER
    ? COSMETIC_CONFIGS.some((name) => name === stemOf(path))
    : COSMETIC_KINDS.some((kind) => kind === folder);
}

function changesRules({ packs }: Content, { name, added, changed, removed }: Pack): boolean {
  const replaced = packs.has(name) ? packs.get(name).replaced : [];
  const unbidden = Object.keys(added).filter(
    (path) => replaced.includes(path) || !SUMMONED_KINDS.some((kind) => kind === folderOf(path)),
  );
  const retuned = Object.keys(changed).filter((path) =>
    Object.keys(changed[path]).some((field) => !COSMETIC_FIELDS.includes(field)),
  );
  return ![...unbidden, ...removed, ...retuned].every(isCosmeticFile);
}

/** The names of those that change the rules of every run, sorted. `content` has the packs laid over it. */
export function listRulePacks(content: Content, packs: readonly { name: string; text: string }[]): string[] {
  return packs
    .filter(({ text }) => {
      const { pack } = readPack(text);
      return !pack || changesRules(content, pack);
    })
    .map(({ name }) => name)
    .sort();
}
