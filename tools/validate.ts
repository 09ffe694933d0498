import { loadContent } from '../src/content/load';
import { formatProblem } from '../src/content/problem';
import { createCommand, runCommand, typedPath } from './lib/command-line';
import { readContentFolder } from './lib/content-folder';
import { readIconSet } from './vite/icons';

const command = createCommand('validate', 'Runs the checks of the game’s startup on a content folder.')
  .argument('[dir]', 'the content folder (default: the game’s own)', typedPath)
  .option('--json', 'print one JSON object')
  .parse();

await runCommand(() => {
  const files = readContentFolder(command.processedArgs[0]);
  const { content, problems, counts } = loadContent(files, [...readIconSet().keys()]);
  if (command.opts().json) {
    console.log(JSON.stringify({ problems, counts }));
  } else {
    for (const problem of problems) console.log(formatProblem(problem));
    console.log(`${files.length} files checked, ${problems.length} ${problems.length === 1 ? 'problem' : 'problems'}.`);
  }
  if (!content) process.exitCode = 1;
});
