import { init } from 'recast-navigation';
import { measureCrowd } from './bench/measure-crowd';
import { describeCrowd } from './bench/report';
import { createCommand, runCommand, wholeNumber } from './lib/command-line';
import { loadContentFolder } from './lib/content-folder';

const CROWD_SIZES = [1000, 5000, 10_000];

const options = createCommand('bench', 'Times the whole tick against DetourCrowd, and measures drawing and loading.')
  .option('--ticks <n>', 'ticks in each timed pass', wholeNumber(100, 100_000), 600)
  .option('--json', 'print one JSON object')
  .parse()
  .opts<{ ticks: number; json?: true }>();

await runCommand(async () => {
  const content = loadContentFolder();
  await init();
  const crowd = CROWD_SIZES.map((enemies) => {
    console.error(`Timing ${enemies} enemies...`);
    return measureCrowd(content, enemies, options.ticks);
  });
  console.log(options.json ? JSON.stringify({ crowd }) : describeCrowd(crowd));
});
