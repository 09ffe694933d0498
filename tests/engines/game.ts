// The built game in one of the browsers.
import { expect } from 'vitest';
import type { Browser, Key } from './browsers';
import type { LEGS } from './script';

export class Game {
  constructor(
    readonly browser: Browser,
    private readonly url: string,
  ) {}

  async open(query: string) {
    await this.browser.open(`${this.url}?debug&${query}`);
    await expect.poll(() => this.browser.evaluate(`'circussy' in window`)).toBe(true);
    await this.advance(0);
  }

  state() {
    return this.browser.evaluate('circussy.state()');
  }

  advance(ticks: number) {
    return this.browser.evaluate(`circussy.advance(${ticks}).then(() => circussy.state())`);
  }

  async playLeg({ cheats, ticks }: (typeof LEGS)[number]) {
    await this.browser.evaluate(
      `${JSON.stringify(cheats)}.forEach(({ name, amount }) => circussy.cheat(name, amount))`,
    );
    return this.advance(ticks);
  }

  expectScreen(screen: string) {
    return expect.poll(async () => (await this.state()).screen).toBe(screen);
  }

  async press(key: Key) {
    await this.browser.setKey(key, true);
    await this.browser.setKey(key, false);
  }

  /** Waits for each button in turn, among those that nothing covers. */
  async click(...labels: string[]) {
    for (const label of labels) {
      const press = `[...document.querySelectorAll('button:not([inert] *)')]
        .filter((button) => button.textContent.trim().startsWith(${JSON.stringify(label)}))
        .slice(0, 1)
        .map((button) => button.click()).length`;
      await expect.poll(() => this.browser.evaluate(press), { message: label }).toBe(1);
    }
  }

  /** From the title. The file is taken on its way to the browser's downloads. */
  async exportSave(): Promise<string> {
    await this.browser.evaluate(`void (URL.createObjectURL = (blob) => {
      window.exported = blob;
      return 'javascript:';
    })`);
    await this.click('Saves', 'Export');
    await expect.poll(() => this.browser.evaluate(`'exported' in window`)).toBe(true);
    return this.browser.evaluate('exported.text()');
  }

  /** From the title, and back to it. */
  async importSave(text: string) {
    await this.click('Saves');
    await expect.poll(() => this.browser.evaluate(`!!document.querySelector('input[type=file]')`)).toBe(true);
    await this.browser.evaluate(`((input, picked) => {
      picked.items.add(new File([${JSON.stringify(text)}], 'save.json'));
      input.files = picked.files;
      input.dispatchEvent(new Event('change', { bubbles: true }));
    })(document.querySelector('input[type=file]'), new DataTransfer())`);
    await this.click('Replace');
    await expect.poll(() => this.browser.evaluate('document.body.textContent')).toContain('The save is imported.');
    await this.click('Back');
  }

  /** Draws a frame. The share is of the crowd's violet, lit or in shade. */
  inspectPicture(): Promise<{ glError: number; colours: number; violetShare: number }> {
    return this.browser.evaluate(`circussy.advance(0).then(() => {
      const gl = document.querySelector('#stage').getContext('webgl2');
      const pixels = new Uint32Array(gl.drawingBufferWidth * gl.drawingBufferHeight);
      gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
      const violet = pixels.filter((pixel) => {
        const [red, green, blue] = [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
        return Math.min(red, blue) > Math.max(50, 1.5 * green);
      });
      return { glError: gl.getError(), colours: new Set(pixels).size, violetShare: violet.length / pixels.length };
    })`);
  }
}
