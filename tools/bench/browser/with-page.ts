import type { Browser, Page } from '@playwright/test';

const VIEWPORT = { width: 1280, height: 720 };
/** Drawing a crowd in software can take a busy machine this long. */
const TIMEOUT_MILLISECONDS = 180_000;

/** Calls `use` with a page in a new profile, so nothing is cached. Throws if the page reports an error. */
export async function withPage<Result>(browser: Browser, use: (page: Page) => Promise<Result>): Promise<Result> {
  const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
  page.setDefaultTimeout(TIMEOUT_MILLISECONDS);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  try {
    const result = await use(page);
    if (errors.length > 0) throw new Error(`The page reported errors:\n${errors.join('\n')}`);
    return result;
  } finally {
    await page.close();
  }
}
