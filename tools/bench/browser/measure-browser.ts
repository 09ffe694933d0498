import type { Browser } from '@playwright/test';
import type { Content } from '../../../src/content/catalog';
import { launchBrowser } from '../../lib/browser';
import { buildSite, requireBuiltSite, serveSite } from '../../lib/site';
import type { BrowserPart } from '../parts';
import {
  countDrawing,
  type DrawingMetrics,
  followHeap,
  type FrameMetrics,
  stageCrowd,
  timeFrames,
  withCrowdPage,
} from './crowd';
import { type FinaleMetrics, timeSlowedFinale } from './finale';
import { weighWayToTitle } from './download';
import { type LoadingMetrics, loadLaterActs, measureLoading } from './loading';
import { type SaveMetrics, timeSaves } from './saving';
import { compareStarts, type StartComparison } from './start';
import { withPage } from './with-page';

/** A part that was not run leaves its fields out. */
export interface BrowserMetrics {
  browser: string;
  gzippedBytesToTitle?: number;
  /** On `high`, from a cold start: to the title, and through every Act of a run. */
  loading?: { title: LoadingMetrics; run: LoadingMetrics };
  start?: StartComparison;
  drawing?: DrawingMetrics[];
  frames?: FrameMetrics[];
  finale?: FinaleMetrics;
  /** At 2,500 enemies, and at 20,000. */
  save?: SaveMetrics;
  soldOutSave?: SaveMetrics;
  /** With 20,000 enemies: at first, and after each simulated minute. */
  heapMegabytes?: number[];
}

export interface BrowserOptions {
  /** False measures the build that is there. */
  build: boolean;
  heapMinutes: number;
  /** The folder of another build, to compare the start with. */
  against?: string;
}

/** What every part is given. */
interface Bench extends BrowserOptions {
  browser: Browser;
  url: string;
  content: Content;
}

const FINALE_CROWD = 2500;
const SOLD_OUT_CROWD = 20_000;
const TIMED_CROWDS = [FINALE_CROWD, 10_000, SOLD_OUT_CROWD];

const MEASURES: Record<BrowserPart, (bench: Bench) => Promise<Partial<BrowserMetrics>>> = {
  async download({ browser, url }) {
    const sizes = await withPage(browser, (page) => weighWayToTitle(page, `${url}?manual`));
    return { gzippedBytesToTitle: [...sizes.values()].reduce((sum, size) => sum + size) };
  },

  async loading({ browser, url, content: { config, performers } }) {
    const titleUrl = `${url}?debug&manual&quality=high`;
    const runUrl = `${titleUrl}&seed=1&performer=${performers.list[0].id}`;
    return {
      loading: {
        title: await measureLoading(browser, titleUrl),
        run: await measureLoading(browser, runUrl, (page) => loadLaterActs(page, config.run.acts.length)),
      },
    };
  },

  async start({ url, against, content }) {
    return { start: await compareStarts(url, against, content.performers.list[0].id) };
  },

  saving({ browser, url, content }) {
    return withCrowdPage(browser, url, 'low', async (page) => {
      const timeAt = async (enemies: number): Promise<SaveMetrics> => {
        await stageCrowd(page, `${enemies}`);
        return timeSaves(browser, page, content, enemies);
      };
      return { save: await timeAt(FINALE_CROWD), soldOutSave: await timeAt(SOLD_OUT_CROWD) };
    });
  },

  async drawing({ browser, url }) {
    const drawing: DrawingMetrics[] = [];
    for (const quality of ['low', 'high'] as const) {
      await withCrowdPage(browser, url, quality, async (page) => {
        await stageCrowd(page, `${SOLD_OUT_CROWD}`);
        drawing.push({ quality, camera: 'play', ...(await countDrawing(page)) });
        await stageCrowd(page, `${SOLD_OUT_CROWD}-from-above`);
        drawing.push({ quality, camera: 'above', ...(await countDrawing(page)) });
      });
    }
    return { drawing };
  },

  frames({ browser, url }) {
    return withCrowdPage(browser, url, 'high', async (page) => {
      const frames: FrameMetrics[] = [];
      for (const enemies of TIMED_CROWDS) {
        await stageCrowd(page, `${enemies}`);
        frames.push(await timeFrames(browser, page, enemies));
      }
      return { frames };
    });
  },

  finale({ browser, url }) {
    return withCrowdPage(browser, url, 'high', async (page) => ({ finale: await timeSlowedFinale(browser, page) }));
  },

  heap({ browser, url, heapMinutes }) {
    return withCrowdPage(browser, url, 'high', async (page) => {
      await stageCrowd(page, `${SOLD_OUT_CROWD}`);
      return { heapMegabytes: await followHeap(page, heapMinutes) };
    });
  },
};

/** Builds the game and measures it in Chromium, which draws in software. */
export async function measureBrowser(
  content: Content,
  parts: readonly BrowserPart[],
  options: BrowserOptions,
): Promise<BrowserMetrics> {
  if (options.build) await buildSite();
  else requireBuiltSite();
  const browser = await launchBrowser();
  const site = await serveSite();
  try {
    const metrics: BrowserMetrics = { browser: `Chromium ${browser.version()}` };
    for (const part of parts) {
      console.error(`Measuring ${part}...`);
      Object.assign(metrics, await MEASURES[part]({ ...options, browser, url: site.url, content }));
    }
    return metrics;
  } finally {
    await site.close();
    await browser.close();
  }
}
