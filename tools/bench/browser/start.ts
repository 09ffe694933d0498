// The time from opening a link that starts a run to the first frame of the fight.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { percentile, rounded } from '../../../src/core/statistics';
import { launchBrowser } from '../../lib/browser';
import { UserError } from '../../lib/command-line';
import { serveSite } from '../../lib/site';
import { timeDriverCalls } from './driver-tap';
import { withPage } from './with-page';

/** Medians, in milliseconds. */
export interface StartMetrics {
  /** On the wall, less `driverMs`. */
  startMs: number;
  /** On the wall inside WebGL calls. */
  driverMs: number;
  /** Of the page and all its workers. A busy machine adds little to it. */
  processorMs: number;
}

export interface StartComparison {
  own: StartMetrics;
  other?: StartMetrics;
}

const REPEATS = 5;
const REPORT_FIRST_FRAME = `addEventListener('DOMContentLoaded', async () => {
  await circussy.advance(1);
  console.info(JSON.stringify([performance.now(), driverTap.totalMs]));
});`;

async function readProcessorMs(browser: Browser): Promise<Map<number, number>> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return new Map(processInfo.filter(({ type }) => type === 'renderer').map(({ id, cpuTime }) => [id, cpuTime * 1000]));
}

/** In a browser of its own, since a software driver goes on drawing the last page for seconds. */
async function timeStart(link: string): Promise<StartMetrics> {
  const browser = await launchBrowser();
  return withPage(browser, async (page) => {
    await timeDriverCalls(page);
    // Playwright's ways of looking into a page count as a click, which would allow sound sooner than a link does.
    await page.addInitScript(REPORT_FIRST_FRAME);
    const before = await readProcessorMs(browser);
    const [report] = await Promise.all([
      page.waitForEvent('console', (message) => message.type() === 'info'),
      page.goto(link),
    ]);
    const [wallMs, driverMs] = JSON.parse(report.text()) as number[];
    const spent = [...(await readProcessorMs(browser))].map(([id, ms]) => ms - (before.get(id) ?? 0));
    return { startMs: wallMs - driverMs, driverMs, processorMs: Math.max(...spent) };
  }).finally(() => browser.close());
}

function mediansOf(starts: readonly StartMetrics[]): StartMetrics {
  const median = (key: keyof StartMetrics): number =>
    rounded(
      percentile(
        starts.map((start) => start[key]),
        0.5,
      ),
    );
  return { startMs: median('startMs'), driverMs: median('driverMs'), processorMs: median('processorMs') };
}

/** On `high`. The two builds take turns, so that both meet the same machine. */
export async function compareStarts(
  url: string,
  otherFolder: string | undefined,
  performer: string,
): Promise<StartComparison> {
  if (otherFolder !== undefined && !existsSync(join(otherFolder, 'service-worker.js')))
    throw new UserError(
      `${otherFolder} is not a built site. Run \`npm run build\` in that checkout, and name its dist/.`,
    );
  const query = `?debug&manual&quality=high&seed=1&performer=${performer}`;
  const otherSite = otherFolder === undefined ? undefined : await serveSite({ folder: otherFolder });
  try {
    const own: StartMetrics[] = [];
    const other: StartMetrics[] = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      own.push(await timeStart(url + query));
      if (otherSite) other.push(await timeStart(otherSite.url + query));
    }
    return { own: mediansOf(own), other: otherSite && mediansOf(other) };
  } finally {
    await otherSite?.close();
  }
}

export function describeStarts({ own, other }: StartComparison): string {
  const describe = ({ startMs, driverMs, processorMs }: StartMetrics): string =>
    `${startMs.toFixed(0)} ms besides ${driverMs.toFixed(0)} ms in the driver; ${processorMs.toFixed(0)} ms of processor`;
  const line = `From a link to the fight: ${describe(own)}`;
  if (!other) return line;
  const ratioOf = (key: keyof StartMetrics): string => (own[key] / other[key]).toFixed(2);
  return (
    `${line}\n  the other build: ${describe(other)}\n` +
    `  this one takes ${ratioOf('startMs')} of its time (target 0.5), and ${ratioOf('processorMs')} of its processor time`
  );
}
