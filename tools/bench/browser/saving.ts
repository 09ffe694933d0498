import type { Browser, Page } from '@playwright/test';
import type { Content } from '../../../src/content/catalog';
import { percentile, rounded } from '../../../src/core/statistics';
import { CrowdScene } from '../crowd-scene';
import { createPeerOf } from '../measure-crowd';
import { millisecondsAfterStamps, millisecondsBesidesRefreshes, trace } from './trace';

/** In processor time. */
export interface SaveMetrics {
  enemies: number;
  saveMsP50: number;
  /** Less the page's idle frames meanwhile, which it runs with or without a save. */
  ownMsP50: number;
  /** An Act's first autosave, which also sends the arena, the checkpoint and the content's names. */
  firstSaveMs: number;
  /** Of the others. */
  saveMsMax: number;
  detourMsP50: number;
}

const SAVES = 30;
const PEER_UPDATES = 30;

function timePeer(content: Content, enemies: number): number {
  const { world } = new CrowdScene(content, enemies);
  const peer = createPeerOf(world);
  const updateMs = Array.from({ length: PEER_UPDATES }, () => {
    peer.chase(world.players[0].motor);
    const start = process.cpuUsage();
    peer.update();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  peer.destroy();
  return percentile(updateMs, 0.5);
}

/** The main thread's time from the decision to save until IndexedDB has it, which a worker sees to. */
export async function timeSaves(browser: Browser, page: Page, content: Content, enemies: number): Promise<SaveMetrics> {
  // Sounds that are still arriving would be counted as part of a save.
  while ((await page.evaluate(() => window.circussy.soundReport())).isLoading) await page.waitForTimeout(200);
  const events = await trace(browser, page, () =>
    page.evaluate((count) => window.circussy.rehearseSaves(count), SAVES),
  );
  const [firstSaveMs, ...saveMs] = millisecondsAfterStamps(events, 'save');
  return {
    enemies,
    saveMsP50: rounded(percentile(saveMs, 0.5)),
    ownMsP50: rounded(percentile(millisecondsBesidesRefreshes(events, 'save').slice(1), 0.5)),
    firstSaveMs: rounded(firstSaveMs),
    saveMsMax: rounded(Math.max(...saveMs)),
    detourMsP50: rounded(timePeer(content, enemies)),
  };
}

export function describeSaves(metrics: SaveMetrics): string {
  const { enemies, saveMsP50, ownMsP50, firstSaveMs, saveMsMax, detourMsP50 } = metrics;
  return (
    `Saving ${enemies} enemies: median ${saveMsP50.toFixed(2)} ms, ${(saveMsP50 / detourMsP50).toFixed(2)} of ` +
    `DetourCrowd’s ${detourMsP50.toFixed(1)} ms (budget 0.25); less idle frames ${ownMsP50.toFixed(2)} ms, ` +
    `${(ownMsP50 / detourMsP50).toFixed(2)}; the first ${firstSaveMs.toFixed(1)} ms, ` +
    `the slowest other ${saveMsMax.toFixed(1)} ms`
  );
}
