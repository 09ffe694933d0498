import { KINDS } from '../../src/content/kinds';
import { shippedFiles } from '../support/content';
import { setUpBackstage, withholdDamageFigures, withholdPreviews } from './support/backstage';
import { expect, test } from './support/game';
import { Workbench } from './support/workbench';

setUpBackstage();
test.beforeEach(({ page }) => withholdDamageFigures(page));

test('every kind has a form, and things are linked to, guarded, renamed and drafted @long', async ({ page }) => {
  const bench = new Workbench(page);
  const form = page.getByRole('region', { name: 'Form' });
  await withholdPreviews(page);
  await page.goto('?backstage=workbench&file=headliners/baron-box-office.json&field=brain.phases[1].attacks[0].damage');
  await expect(page.locator('[data-field="brain.phases[1].attacks[0].damage"] .bs-number')).toBeFocused();

  await page.getByLabel('Search the content').fill('weapons cannon');
  await page.getByRole('navigation', { name: 'Content' }).getByRole('link', { name: 'Cannon', exact: true }).click();
  await expect(bench.field('Scatter')).toBeVisible();
  await form.getByRole('checkbox', { name: 'Count' }).uncheck();
  await expect(bench.field('Scatter')).toBeHidden();
  await bench.button('Revert Supports').click();

  await bench.button('Delete').click();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Delete' })).toBeDisabled();
  await expect(page.getByRole('dialog')).toContainText('Strongman');
  await page.keyboard.press('Escape');
  await bench.name('Rename', 'Big Bertha');
  await bench.button('Draft').click();
  await page.getByRole('list', { name: 'Problems' }).getByRole('link', { name: 'Strongman › Weapon' }).click();
  await expect(bench.field('Weapon')).toBeFocused();
  await expect(bench.field('Weapon')).toHaveText('Big Bertha');
  await expect(bench.field('Weapon')).toHaveAccessibleDescription(/is a draft/);

  for (const kind of Object.keys(KINDS)) {
    const [{ path }] = shippedFiles
      .filter((file) => file.path.startsWith(`${kind}/`))
      .sort((a, b) => b.text.length - a.text.length);
    await page.evaluate((file) => {
      history.pushState(null, '', `?backstage=workbench&file=${file}&view=fields`);
      dispatchEvent(new PopStateEvent('popstate'));
    }, path);
    await expect(form).toContainText(path);
    expect(await form.locator('.bs-field, .bs-section').count(), path).toBeGreaterThan(0);
    await expect(form.locator('.bs-json, output'), path).toHaveCount(0);
  }
});

test(
  '"Play with this" starts a run that has a draft in it, and that the keys drive',
  { tag: '@long' },
  async ({ page }) => {
    const bench = new Workbench(page);
    const allowPreviews = await withholdPreviews(page);
    await page.goto('?backstage=workbench&file=weapons/knife-fan.json');
    await bench.name('Duplicate', 'Spoons');
    await bench.button('Draft').click();
    await expect(page.getByRole('region', { name: 'Card' })).toContainText('Spoons');
    allowPreviews();
    await bench.button('Play with this').click();
    const { player } = await bench.previewed('dialog');
    await page.keyboard.down('KeyW');
    await expect.poll(async () => (await bench.previewed('dialog')).player.z).toBeGreaterThan(player.z + 1);
    await expect.poll(async () => (await bench.previewed('dialog')).damageByWeapon.spoons).toBeGreaterThan(0);
  },
);
