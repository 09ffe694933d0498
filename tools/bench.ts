import { init } from 'recast-navigation';
import { readBills } from '../src/sim/run-terms';
import { describeBrowser } from './bench/browser/report';
import { bytesPerExtraBody, MAX_BYTES_PER_EXTRA_BODY, measureCrowds } from './bench/measure-crowd';
import { measureProcs } from './bench/measure-procs';
import { BROWSER_PARTS, DEFAULT_PARTS, parseParts, type Part, PARTS } from './bench/parts';
import { describeRelay, measureRelay } from './bench/relay/measure-relay';
import { describeTroupe, measureTroupe } from './bench/relay/measure-troupe';
import { describeCrowd, describeProcs } from './bench/report';
import { createCommand, runCommand, UserError, userPath, wholeNumber } from './lib/command-line';
import { loadContentFolder } from './lib/content-folder';
import { performerIds } from './sim/setup';

const CROWD_SIZES = [1000, 5000, 10_000, 20_000];

const options = createCommand('bench', 'Times the whole tick against DetourCrowd, and measures drawing and loading.')
  .option('--only <parts>', `some of ${PARTS.join(',')}`, parseParts)
  .option('--ticks <n>', 'ticks in each timed pass', wholeNumber(100, 100_000), 600)
  .option('--venue <id>', "where the crowd's tick is timed (default: the last Act's usual venue)")
  .option('--heap-minutes <n>', 'simulated minutes over which to watch the heap', wholeNumber(1, 60), 10)
  .option('--no-browser', 'leave out drawing, loading and the heap, which take several minutes')
  .option('--no-build', 'measure the build that is in dist/')
  .option('--against <folder>', "another build, such as a checkout's dist/, to time `start` beside", userPath)
  .option('--json', 'print one JSON object')
  .parse()
  .opts<{
    only?: Part[];
    ticks: number;
    venue?: string;
    heapMinutes: number;
    browser: boolean;
    build: boolean;
    against?: string;
    json?: true;
  }>();

await runCommand(async () => {
  const content = loadContentFolder();
  const [mistake] = readBills(content, options).mistakes;
  if (mistake) throw new UserError(mistake);
  const parts: readonly Part[] = options.only ?? DEFAULT_PARTS;
  const browserParts = BROWSER_PARTS.filter((part) => options.browser && parts.includes(part));
  await init();
  const crowd = parts.includes('crowd') ? measureCrowds(content, CROWD_SIZES, options.ticks, options.venue) : undefined;
  if (crowd && !options.json) console.log(`${describeCrowd(crowd)}\n`);
  const procs = parts.includes('procs') ? measureProcs(content, options.ticks) : undefined;
  if (procs && !options.json) console.log(`${describeProcs(procs)}\n`);
  const relay = parts.includes('relay') ? await measureRelay() : undefined;
  if (relay && !options.json) console.log(`${describeRelay(relay)}\n`);
  const troupe = parts.includes('troupe') ? await measureTroupe(performerIds(content)) : undefined;
  if (troupe && !options.json) console.log(`${describeTroupe(troupe)}\n`);
  // Loaded only now: Playwright and Vite make objects shaped like the game's, which would spoil how V8 stores those.
  const browser =
    browserParts.length > 0
      ? await (await import('./bench/browser/measure-browser')).measureBrowser(content, browserParts, options)
      : undefined;
  const bytesPerBody = crowd && bytesPerExtraBody(crowd);
  if (options.json)
    console.log(JSON.stringify({ crowd, bytesPerExtraBody: bytesPerBody, procs, relay, troupe, browser }));
  else if (browser) console.log(describeBrowser(browser, crowd ?? []));
  if (bytesPerBody !== undefined && bytesPerBody > MAX_BYTES_PER_EXTRA_BODY)
    throw new UserError(`garbage grows with the crowd: each extra body allocates ${bytesPerBody} bytes a tick.`);
});
