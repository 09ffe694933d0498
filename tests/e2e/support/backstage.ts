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
    await rememberSettings(page, { quality: TAKES_PICTURES ? 'medium' : 'low' });
    await game.skipSound();
    if (TAKES_PICTURES) return;
    await game.skipDrawing();
    await skipPainting(page);
  });
}

/** Each edit loads a whole game. Until the returned function is called, an edit gets an empty frame instead. */
export async function withholdPreviews(page: Page) {
  let isWithheld = !TAKES_PICTURES;
  await page.route(
    ({ search }) => search === '?debug&manual',
    (route) => (isWithheld ? route.fulfill({ contentType: 'text/html' }) : route.fallback()),
  );
  return () => void (isWithheld = false);
}

/** Spares a core the trial of every weapon: figures are asked for, and never come. */
export async function withholdDamageFigures(page: Page) {
  await page.context().route('**/damage.worker*', (route) => route.fulfill({ contentType: 'text/javascript' }));
}
