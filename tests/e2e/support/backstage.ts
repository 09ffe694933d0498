import type { Page } from '@playwright/test';
import { test } from './game';
import { skipPainting } from './painting';
import { rememberSettings } from './stored-settings';

/** With CIRCUSSY_PICTURES set, the walk through the Workbench takes the pictures of docs/authoring.md. */
export const TAKES_PICTURES = Boolean(process.env.CIRCUSSY_PICTURES);

export async function picture(page: Page, name: string) {
  if (TAKES_PICTURES) await page.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 72, animations: 'disabled' });
}

/** Gives a file's tests a window that the tools fit in, and spares the cores. With reduced motion, previews start paused. */
export function setUpBackstage() {
  test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: 'reduce' } });
  test.beforeEach(async ({ page, game }) => {
    await rememberSettings(page, { quality: 'low' });
    await (TAKES_PICTURES ? game.skipDrawing(false) : skipPainting(page));
  });
}

/** Each edit loads a whole game. Until the returned function is called, an edit gets an empty frame instead. */
export async function withholdPreviews(page: Page) {
  let isWithheld = true;
  await page.route(
    ({ search }) => search === '?debug&manual',
    (route) => (isWithheld ? route.fulfill({ contentType: 'text/html' }) : route.fallback()),
  );
  return () => void (isWithheld = false);
}

/** Measuring every weapon would keep a core busy. The returned function lets it begin, and ends it once `look` is done. */
export async function withholdDamageFigures(page: Page) {
  let allow: (value?: unknown) => void;
  const allowed = new Promise((resolve) => (allow = resolve));
  await page.context().route('**/damage.worker*', (route) => allowed.then(() => route.fallback()));
  return async (look: () => Promise<void>) => {
    allow();
    await look();
    const meter = page.workers().find((worker) => worker.url().includes('damage.worker'))!;
    if (!TAKES_PICTURES) await meter.evaluate('void setTimeout(close)');
  };
}
