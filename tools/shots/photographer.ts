import type { Browser, Page } from '@playwright/test';
import type { Quality } from '../../src/save/settings/settings';
import { withholdSounds } from '../lib/browser';
import { UserError } from '../lib/command-line';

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

  async shootScenario(name: string): Promise<Buffer> {
    const isOnStage = name === this.onStage;
    this.onStage = undefined;
    try {
      // Listing draws nothing, but it does wait for the scenario that the address named.
      if (isOnStage) await this.page.evaluate(() => window.circussy.listScenarios());
      else await this.page.evaluate((scenario) => window.circussy.showScenario(scenario), name);
    } catch (error) {
      throw new UserError([`"${name}" could not be staged.`, (error as Error).message, ...this.complaints].join('\n'));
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
