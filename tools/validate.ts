import { openAsBlob, statSync } from 'node:fs';
import { basename } from 'node:path';
import { findCrowdedOut } from '../src/backstage/doctor/crowded-out';
import type { ContentFile } from '../src/content/document';
import { loadContent } from '../src/content/load';
import { readPackFile } from '../src/content/packs/pack-file';
import { formatProblem, type Problem } from '../src/content/problem';
import { countOf } from '../src/text/format';
import { createCommand, runCommand, userPath, UserError } from './lib/command-line';
import { readContentFolder } from './lib/content-folder';
import { pickIcons, readIconSet } from './vite/icons';

const command = createCommand('validate', 'Runs the checks of the game’s startup on a content folder.')
  .argument('[dir]', 'the content folder (default: the game’s own)', userPath)
  .option('--pack <file>', 'try this content pack over the folder, as an import would', userPath)
  .option('--json', 'print one JSON object')
  .parse();

async function checkPack(file: string, files: ContentFile[]): Promise<Problem[]> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new UserError(`${file} is not a file.`);
  const { pack, text, causes } = await readPackFile(await openAsBlob(file));
  const { tryPack } = await import('../src/app/packs/trial');
  const messages = pack ? tryPack(files, Object.keys(pickIcons(files)), [text]) : causes;
  return messages.map((message) => ({ severity: 'error', file: basename(file), path: '', message }));
}

await runCommand(async () => {
  const files = readContentFolder(command.processedArgs[0]);
  const { content, problems, counts } = loadContent(files, [...readIconSet().keys()], findCrowdedOut);
  const { pack, json } = command.opts<{ pack?: string; json?: boolean }>();
  if (content && pack) problems.unshift(...(await checkPack(pack, files)));
  if (json) {
    console.log(JSON.stringify({ problems, counts }));
  } else {
    for (const problem of problems) console.log(formatProblem(problem));
    console.log(`${files.length} files checked, ${countOf(problems.length, 'problem')}.`);
  }
  if (problems.some(({ severity }) => severity === 'error')) process.exitCode = 1;
});
