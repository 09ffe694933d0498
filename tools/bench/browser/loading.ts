import type { Browser, Page } from '@playwright/test';
import { percentile, rounded } from '../../../src/core/statistics';
import type { StageTiming } from '../../../src/ui/store';
import { timeDriverCalls } from './driver-tap';
import { findLongestTask, type LongestTask, trace } from './trace';
import { withPage } from './with-page';

export interface LoadingMetrics {
  /** Processor time of the main thread, so neither waiting on the driver nor a busy machine adds to it. */
  longestScriptTaskMs: number;
  longestScriptTaskStage: string;
  /** Time on the wall inside WebGL calls, over the whole load and in the longest call. */
  driverMs: number;
  longestDriverCallMs: number;
  stages: StageTiming[];
}

const REPEATS = 3;

async function traceOnce(
  browser: Browser,
  url: string,
  load: (page: Page) => Promise<void>,
): Promise<LongestTask & Pick<LoadingMetrics, 'driverMs' | 'longestDriverCallMs' | 'stages'>> {
  return withPage(browser, async (page) => {
    await timeDriverCalls(page);
    const events = await trace(browser, page, async () => {
      await page.goto(url);
      await page.evaluate(() => window.circussy.advance(0));
      await load(page);
    });
    const { totalMs, longestCallMs } = await page.evaluate(() => window.driverTap);
    const stages = await page.evaluate(() => window.circussy.loadingTimings());
    return { ...findLongestTask(events), driverMs: totalMs, longestDriverCallMs: longestCallMs, stages };
  });
}

/** Loads the address in a few new profiles, and reports the load whose longest task is the median. */
export async function measureLoading(
  browser: Browser,
  url: string,
  goOn: (page: Page) => Promise<void> = async () => {},
): Promise<LoadingMetrics> {
  const loads = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) loads.push(await traceOnce(browser, url, goOn));
  const medianMs = percentile(
    loads.map(({ taskMs }) => taskMs),
    0.5,
  );
  const { stage, driverMs, longestDriverCallMs, stages } = loads.find(({ taskMs }) => taskMs === medianMs)!;
  return {
    longestScriptTaskMs: rounded(medianMs),
    longestScriptTaskStage: stage,
    driverMs: rounded(driverMs),
    longestDriverCallMs: rounded(longestDriverCallMs),
    stages: stages.map(({ name, milliseconds }) => ({ name, milliseconds: rounded(milliseconds) })),
  };
}

/** Through every Intermission of a run. */
export async function loadLaterActs(page: Page, acts: number): Promise<void> {
  for (let act = 1; act < acts; act++) {
    await page.evaluate(() => {
      window.circussy.cheat('next-act');
      return window.circussy.advance(1);
    });
  }
}
