import AxeBuilder from '@axe-core/playwright';
import { whenUnguarded } from './support/errands';
import { FakePad } from './support/fake-pad';
import { expect, test } from './support/game';
import { keyboardHands, mouseHands, padHands } from './support/hands';
import { skipPainting, whilePainted } from './support/painting';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('reroll, banish and skip work by mouse, by keys and by pad, until they run out', async ({ page, game }) => {
  await skipPainting(page);
  const pad = await FakePad.plugInto(page);
  await game.skipSound();
  await game.skipDrawing();
  await game.startRun();
  const button = (name: string) => page.getByRole('button', { name });
  const names = () => page.locator('.pick .card-name').allTextContents();
  async function levelUp() {
    await game.cheat('xp');
    await game.advance(1);
    await whenUnguarded(page);
  }
  async function whenLeft(label: string) {
    await expect(button(label)).toBeAttached();
    await whenUnguarded(page);
  }

  for (const [used, hands] of [mouseHands(page), keyboardHands(page), padHands(pad)].entries()) {
    await levelUp();
    const { tickets, tick } = await game.state();
    const first = await names();
    await hands.press(button('Reroll'));
    await whenLeft(`Reroll, ${3 - used} left`);
    const second = await names();
    expect(new Set([...first, ...second]).size).toBe(6);

    await hands.press(button('Banish'));
    await expect(page.locator('.pick-stamp')).toHaveCount(3);
    await hands.goBack();
    await expect(page.locator('.pick-stamp')).toHaveCount(0);
    await hands.press(button('Banish'));
    await hands.press(page.locator('.pick').nth(1));
    await whenLeft(`Banish, ${2 - used} left`);
    expect(await names()).toEqual([second[0], expect.not.stringContaining(second[1]), second[2]]);

    await hands.press(button('Skip'));
    await game.expectScreen('playing');
    expect(await game.state()).toMatchObject({ tick, tickets: tickets + 20 });
  }

  await levelUp();
  await expect(button('Skip, 0 left')).toBeDisabled();
  await expect(button('Banish, 0 left')).toBeDisabled();
  await page.keyboard.press('KeyR');
  await whenLeft('Reroll, 0 left');
  const { violations } = await whilePainted(page, () => new AxeBuilder({ page }).analyze());
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
});
