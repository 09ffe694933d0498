// Which packs change the rules of a run, and which only how it looks, sounds or reads.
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

export function isCosmeticFile(path: string): boolean {
  const folder = folderOf(path);
  return folder === CONFIG_FOLDER
    ? COSMETIC_CONFIGS.some((name) => name === stemOf(path))
    : COSMETIC_KINDS.some((kind) => kind === folder);
}

function changesRules({ added, changed, removed }: Pack): boolean {
  const retuned = Object.keys(changed).filter((path) =>
    Object.keys(changed[path]).some((field) => !COSMETIC_FIELDS.includes(field)),
  );
  return ![...Object.keys(added), ...removed, ...retuned].every(isCosmeticFile);
}

/** The names of those that change the rules, sorted. */
export function listRulePacks(packs: readonly { name: string; text: string }[]): string[] {
  return packs
    .filter(({ text }) => {
      const { pack } = readPack(text);
      return !pack || changesRules(pack);
    })
    .map(({ name }) => name)
    .sort();
}
