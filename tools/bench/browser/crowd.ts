import type { Browser, CDPSession, Page } from '@playwright/test';
import { percentile, rounded } from '../../../src/core/statistics';
import { ticksOf } from '../../../src/core/time';
import type { Quality } from '../../../src/settings/settings';
import { gateDrawCalls } from './driver-tap';
import { millisecondsAfterStamps, trace } from './trace';
import { withPage } from './with-page';

export interface DrawingMetrics {
  quality: Quality;
  camera: 'play' | 'above';
  enemies: number;
  /** The most in any frame sampled, over all its passes. */
  drawCalls: number;
  triangles: number;
}

export interface FrameMetrics {
  enemies: number;
  tickMsP50: number;
  /** Everything else that script does for a frame on `high`: picture, interface, sound, and the calls to draw. */
  prepareMsP50: number;
  prepareMsP99: number;
  tickAndPrepareMsP50: number;
}

const WARMING_FRAMES = 300;
const TIMED_FRAMES = 300;
const DRAWING_SAMPLES = 12;
const TICKS_BETWEEN_SAMPLES = 20;

/** A page on which the full-house scenarios can be staged, and nothing is rasterised. */
export function withCrowdPage<Result>(
  browser: Browser,
  url: string,
  quality: Quality,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  return withPage(browser, async (page) => {
    await gateDrawCalls(page);
    await page.goto(`${url}?debug&manual&quality=${quality}`);
    await page.evaluate(() => {
      window.driverTap.skipsDraws = true;
    });
    return use(page);
  });
}

export function stageCrowd(page: Page, variant: string): Promise<void> {
  return page.evaluate((name) => window.circussy.showScenario(name), `crowd-full-house-${variant}`);
}

function advance(page: Page, ticks: number): Promise<void> {
  return page.evaluate((count) => window.circussy.advance(count), ticks);
}

export async function countDrawing(page: Page): Promise<Omit<DrawingMetrics, 'quality' | 'camera'>> {
  const most = { enemies: 0, drawCalls: 0, triangles: 0 };
  for (let sample = 0; sample < DRAWING_SAMPLES; sample++) {
    await advance(page, TICKS_BETWEEN_SAMPLES);
    const { enemies, render } = await page.evaluate(() => window.circussy.state());
    most.enemies = Math.max(most.enemies, enemies);
    most.drawCalls = Math.max(most.drawCalls, render.drawCalls);
    most.triangles = Math.max(most.triangles, render.triangles);
  }
  return most;
}

/** In processor time of the main thread, so that neither a busy machine nor a wait for the driver adds to it. */
export async function timeFrames(browser: Browser, page: Page, enemies: number): Promise<FrameMetrics> {
  const play = (frames: number): Promise<void> => page.evaluate((count) => window.circussy.playFrames(count), frames);
  await play(WARMING_FRAMES);
  const events = await trace(browser, page, () => play(TIMED_FRAMES));
  const tickMs = millisecondsAfterStamps(events, 'tick');
  const prepareMs = millisecondsAfterStamps(events, 'prepare');
  const bothMs = tickMs.map((milliseconds, frame) => milliseconds + prepareMs[frame]);
  return {
    enemies,
    tickMsP50: rounded(percentile(tickMs, 0.5)),
    prepareMsP50: rounded(percentile(prepareMs, 0.5)),
    prepareMsP99: rounded(percentile(prepareMs, 0.99)),
    tickAndPrepareMsP50: rounded(percentile(bothMs, 0.5)),
  };
}

/** After a collection, and with the storage of typed arrays, which lies outside the heap proper. */
async function readHeapMegabytes(session: CDPSession): Promise<number> {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return rounded((usedSize + backingStorageSize) / 1e6);
}

/** Now, and after each minute of play. */
export async function followHeap(page: Page, minutes: number): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  const megabytes = [await readHeapMegabytes(session)];
  for (let minute = 1; minute <= minutes; minute++) {
    console.error(`  minute ${minute} of ${minutes}`);
    for (let quarter = 0; quarter < 4; quarter++) await advance(page, ticksOf(15));
    megabytes.push(await readHeapMegabytes(session));
  }
  return megabytes;
}
