import { parse } from 'jsonc-parser';
import { patchBetween } from '../../src/content/packs/patch';
import { SHIPPED, shippedText } from '../support/content';
import { findSeriousFaults } from './support/accessibility';
import { setUpBackstage, withholdDamageFigures, withholdPreviews } from './support/backstage';
import { expect, test } from './support/game';
import { findTextFaults } from './support/text-faults';
import { Workbench } from './support/workbench';

setUpBackstage();

const CANNON = '?backstage=workbench&file=weapons/cannon.json';
const packFile = (changed) => ({
  name: 'my.pack.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify({ format: 'circussy-one-pack', version: 2, name: 'My pack', changed })),
});

async function choose(page, button: string, file) {
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button, exact: true }).click();
  await (await choosing).setFiles(file);
}

test('typed numbers, a second tab, a merged pack and the bin lose no work @long', async ({ page, context }) => {
  const bench = new Workbench(page);
  const [damage, interval] = [bench.field('Damage').first(), bench.field('Interval')];
  await withholdDamageFigures(page);
  await withholdPreviews(page);
  await page.goto(CANNON);

  await damage.selectText();
  await page.keyboard.type('5,000');
  await expect(bench.button('Changes (0)')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(damage).toHaveValue('5000');
  await interval.selectText();
  await page.keyboard.type('1,500');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('alert')).toContainText('could be 1500 or 1.5');
  await expect(interval).toHaveValue(String(SHIPPED.weapons.get('cannon').intervalSeconds));

  const other = new Workbench(await context.newPage());
  await withholdPreviews(other.page);
  await other.page.goto(CANNON);
  await bench.enter(interval, '2');
  await other.enter(other.field('Range'), '3');
  await expect(bench.field('Range')).toHaveValue('3');
  await expect(other.field('Interval')).toHaveValue('2');
  await other.page.close();

  await bench.button('Changes (1)').click();
  await choose(page, 'Merge in a pack', packFile({ 'weapons/cannon.json': { damage: 9, count: 2 } }));
  await expect(page.getByRole('list', { name: 'Edits that would be overwritten' })).toHaveText('Cannon: Damage');
  await bench.button('Keep mine').click();
  await bench.button('Close').click();
  await bench.button('Project: My pack').click();
  await bench.button('Move to the bin').click();
  await expect(bench.button('Changes (0)')).toBeVisible();

  await bench.button('Project: My pack').click();
  await bench.button('Bring back').click();
  await bench.button('Open').click();
  await expect(bench.button('Changes (1)')).toBeVisible();
  await bench.button('History').click();
  await bench.button(/^The start of the history/).click();
  await expect(page.getByText('Changes (0)')).toBeVisible();
  await bench.button(/^Merge in My pack/).click();
  await bench.button('Close').click();
  await bench.button('Changes (1)').click();
  await expect(page.getByRole('list', { name: 'Changed files' })).toContainText(
    'Damage, Interval, Count, Targeting › Range',
  );
});

test(
  'a new set piece takes a final Enter, and the Doctor says when it can never be placed',
  { tag: '@long' },
  async ({ page }) => {
    const bench = new Workbench(page);
    await withholdPreviews(page);
    await page.goto('?backstage');
    await bench.name('Make a set piece', 'A Podium');
    await bench.view('Fields');
    await bench.field('Map').focus();
    await page.keyboard.press('Control+End');
    await page.keyboard.type('\n.......\n');
    await expect(bench.field('Map')).toHaveValue(/\^\.\.\n\.{7}\n$/);

    await page.getByLabel('Search the content').fill('layouts opening');
    await page.getByRole('navigation', { name: 'Content' }).getByRole('link').click();
    await bench.button('Add set piece').click();
    await page.getByRole('link', { name: 'Doctor' }).click();
    await expect(page.getByRole('heading', { name: 'A clean bill of health' })).toBeVisible();
    await page.goBack();
    await page.evaluate(() => {
      history.pushState(null, '', `${location.search}&field=setPieces[2].distance[1]`);
      dispatchEvent(new PopStateEvent('popstate'));
    });
    await bench.enter(page.locator('[data-field="setPieces[2].distance[1]"] .bs-number'), '25');
    await page.getByRole('link', { name: 'Doctor' }).click();
    await expect(page.getByRole('region', { name: 'Never offered or spawned' })).toContainText(
      '"a-podium" is never placed',
    );
  },
);

test(
  'packs of one name are both kept, their clash is shown, and a removed one comes back',
  { tag: '@long' },
  async ({ page, game }) => {
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const rows = page.getByRole('dialog', { name: 'Packs' }).getByRole('listitem');
    const path = 'acts/opening-act.json';
    function packSetting(cue: number, cap: number) {
      const act = parse(shippedText(path));
      act.schedule[cue].mix.push({ enemy: 'critic', weight: 1 });
      act.schedule[4].cap = cap;
      return packFile({ [path]: patchBetween(parse(shippedText(path)), act) });
    }
    await game.open('manual');
    await press('Packs');
    await choose(page, 'Import', packSetting(1, 100));
    await expect(rows).toHaveText([/^My pack On/]);
    await choose(page, 'Import', packSetting(2, 200));
    await press('Keep both');
    await expect(rows).toHaveText([
      /^My pack Partly on.*My pack \(2\) overrides My pack in \S+ at schedule\[4]\.cap\./,
      /^My pack \(2\) On/,
    ]);

    await press('Remove: My pack (2)');
    await press('Remove');
    await expect(rows).toHaveText([/^My pack On/, /^My pack \(2\) Removed/]);
    expect([...(await findTextFaults(page)), ...(await findSeriousFaults(page))]).toEqual([]);
    await press('Bring back: My pack (2)');
    await expect(rows).toHaveText([/^My pack Partly on/, /^My pack \(2\) On/]);
  },
);

test(
  'the Damage panel shows no figure of a weapon under the name of its Showstopper',
  { tag: '@long' },
  async ({ page }) => {
    const panel = page.getByRole('region', { name: 'Damage per second' });
    await withholdPreviews(page);
    await page.goto(CANNON);
    await expect(panel.getByRole('listitem').filter({ hasText: 'Cannon' })).toHaveText(/\d$/);
    await page
      .workers()
      .find((worker) => worker.url().includes('damage.worker'))!
      .evaluate('void setTimeout(close)');
    await page
      .getByRole('complementary')
      .getByRole('link', { name: /Grand Salute/ })
      .click();
    await expect(panel).toContainText('Grand Salute');
    await expect(panel.getByRole('list')).not.toContainText(/\d/);
    await expect(panel).toContainText('Measuring…');
  },
);
