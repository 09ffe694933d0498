import type { Browser, Page } from '@playwright/test';
import { percentile, rounded } from '../../../src/core/statistics';
import { millisecondsAfterStamps, trace } from './trace';

export interface SaveMetrics {
  enemies: number;
  saveMsP50: number;
  saveMsMax: number;
}

const SAVES = 30;

/** The main thread's processor time from the decision to save until IndexedDB has it, which a worker sees to. */
export async function timeSaves(browser: Browser, page: Page): Promise<SaveMetrics> {
  // Sounds that are still arriving would be counted as part of a save.
  while ((await page.evaluate(() => window.circussy.soundReport())).isLoading) await page.waitForTimeout(200);
  const events = await trace(browser, page, () =>
    page.evaluate((count) => window.circussy.rehearseSaves(count), SAVES),
  );
  const saveMs = millisecondsAfterStamps(events, 'save');
  const { enemies } = await page.evaluate(() => window.circussy.state());
  return { enemies, saveMsP50: rounded(percentile(saveMs, 0.5)), saveMsMax: rounded(Math.max(...saveMs)) };
}
