import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createPackLink } from '../src/content/packs/pack-link';
import { SAVE_VERSION } from '../src/save/migrations';
import { writeGhostLink } from '../src/save/replay/ghost-link';
import { printReplay } from '../src/save/replay/replay-file';
import { createCommand, runCommand, UserError } from './lib/command-line';
import { loadContentFolder } from './lib/content-folder';
import { PROJECT_FOLDER } from './lib/site';
import { playCareer } from './samples/career';
import { makeProject } from './samples/project';
import { printSettings } from './samples/settings';
import { loadPackedContent } from './sim/packs';

const FOLDER = join('tests', 'fixtures', `release-${SAVE_VERSION}`);
const SAVE_FILE = 'sample.save.json';
const PACK_FILE = 'sample.pack.json';
const SITE = 'http://127.0.0.1:4173/';

const options = createCommand('sample-save', `Keeps a bots' save, and a sample of each other format, in ${FOLDER}.`)
  .option('--force', 'replace the files. Never do that once their version has been released')
  .parse()
  .opts<{ force?: true }>();

await runCommand(async () => {
  const pathOf = (file: string): string => join(PROJECT_FOLDER, FOLDER, file);
  if (existsSync(pathOf(SAVE_FILE)) && !options.force)
    throw new UserError(`${join(FOLDER, SAVE_FILE)} exists. If its version is not yet released, use --force.`);
  mkdirSync(pathOf(''), { recursive: true });
  const content = loadContentFolder();
  const { storageText, pack } = await makeProject(content);
  writeFileSync(pathOf(PACK_FILE), pack.text);
  const packed = loadPackedContent(undefined, [pathOf(PACK_FILE)]).content;
  const { saveText, replay, ghost } = await playCareer(content, packed, pack);
  const links = { beat: await writeGhostLink(SITE, ghost), pack: await createPackLink(SITE, new Blob([pack.text])) };
  const files = {
    [SAVE_FILE]: saveText,
    'sample.replay.json': printReplay(replay),
    'backstage-projects.json': storageText,
    'settings.local-storage.json': printSettings(),
    'links.json': `${JSON.stringify(links, null, 2)}\n`,
  };
  for (const [file, text] of Object.entries(files)) writeFileSync(pathOf(file), text);
  console.error(`Wrote ${FOLDER}`);
});
