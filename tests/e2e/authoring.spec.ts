import { findSeriousFaults } from './support/accessibility';
import { picture, setUpBackstage, TAKES_PICTURES, withholdDamageFigures, withholdPreviews } from './support/backstage';
import { expect, test } from './support/game';
import { findTextFaults } from './support/text-faults';
import { Workbench } from './support/workbench';

setUpBackstage();
// The second test is the player who is sent the first one's pack. Each test has a browser profile of its own.
test.describe.configure({ mode: 'serial' });
let packFile: string;

test(
  'an author makes a weapon, its upgrade and a Performer, typing no id, and exports them',
  { tag: '@long' },
  async ({ page }, info) => {
    const bench = new Workbench(page);
    const allowPreviews = await withholdPreviews(page);
    const whileMeasuring = await withholdDamageFigures(page);
    await page.goto('?backstage');

    await bench.name('Make a weapon', 'Custard Cannon');
    const blurb = TAKES_PICTURES ? 'Dessert, delivered.' : 'Dessert, <b>delivered</b>.';
    await bench.field('Blurb').fill(blurb);
    await bench.field('Icon').click();
    await page.keyboard.type('cake');
    await page.getByRole('option', { name: 'Cake slice' }).click();
    await bench.enter(bench.field('Damage').first(), '0');
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText('must be at least 1');
    allowPreviews();
    await bench.enter(bench.field('Damage').first(), '15');
    await expect(page.getByRole('region', { name: 'Card' })).toContainText(new RegExp(`${blurb}\\s*Damage\\s*15`));
    expect(Object.keys((await bench.previewed()).damageByWeapon)).toContain('custard-cannon');
    const measured = page.getByRole('region', { name: 'Damage per second' });
    const figure = measured.getByRole('listitem').filter({ hasText: 'Custard Cannon' });
    await whileMeasuring(() => expect(figure).toHaveText(/Custard Cannon[1-9]\d$/));
    if (TAKES_PICTURES) await expect(measured).toHaveAttribute('aria-busy', 'false');
    await picture(page, 'authoring-weapon');
    await withholdPreviews(page);
    expect(await findSeriousFaults(page)).toEqual([]);

    await bench.name('New upgrade for it', 'Extra Helping');
    await expect(bench.field('Weapon')).toHaveText('Custard Cannon');
    await expect(bench.field('Stat').getByRole('option', { name: 'Chains' })).toHaveCount(0);
    await bench.field('Stat').selectOption({ label: 'Damage' });
    await bench.enter(bench.field('Amount'), '45');
    await expect(page.getByRole('region', { name: 'Card' })).toContainText(/Damage\s*15\s*60/);

    await bench.name('New Performer', 'Pastry Chef');
    await bench.pick('Icon', 'chef toque');
    await bench.pick('Weapon', 'custard cannon');
    await page.keyboard.press('Control+z');
    await expect(bench.field('Weapon')).toHaveText('Juggling Ball');
    await bench.button('Redo').click();
    // The same keys in a Russian layout.
    await page.locator('body').dispatchEvent('keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
    await expect(bench.field('Weapon')).toHaveText('Juggling Ball');
    await bench.button('Redo').click();

    await expect(bench.button('Changes (3)')).toBeVisible();
    await bench.button('Share').click();
    await page.getByLabel('Pack name').fill('Just Desserts');
    const downloading = page.waitForEvent('download');
    await bench.button('Export the pack').click();
    packFile = info.outputPath('just-desserts.pack.json');
    await (await downloading).saveAs(packFile);
    await expect(page.getByRole('dialog').getByRole('status')).toContainText('Players import it');

    await page.reload();
    await expect(bench.field('Weapon')).toHaveText('Custard Cannon');
  },
);

test(
  'a player imports the pack, is offered the upgrade, and hits harder for it',
  { tag: '@long' },
  async ({ page, game }) => {
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const importFile = async (file) => {
      const choosing = page.waitForEvent('filechooser');
      await press('Import');
      await (await choosing).setFiles(file);
    };
    await game.open('manual&invulnerable&seed=1');
    await press('Packs');
    const packs = page.getByRole('dialog', { name: 'Packs' });
    await importFile({ name: 'bad.json', mimeType: 'application/json', buffer: Buffer.from('{ "format": ') });
    await expect(packs.getByRole('status')).toContainText('Bad syntax');
    await importFile(packFile);
    await expect(packs.getByRole('listitem')).toContainText('Just Desserts On');
    expect([...(await findTextFaults(page)), ...(await findSeriousFaults(page))]).toEqual([]);
    await press('Apply');

    await press('Play');
    await page.getByRole('tab', { name: 'Pastry Chef' }).click();
    await expect(page.getByRole('tabpanel')).toContainText('Custard Cannon');
    await press('Start the show');
    await game.cheat('crowd', 30);
    await game.advance(420);
    const upgrade = page.getByRole('button', { name: /Extra Helping/ });
    async function pickCard(card = page.locator('.pick').filter({ hasNotText: 'New weapon' }).first()) {
      await expect(page.locator('.guarded')).toHaveAttribute('aria-disabled', 'false');
      await card.click();
    }
    /** The most that the weapon deals in a twentieth of a second, over three seconds. */
    function hardestBlow() {
      return page.evaluate(async () => {
        const dealt = () => window.circussy.state().damageByWeapon['custard-cannon'];
        let hardest = 0;
        for (let step = 0; step < 60; step++) {
          const before = dealt();
          await window.circussy.advance(3);
          hardest = Math.max(hardest, dealt() - before);
        }
        return hardest;
      });
    }

    expect(await hardestBlow()).toBe(15);
    for (let levels = 0; levels < 12; levels++) {
      await game.cheat('xp');
      await game.advance(120);
      await expect(page.locator('.pick').first()).toBeVisible();
      if (await upgrade.isVisible()) break;
      await pickCard();
    }
    await expect(upgrade).toContainText(/Damage\s*15\s*\d\d/);
    await pickCard(upgrade);
    // The first spectators have less health than the blow, and overkill is not counted.
    await game.cheat('headliner');
    await game.cheat('kill-all');
    await game.advance(300);
    expect(await hardestBlow()).toBeGreaterThan(30);

    // Without the pack the title still opens, though the unfinished run names its Performer.
    await page.keyboard.press('Escape');
    await press('Quit');
    await page.getByRole('button', { name: 'Quit', exact: true }).last().click();
    await press('Packs');
    await press('Switch off: Just Desserts');
    await press('Apply');
    await press('Play');
    await expect(page.getByRole('tab', { name: 'Juggler' })).toBeVisible();
    await expect(page.getByRole('tab', { name: 'Pastry Chef' })).toHaveCount(0);
    await page.keyboard.press('Escape');
    await press('Packs');
    await press('Remove: Just Desserts');
    await press('Remove');
    await expect(packs).toContainText('None yet');
  },
);
