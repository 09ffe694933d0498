import { test as base, expect, type Page } from '@playwright/test';
import type { DebugState } from '../../../src/app/debug/debug-api';
import { gateDrawCalls } from '../../../tools/bench/browser/driver-tap';
import { withholdSounds } from '../../../tools/lib/browser';
import { skipPainting } from './painting';

export { expect };

/** The page, through `window.circussy`. */
export class Game {
  constructor(readonly page: Page) {}

  /** Opens `?debug&quality=low&<query>` and waits for loading to end. A `quality` in the query wins. */
  async open(query = '') {
    await this.page.goto(`?debug${query.includes('quality=') ? '' : '&quality=low'}${query && '&'}${query}`);
    await this.page.evaluate(() => window.circussy.advance(0));
  }

  /** A run whose ticks come only from `advance`. */
  async startRun(query = '') {
    const defaults = ['performer=juggler', 'seed=1'].filter((pair) => !query.includes(`${pair.split('=')[0]}=`));
    await this.open(['manual', ...defaults, query].filter(Boolean).join('&'));
  }

  /** In the same browser profile. It neither draws nor paints. */
  async openAnotherTab(query = '') {
    const other = new Game(await this.page.context().newPage());
    await gateDrawCalls(other.page);
    await other.skipDrawing();
    await skipPainting(other.page);
    await other.open(query);
    return other;
  }

  /** Spares the software driver the pixels, as every test does at first. All else happens, and is counted, as ever. */
  async skipDrawing(isSkipped = true) {
    const script = `window.driverTap.skipsDraws = ${isSkipped}`;
    await this.page.addInitScript(script);
    if (this.page.url() !== 'about:blank') await this.page.evaluate(script);
  }

  async drawFrame() {
    await this.skipDrawing(false);
    await this.advance(0);
    await this.skipDrawing();
  }

  state(): Promise<DebugState> {
    return this.page.evaluate(() => window.circussy.state());
  }

  async advance(ticks: number): Promise<DebugState> {
    await this.page.evaluate((count) => window.circussy.advance(count), ticks);
    return this.state();
  }

  /** Takes effect on the next tick. */
  async cheat(name: string, amount?: number) {
    await this.page.evaluate((cheat) => window.circussy.cheat(cheat.name, cheat.amount), { name, amount });
  }

  async showScenario(name: string) {
    await this.page.evaluate((scenario) => window.circussy.showScenario(scenario), name);
  }

  async expectScreen(screen: DebugState['screen']) {
    await expect.poll(async () => (await this.state()).screen, { intervals: [50] }).toBe(screen);
  }

  /** Waits until the page has polled its devices and updated its interface this many times. */
  async waitFrames(count = 2) {
    await this.page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }
}

/** Every test fails on a console error, a refused WebGL call, an uncaught exception, a missing file or a request to another host. */
export const test = base.extend<{ game: Game; complaints: string[]; isHeard: boolean }>({
  // Synthesis takes a core for many seconds, so only the tests that listen have it.
  isHeard: [false, { option: true }],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: ({}, use) => use(process.env.CIRCUSSY_URL),
  game: [
    async ({ page, isHeard }, use) => {
      const game = new Game(page);
      await gateDrawCalls(page);
      await game.skipDrawing();
      if (!isHeard) await withholdSounds(page);
      await use(game);
    },
    { auto: true },
  ],
  // A test that provokes a complaint on purpose takes it out of this list.
  complaints: [
    async ({ context, baseURL }, use) => {
      const complaints: string[] = [];
      context.on('console', (message) => {
        // The driver refuses a bad call with a mere warning, and draws nothing.
        const isRefusedCall = /INVALID_(ENUM|VALUE|OPERATION|FRAMEBUFFER)/.test(message.text());
        if (message.type() === 'error' || isRefusedCall) complaints.push(`console: ${message.text()}`);
      });
      context.on('weberror', (error) => complaints.push(`uncaught: ${error.error().stack}`));
      context.on('request', (request) => {
        const url = request.url();
        if (!/^(blob|data):/.test(url) && !url.startsWith(baseURL!)) complaints.push(`request: ${url}`);
      });
      context.on('response', (response) => {
        if (response.status() >= 400) complaints.push(`${response.status()}: ${response.url()}`);
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});
