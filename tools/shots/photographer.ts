import type { Browser, Page } from '@playwright/test';
import type { Quality } from '../../src/settings/settings';
import { withholdSounds } from '../lib/browser';

export interface Size {
  width: number;
  height: number;
}

/** Drawing a crowd in software can take a busy machine this long. */
const PATIENCE_MILLISECONDS = 180_000;

/** Takes every picture in one page, so that models and shaders are built once. */
export class Photographer {
  readonly complaints = new Set<string>();

  private constructor(
    private readonly page: Page,
    private onStage: string | undefined,
  ) {
    page.setDefaultTimeout(PATIENCE_MILLISECONDS);
    page.on('pageerror', (error) => this.complaints.add(error.stack ?? error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') this.complaints.add(message.text());
    });
  }

  static async open(
    browser: Browser,
    url: string,
    { size, quality }: { size: Size; quality: Quality },
    firstScenario: string,
  ): Promise<Photographer> {
    const photographer = new Photographer(
      await browser.newPage({ viewport: size, serviceWorkers: 'block' }),
      firstScenario,
    );
    await withholdSounds(photographer.page);
    await photographer.page.goto(
      `${url}?${new URLSearchParams({ scenario: firstScenario, quality, manual: '' }).toString()}`,
    );
    return photographer;
  }

  /** One that cannot be staged is a complaint and gives no picture, so that the rest are still taken. */
  async shootScenario(name: string): Promise<Buffer | null> {
    const isOnStage = name === this.onStage;
    this.onStage = undefined;
    try {
      // Listing draws nothing, but it does wait for the scenario that the address named.
      if (isOnStage) await this.page.evaluate(() => window.circussy.listScenarios());
      else await this.page.evaluate((scenario) => window.circussy.showScenario(scenario), name);
    } catch (error) {
      this.complaints.add(`"${name}" could not be staged: ${(error as Error).message}`);
      return null;
    }
    return this.shoot();
  }

  async shootAfter(ticks: number): Promise<Buffer> {
    await this.page.evaluate((count) => window.circussy.advance(count), ticks);
    return this.shoot();
  }

  private shoot(): Promise<Buffer> {
    return this.page.screenshot({ animations: 'disabled' });
  }
}
