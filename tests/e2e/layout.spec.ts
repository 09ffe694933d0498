import type { Page } from '@playwright/test';
import { RANGES } from '../../src/settings/settings';
import { contentWith } from '../support/content';
import { expect, test } from './support/game';
import { rememberSettings, replaceSettings } from './support/stored-settings';
import { findTextFaults } from './support/text-faults';

const content = contentWith();
const SETTINGS = { showCaptions: true, showFrameCounter: true };
const WINDOWS = [
  { width: 1280, height: 720, interfaceScale: 1 },
  { width: 1280, height: 720, interfaceScale: RANGES.interfaceScale.max },
  { width: 2560, height: 1080, interfaceScale: 1 },
];
const SEED = '<img src=x> <b>WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW</b>';

// Without motion every element is where it comes to rest.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');

/** Looks at the screen in every window. It is never painted at those sizes, which would take seconds in software. */
async function checkLayout(page: Page, screen: string) {
  const small = page.viewportSize()!;
  await page.evaluate(async () => {
    await document.fonts.ready;
    document.body.style.opacity = '0';
  });
  for (const { interfaceScale, ...size } of WINDOWS) {
    await page.setViewportSize(size);
    await replaceSettings(page, { ...SETTINGS, interfaceScale });
    const where = `${screen} at ${size.width}x${size.height}, scale ${interfaceScale}`;
    expect.soft(await findTextFaults(page), where).toEqual([]);
  }
  await page.setViewportSize(small);
}

test.beforeEach(({ page }) => rememberSettings(page, SETTINGS));

test(
  'no text is clipped or overlapping before a run, by a check that can fail',
  { tag: '@long' },
  async ({ page, game }) => {
    await game.open('manual');
    await checkLayout(page, 'title');

    await press(page, 'Credits');
    await checkLayout(page, 'credits');
    await press(page, 'Back');

    await press(page, 'Settings');
    for (const tab of await page.getByRole('tab').all()) {
      await tab.dispatchEvent('click');
      await checkLayout(page, `settings: ${await tab.textContent()}`);
    }
    await page.keyboard.press('Escape');

    await press(page, 'Play');
    for (const tab of await page.getByRole('tab').all()) {
      await tab.dispatchEvent('click', { detail: 1 });
      await checkLayout(page, `select: ${await tab.textContent()}`);
    }

    await page.getByRole('tab').first().dispatchEvent('click', { detail: 1 });
    const sabotages = {
      'is cut off by .performer-tab': '.performer-tab { min-width: 0; max-width: 2rem }',
      'spills out of .button': '.button-primary { min-width: 0; max-width: 3rem }',
      overlaps: '.profile .panel-title { margin-bottom: -2.2rem }',
    };
    for (const [fault, css] of Object.entries(sabotages)) {
      const style = await page.addStyleTag({ content: css });
      expect((await findTextFaults(page)).join('\n')).toContain(fault);
      await style.evaluate((element: Element) => element.remove());
    }

    await game.showScenario('screen-continue');
    await checkLayout(page, 'title, with a run to continue');
    for (const book of ['Collection', 'Records']) {
      await press(page, book);
      for (const tab of await page.getByRole('tab').all()) {
        await tab.dispatchEvent('click');
        await checkLayout(page, `${book}: ${await tab.textContent()}`);
      }
      await press(page, 'Back');
    }
    await press(page, 'Saves');
    await checkLayout(page, 'saves');

    await game.showScenario('screen-loading');
    await checkLayout(page, 'loading');

    for (const scenario of ['screen-shop-wordiest', 'screen-shop-picked-over', 'sideshow-limelight-terms']) {
      await game.showScenario(scenario);
      await checkLayout(page, scenario);
    }
  },
);

test('no text is clipped or overlapping in a run with a full build, and its seed stays text @long', async ({
  page,
  game,
}) => {
  await game.startRun(`seed=${encodeURIComponent(SEED)}`);
  await checkLayout(page, 'the first moment');

  await game.cheat('invulnerable');
  await game.cheat('xp');
  await game.advance(1);
  await expect(page.getByRole('heading', { name: 'Level 2!' })).toBeVisible();
  await checkLayout(page, 'level-up');
  await page.locator('.pick').first().click();

  const { weaponSlots, talentSlots } = content.config.progression;
  const things = [
    ...content.weapons.list.slice(0, weaponSlots),
    ...content.talents.list.slice(0, talentSlots),
    ...content.items.list,
  ];
  for (const { id } of things) await game.cheat(id, 12);
  await game.cheat('tickets', 88_888);
  await game.cheat('headliner');
  await game.advance(2);
  await expect(page.locator('.headliner')).toBeVisible();
  await checkLayout(page, 'a Headliner');

  await page.keyboard.press('Tab');
  await expect(page.getByRole('dialog', { name: 'Map' })).toBeVisible();
  await checkLayout(page, 'map');
  await page.keyboard.press('Tab');

  await page.keyboard.press('Escape');
  await expect(page.locator('.seed')).toContainText('<img src=x> <b>');
  await checkLayout(page, 'pause');
  await press(page, 'Cheats');
  await checkLayout(page, 'cheats');
  await press(page, 'Quit');
  await checkLayout(page, 'the question before quitting');
  await press(page, 'Keep playing');
  await press(page, 'Resume');

  await game.cheat('damage', 1e6);
  await game.advance(1);
  await expect(page.locator('.seed')).toContainText('<img src=x> <b>');
  await checkLayout(page, 'defeat');

  for (const scenario of [
    'screen-busy',
    'screen-victory-lap',
    'screen-prize-choice',
    'screen-reward',
    'screen-curtain-call',
  ]) {
    await game.showScenario(scenario);
    await checkLayout(page, scenario);
  }
});
