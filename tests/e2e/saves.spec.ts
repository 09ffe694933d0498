import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { parseSave } from '../../src/save/save-file';
import { whenUnguarded } from './support/errands';
import { expect, test } from './support/game';
import { skipPainting } from './support/painting';
import { storedSave } from './support/stored-save';
import { SETTINGS_KEY } from './support/stored-settings';

test.use({ contextOptions: { reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] } });
test.beforeEach(({ page }) => skipPainting(page));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function downloadFrom(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path());
}

const recordsFrom = async (page: Page, name: string) => JSON.parse(String(await downloadFrom(page, name))).records;

async function pickFile(page: Page, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name: 'save.json', mimeType: 'application/json', buffer });
}

/** As if the player had been away from the tab while the store was changed. */
async function comeBackTo(page: Page, changes: object) {
  const stored = await storedSave(page, changes);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  return stored;
}

test('a career in two tabs, and its files', async ({ game, page }) => {
  await game.open('manual&seed=1&bot=idle');
  const { page: other } = await game.openAnotherTab('manual');
  await page.bringToFront();
  await button(page, 'Play').click();
  await button(page, 'Start the show').click();
  const arrival = await game.advance(0);

  await test.step('a first defeat earns a feat, a link and a poster', async () => {
    expect((await game.advance(60 * 600)).screen).toBe('defeat');
    await expect(page.locator('.feat-earned', { hasText: 'Opening Night' })).toBeVisible();
    await expect(page.getByRole('progressbar', { name: 'Held Over' })).toBeVisible();
    await button(page, 'Copy link to this run').click();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(new URL(link).search).toBe('?performer=juggler&seed=1&tier=1&pool=starting');
    await button(page, 'Poster').click();
    const png = await downloadFrom(page, 'Save as PNG');
    expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(['PNG', 1200, 1800]);
    expect(png.length, 'bytes, of which a blank sheet has few').toBeGreaterThan(200_000);
    await page.keyboard.press('Escape');
  });

  await test.step('a retry starts from the arrival', async () => {
    await whenUnguarded(page);
    await button(page, 'Retry this Act').click();
    expect(await game.advance(0)).toMatchObject({ screen: 'playing', hash: arrival.hash });
    await game.cheat('damage', 1000);
    expect((await game.advance(1)).screen).toBe('defeat');
    await whenUnguarded(page);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Retry'), 'one Escape leaves the checkpoint on offer').toBeVisible();
  });

  await test.step('the other tab changes a setting and reloads, and both are kept', async () => {
    await other.bringToFront();
    await button(other, 'Settings').click();
    await other.getByRole('switch', { name: 'Captions' }).click();
    await page.close();
    await other.reload();
    await button(other, 'Records').click();
    await other.getByRole('tab', { name: 'History' }).click();
    await expect(other.locator('.past-run')).toHaveText([/Retried/, /Fell in Act One Bot run/]);
    expect(await other.evaluate((key) => localStorage.getItem(key), SETTINGS_KEY)).toContain('"showCaptions":true');
    await other.keyboard.press('Escape');
    await expect(button(other, 'Play')).toBeVisible();
    await expect(button(other, 'Continue')).toBeHidden();
    await expect(button(other, 'Retry')).toBeVisible();
  });

  await test.step('what a feat has unlocked has its name in the collection', async () => {
    await button(other, 'Collection').click();
    await other.getByRole('tab', { name: 'Weapons' }).click();
    await other.getByRole('button', { name: /Whip, unlocked/ }).click();
    await expect(other.locator('.entry-details')).toContainText(/Whip\s*Unlocked/);
    await other.keyboard.press('Escape');
  });

  await test.step('a browser that will not promise to keep the save is told of, with an export', async () => {
    expect(await other.evaluate(() => navigator.storage.persisted())).toBe(false);
    await expect(other.locator('.title-storage')).toContainText('may erase it');
    expect((await recordsFrom(other, 'Export a copy')).progress.data.totals.runs).toBe(1);
  });

  await test.step('import refuses half a file, and previews a whole one before it replaces anything', async () => {
    const sample = await readFile('tests/fixtures/release-1/sample.save.json');
    const before = await storedSave(other);
    await button(other, 'Saves').click();
    await pickFile(other, sample.subarray(0, 5000));
    await expect(other.locator('.saves-warning')).toHaveText(
      'save.json was not imported, and nothing was changed. This save is damaged: it is cut off.',
    );
    await pickFile(other, sample);
    await expect(other.getByRole('row', { name: 'Runs finished' }).getByRole('cell')).toHaveText(['1', '2']);
    expect(await storedSave(other)).toEqual(before);
    await button(other, 'Replace').click();
    await expect(other.getByText('The save is imported.')).toBeVisible();
    const exported = await recordsFrom(other, 'Export');
    expect(exported['run/sample'].data.snapshot).toEqual(parseSave(String(sample)).get('run/sample').snapshot);
  });

  await test.step('the replaced save can be brought back, and is discarded only after a question', async () => {
    await button(other, 'Bring it back').click();
    await expect(other.locator('.past-run')).toHaveText([/Checkpoint/]);
    await button(other, 'Bring it back').click();
    await expect(other.locator('.past-run')).not.toHaveText([/Checkpoint/]);
    await button(other, 'Throw it away: the replaced save').click();
    await other.keyboard.press('Enter');
    await button(other, 'Throw it away: the replaced save').click();
    await button(other, 'Discard').click();
    await expect(button(other, 'Bring it back')).toBeHidden();
  });

  const stored = await storedSave(other);
  await test.step('an altered copy is set aside for export, and the last good one is used', async () => {
    const altered = structuredClone(stored['progress#2']);
    altered.data.totals.runs = 77;
    await comeBackTo(other, { 'progress#2': altered });
    await expect(other.locator('.notice-save-damaged')).toBeVisible();
    expect(await recordsFrom(other, 'Export the damaged copy')).toEqual({ 'progress#2': altered });
    expect((await recordsFrom(other, 'Export')).progress.data.totals.runs).toBe(2);
  });

  await test.step('a newer save is left alone', async () => {
    const newer = await comeBackTo(other, { progress: { ...stored.progress, version: 99 } });
    await expect(other.locator('.notice-storage-newer')).toBeVisible();
    await expect(other.locator('.saves-warning')).toContainText('newer version');
    await other.getByRole('button', { name: /^Discard:/ }).click();
    await button(other, 'Discard').click();
    expect(await storedSave(other)).toEqual(newer);
  });
});

test('with no storage at all the game plays, and says so once', { tag: '@long' }, async ({ game, page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await game.open('manual');
  await button(page, 'Settings').click();
  await page.getByRole('tab', { name: 'Picture' }).click();
  await expect(page.locator('.settings-foot')).toContainText('changes last only until this tab closes');

  await game.startRun('bot=expert');
  const warning = page.locator('.notice-storage-full');
  await expect(warning).toHaveText(/cannot save/);
  // Short steps, since only the last ticks of one pass for time on the screen.
  await page.evaluate(async () => {
    for (let step = 0; step < 25; step++) await window.circussy.advance(40);
  });
  await expect(warning).toBeHidden();
  expect(await game.advance(250), 'past an autosave').toMatchObject({ screen: 'playing', tick: 1250 });
  await game.waitFrames();
  expect(await warning.count()).toBe(0);
  await game.cheat('damage', 1000);
  await game.advance(1);
  await expect(page.locator('.run-results')).toContainText('Nothing can be saved here');
});
