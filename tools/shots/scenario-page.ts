import type { Browser, Page } from '@playwright/test';
import type { Quality } from '../../src/settings/settings';
import { withholdSounds } from '../lib/browser';

export interface Size {
  width: number;
  height: number;
}

/** Drawing a crowd in software can take a busy machine this long. */
const TIMEOUT_MILLISECONDS = 180_000;

/** Takes every picture in one page, so that models and shaders are built once. */
export class ScenarioPage {
  readonly errors = new Set<string>();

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
  ): Promise<ScenarioPage> {
    const scenarioPage = new ScenarioPage(
      await browser.newPage({ viewport: size, serviceWorkers: 'block' }),
      firstScenario,
    );
    await withholdSounds(scenarioPage.page);
    await scenarioPage.page.goto(
      `${url}?${new URLSearchParams({ scenario: firstScenario, quality, manual: '' }).toString()}`,
    );
    return scenarioPage;
  }

  /** A scenario that fails is recorded in `errors` and gives null, so that the rest are still taken. */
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

  private shoot(): Promise<Buffer> {
    return this.page.screenshot({ animations: 'disabled' });
  }
}
