import { readFileSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { expect, test } from './support/game';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const PACK = JSON.stringify({
  format: 'circussy-one-pack',
  version: 1,
  name: 'Wands',
  added: {
    'weapons/wand.json': {
      ...JSON.parse(readFileSync('content/weapons/knife-fan.json', 'utf8')),
      id: 'wand',
      name: 'Wand',
    },
  },
  changed: { 'performers/juggler.json': { weapon: 'wand' } },
});

test(
  'a save brings its pack, and its run asks for what is missing by name',
  { tag: '@long' },
  async ({ game, page }, info) => {
    const button = (name) => page.getByRole('button', { name, exact: true });
    const [pack, save] = [info.outputPath('wands.json'), info.outputPath('save.json')];
    writeFileSync(pack, PACK);
    const flags = ['--pack', pack, '--performer', 'juggler', '--ticks', '700', '--save', save];
    execFileSync(process.execPath, ['tools/run.js', 'sim', ...flags]);

    await game.open('manual');
    await button('Saves').click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Import').click()]);
    await chooser.setFiles(save);
    await expect(page.getByText('The pack "Wands" is new here.')).toBeVisible();
    await button('Add it, with packs').click();
    await expect(page.getByText('Its packs are on')).toBeVisible({ timeout: 30_000 });

    const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).records.packs.data).toEqual([
      { name: 'Wands', text: PACK },
    ]);

    // The page has not been loaded again, so the pack is not in play yet.
    await page.getByRole('button', { name: /^Continue:/ }).click();
    await expect(
      page.getByText('From the pack "Wands": the weapon "Wand" (wand), its changes to the game.'),
    ).toBeVisible();
    await expect(button('Go on anyway')).toBeVisible();
  },
);
