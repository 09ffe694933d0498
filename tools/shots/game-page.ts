import type { Browser, Page } from '@playwright/test';
import type { FrameMeasures, BotSnapshot } from '../../src/app/debug/snapshot-player';
import { unpackLists } from '../../src/core/number-list';
import type { Quality } from '../../src/settings/settings';
import { withholdSounds } from '../lib/browser';
import { UserError } from '../lib/command-line';

export interface Size {
  width: number;
  height: number;
}

/** Drawing a crowd in software can take a busy machine this long. */
const TIMEOUT_MILLISECONDS = 180_000;

/** Takes every picture in one page, so that models and shaders are built once. */
export class GamePage {
  private readonly errors = new Set<string>();

  private constructor(
    private readonly page: Page,
    private loadedScenario: string | undefined,
  ) {
    page.setDefaultTimeout(TIMEOUT_MILLISECONDS);
    page.on('pageerror', (error) => this.errors.add(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.errors.add(message.text());
    });
  }

  static async open(
    browser: Browser,
    url: string,
    { size, quality }: { size: Size; quality: Quality },
    firstScenario: string,
  ): Promise<GamePage> {
    const gamePage = new GamePage(await browser.newPage({ viewport: size, serviceWorkers: 'block' }), firstScenario);
    await withholdSounds(gamePage.page);
    const search = new URLSearchParams({ scenario: firstScenario, quality, manual: '' });
    await gamePage.page.goto(`${url}?${search.toString()}`);
    return gamePage;
  }

  /** A scenario that fails gives null, so that the rest are still taken. `close` reports it. */
  async shootScenario(name: string): Promise<Buffer | null> {
    const isLoaded = name === this.loadedScenario;
    this.loadedScenario = undefined;
    try {
      // Listing draws nothing, but it does wait for the scenario that the address named.
      if (isLoaded) await this.page.evaluate(() => window.circussy.listScenarios());
      else await this.page.evaluate((scenario) => window.circussy.showScenario(scenario), name);
    } catch (error) {
      this.errors.add(`"${name}" could not be staged: ${(error as Error).message}`);
      return null;
    }
    return this.shoot();
  }

  async shootAfter(ticks: number): Promise<Buffer> {
    await this.page.evaluate((count) => window.circussy.advance(count), ticks);
    return this.shoot();
  }

  async shootSnapshot(keyframe: BotSnapshot, tick: number): Promise<{ png: Buffer; measures: FrameMeasures }> {
    const keyframeJson = JSON.stringify(keyframe, unpackLists);
    await this.page.evaluate(([json, last]) => window.circussy.playSnapshot(json, last), [keyframeJson, tick] as const);
    const png = await this.shoot();
    const url = `data:image/png;base64,${png.toString('base64')}`;
    return { png, measures: await this.page.evaluate((screenshot) => window.circussy.measureFrame(screenshot), url) };
  }

  /** Throws if the page has reported errors. */
  async close(): Promise<void> {
    await this.page.close();
    if (this.errors.size > 0) throw new UserError(['the page reported errors.', ...this.errors].join('\n'));
  }

  private shoot(): Promise<Buffer> {
    return this.page.screenshot({ animations: 'disabled' });
  }
}
