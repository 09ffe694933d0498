import type { Browser, CDPSession, Page } from '@playwright/test';
import { percentile, rounded } from '../../../src/core/statistics';
import { ticksOf } from '../../../src/core/time';
import type { Quality } from '../../../src/settings/settings';
import { gateDrawCalls } from './driver-tap';
import { millisecondsAfterStamps, trace, type TraceEvent } from './trace';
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
  tickAndPrepareMsP95: number;
}

export const WARMING_FRAMES = 300;
export const TIMED_FRAMES = 300;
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

export function playFrames(page: Page, frames: number): Promise<void> {
  return page.evaluate((count) => window.circussy.playFrames(count), frames);
}

export async function timeFrames(browser: Browser, page: Page, enemies: number): Promise<FrameMetrics> {
  await playFrames(page, WARMING_FRAMES);
  return summariseFrames(await trace(browser, page, () => playFrames(page, TIMED_FRAMES)), enemies);
}

/** In processor time of the main thread, so that neither a busy machine nor a wait for the driver adds to it. */
export function summariseFrames(events: readonly TraceEvent[], enemies: number): FrameMetrics {
  const tickMs = millisecondsAfterStamps(events, 'tick');
  const prepareMs = millisecondsAfterStamps(events, 'prepare');
  const bothMs = tickMs.map((milliseconds, frame) => milliseconds + prepareMs[frame]);
  return {
    enemies,
    tickMsP50: rounded(percentile(tickMs, 0.5)),
    prepareMsP50: rounded(percentile(prepareMs, 0.5)),
    prepareMsP99: rounded(percentile(prepareMs, 0.99)),
    tickAndPrepareMsP50: rounded(percentile(bothMs, 0.5)),
    tickAndPrepareMsP95: rounded(percentile(bothMs, 0.95)),
  };
}

/** Chromium counts these neither in the heap nor among the arrays' storage. */
async function readWasmBytes(session: CDPSession): Promise<number> {
  const objectGroup = 'memories';
  const prototype = await session.send('Runtime.evaluate', { expression: 'WebAssembly.Memory.prototype', objectGroup });
  const { objects } = await session.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.result.objectId!,
    objectGroup,
  });
  const { result } = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.reduce((sum, { buffer }) => sum + buffer.byteLength, 0); }',
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return result.value as number;
}

/** After a collection, and with typed arrays and WebAssembly's memory, which lie outside the heap proper. */
async function readHeapMegabytes(session: CDPSession): Promise<number> {
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  return rounded((usedSize + backingStorageSize + (await readWasmBytes(session))) / 1e6);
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
