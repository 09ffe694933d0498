import type { Browser } from '@playwright/test';
import type { Content } from '../../../src/content/catalog';
import { launchBrowser } from '../../lib/browser';
import { buildSite, serveSite } from '../../lib/site';
import {
  countDrawing,
  type DrawingMetrics,
  followHeap,
  type FrameMetrics,
  stageCrowd,
  timeFrames,
  withCrowdPage,
} from './crowd';
import { weighWayToTitle } from './download';
import { type LoadingMetrics, loadLaterActs, measureLoading } from './loading';
import { type SaveMetrics, timeSaves } from './saving';
import { withPage } from './with-page';

export interface BrowserMetrics {
  browser: string;
  gzippedBytesToTitle: number;
  /** On `high`, from a cold start: to the title, and through every Act of a run. */
  loading: { title: LoadingMetrics; run: LoadingMetrics };
  drawing: DrawingMetrics[];
  frames: FrameMetrics[];
  save: SaveMetrics;
  /** With 10,000 enemies: at first, and after each simulated minute. */
  heapMegabytes: number[];
}

const FINALE_CROWD = 2500;
const FULL_HOUSE = 10_000;

async function measureStart(
  browser: Browser,
  url: string,
  { config, performers }: Content,
): Promise<Pick<BrowserMetrics, 'gzippedBytesToTitle' | 'loading'>> {
  console.error('Timing the loading...');
  const sizes = await withPage(browser, (page) => weighWayToTitle(page, `${url}?manual`));
  const titleUrl = `${url}?debug&manual&quality=high`;
  const runUrl = `${titleUrl}&seed=1&performer=${performers.list[0].id}`;
  return {
    gzippedBytesToTitle: [...sizes.values()].reduce((sum, size) => sum + size),
    loading: {
      title: await measureLoading(browser, titleUrl),
      run: await measureLoading(browser, runUrl, (page) => loadLaterActs(page, config.run.acts.length)),
    },
  };
}

async function measureCrowds(
  browser: Browser,
  url: string,
  heapMinutes: number,
): Promise<Pick<BrowserMetrics, 'drawing' | 'frames' | 'save' | 'heapMegabytes'>> {
  const drawing: DrawingMetrics[] = [];
  for (const quality of ['low', 'high'] as const) {
    console.error(`Counting what is drawn on ${quality}...`);
    await withCrowdPage(browser, url, quality, async (page) => {
      await stageCrowd(page, `${FULL_HOUSE}`);
      drawing.push({ quality, camera: 'play', ...(await countDrawing(page)) });
      await stageCrowd(page, `${FULL_HOUSE}-from-above`);
      drawing.push({ quality, camera: 'above', ...(await countDrawing(page)) });
    });
  }
  console.error('Timing saves...');
  const save = await withCrowdPage(browser, url, 'low', async (page) => {
    await stageCrowd(page, `${FINALE_CROWD}`);
    return timeSaves(browser, page);
  });
  return withCrowdPage(browser, url, 'high', async (page) => {
    const frames: FrameMetrics[] = [];
    for (const enemies of [FINALE_CROWD, FULL_HOUSE]) {
      console.error(`Timing frames of ${enemies} enemies...`);
      await stageCrowd(page, `${enemies}`);
      frames.push(await timeFrames(browser, page, enemies));
    }
    console.error('Following the heap...');
    return { drawing, frames, save, heapMegabytes: await followHeap(page, heapMinutes) };
  });
}

/** Builds the game and measures it in Chromium, which draws in software. */
export async function measureBrowser(content: Content, heapMinutes = 10): Promise<BrowserMetrics> {
  await buildSite();
  const browser = await launchBrowser();
  const site = await serveSite();
  try {
    return {
      browser: `Chromium ${browser.version()}`,
      ...(await measureStart(browser, site.url, content)),
      ...(await measureCrowds(browser, site.url, heapMinutes)),
    };
  } finally {
    await site.close();
    await browser.close();
  }
}
