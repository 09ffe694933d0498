import AxeBuilder from '@axe-core/playwright';
import { whenUnguarded } from './support/errands';
import { FakePad } from './support/fake-pad';
import { expect, test } from './support/game';
import { keyboardHands, mouseHands, padHands } from './support/hands';
import { skipPainting, whilePainted } from './support/painting';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('the shop works by mouse, by keys and by pad, and `advance` waits at it', async ({ page, game }) => {
  await skipPainting(page);
  const pad = await FakePad.plugInto(page);
  await game.skipSound();
  await game.skipDrawing();
  await game.open('manual');
  const button = (name: RegExp) => page.getByRole('button', { name });
  const tickets = async () => (await game.state()).tickets;

  for (const hands of [mouseHands(page), keyboardHands(page), padHands(pad)]) {
    await game.showScenario('screen-shop');
    const before = await game.state();
    expect(await game.advance(600)).toMatchObject({ screen: 'shop', tick: before.tick, hash: before.hash });
    await whenUnguarded(page);

    const ware = page.locator('.ware').nth(2);
    const price = Number(await ware.locator('.price-tag').textContent());
    await hands.press(ware);
    await expect(ware).toContainText('Sold');
    expect(await tickets()).toBe(before.tickets - price);

    const rerolls = await button(/Level-up reroll/).textContent();
    await hands.press(button(/Level-up reroll/));
    await expect(button(/Level-up reroll/)).not.toHaveText(rerolls);
    await hands.press(button(/New stock/));
    await expect(page.locator('.ware-sold')).toHaveCount(0);
    await expect(page.locator('.shop-purse')).toContainText(String(await tickets()));

    await hands.goBack();
    expect(await game.advance(30)).toMatchObject({ screen: 'playing', tick: before.tick + 30 });
  }

  await game.showScenario('screen-shop-picked-over');
  await whenUnguarded(page);
  const { violations } = await whilePainted(page, () => new AxeBuilder({ page }).analyze());
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
});
