// Unusual bindings, devices and browser features, on the screens that they affect. tests/input has the details.
import type { Page } from '@playwright/test';
import { whenUnguarded } from './support/errands';
import { FakePad } from './support/fake-pad';
import { expect, test } from './support/game';
import { skipPainting } from './support/painting';
import { rememberSettings, replaceSettings } from './support/stored-settings';
import { findTextFaults } from './support/text-faults';

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => skipPainting(page));

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const menu = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });

/** As Chrome does it: text that may be translated is replaced by `font` elements. */
function translatePage() {
  const walker = document.createTreeWalker(document.querySelector('.ui'), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentElement }) => parentElement.translate)) {
    const font = document.createElement('font');
    font.append(Object.assign(document.createElement('font'), { textContent: text.data }));
    text.before(font);
    text.remove();
  }
}

test(
  'odd bindings, double clicks, translation, forced colours and a large interface',
  { tag: '@long' },
  async ({ game, page }) => {
    const pad = await FakePad.plugInto(page, { axes: [0.3, 0, 0.3, 0] });
    const slide = ['ShiftLeft', 'ShiftRight'];
    await rememberSettings(page, { keyBindings: { back: ['KeyX'], slide, pause: ['Escape', 'Enter', 'Mouse2'] } });
    await game.open('manual&seed=1');

    await test.step('a double click on Play only opens the next screen', async () => {
      await page.evaluate(() => {
        window.clicks = 0;
        document.addEventListener('click', () => window.clicks++);
      });
      const { x, y, width, height } = await button(page, 'Play').boundingBox();
      await page.mouse.dblclick(x + width / 2, y + height / 2);
      await expect(page.getByRole('tab').first()).toHaveAttribute('aria-selected', 'true');
      expect(await page.evaluate(() => window.clicks)).toBe(1);
    });

    await test.step("an input method's keys neither leave the seed nor start the run", async () => {
      const seed = page.getByRole('textbox');
      await seed.fill('1');
      for (const code of ['Escape', 'ArrowDown', 'Enter'])
        await seed.dispatchEvent('keydown', { code, key: code, keyCode: 229 });
      await expect(seed).toBeFocused();
      expect((await game.state()).screen).toBe('select');
      // In one task, so that the jump is surely pressed while the run loads.
      await button(page, 'Start the show').evaluate((start: HTMLElement) => {
        start.click();
        for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Space' }));
      });
      await game.expectScreen('playing');
    });

    await test.step('an idle pad and presses made while loading or on the map move nobody', async () => {
      const { player } = await game.state();
      expect((await game.advance(10)).player).toEqual(player);
      await pad.tilt(0, 0);
      for (const close of [() => page.keyboard.press('Escape'), () => pad.press('b')]) {
        await page.keyboard.press('Tab');
        await expect(menu(page, 'Map')).toBeVisible();
        await page.keyboard.press('Space');
        await close();
        await expect(menu(page, 'Map')).toBeHidden();
        expect(await game.advance(10)).toMatchObject({ screen: 'playing', player });
      }
    });

    await test.step('Pause on the right button and on Enter', async () => {
      await page.evaluate(() =>
        addEventListener('contextmenu', (event) => (window.isMenuShut = event.defaultPrevented)),
      );
      await page.mouse.click(5, 5, { button: 'right' });
      await game.expectScreen('paused');
      expect(await page.evaluate(() => window.isMenuShut)).toBe(true);
      await button(page, 'Settings').press('Enter');
      await expect(menu(page, 'Settings')).toBeVisible();
      await page.keyboard.press('Escape');
      await button(page, 'Resume').press('Enter');
      await game.expectScreen('playing');
    });

    await test.step('after a thumb button, a browser that goes back regardless stays in the run', async () => {
      const { hash } = await game.state();
      await page.evaluate(async () => {
        dispatchEvent(new MouseEvent('mousedown', { button: 3 }));
        dispatchEvent(new MouseEvent('mouseup', { button: 3 }));
        history.back();
        await new Promise((resolve) => addEventListener('popstate', resolve));
      });
      expect(await game.state()).toMatchObject({ screen: 'playing', hash });
    });

    await test.step('figures keep changing on a translated page', async () => {
      await page.evaluate(translatePage);
      await game.cheat('damage', 40);
      const { player } = await game.advance(1);
      await expect(page.locator('.health-numbers b')).toHaveText(String(Math.ceil(player.health)));
    });

    await test.step('meters keep their fill under forced colours', async () => {
      const fills = () =>
        page.locator('.meter-fill').evaluateAll((all) => all.map((fill) => getComputedStyle(fill).background));
      const usual = await fills();
      expect(usual.join()).toContain('gradient');
      await page.emulateMedia({ forcedColors: 'active' });
      expect(await fills()).toEqual(usual);
      await page.emulateMedia({ forcedColors: 'none' });
    });

    await test.step('at a level-up, a key that runs skips nothing, and Escape shows the build and Settings', async () => {
      const names = () => page.locator('.pick .card-name').allTextContents();
      await game.cheat('xp');
      await game.advance(1);
      await whenUnguarded(page);
      const dealt = await names();
      await page.keyboard.press('KeyX');
      await page.keyboard.press('Escape');
      await expect(page.locator('.pause-sheet')).toBeVisible();
      await expect(button(page, 'Settings')).toBeVisible();
      await page.keyboard.press('Escape');
      await whenUnguarded(page);
      expect(await names()).toEqual(dealt);
      await expect(page.locator('.offer-action kbd')).toHaveText(['R', 'B']);
    });

    await test.step('words keep changing on a translated page', async () => {
      const heading = menu(page, 'Level up').getByRole('heading');
      for (const words of ['Banish which?', 'Level 2!']) {
        await page.evaluate(translatePage);
        await expect(heading.locator('> font')).toHaveCount(1);
        await page.keyboard.press('KeyB');
        await expect(heading).toHaveText(words);
      }
      await page.keyboard.press('Digit1');
      await game.expectScreen('playing');
    });

    async function expectAllOnScreen(screen: string) {
      const small = page.viewportSize();
      for (const size of [
        { width: 1280, height: 720 },
        { width: 1366, height: 650 },
      ]) {
        await page.setViewportSize(size);
        await game.waitFrames();
        const bottoms = await page
          .locator('.choice button')
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().bottom));
        expect.soft(Math.max(...bottoms), screen).toBeLessThan(size.height);
        expect.soft(await findTextFaults(page), screen).toEqual([]);
      }
      await page.setViewportSize(small);
    }

    await test.step('the wordiest cards leave room for the buttons at 150%', async () => {
      await replaceSettings(page, { interfaceScale: 1.5 });
      for (const scenario of ['screen-level-up-wordy', 'screen-shop-wordiest']) {
        await game.showScenario(scenario);
        await expectAllOnScreen(scenario);
      }
    });

    await test.step('a double click on New stock pays once', async () => {
      await whenUnguarded(page);
      const restock = button(page, /New stock/);
      const price = Number(await restock.locator('.price-tag').textContent());
      const { tickets } = await game.state();
      await restock.dblclick();
      expect((await game.state()).tickets).toBe(tickets - price);
    });
  },
);

test('the keyboard plays where a permissions policy forbids gamepads', async ({ game, page, complaints }) => {
  await page.route(
    ({ pathname }) => pathname.endsWith('/'),
    async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, headers: { ...response.headers(), 'permissions-policy': 'gamepad=()' } });
    },
  );
  await game.startRun();
  await game.waitFrames();
  const { player } = await game.state();
  await page.keyboard.down('KeyW');
  expect((await game.advance(20)).player).not.toEqual(player);
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow(/permissions policy/);
  // The browser itself may log each refusal.
  complaints.splice(0, Infinity, ...complaints.filter((each) => !/permissions policy/i.test(each)));
});
