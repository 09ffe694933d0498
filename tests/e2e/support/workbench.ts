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

  /** One of the tabs over the form. */
  async view(name: string) {
    await this.page.getByRole('navigation', { name: 'Ways to edit it' }).getByRole('link', { name }).click();
  }

  /** With the real mouse, from the middle of an element or from a point of the window. */
  async drag(from: Locator | { x: number; y: number }, right: number, down: number) {
    const { x, y, width = 0, height = 0 } = 'x' in from ? from : await from.boundingBox();
    const { mouse } = this.page;
    await mouse.move(x + width / 2, y + height / 2);
    await mouse.down();
    await mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
    await mouse.up();
  }

  /** The middle of a cell of the painter's map, counted from 0, in the window. */
  cell(column: number, row: number) {
    return this.page.getByRole('application', { name: /^The map/ }).evaluate(
      (svg: SVGSVGElement, spot) => {
        const { x, y } = new DOMPoint(spot.column + 0.5, spot.row + 0.5).matrixTransform(svg.getScreenCTM());
        return { x, y };
      },
      { column, row },
    );
  }

  async paint(column: number, row: number, toColumn = column, toRow = row) {
    const [from, to] = [await this.cell(column, row), await this.cell(toColumn, toRow)];
    await this.drag(from, to.x - from.x, to.y - from.y);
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
