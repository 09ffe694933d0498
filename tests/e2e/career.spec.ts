import type { Page } from '@playwright/test';
import { printSave } from '../../src/save/save-file';
import { smallFight } from '../save/support';
import { whenUnguarded } from './support/errands';
import { expect, type Game, test } from './support/game';
import { skipPainting } from './support/painting';
import { storedSave } from './support/stored-save';

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => skipPainting(page));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function press(game: Game, ...names: string[]) {
  for (const name of names) await button(game.page, name).click();
}

async function pause(game: Game) {
  await game.expectScreen('playing');
  await game.page.keyboard.press('Escape');
  await game.expectScreen('paused');
}

/** The question's button, which has the name of the one under it. */
const answer = (game: Game, name: string) => game.page.locator('.question').getByRole('button', { name }).click();

async function importFile(game: Game, text: string) {
  const [chooser] = await Promise.all([game.page.waitForEvent('filechooser'), press(game, 'Import')]);
  await chooser.setFiles({ name: 'file.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

async function latestSnapshot(page: Page) {
  const runs = Object.entries(await storedSave(page)).filter(([key]) => key.startsWith('run/'));
  const [[, { data }]] = runs.sort(([, a], [, b]) => b.data.savedAt - a.data.savedAt);
  return data.snapshot;
}

test('a link, the Daily and a seventh run cost the player nothing', { tag: '@long' }, async ({ game, page }) => {
  await game.startRun('tier=5');

  await test.step('after a link to a locked tier, Play offers the player’s own', async () => {
    await pause(game);
    await press(game, 'Quit', 'Give up', 'Play');
    await expect(page.getByRole('button', { name: /^Tier/, pressed: true })).toHaveText('1');
    await press(game, 'Back');
  });

  await test.step('six long runs are imported', async () => {
    const record = smallFight().record();
    record.snapshot.state.tick = 20 * 60 * 60;
    await press(game, 'Saves');
    await importFile(game, printSave(new Map(Array.from({ length: 6 }, (_, run) => [`run/${run}`, record]))));
    await press(game, 'Add it');
    await expect(page.locator('.past-run')).toHaveCount(6);
    await press(game, 'Back');
  });

  await test.step('Restart on the Daily is the Daily again', async () => {
    await press(game, 'Daily seed');
    await pause(game);
    const { hash } = await game.state();
    await press(game, 'Restart');
    await answer(game, 'Restart');
    expect(await game.advance(0)).toMatchObject({ screen: 'playing', hash });
  });

  await test.step('a choice is stored at once', async () => {
    await game.cheat('xp');
    await game.advance(1);
    await whenUnguarded(page);
    const { rerolls } = (await latestSnapshot(page)).players[0].progress;
    await page.getByRole('button', { name: 'Reroll' }).click();
    expect((await latestSnapshot(page)).players[0].progress.rerolls).toBe(rerolls - 1);
    await expect(page.getByRole('button', { name: `Reroll, ${rerolls - 1} left` })).toBeAttached();
    await whenUnguarded(page);
    await page.locator('.pick').first().click();
    expect((await latestSnapshot(page)).state.phase).toBe('playing');
  });

  await test.step('Quit saves a run that has gone from the store, and all seven are listed', async () => {
    await pause(game);
    const daily = Object.entries(await storedSave(page)).filter(([, { data }]) => data.papers?.isDaily);
    expect(daily).toHaveLength(2);
    await storedSave(page, Object.fromEntries(daily.map(([key]) => [key, null])));
    await press(game, 'Quit');
    await answer(game, 'Quit');
    await press(game, 'Saves');
    await expect(page.locator('.past-outcome')).toHaveText([/0:00/, ...Array(6).fill(/20:00/)]);
    await page.locator('.past-run').last().scrollIntoViewIfNeeded();
    await expect(page.locator('.past-run').last()).toBeInViewport({ ratio: 0.9 });
    await expect(button(page, 'Back')).toBeInViewport({ ratio: 0.9 });
    expect((await latestSnapshot(page)).state.setup.seed).toMatch(/^daily-/);
  });
});

test('feats that a pack gives away stay out of the main career', { tag: '@long' }, async ({ game, page }) => {
  const changed = { 'feats/old-hand.json': { goal: { atLeast: 1 } } };
  const earned = page.locator('.feat-earned');
  await game.open('manual');
  await press(game, 'Packs');
  await importFile(game, JSON.stringify({ format: 'circussy-one-pack', version: 1, name: 'Easy', changed }));
  await expect(button(page, 'Switch off: Easy')).toBeVisible();

  await game.startRun('bot=idle');
  await game.advance(60 * 600);
  await expect(earned.filter({ hasText: 'Old Hand' })).toHaveCount(1);
  await expect(page.locator('.run-results')).toContainText('With “Easy”, feats and records are kept apart');
  await expect(page.locator('.end-small-print')).toContainText('Changed rules');

  await game.open('manual&packs=off');
  await press(game, 'Collection');
  await expect(page.locator('.tabbed-foot')).toContainText(/^0 of \d+ earned/);
  await press(game, 'Back', 'Records');
  await expect(page.locator('.record-card-holder')).toHaveCount(0);
  await page.getByRole('tab', { name: 'With packs' }).click();
  await expect(page.locator('.record-card-holder').first()).toContainText('Changed rules');
});
