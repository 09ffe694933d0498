import { expect, type Locator, type Page } from '@playwright/test';

/** The Workbench, by its labels alone. */
export class Workbench {
  constructor(readonly page: Page) {}

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(label: string) {
    return this.page.getByRole('region', { name: 'Form' }).getByLabel(label, { exact: true });
  }

  /** A number counts once Enter is pressed. */
  async enter(box: Locator, text: string) {
    await box.fill(text);
    await box.press('Enter');
  }

  /** Presses the button that opens a naming dialog, and answers it. */
  async name(opener: string, name: string) {
    await this.button(opener).click();
    await this.page.keyboard.type(name);
    await this.page.keyboard.press('Enter');
    await expect(this.page.getByRole('heading', { name, exact: true })).toBeVisible();
  }

  async pick(label: string, search: string) {
    await this.field(label).click();
    await this.page.keyboard.type(search);
    await this.page.keyboard.press('Enter');
    await expect(this.field(label)).toHaveText(new RegExp(search, 'i'));
  }

  /** Waits until the preview shows the edits, and returns its `window.circussy.state()`. */
  async previewed(within = 'aside') {
    const frame = this.page.locator(`${within} .bs-preview[aria-busy=false] iframe.bs-shown`).last();
    return frame.evaluate((element: HTMLIFrameElement) => element.contentWindow!.circussy.state());
  }
}
