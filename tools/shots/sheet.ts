import type { Browser } from '@playwright/test';
import { PALETTE } from '../../src/core/palette';

export interface Tile {
  label: string;
  png: Buffer;
}

const GAP_PIXELS = 6;

/** Lays pictures out in a labelled grid. The browser does it, so no image library is needed. */
export async function composeSheet(
  browser: Browser,
  tiles: readonly Tile[],
  mostColumns: number,
  tileWidth: number,
): Promise<Buffer> {
  const columns = Math.min(mostColumns, tiles.length);
  const page = await browser.newPage({
    viewport: { width: columns * (tileWidth + GAP_PIXELS) + GAP_PIXELS, height: 1 },
  });
  await page.setContent(`<style>
    body { display: grid; grid-template-columns: repeat(${columns}, ${tileWidth}px); gap: ${GAP_PIXELS}px;
      margin: ${GAP_PIXELS}px; background: ${PALETTE.ink}; color: ${PALETTE.cream}; font: 15px sans-serif; }
    img { display: block; width: 100%; }
  </style>`);
  for (const { label, png } of tiles) {
    await page.evaluate(
      async ([text, base64]) => {
        const image = new Image();
        image.src = `data:image/png;base64,${base64}`;
        await image.decode();
        document.body.appendChild(document.createElement('div')).append(image, text);
      },
      [label, png.toString('base64')],
    );
  }
  const sheet = await page.screenshot({ fullPage: true });
  await page.close();
  return sheet;
}
