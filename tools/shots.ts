import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { listScenarios } from '../src/app/scenarios/catalog';
import type { Scenario } from '../src/app/scenarios/scenario';
import { didYouMean } from '../src/content/problem';
import { QUALITIES, type Quality } from '../src/settings/settings';
import { launchBrowser } from './lib/browser';
import { createCommand, runCommand, UserError, userPath } from './lib/command-line';
import { loadContentFolder } from './lib/content-folder';
import { buildSite, PROJECT_FOLDER, requireBuiltSite, serveSite } from './lib/site';
import { ScenarioPage, type Size } from './shots/scenario-page';
import { composeSheet, type Tile } from './shots/sheet';

const SMALLEST_SIDE = 160;
const LARGEST_SIDE = 4096;
const CONTACT_TILE_WIDTH = 480;
const CONTACT_COLUMNS = 4;
const STRIP_TILE_WIDTH = 640;
const STRIP_COLUMNS = 3;

interface Options {
  quality: Quality;
  size: Size;
  out: string;
  list?: true;
  build: boolean;
  strips: boolean;
}

function parseSize(text: string): Size {
  const sides = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number);
  if (sides?.every((side) => side >= SMALLEST_SIDE && side <= LARGEST_SIDE))
    return { width: sides[0], height: sides[1] };
  throw new InvalidArgumentError(`It must be like 1280x720, with each side from ${SMALLEST_SIDE} to ${LARGEST_SIDE}.`);
}

/** A filter that is a whole name means that scenario alone. */
function selectScenarios(all: Scenario[], filters: string[]): Scenario[] {
  const names = all.map(({ name }) => name);
  const chosen = filters.flatMap((filter) => {
    const matches = names.includes(filter) ? [filter] : names.filter((name) => name.includes(filter));
    if (matches.length > 0) return matches;
    throw new UserError(`no scenario's name contains "${filter}".${didYouMean(filter, names)} --list names them all.`);
  });
  return filters.length === 0 ? all : all.filter(({ name }) => chosen.includes(name));
}

async function shootAll(scenarios: Scenario[], url: string, options: Options): Promise<void> {
  const browser = await launchBrowser();
  try {
    const scenarioPage = await ScenarioPage.open(browser, url, options, scenarios[0].name);
    const save = (name: string, png: Buffer): void => {
      const path = join(options.out, `${name}.png`);
      writeFileSync(path, png);
      console.log(path);
    };
    const contacts: Tile[] = [];
    for (const [index, { name, strip }] of scenarios.entries()) {
      console.error(`[${index + 1}/${scenarios.length}] ${name}`);
      const png = await scenarioPage.shootScenario(name);
      if (!png) continue;
      save(name, png);
      contacts.push({ label: name, png });
      if (!strip || !options.strips) continue;
      const frames: Tile[] = [{ label: 'tick +0', png }];
      for (let frame = 1; frame < strip.frames; frame++) {
        frames.push({
          label: `tick +${frame * strip.ticksApart}`,
          png: await scenarioPage.shootAfter(strip.ticksApart),
        });
      }
      save(`${name}.strip`, await composeSheet(browser, frames, STRIP_COLUMNS, STRIP_TILE_WIDTH));
    }
    save('contact-sheet', await composeSheet(browser, contacts, CONTACT_COLUMNS, CONTACT_TILE_WIDTH));
    if (scenarioPage.errors.size > 0) {
      throw new UserError(['the page reported errors.', ...scenarioPage.errors].join('\n'));
    }
  } finally {
    await browser.close();
  }
}

const command = createCommand('shots', 'Renders a PNG of each visual scenario, strips of motion and a contact sheet.')
  .argument('[filters...]', 'only the scenarios whose names contain one of these')
  .addOption(new Option('--quality <preset>', 'the graphics preset').choices(QUALITIES).default('high'))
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
  .option('--no-strips', 'render one frame of each scenario')
  .parse();

await runCommand(async () => {
  const options = command.opts<Options>();
  const scenarios = selectScenarios(listScenarios(loadContentFolder()), command.args);
  if (options.list) return console.log(scenarios.map(({ name }) => name).join('\n'));
  try {
    mkdirSync(options.out, { recursive: true });
  } catch (error) {
    throw new UserError(`${options.out} cannot be used as a folder (${(error as NodeJS.ErrnoException).code}).`);
  }
  if (options.build) await buildSite();
  requireBuiltSite();
  const site = await serveSite();
  try {
    await shootAll(scenarios, site.url, options);
  } finally {
    await site.close();
  }
});
