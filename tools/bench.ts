import { init } from 'recast-navigation';
import { describeBrowser } from './bench/browser/report';
import { bytesPerExtraBody, MAX_BYTES_PER_EXTRA_BODY, measureCrowds } from './bench/measure-crowd';
import { measureProcs } from './bench/measure-procs';
import { describeCrowd, describeProcs } from './bench/report';
import { createCommand, runCommand, UserError, wholeNumber } from './lib/command-line';
import { loadContentFolder } from './lib/content-folder';

const CROWD_SIZES = [1000, 5000, 10_000, 20_000];

const options = createCommand('bench', 'Times the whole tick against DetourCrowd, and measures drawing and loading.')
  .option('--ticks <n>', 'ticks in each timed pass', wholeNumber(100, 100_000), 600)
  .option('--heap-minutes <n>', 'simulated minutes over which to watch the heap', wholeNumber(1, 60), 10)
  .option('--no-browser', 'leave out drawing, loading and the heap, which take several minutes')
  .option('--json', 'print one JSON object')
  .parse()
  .opts<{ ticks: number; heapMinutes: number; browser: boolean; json?: true }>();

await runCommand(async () => {
  const content = loadContentFolder();
  await init();
  const crowd = measureCrowds(content, CROWD_SIZES, options.ticks);
  const procs = measureProcs(content, options.ticks);
  if (!options.json) console.log(`${describeCrowd(crowd)}\n\n${describeProcs(procs)}`);
  // Loaded only now: Playwright and Vite make objects shaped like the game's, which would spoil how V8 stores those.
  const browser = options.browser
    ? await (await import('./bench/browser/measure-browser')).measureBrowser(content, options.heapMinutes)
    : undefined;
  const bytesPerBody = bytesPerExtraBody(crowd);
  if (options.json) console.log(JSON.stringify({ crowd, bytesPerExtraBody: bytesPerBody, procs, browser }));
  else if (browser) console.log(`\n${describeBrowser(browser, crowd)}`);
  if (bytesPerBody > MAX_BYTES_PER_EXTRA_BODY)
    throw new UserError(`garbage grows with the crowd: each extra body allocates ${bytesPerBody} bytes a tick.`);
});
