import type { Page } from '@playwright/test';
import { generateWithPlacements } from '../../src/sim/arena/generate';
import { REJECTION_TEXTS } from '../../src/text/rejections';
import { SHIPPED } from '../support/content';
import { findSeriousFaults } from './support/accessibility';
import { setUpBackstage, withholdPreviews } from './support/backstage';
import { expect, test } from './support/game';

setUpBackstage();

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const numberField = (page: Page, field: string) => page.locator(`[data-field="${field}"] .bs-number`);
const fact = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);
const preview = (page: Page) => page.locator('.bs-preview[aria-busy=false] iframe.bs-shown');
const gameState = (page: Page) =>
  preview(page).evaluate((frame: HTMLIFrameElement) => frame.contentWindow!.circussy.state());
const holdsMouse = (page: Page) =>
  preview(page).evaluate((frame: HTMLIFrameElement) => frame.contentDocument!.pointerLockElement !== null);

test(
  'the Config Hub finds a setting, applies it to the preview and to bot runs, and reverts it',
  { tag: '@long' },
  async ({ page }) => {
    const allowPreviews = await withholdPreviews(page);
    await page.goto('?backstage=config&search=max+health+base');
    await numberField(page, 'baseStats[0].amount').fill('777');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Opening Act', exact: true }).click();

    const showtime = page.getByRole('slider', { name: 'Showtime 1' });
    const { x, y } = (await showtime.boundingBox())!;
    const [{ atSeconds }] = SHIPPED.acts.get('opening-act').showtimes;
    await page.mouse.move(x, y + 6);
    await page.mouse.down();
    await page.mouse.move(x + 40, y + 6);
    await expect(showtime).not.toHaveAttribute('aria-valuenow', `${atSeconds}`);
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await expect(showtime).toHaveAttribute('aria-valuenow', `${atSeconds}`);

    await page.mouse.move(x, y + 6);
    await page.mouse.down();
    allowPreviews();
    await page.mouse.move(x + 40, y + 6, { steps: 2 });
    await page.mouse.up();
    expect(Number(await showtime.getAttribute('aria-valuenow'))).toBeGreaterThan(atSeconds + 20);
    await expect(page.getByRole('img', { name: 'Arrivals a second' }).locator('polyline')).toHaveCount(2);
    await expect.poll(async () => (await gameState(page)).player.health).toBeGreaterThanOrEqual(700);
    expect(await holdsMouse(page)).toBe(false);
    await withholdPreviews(page);

    await page.getByLabel('Bot', { exact: true }).selectOption('Idle');
    await page.getByLabel('Seeds', { exact: true }).selectOption({ label: '1' });
    await page.getByLabel('For up to').selectOption('1 minute');
    await button(page, 'Play bot runs').click();
    await expect(page.getByRole('img', { name: 'Health', exact: true }).locator('polyline')).toHaveCount(2);
    expect(await findSeriousFaults(page)).toEqual([]);

    await page.getByRole('link', { name: 'Changed tuning' }).click();
    await expect(page.getByRole('row', { name: /Combat/ }).getByRole('cell')).toHaveText(['100', '777', '']);
    await page.getByRole('button', { name: /^Revert Combat/ }).click();
    await expect(page.getByRole('heading', { name: '1 change from the defaults' })).toBeVisible();
    await button(page, 'Revert all').click();
    await expect(page.getByRole('heading', { name: 'All the tuning is at its defaults' })).toBeVisible();
  },
);

test(
  'the Doctor notices a card that can never be offered, and leads to the field',
  { tag: '@long' },
  async ({ page }) => {
    // Backstage opens without this feature.
    await page.addInitScript(() => delete window.BroadcastChannel);
    await withholdPreviews(page);
    await page.goto('?backstage=config&file=config/progression.json');
    await numberField(page, 'cardWeights.talent').fill('0');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Doctor' }).click();
    const group = page.getByRole('region', { name: 'Never offered or spawned' });
    await expect(group).toContainText('No Talent is ever offered');
    expect(await findSeriousFaults(page)).toEqual([]);

    await group.getByRole('link').click();
    await expect(numberField(page, 'cardWeights.talent')).toBeFocused();
    await button(page, 'Revert this file').click();
    await page.getByRole('link', { name: 'Doctor' }).click();
    await expect(page.getByRole('heading', { name: 'A clean bill of health' })).toBeVisible();
  },
);

test(
  'the Lab reaches the same world by playing, stepping and seeking, and captures it',
  { tag: '@long' },
  async ({ page }) => {
    await page.goto('?backstage=lab&scenario=crowd-showtime&size=640x360&tick=20');
    const tick = page.getByRole('spinbutton', { name: 'Tick' });
    await expect(tick).toHaveValue('20');
    const sought = await gameState(page);
    await button(page, 'Step').click();
    await expect.poll(async () => (await gameState(page)).tick).toBe(sought.tick + 1);
    await button(page, 'Play').click();
    await expect.poll(async () => Number(await tick.inputValue())).toBeGreaterThan(30);
    await button(page, 'Pause').click();
    await expect(fact(page, 'World hash')).not.toHaveText(sought.hash);
    await tick.fill('20');
    await tick.press('Enter');
    await expect(fact(page, 'World hash')).toHaveText(sought.hash);

    await button(page, 'Capture').click();
    await expect(page.getByRole('img', { name: 'crowd-showtime-20.png' })).toHaveJSProperty('naturalWidth', 640);
    const saved = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Save crowd-showtime-20.png' }).click();
    expect((await saved).suggestedFilename()).toBe('crowd-showtime-20.png');
    expect(await findSeriousFaults(page)).toEqual([]);
  },
);

test('the Arena sandbox explains a rejection and a climb, and can be walked', { tag: '@long' }, async ({ page }) => {
  const { rejections } = generateWithPlacements(SHIPPED, '2', 0);
  const why = REJECTION_TEXTS[rejections[0].reason];
  await page.goto('?backstage=arena');
  await button(page, '2').click();
  await page.getByRole('button', { name: why }).click();
  await expect(fact(page, 'Why')).toHaveText(why);
  await expect(fact(page, 'Place')).toContainText(`x ${rejections[0].x.toFixed(2)}`);

  await button(page, 'Go to a ledge').click();
  await button(page, 'Release').click();
  await button(page, 'Pause').click();
  await expect(async () => {
    await preview(page).evaluate((frame: HTMLIFrameElement) => frame.contentWindow!.circussy.advance(90));
    await button(page, 'Pick an enemy').click();
    await expect(fact(page, 'Decision')).toHaveText('Climb', { timeout: 300 });
  }).toPass({ intervals: [0], timeout: 60_000 });
  await expect(fact(page, 'Why')).toContainText('above its feet');
  // The plan has moved to that enemy, so a click in its middle finds one again.
  await page.getByRole('button', { name: why }).click();
  await button(page, 'Pick an enemy').click();
  await page.getByRole('img', { name: 'The plan' }).click();
  await expect(fact(page, 'Brain')).toContainText('heads for the Performer');
  await expect(page.getByText('moveCrowd')).toBeVisible();
  await page.getByText('Time per loading stage').click();
  await expect(page.getByText('arena (on a worker)')).toBeVisible();
  expect(await findSeriousFaults(page)).toEqual([]);

  await button(page, 'Clear').click();
  const { player } = await gameState(page);
  await button(page, 'Walk it').click();
  await page.keyboard.down('KeyW');
  await expect.poll(async () => Math.abs((await gameState(page)).player.z - player.z)).toBeGreaterThan(0.5);
  await page.keyboard.up('KeyW');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Walk it')).toBeFocused();
  await expect.poll(() => holdsMouse(page)).toBe(false);
  expect(await gameState(page)).toMatchObject({ screen: 'playing', enemies: 0 });
});
