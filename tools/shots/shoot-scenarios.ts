import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import type { Scenario } from '../../src/app/scenarios/scenario';
import { didYouMean } from '../../src/content/problem';
import type { Quality } from '../../src/settings/settings';
import { UserError } from '../lib/command-line';
import { GamePage, type Size } from './game-page';
import { composeSheet, type Tile } from './sheet';

const CONTACT_TILE_WIDTH = 480;
const CONTACT_COLUMNS = 4;
const STRIP_TILE_WIDTH = 640;
const STRIP_COLUMNS = 3;

interface ScenarioShoot {
  scenarios: readonly Scenario[];
  outFolder: string;
  quality: Quality;
  size: Size;
  hasStrips: boolean;
}

/** A filter that is a whole name means that scenario alone. */
export function selectScenarios(all: Scenario[], filters: string[]): Scenario[] {
  const names = all.map(({ name }) => name);
  const chosen = filters.flatMap((filter) => {
    const matches = names.includes(filter) ? [filter] : names.filter((name) => name.includes(filter));
    if (matches.length > 0) return matches;
    throw new UserError(`no scenario's name contains "${filter}".${didYouMean(filter, names)} --list names them all.`);
  });
  return filters.length === 0 ? all : all.filter(({ name }) => chosen.includes(name));
}

export async function shootScenarios(browser: Browser, url: string, shoot: ScenarioShoot): Promise<void> {
  const { scenarios } = shoot;
  const page = await GamePage.open(browser, url, shoot, scenarios[0].name);
  const save = (name: string, png: Buffer): void => {
    const path = join(shoot.outFolder, `${name}.png`);
    writeFileSync(path, png);
    console.log(path);
  };
  const contacts: Tile[] = [];
  for (const [index, { name, strip }] of scenarios.entries()) {
    console.error(`[${index + 1}/${scenarios.length}] ${name}`);
    const png = await page.shootScenario(name);
    if (!png) continue;
    save(name, png);
    contacts.push({ label: name, png });
    if (!strip || !shoot.hasStrips) continue;
    const frames: Tile[] = [{ label: 'tick +0', png }];
    for (let frame = 1; frame < strip.frames; frame++) {
      frames.push({ label: `tick +${frame * strip.ticksApart}`, png: await page.shootAfter(strip.ticksApart) });
    }
    save(`${name}.strip`, await composeSheet(browser, frames, STRIP_COLUMNS, STRIP_TILE_WIDTH));
  }
  save('contact-sheet', await composeSheet(browser, contacts, CONTACT_COLUMNS, CONTACT_TILE_WIDTH));
  await page.close();
}
