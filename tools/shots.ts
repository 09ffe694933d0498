import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { InvalidArgumentError, Option } from 'commander';
import { listScenarios } from '../src/app/scenarios/catalog';
import { ticksOf } from '../src/core/time';
import { QUALITIES, type Quality } from '../src/settings/settings';
import { launchBrowser, launchBrowserOnMesa } from './lib/browser';
import { createCommand, runCommand, UserError, userPath, wholeNumber } from './lib/command-line';
import { loadContentFolder } from './lib/content-folder';
import { readRulesKey } from './lib/rules-key';
import { buildSite, PROJECT_FOLDER, requireBuiltSite, serveSite } from './lib/site';
import { FRAME_KINDS, planFrames } from './shots/frame-plan';
import type { Size } from './shots/game-page';
import { recordRun } from './shots/recording';
import { formatMeasures } from './shots/run-measures';
import { nameFrame, type ShootResult, shootRun } from './shots/shoot-run';
import { selectScenarios, shootScenarios } from './shots/shoot-scenarios';
import { readSetup } from './sim/setup';
import { addShowOptions, listShowTerms, SHOW_FLAGS, type ShowOptions } from './sim/show-options';

const SMALLEST_SIDE = 160;
const LARGEST_SIDE = 4096;
const LONGEST_RUN_SECONDS = 3600;
const RUN_FLAGS = ['every', 'from', 'to', 'snapshots', 'json'];

interface RunName {
  performer: string;
  seed: string;
}

interface Options extends ShowOptions {
  quality?: Quality;
  size: Size;
  out: string;
  list?: true;
  build: boolean;
  strips: boolean;
  mesa?: true;
  run?: RunName;
  every: number;
  from: number;
  to: number;
  snapshots?: string;
  json?: true;
}

function parseSize(text: string): Size {
  const sides = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number);
  if (sides?.every((side) => side >= SMALLEST_SIDE && side <= LARGEST_SIDE))
    return { width: sides[0], height: sides[1] };
  throw new InvalidArgumentError(`It must be like 1280x720, with each side from ${SMALLEST_SIDE} to ${LARGEST_SIDE}.`);
}

function parseRun(text: string): RunName {
  const [, performer, seed] = /^([^:]+):(.{1,64})$/.exec(text) ?? [];
  if (performer) return { performer, seed };
  throw new InvalidArgumentError('It must be a Performer and a seed of up to 64 characters, like juggler:1.');
}

function parseTime(text: string): number {
  const [, minutes, seconds] = /^(\d+):([0-5]\d)$/.exec(text) ?? /^()(\d+)$/.exec(text) ?? [];
  const total = 60 * Number(minutes) + Number(seconds);
  if (total <= LONGEST_RUN_SECONDS) return total;
  throw new InvalidArgumentError('It must be a time of up to an hour, like 450 or 7:30.');
}

function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw new UserError(`${path} cannot be used as a folder (${(error as NodeJS.ErrnoException).code}).`);
  }
}

async function withGame(options: Options, shoot: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  makeFolder(options.out);
  if (options.build) await buildSite();
  requireBuiltSite();
  const browser = await (options.mesa ? launchBrowserOnMesa() : launchBrowser());
  const site = await serveSite();
  try {
    await shoot(browser, site.url);
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
}

async function takeScenarios(options: Options, filters: string[]): Promise<void> {
  const scenarios = selectScenarios(listScenarios(loadContentFolder()), filters);
  if (options.list) return console.log(scenarios.map(({ name }) => name).join('\n'));
  const { out: outFolder, quality = 'high', size, strips: hasStrips } = options;
  await withGame(options, (browser, url) =>
    shootScenarios(browser, url, { scenarios, outFolder, quality, size, hasStrips }),
  );
}

async function takeRun(options: Options, { performer, seed }: RunName, kinds: string[]): Promise<void> {
  const unknown = kinds.find((kind) => !FRAME_KINDS.some((known) => known === kind));
  if (unknown !== undefined) throw new UserError(`a run has no "${unknown}". Choose from ${FRAME_KINDS.join(', ')}.`);
  if (options.from > options.to) throw new UserError('--from is later than --to.');
  const content = loadContentFolder();
  const setup = readSetup(content, { ...options, performer, seed, tier: 1, pool: 'full' });
  const stem = [performer, encodeURIComponent(seed).replaceAll('*', '%2A'), ...listShowTerms(setup)].join('-');
  const snapshotFolder = options.snapshots ?? join(PROJECT_FOLDER, 'out', 'runs', `${stem}-${readRulesKey()}`);
  makeFolder(snapshotFolder);
  const recording = recordRun(content, setup, snapshotFolder, ticksOf(options.to));
  const frames = planFrames(recording, options.every)
    .filter(({ tick }) => tick >= ticksOf(options.from) && tick <= ticksOf(options.to))
    .filter(({ kind }) => kinds.length === 0 || kinds.includes(kind))
    .filter(({ tick }, index, chosen) => tick !== chosen[index - 1]?.tick);
  if (frames.length === 0) throw new UserError('the run has no such frames in that time.');
  if (options.list) return console.log(frames.map(nameFrame).join('\n'));

  const { size } = options;
  const presets: ShootResult[] = [];
  await withGame(options, async (browser, url) => {
    for (const quality of options.quality ? [options.quality] : (['low', 'high'] as const)) {
      const outFolder = join(options.out, stem, quality);
      presets.push(await shootRun(browser, url, { frames, snapshotFolder, outFolder, quality, size }));
    }
  });
  const { name: run, rulesKey, outcome, lastTick } = recording;
  const json = JSON.stringify({ run, rulesKey, outcome, lastTick, size, presets }, null, 2);
  const jsonPath = join(options.out, stem, 'measures.json');
  writeFileSync(jsonPath, json);
  const tables = presets.flatMap(({ quality, measures, sheets }) => [
    `${run} on ${quality}`,
    formatMeasures(measures),
    ...sheets,
  ]);
  console.log(options.json ? json : [...tables, jsonPath].join('\n'));
}

const command = addShowOptions(
  createCommand('shots', "Renders the visual scenarios, or frames of a bot's run, with contact sheets."),
)
  .argument('[filters...]', `parts of scenarios' names; with --run, any of ${FRAME_KINDS.join(', ')}`)
  .addOption(new Option('--quality <preset>', 'default: high; with --run, low and high').choices(QUALITIES))
  .addOption(
    new Option('--size <WxH>', 'the window, in pixels')
      .argParser(parseSize)
      .default({ width: 1280, height: 720 }, '1280x720'),
  )
  .addOption(
    new Option('--out <dir>', 'where the pictures go')
      .argParser(userPath)
      .default(join(PROJECT_FOLDER, 'out', 'shots'), 'out/shots'),
  )
  .option('--list', 'print the names and render nothing')
  .option('--no-build', 'use the last build as it is')
  .option('--mesa', "draw with Linux's Mesa driver, which is slower to start and quicker for each frame")
  .option('--no-strips', 'render one frame of each scenario')
  .option('--run <performer:seed>', "render and measure the expert bot's run, in place of scenarios", parseRun)
  .option('--every <seconds>', "the time between a run's clock frames", wholeNumber(1, LONGEST_RUN_SECONDS), 30)
  .option('--from <time>', 'the first moment of the run to render, like 450 or 7:30', parseTime, 0)
  .option('--to <time>', 'the last moment to simulate and render', parseTime, LONGEST_RUN_SECONDS)
  .option('--snapshots <dir>', "keep the run's snapshots here, and use them even after the rules change", userPath)
  .option('--json', "print the run's measures as JSON")
  .parse();

await runCommand(() => {
  const options = command.opts<Options>();
  if (options.run) return takeRun(options, options.run, command.args);
  const stray = [...RUN_FLAGS, ...SHOW_FLAGS].find((name) => command.getOptionValueSource(name) === 'cli');
  if (stray)
    throw new UserError(`${command.options.find((option) => option.attributeName() === stray)!.long} needs --run.`);
  return takeScenarios(options, command.args);
});
