import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gateDrawCalls } from '../../tools/bench/browser/driver-tap';
import { withholdSounds } from '../../tools/lib/browser';
import { findSeriousFaults } from './support/accessibility';
import { expect, Game, test } from './support/game';
import { skipPainting } from './support/painting';
import { storedSave } from './support/stored-save';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const NAME = '<img src=x> Ana';
const button = ({ page }: Game, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Takes the first card of every offer. */
async function advance(game: Game, ticks: number) {
  let state = await game.advance(ticks);
  while (state.screen === 'level-up') {
    await game.page.waitForTimeout(600);
    await game.page.keyboard.press('Digit1');
    state = await game.advance(0);
  }
  return state;
}

async function standUntilDefeat(game: Game) {
  while ((await advance(game, 600)).screen !== 'defeat');
  return game.state();
}

/** Returns a moment on the way, and the end. */
async function playByKeys(game: Game) {
  await skipPainting(game.page);
  await game.startRun('tier=5&mode=short');
  let midway;
  for (const keys of [['KeyW'], ['KeyD', 'Space'], ['KeyS', 'ShiftLeft']]) {
    for (const key of keys) await game.page.keyboard.down(key);
    midway = await advance(game, 100);
    for (const key of keys) await game.page.keyboard.up(key);
  }
  return { midway, end: await standUntilDefeat(game) };
}

async function saveFile(game: Game) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), button(game, 'Save file').click()]);
  return download.path();
}

function sim(...flags: string[]) {
  return JSON.parse(
    spawnSync(process.execPath, ['tools/run.js', 'sim', ...flags, '--json'], { encoding: 'utf8' }).stdout,
  );
}

async function openReplays(game: Game) {
  await button(game, 'Records').click();
  await game.page.getByRole('tab', { name: 'Replays' }).click();
}

const expectTick = (game: Game, tick: number) => expect.poll(async () => (await game.state()).tick).toBe(tick);

test('a run by keys is watched, verified in Node, and raced from a link in a fresh profile @long', async ({
  game,
  page,
  browser,
  baseURL,
}) => {
  const { midway, end } = await playByKeys(game);
  expect(Math.hypot(midway.player.x, midway.player.z)).toBeGreaterThan(3);
  await expect(button(game, 'Last ten seconds')).toBeVisible();
  await expect.poll(async () => Object.keys(await storedSave(page))).toContain('progress');
  const save = await storedSave(page);

  await button(game, 'Last ten seconds').click();
  await game.expectScreen('replay');
  await expectTick(game, end.tick - 600);
  await page.getByRole('slider', { name: 'Time' }).fill(String(midway.tick));
  await expectTick(game, midway.tick);
  expect((await game.state()).hash).toBe(midway.hash);
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();

  expect(sim('--replay', await saveFile(game))).toMatchObject({
    outcome: 'defeat',
    hash: end.hash,
    replay: { isVerified: true },
  });

  await page.keyboard.press('Escape');
  await game.expectScreen('defeat');
  expect(await storedSave(page)).toEqual(save);
  await button(game, 'Beat this!').click();
  await expect(page.getByLabel('The link')).toHaveValue(/#beat=1./);
  // Enter comes before the field has the link of the new name.
  const copied = await page.getByLabel('Your name').evaluate(async (field, name) => {
    const written = new Promise((resolve) => (navigator.clipboard.writeText = async (text) => resolve(text)));
    Object.assign(field, { value: name }).dispatchEvent(new InputEvent('input', { bubbles: true }));
    await new Promise((resolve) => setTimeout(resolve));
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
    return written;
  }, NAME);
  await expect(page.getByLabel('The link')).toHaveValue(copied);
  const link = new URL(copied);
  expect([link.origin + link.pathname + link.search, link.href.length <= 8000]).toEqual([baseURL, true]);
  await page.close();

  const profile = await browser.newContext({ viewport: { width: 640, height: 360 }, reducedMotion: 'reduce' });
  const friend = new Game(await profile.newPage());
  await gateDrawCalls(friend.page);
  await friend.skipDrawing();
  await withholdSounds(friend.page);
  await skipPainting(friend.page);
  await friend.open(`manual${link.hash}`);
  await expect(friend.page.getByRole('heading', { name: `${NAME} says: beat this!` })).toBeVisible();
  await expect(friend.page.getByText('Not verified')).toBeVisible();
  await button(friend, 'Race the ghost').click();
  await friend.expectScreen('playing');
  await friend.advance(60);
  await expect(friend.page.getByRole('group', { name: 'The race against a ghost' })).toContainText(NAME);
  await expect(friend.page.locator('.ghost-tag')).toHaveText(NAME);
  const answer = await standUntilDefeat(friend);
  const rows = friend.page.locator('.race-result tbody tr');
  await expect(rows.first()).toContainText(answer.boxOffice.toLocaleString('en'));
  await expect(rows.last()).toContainText(`${NAME} Not verified${end.boxOffice.toLocaleString('en')}`);
  await button(friend, 'Link back').click();
  await expect(friend.page.getByLabel('The link')).toHaveValue(/#beat=1./);
  await profile.close();
});

test('a best run is a ghost that changes nothing, and a replay outlasts leaving at once @long', async ({
  game,
  page,
}) => {
  const first = await playByKeys(game);
  await expect(page.locator('.race-result')).toHaveCount(0);
  expect((await playByKeys(game)).end.hash).toBe(first.end.hash);
  await expect(page.locator('.race-result')).toContainText('A dead heat');

  await game.open('manual');
  await openReplays(game);
  await expect(page.getByText('Stays while it holds a record')).toBeVisible();
  await expect(page.getByText('Rolls off in 10 runs')).toBeVisible();
  await button(game, 'Details').first().click();
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
});

test('a file is verified, kept, played at speed and photographed; an old or damaged one is told @long', async ({
  game,
  page,
}, testInfo) => {
  const file = testInfo.outputPath('run.json');
  const recorded = sim('--ticks', '400', '--record', file);
  const text = readFileSync(file, 'utf8');
  const open = (content: string) =>
    page.locator('input[type="file"]').setInputFiles({ name: 'a.json', mimeType: '', buffer: Buffer.from(content) });
  await skipPainting(page);
  await game.open();
  await openReplays(game);
  await open(text);
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
  await button(game, 'Keep').click();
  await expect(button(game, 'Delete')).toBeVisible();
  await page.keyboard.press('Escape');
  expect(await findSeriousFaults(page)).toEqual([]);
  await button(game, /^Watch the run/).click();
  await game.expectScreen('replay');
  await button(game, '8×').click();
  await expectTick(game, recorded.ticks);
  expect((await game.state()).hash).toBe(recorded.hash);
  expect(await findSeriousFaults(page)).toEqual([]);

  await button(game, 'Photo').click();
  await expect(page.locator('.hud')).toBeHidden();
  const [photo] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('KeyE')]);
  expect(readFileSync(await photo.path(), 'latin1').slice(1, 4)).toBe('PNG');
  for (const next of ['Save photo', 'Leave', 'Open a replay']) {
    await page.waitForTimeout(300);
    await page.keyboard.press('Escape');
    await expect(button(game, next)).toBeVisible();
  }

  await open(text.replace(/"rules":"\w+"/, '"rules":"older"').replaceAll('juggling-ball', 'gone-weapon'));
  await expect(page.getByText('its action cannot be replayed')).toBeVisible();
  await expect(page.getByText('gone-weapon')).toBeVisible();
  await expect(page.getByRole('img', { name: 'The run over time' })).toBeVisible();
  await expect(button(game, 'Watch')).toHaveCount(0);
  expect(await findSeriousFaults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await open(text.slice(0, 500));
  await expect(page.getByText('This replay is damaged: it is cut off.')).toBeVisible();
});
