import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { gateDrawCalls } from '../../tools/bench/browser/driver-tap';
import { whenUnguarded } from './support/errands';
import { expect, Game, test } from './support/game';
import { savedTicks, storedSave } from './support/stored-save';
import { SETTINGS_KEY } from './support/stored-settings';

test.use({ contextOptions: { reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] } });
test.beforeEach(async ({ game }) => {
  await game.skipSound();
  await game.skipDrawing();
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const coreOf = ({ tick, hash, enemies }) => ({ tick, hash, enemies });

async function openAnotherTab({ page }: Game) {
  const other = new Game(await page.context().newPage());
  await gateDrawCalls(other.page);
  await other.skipDrawing();
  await other.open('manual');
  return other;
}

async function continueRun(game: Game) {
  await button(game.page, 'Continue').click();
  await game.expectScreen('paused');
  return coreOf(await game.state());
}

async function downloadFrom(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path());
}

test('Continue is exact after a reload mid-fight, and after a killed page', async ({ game, page, context }) => {
  await game.startRun('bot=expert&invulnerable');
  await game.cheat('headliner');
  await game.cheat('crowd', 400);
  const fight = coreOf(await game.advance(300));
  expect(fight.enemies).toBeGreaterThan(300);

  await page.reload();
  expect(await continueRun(game)).toEqual(fight);
  await button(page, 'Resume').click();
  const autosaved = coreOf(await game.advance(1200));
  const beyond = coreOf(await game.advance(100));
  await expect.poll(() => savedTicks(page)).toEqual([fight.tick, autosaved.tick]);

  // A crash runs none of the page's handlers.
  const session = await context.newCDPSession(page);
  const crash = page.waitForEvent('crash');
  void session.send('Page.crash').catch(() => undefined);
  await crash;
  const next = await openAnotherTab(game);
  expect(await continueRun(next)).toEqual(autosaved);
  await button(next.page, 'Resume').click();
  expect(coreOf(await next.advance(100))).toEqual(beyond);
});

test('a first defeat earns a feat, a link and a poster, and another tab loses none of it', async ({ game, page }) => {
  await game.open('manual&seed=1&bot=idle');
  const other = await openAnotherTab(game);
  await page.bringToFront();
  await button(page, 'Play').click();
  await button(page, 'Start the show').click();
  const defeat = await game.advance(60 * 600);
  expect(defeat.screen).toBe('defeat');
  await expect(page.locator('.feat-earned').first()).toContainText('Opening Night');
  await expect(page.getByRole('progressbar', { name: 'Held Over' })).toBeVisible();

  await button(page, 'Copy link to this run').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).search).toBe('?performer=juggler&seed=1&tier=1&pool=starting');
  await button(page, 'Poster').click();
  const png = await downloadFrom(page, 'Save as PNG');
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1200, 1800]);
  expect(png.length, 'bytes, of which a blank sheet has few').toBeGreaterThan(200_000);
  await page.keyboard.press('Escape');

  await whenUnguarded(page);
  await button(page, 'Retry this Act').click();
  expect(await game.advance(0)).toMatchObject({ screen: 'playing', tick: 0 });
  expect(coreOf(await game.advance(60 * 600))).toEqual(coreOf(defeat));

  await other.page.bringToFront();
  await button(other.page, 'Settings').click();
  await other.page.getByRole('switch', { name: 'Captions' }).click();
  await other.page.reload();
  await button(other.page, 'Records').click();
  await other.page.getByRole('tab', { name: 'History' }).click();
  await expect(other.page.locator('.past-run')).toHaveText([/Retried/, /Fell in Act One Bot run/]);
  expect(await other.page.evaluate((key) => localStorage.getItem(key), SETTINGS_KEY)).toContain('"showCaptions":true');
  await other.page.keyboard.press('Escape');
  await expect(button(other.page, 'Play')).toBeVisible();
  await expect(button(other.page, 'Continue')).toBeHidden();
});

test('import previews, a damaged copy is set aside, and a newer save is left alone', async ({ game, page }) => {
  const sample = await readFile('tests/save/samples/version-1.json');
  async function pick(buffer: Buffer) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
    await chooser.setFiles({ name: 'save.json', mimeType: 'application/json', buffer });
  }

  await game.open('manual');
  await button(page, 'Saves').click();
  await pick(sample.subarray(0, 5000));
  await expect(page.locator('.saves-warning')).toHaveText('This save is damaged: it is cut off. Nothing was changed.');
  await pick(sample);
  await expect(page.getByRole('row', { name: 'Runs finished' }).getByRole('cell')).toHaveText(['0', '2']);
  expect(await storedSave(page)).toEqual({});
  await button(page, 'Replace').click();
  await expect(page.getByText('The save is imported.')).toBeVisible();
  const exported = JSON.parse(String(await downloadFrom(page, 'Export'))).records;
  expect(exported['run/sample'].data).toEqual(JSON.parse(String(sample)).records['run/sample'].data);

  const stored = await storedSave(page);
  const altered = structuredClone(stored['progress#2']);
  altered.data.totals.runs = 77;
  await storedSave(page, { 'progress#2': altered });
  await page.reload();
  await expect(page.locator('.notice-save-damaged')).toBeVisible();
  await button(page, 'Saves').click();
  expect(JSON.parse(String(await downloadFrom(page, 'Export the damaged copy'))).records).toEqual({
    'progress#2': altered,
  });
  expect(JSON.parse(String(await downloadFrom(page, 'Export'))).records.progress.data.totals.runs).toBe(2);

  const newer = await storedSave(page, { progress: { ...stored.progress, version: 99 } });
  await game.startRun();
  await expect(page.locator('.notice-storage-newer')).toBeVisible();
  await game.cheat('damage', 1000);
  expect((await game.advance(1)).screen).toBe('defeat');
  expect(await storedSave(page)).toEqual(newer);
});

test('with no storage at all the game plays, and says so once', async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await game.startRun('bot=expert');
  await expect(page.locator('.notice-storage-full')).toHaveText(/cannot save/);
  await expect(page.locator('.notice-storage-full')).toBeHidden();
  expect(await game.advance(1250)).toMatchObject({ screen: 'playing', tick: 1250 });
  await game.waitFrames();
  expect(await page.locator('.notice-storage-full').count()).toBe(0);
});
