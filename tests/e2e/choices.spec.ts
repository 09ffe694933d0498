import AxeBuilder from '@axe-core/playwright';
import { whenUnguarded } from './support/errands';
import { FakePad } from './support/fake-pad';
import { expect, test } from './support/game';
import { keyboardHands, mouseHands, padHands } from './support/hands';
import { skipPainting, whilePainted } from './support/painting';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('every choice in a run can be made by mouse, by keys and by pad', { tag: '@long' }, async ({ page, game }) => {
  await skipPainting(page);
  const allHands = [mouseHands(page), keyboardHands(page), padHands(await FakePad.plugInto(page))];
  await game.startRun();
  async function expectAccessible() {
    const { violations } = await whilePainted(page, () => new AxeBuilder({ page }).setLegacyMode().analyze());
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }

  await test.step('reroll, banish and skip, until they run out', async () => {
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

    for (const [used, hands] of allHands.entries()) {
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
    await expectAccessible();
  });

  await test.step('the shop, at which `advance` waits', async () => {
    const button = (name: RegExp) => page.getByRole('button', { name });
    const tickets = async () => (await game.state()).tickets;

    for (const hands of allHands) {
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
    await expectAccessible();
  });
});
