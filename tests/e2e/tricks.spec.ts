import { expect, test } from './support/game';
import { keyboardHands } from './support/hands';
import { skipPainting } from './support/painting';
import { SETTINGS_KEY } from './support/stored-settings';

test.beforeEach(({ page }) => skipPainting(page));

test('Sold Out by the keys, a slide, the thumb button, fullscreen and skipped ceremonies @long', async ({
  game,
  page,
}) => {
  const stored = JSON.stringify({ version: 1, values: { skipCeremonies: true } });
  await page.addInitScript(([key, record]) => localStorage.setItem(key, record), [SETTINGS_KEY, stored]);
  await game.open('manual');
  const hands = keyboardHands(page);

  await test.step('a locked tier tells how to open it, and stays unchosen', async () => {
    await page.keyboard.press('Enter');
    await game.expectScreen('select');
    const second = page.getByRole('button', { name: /^Tier 2/ });
    await hands.press(second);
    await expect(page.locator('#picker-caption')).toContainText('Locked.');
    await expect(second).toHaveAttribute('aria-pressed', 'false');
  });

  await test.step('the mode is picked, and played', async () => {
    await hands.press(page.getByRole('button', { name: 'Sold Out' }));
    await hands.press(page.getByRole('tab', { name: 'Juggler' }));
    await page.keyboard.press('Enter');
    await game.expectScreen('playing');
    await game.advance(1);
    await expect(page.getByText('of 20,000 seats')).toBeVisible();
  });

  await test.step('Shift slides', async () => {
    await page.keyboard.down('Shift');
    const { player } = await game.advance(30);
    await page.keyboard.up('Shift');
    expect(Math.hypot(player.x, player.z)).toBeGreaterThan(5);
  });

  await test.step('the Back button of a mouse stays on the page', async () => {
    await page.evaluate(() => history.pushState(null, '', '#run'));
    const devtools = await page.context().newCDPSession(page);
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      await devtools.send('Input.dispatchMouseEvent', { type, x: 320, y: 180, button: 'back', clickCount: 1 });
    }
    await game.waitFrames(10);
    expect(page.url()).toContain('#run');
  });

  await test.step('leaving fullscreen pauses', async () => {
    await page.evaluate(() => document.documentElement.requestFullscreen());
    await game.waitFrames();
    expect((await game.state()).screen).toBe('playing');
    await page.evaluate(() => document.exitFullscreen());
    await game.expectScreen('paused');
    await page.keyboard.press('KeyP');
  });

  await test.step('nothing of a ceremony is animated', async () => {
    const animated = () =>
      page
        .locator('.ceremony')
        .evaluateAll((all) =>
          all.map(
            (each) =>
              each.getAnimations({ subtree: true }).filter((animation) => animation instanceof CSSAnimation).length,
          ),
        );
    await game.cheat('headliner');
    await game.cheat('xp');
    await game.advance(2);
    await game.expectScreen('level-up');
    // The entrance's banner and the cards.
    expect(await animated()).toEqual([0, 0]);
  });
});
