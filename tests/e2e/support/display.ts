import type { Page } from '@playwright/test';

declare global {
  interface Window {
    showFrames(count: number, milliseconds: number): Promise<void>;
  }
}

/** A display that the test turns by hand: the page gets a frame only when it is given one, of any length. */
export class Display {
  private constructor(private readonly page: Page) {}

  /** Before the page is opened. */
  static async attach(page: Page) {
    await page.addInitScript(() => {
      let waiting: FrameRequestCallback[] = [];
      let now = 0;
      window.requestAnimationFrame = (callback) => -waiting.push(callback);
      window.showFrames = async (count, milliseconds) => {
        for (let frame = 0; frame < count; frame++) {
          const due = waiting;
          waiting = [];
          now += milliseconds;
          for (const callback of due) callback(now);
          await Promise.resolve();
        }
      };
    });
    return new Display(page);
  }

  async run(seconds: number, hertz = 30) {
    const frames = [Math.round(seconds * hertz), 1000 / hertz] as const;
    await this.page.evaluate(([count, milliseconds]) => window.showFrames(count, milliseconds), frames);
  }

  async setHidden(isHidden: boolean) {
    await this.page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  }
}
