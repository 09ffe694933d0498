import { FakePad } from './support/fake-pad';
import { expect, test } from './support/game';
import { padHands } from './support/hands';
import { skipPainting, whilePainted } from './support/painting';
import { savedTicks, storedSave } from './support/stored-save';

test.use({ contextOptions: { reducedMotion: 'reduce', permissions: ['clipboard-read', 'clipboard-write'] } });

const readLocalStorage = (page) => page.evaluate(() => Object.entries(localStorage).map(String).sort().join());

function setHidden(page, isHidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

test('the benchmark, by pad from a paused run, which waits unchanged', { tag: '@long' }, async ({ game, page }) => {
  const button = (name) => page.getByRole('button', { name });
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const hands = padHands(await FakePad.plugInto(page));
  await skipPainting(page);
  await game.open('performer=juggler&seed=1&invulnerable');
  await game.advance(120);
  await hands.pause();
  await game.expectScreen('paused');
  const before = await game.state();
  await expect.poll(() => savedTicks(page)).toContain(before.tick);
  const stored = [await storedSave(page), await readLocalStorage(page)];
  expect(fetched.join()).not.toContain('/benchmark-');

  await hands.press(button('Settings'));
  await hands.press(page.getByRole('tab', { name: 'Picture' }));
  await hands.press(button('Run the benchmark'));
  await expect(page.getByRole('timer').filter({ hasText: 'Low quality' })).toBeVisible();
  expect(fetched.join()).toContain('/benchmark-');

  await test.step('a hidden tab pauses it', async () => {
    await setHidden(page, true);
    await setHidden(page, false);
    const { tick } = await game.state();
    await game.waitFrames(5);
    expect((await game.state()).tick).toBe(tick);
    await hands.press(button('Carry on'));
  });

  await test.step('it reports on a whole Finale, and has stored nothing', async () => {
    await expect(button('Copy report')).toBeVisible({ timeout: 180_000 });
    await whilePainted(page, () => page.screenshot({ path: test.info().outputPath('results.png') }));
    expect(await game.state()).toMatchObject({ act: 3 });
    await hands.press(button('Copy report'));
    await expect(button('Copied!')).toBeVisible();
    const report = await page.evaluate(() => navigator.clipboard.readText());
    expect(report).toMatch(/Graphics: .*SwiftShader[^]*Low, 640 x 360: script \d[^]*Medium, [^]*High, /);
    expect(Number(/Enemies: (\d+)/.exec(report)[1])).toBeGreaterThan(2500);
    expect(report).not.toContain('NaN');
    expect([await storedSave(page), await readLocalStorage(page)]).toEqual(stored);
  });

  await test.step('one press applies the preset', async () => {
    const quality = (await button(/^Use |is set$/).textContent()).replace(/Use | is set/, '').toLowerCase();
    await hands.press(button(/^Use |is set$/));
    await expect.poll(() => readLocalStorage(page)).toContain(`"quality":"${quality}"`);
  });

  await test.step('the run comes back, and is still saved as it goes on', async () => {
    await hands.goBack();
    await expect(button('Resume')).toBeVisible();
    expect(await game.state()).toMatchObject({ screen: 'paused', hash: before.hash });
    await hands.press(button('Resume'));
    await game.advance(30);
    await hands.pause();
    await game.expectScreen('paused');
    const { tick } = await game.state();
    await expect.poll(() => savedTicks(page)).toContain(tick);
  });

  await test.step('?benchmark starts at once, and stopping it leads to the title', async () => {
    await page.goto('?debug&benchmark');
    await expect(page.getByRole('timer').filter({ hasText: 'Benchmark' })).toBeVisible();
    await page.keyboard.press('Escape');
    await button('Stop').click();
    await expect(button('Continue')).toBeVisible();
  });
});
