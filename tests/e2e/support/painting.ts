import type { Page } from '@playwright/test';

/** Call before opening the game. Painting menus in software is most of a frame; they are laid out and work as ever. */
export async function skipPainting(page: Page) {
  await page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('html:not([data-painted]) { opacity: 0 }');
    document.adoptedStyleSheets = [sheet];
  });
}

export async function whilePainted<Result>(page: Page, look: () => Promise<Result>): Promise<Result> {
  const toggle = () => page.evaluate(() => document.documentElement.toggleAttribute('data-painted'));
  await toggle();
  return look().finally(toggle);
}
