// Frames of a recorded run through the game's own camera: pictures, contact sheets and measures.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { secondsOf } from '../../src/core/time';
import type { Quality } from '../../src/settings/settings';
import { formatClock } from '../../src/ui/format';
import type { PlannedFrame } from './frame-plan';
import { GamePage, type Size } from './game-page';
import { readKeyframe } from './recording';
import { type Measure, type MeasuredFrame, measureFrames } from './run-measures';
import { composeSheet, type Tile } from './sheet';

const TILES_PER_SHEET = 12;
const SHEET_COLUMNS = 3;
const TILE_WIDTH = 640;

export interface RunShoot {
  frames: readonly PlannedFrame[];
  snapshotFolder: string;
  outFolder: string;
  quality: Quality;
  size: Size;
}

export interface ShootResult {
  quality: Quality;
  sheets: string[];
  measures: Measure[];
  frames: (MeasuredFrame & { path: string })[];
}

/** Such as `07m30s-fight`, so that files sort by time. */
export function nameFrame({ tick, kind }: PlannedFrame): string {
  return `${formatClock(secondsOf(tick)).padStart(5, '0').replace(':', 'm')}s-${kind}`;
}

function describeShares({ shares, headlinerDistance }: MeasuredFrame): string {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const parts = [
    `enemies ${percent(shares.enemies)}`,
    `effects ${percent(shares.effects)}`,
    `white ${percent(shares.nearWhite)}`,
  ];
  if (headlinerDistance !== null) {
    parts.push(`Headliner ${percent(shares.headliner)} at ${Math.round(headlinerDistance)} u`);
  }
  return parts.join(', ');
}

export async function shootRun(browser: Browser, url: string, shoot: RunShoot): Promise<ShootResult> {
  const { snapshotFolder, outFolder, quality } = shoot;
  mkdirSync(outFolder, { recursive: true });
  const save = (name: string, png: Buffer): string => {
    const path = join(outFolder, `${name}.png`);
    writeFileSync(path, png);
    return path;
  };
  // A scenario's page saves nothing, and shows none of the hints that every restored frame would repeat.
  const page = await GamePage.open(browser, url, shoot, 'screen-title');
  const frames: ShootResult['frames'] = [];
  const sheets: string[] = [];
  const tiles: Tile[] = [];
  for (const [index, planned] of shoot.frames.entries()) {
    const { kind, tick, actIndex, keyframeTick } = planned;
    const { png, measures } = await page.shootSnapshot(readKeyframe(snapshotFolder, keyframeTick), tick);
    const frame = { kind, tick, actIndex, ...measures, path: save(nameFrame(planned), png) };
    const label = `${nameFrame(planned)}: ${describeShares(frame)}`;
    console.error(`[${quality} ${index + 1}/${shoot.frames.length}] ${label}`);
    frames.push(frame);
    tiles.push({ label, png });
    if (tiles.length < TILES_PER_SHEET && index < shoot.frames.length - 1) continue;
    const sheet = await composeSheet(browser, tiles.splice(0), SHEET_COLUMNS, TILE_WIDTH);
    sheets.push(save(`sheet-${sheets.length + 1}`, sheet));
  }
  await page.close();
  return { quality, sheets, measures: measureFrames(frames), frames };
}
