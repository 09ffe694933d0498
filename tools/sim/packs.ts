import { readFileSync, statSync } from 'node:fs';
import type { Content } from '../../src/content/catalog';
import { PACK_LIMITS } from '../../src/content/packs/limits';
import { causesOf, loadWithPacks } from '../../src/content/packs/load-packs';
import { readPack } from '../../src/content/packs/pack';
import type { CarriedPack } from '../../src/save/carried-packs';
import { UserError } from '../lib/command-line';
import { loadContentFolder, readContentFolder } from '../lib/content-folder';
import { withFileErrors } from '../lib/files';
import { readIconSet } from '../vite/icons';

const refusal = (path: string, causes: readonly string[]): UserError =>
  new UserError([`${path} cannot be used as a pack.`, ...causes].join('\n'));

function readPackAt(path: string): CarriedPack {
  const { size } = withFileErrors(path, () => statSync(path));
  if (size > PACK_LIMITS.bytes) throw refusal(path, [`The file has ${size} bytes. The limit is ${PACK_LIMITS.bytes}.`]);
  const text = withFileErrors(path, () => readFileSync(path, 'utf8'));
  const { pack, problems } = readPack(text);
  if (!pack) throw refusal(path, causesOf(problems));
  return { name: pack.name, text };
}

/** Later packs win. Where the game would leave a pack out, this stops: a report without it would mislead. */
export function loadPackedContent(
  folder: string | undefined,
  packPaths: readonly string[],
): { content: Content; packs: CarriedPack[] } {
  if (packPaths.length === 0) return { content: loadContentFolder(folder), packs: [] };
  if (packPaths.length > PACK_LIMITS.packs)
    throw new UserError(`at most ${PACK_LIMITS.packs} packs can be on at once.`);
  const packs = packPaths.map(readPackAt);
  const texts = packs.map(({ text }) => text);
  const { content, refusals } = loadWithPacks(readContentFolder(folder), [...readIconSet().keys()], texts);
  // With no content at all, the fault is the folder's own, which its loader reports.
  if (!content) loadContentFolder(folder);
  const refused = refusals.findIndex((causes) => causes.length > 0);
  if (refused >= 0) throw refusal(packPaths[refused], refusals[refused]);
  return { content: content!, packs };
}
