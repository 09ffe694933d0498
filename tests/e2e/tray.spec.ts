import { FakePad } from './support/fake-pad';
import { expect, test } from './support/game';
import { skipPainting } from './support/painting';

test('in a troupe, cards are picked on the run by keys, mouse and pad', async ({ game, page }) => {
  await skipPainting(page);
  const pad = await FakePad.plugInto(page);
  // Any key may capture the mouse, and the test needs a click to be the first to.
  await page.addInitScript(() => (HTMLCanvasElement.prototype.requestPointerLock = () => Promise.resolve()));
  await game.open('manual&scenario=troupe-cards');
  await game.cheat('xp', 20_000);
  await game.advance(30);
  const tray = page.getByRole('region', { name: 'Cards' });
  const entries = tray.getByRole('button');
  const expectLevel = async (level: number) => {
    await game.advance(30);
    await expect(tray.getByRole('heading')).toHaveText(`Level ${level}!`);
  };
  await expectLevel(2);

  await test.step('a digit picks, and the Performer runs on', async () => {
    const before = await game.state();
    await page.keyboard.down('KeyW');
    await page.keyboard.press('Digit2');
    await expectLevel(3);
    await page.keyboard.up('KeyW');
    const { screen, player } = await game.state();
    expect([screen, player.z - before.player.z > 1]).toEqual(['playing', true]);
  });

  await test.step('the click that captures the mouse takes nothing; then the wheel and a click do', async () => {
    const { width, height } = page.viewportSize()!;
    await page.evaluate(() => delete HTMLCanvasElement.prototype.requestPointerLock);
    await page.mouse.click(width * 0.7, height / 2);
    await expect.poll(() => page.evaluate(() => document.pointerLockElement !== null)).toBe(true);
    await expectLevel(3);
    await page.mouse.wheel(0, 100);
    await expect(entries.nth(1)).toHaveAttribute('aria-current', 'true');
    await page.mouse.down();
    await page.mouse.up();
    await expectLevel(4);
  });

  await test.step('G pings', async () => {
    await page.keyboard.press('KeyG');
    await game.advance(2);
    await expect(page.locator('.troupe-ping')).toHaveCount(1);
  });

  await test.step('the shoulder buttons and north do the same', async () => {
    await pad.press('rb', 'rb', 'lb');
    await expect(entries.nth(1)).toHaveAttribute('aria-current', 'true');
    await pad.press('y');
    await expectLevel(5);
  });
});
