import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isCosmeticFile } from '../../src/app/saving/rule-packs';
import { readContentFolder } from './content-folder';
import { PROJECT_FOLDER } from './site';

const RULE_FOLDERS = ['core', 'content', 'sim', 'bots'];

/** Changes with the code and the content that decide a run, and not with how the game looks or sounds. */
export function readRulesKey(contentFolder?: string): string {
  const hash = createHash('sha256');
  for (const folder of RULE_FOLDERS.map((name) => join(PROJECT_FOLDER, 'src', name))) {
    const sources = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.ts'));
    for (const path of sources.sort()) hash.update(readFileSync(join(folder, path)));
  }
  const rules = readContentFolder(contentFolder).filter(({ path }) => !isCosmeticFile(path));
  for (const { path, text } of rules.sort((a, b) => (a.path < b.path ? -1 : 1))) hash.update(path).update(text);
  return hash.digest('hex').slice(0, 12);
}
