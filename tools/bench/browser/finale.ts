import type { Browser, Page } from '@playwright/test';
import { rounded } from '../../../src/core/statistics';
import { type FrameMetrics, playFrames, summariseFrames, TIMED_FRAMES, WARMING_FRAMES } from './crowd';
import { millisecondsPerRefresh, trace } from './trace';

export interface FinaleMetrics extends FrameMetrics {
  slowdown: number;
  /** The main thread's other work for one refresh, on average: the map, and the interface's style, layout and paint. */
  pageMs: number;
}

/** About the gap between a server's core and a weak laptop's. */
const SLOWDOWN = 4;

/** The fight of `?benchmark`. Chromium slows the thread by keeping it busy, so its processor time grows too. */
export async function timeSlowedFinale(browser: Browser, page: Page): Promise<FinaleMetrics> {
  await page.evaluate(() => window.circussy.showScenario('crowd-finale-peak'));
  await playFrames(page, WARMING_FRAMES);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const events = await trace(browser, page, () => playFrames(page, TIMED_FRAMES));
  const { enemies } = await page.evaluate(() => window.circussy.state());
  return { ...summariseFrames(events, enemies), slowdown: SLOWDOWN, pageMs: rounded(millisecondsPerRefresh(events)) };
}
