import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Option } from 'commander';
import { BOT_NAMES } from '../src/bots/create-bot';
import type { MeasuredRun } from '../src/bots/measured-run';
import { causeOfDeath } from '../src/bots/run-summaries';
import type { Content } from '../src/content/catalog';
import { ticksOf } from '../src/core/time';
import { MAX_PLAYERS } from '../src/sim/state/player';
import { formatClock } from '../src/ui/format';
import { reportCareer } from './balance/career';
import { listJobs, type SampleOptions } from './balance/jobs';
import { KeptRuns } from './balance/kept-runs';
import { renderReport } from './balance/page';
import { playAll, type RunJob } from './balance/play-all';
import { printTable, tabulatePerformers, tabulateTargets } from './balance/tables';
import { checkTargets } from './balance/targets';
import { checkTierOrder, tabulateTiers } from './balance/tiers';
import { tabulateTour } from './balance/tour-tables';
import { measureWeapons, tabulateWeapons } from './balance/weapons';
import { createCommand, runCommand, UserError, userPath, wholeNumber } from './lib/command-line';
import { loadContentFolder } from './lib/content-folder';
import { readRulesKey } from './lib/rules-key';
import { addShowOptions, SHOW_FLAGS } from './sim/show-options';

interface Options extends SampleOptions {
  threads: number;
  content?: string;
  out: string;
  play: boolean;
  weapons?: true;
  career?: true;
  runs: number;
  json?: true;
}

/** What a career decides for itself. */
const NOT_IN_A_CAREER = [
  'seeds',
  'performers',
  'tier',
  'tiers',
  'seats',
  'pool',
  'weapons',
  'play',
  ...SHOW_FLAGS.filter((flag) => flag !== 'mode'),
];

const addTier = (text: string, tiers: number[] = []): number[] => [...new Set([...tiers, wholeNumber(1)(text)])];

const command = addShowOptions(
  createCommand('balance', 'Plays many bot runs, holds them against the targets and writes a report.'),
)
  .option('--seeds <n>', 'runs for each Performer and bot', wholeNumber(1, 1000), 2)
  .option('--prefix <text>', 'seeds are PREFIX-PERFORMER-N', 'tune')
  .addOption(new Option('--bots <names...>', 'who plays').choices(BOT_NAMES).default(BOT_NAMES.toReversed(), 'all'))
  .option('--performers <ids...>', 'default: all')
  .option('--seats <n>', 'bots in each run: the Performer, and others in turn', wholeNumber(1, MAX_PLAYERS), 1)
  .option('--tier <n>', 'the difficulty tier', wholeNumber(1), 1)
  .addOption(
    new Option('--tiers <n...>', 'play each seed on each of these, and compare them')
      .argParser(addTier)
      .conflicts('tier'),
  )
  .addOption(new Option('--pool <pool>', 'what can be offered and found').choices(['starting', 'full']).default('full'))
  .option('--minutes <n>', 'cut each run short after this long', wholeNumber(1, 600), 60)
  .option('--threads <n>', 'runs at once', wholeNumber(1, 256), availableParallelism())
  .option('--content <dir>', 'a content folder to use in place of the game’s own', userPath)
  .option('--out <dir>', 'where report.html and runs.json go, and each run is kept', userPath, 'out/balance')
  .option('--no-play', 'report only those of the runs that are kept already')
  .option('--weapons', 'play no runs: measure each weapon’s damage per second, over --seeds trials')
  .addOption(
    new Option('--career', 'play the first bot’s career, or go on with the one kept in --out').conflicts(
      NOT_IN_A_CAREER,
    ),
  )
  .addOption(
    new Option('--runs <n>', 'the length of the career')
      .argParser(wholeNumber(1, 1000))
      .default(25)
      .implies({ career: true }),
  )
  .option('--json', 'print one JSON object')
  .parse();
const options = command.opts<Options>();

const wasTyped = (name: string): boolean => command.getOptionValueSource(name) === 'cli';

function reportWeapons(content: Content): void {
  const seeds = Array.from({ length: options.seeds }, (_, index) => `${options.prefix}-${index + 1}`);
  const weapons = measureWeapons(content, seeds);
  console.log(options.json ? JSON.stringify({ weapons }) : printTable(tabulateWeapons(content, weapons)));
}

/** In the order of the jobs. */
async function gatherRuns(jobs: readonly RunJob[]): Promise<MeasuredRun[]> {
  const kept = new KeptRuns(join(options.out, `runs-${readRulesKey(options.content)}`));
  const unplayed = options.play ? jobs.filter((job) => !kept.read(job)) : [];
  let played = jobs.length - unplayed.length;
  await playAll(unplayed, options.threads, options.content, (job, run) => {
    kept.write(job, run);
    const ending = `${run.outcome} at ${formatClock(run.seconds)}, level ${run.level} ${causeOfDeath(run)}`;
    console.error(`${++played}/${jobs.length}  ${run.bot}, seed ${run.setup.seed}: ${ending}`);
  });
  const runs = jobs.flatMap((job) => kept.read(job) ?? []);
  if (runs.length === 0) throw new UserError(`${options.out} holds none of these runs under today’s rules.`);
  return runs;
}

await runCommand(async () => {
  if (options.weapons) return reportWeapons(loadContentFolder(options.content));
  if (options.career) {
    const { bots, prefix, mode = 'show', minutes } = options;
    return reportCareer({ bot: bots[0], prefix, mode, lastTick: ticksOf(minutes * 60) }, options);
  }
  const jobs = listJobs(loadContentFolder(options.content), options, wasTyped);
  const runs = await gatherRuns(jobs);
  const { seeds, prefix } = options;
  const tiers = [...new Set(jobs.map(({ setup }) => setup.tier))];
  const { pool } = jobs[0].setup;
  const ofLowestTier = runs.filter(({ setup }) => setup.tier === Math.min(...runs.map((run) => run.setup.tier)));
  const targets = [...checkTargets(ofLowestTier), ...checkTierOrder(runs)];
  const tables = [
    tabulateTargets(targets),
    tabulatePerformers(ofLowestTier),
    ...tabulateTour(ofLowestTier),
    ...tabulateTiers(runs),
  ];
  const count = runs.length < jobs.length ? `${runs.length} of ${jobs.length}` : runs.length;
  const method = `${count} bot runs${options.seats > 1 ? ` of ${options.seats} seats` : ''} on tier ${tiers.join(', ')} with the ${pool} pool: seeds ${prefix}-PERFORMER-1 to ${seeds}. Results are medians or shares.`;
  const json = JSON.stringify({ targets, runs });
  const text = [method, ...tables.map(printTable)].join('\n\n');
  writeFileSync(join(options.out, 'report.html'), renderReport(method, tables, runs));
  writeFileSync(join(options.out, 'runs.json'), json);
  if (options.json) console.error(text);
  console.error(`Wrote report.html and runs.json in ${options.out}`);
  console.log(options.json ? json : text);
});
