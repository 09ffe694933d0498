import { readPackLink } from '../../src/content/packs/pack-link';
import { findSeriousFaults } from './support/accessibility';
import { setUpBackstage, withholdPreviews } from './support/backstage';
import { expect, test } from './support/game';
import { copyPackLink, installFromLink, makeShow, openPackLink, startGuestShow } from './support/shows';
import { findTextFaults } from './support/text-faults';
import { Workbench } from './support/workbench';

setUpBackstage();
// The second test is the friend who is sent the first one's link, in a browser profile of their own.
test.describe.configure({ mode: 'serial' });
let link: string;

/** Parsed, because the order of a file's fields may differ. */
const packIn = async (address: string) => JSON.parse(await (await readPackLink(new URL(address).hash)).file.text());

test(
  'an author bills a show under a rule of their own, has a bot try it, and copies its link',
  { tag: '@long' },
  async ({ page }) => {
    const bench = new Workbench(page);
    await withholdPreviews(page);
    await page.goto('?backstage');
    await makeShow(page, 'Late <b>Night', 'The Barn');
    await bench.button('House rule: None').click();
    await page.getByRole('option', { name: 'A new house rule of my own' }).click();
    await page.keyboard.type('Last Train');
    await page.keyboard.press('Enter');
    await page.goBack();
    await expect(bench.button('House rule: Last Train')).toBeVisible();
    expect(await findSeriousFaults(page)).toEqual([]);

    await page.getByRole('link', { name: 'Is it any good?' }).click();
    await page.getByLabel('Seeds', { exact: true }).selectOption({ label: '1' });
    await page.getByLabel('For up to').selectOption('1 minute');
    await bench.button('Play bot runs').click();
    const near = page.getByRole('row', { name: 'Enemies near, in the first minute' }).getByRole('cell');
    await expect(near).toHaveText([/^[1-9]/, /^[1-9]/, '40 or more']);
    expect(await findSeriousFaults(page)).toEqual([]);

    link = await copyPackLink(page, 'Night Out');
    expect(await findSeriousFaults(page)).toEqual([]);
  },
);

test(
  'a friend sees what the link holds, installs it only by choice, plays it and edits it',
  { tag: '@long' },
  async ({ page, game }) => {
    const bench = new Workbench(page);
    await openPackLink(page, link.slice(0, 2000));
    await expect(page.getByRole('dialog', { name: 'The pack is refused' })).toContainText('cut short');
    await page.keyboard.press('Escape');
    await bench.button('Packs').click();
    await bench.button('From a link').click();
    await page.keyboard.insertText(`Try this: ${link}.`);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('group', { name: 'What it holds' })).toContainText(
      /Shows\s*Late <b>Night\s*Venues\s*The Barn.*House rules\s*Last Train/,
    );
    expect([...(await findTextFaults(page)), ...(await findSeriousFaults(page))]).toEqual([]);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog', { name: 'Packs' })).toContainText('None yet');
    expect(page.url()).not.toContain('#');
    await page.keyboard.press('Escape');

    await installFromLink(page, link);
    await expect(bench.button('Challenges')).toHaveCount(0);
    expect([...(await findTextFaults(page)), ...(await findSeriousFaults(page))]).toEqual([]);
    await page.keyboard.press('ArrowUp');
    await expect(page.getByRole('button', { name: /^Guest show/ })).toBeFocused();
    await startGuestShow(page, 'Late <b>Night');
    expect((await game.advance(60)).bill).toMatchObject([{ venue: 'the-barn', houseRule: 'last-train' }]);
    await game.cheat('next-act');
    await game.advance(600);
    await expect(page.getByText('Bravo!')).toBeVisible();

    await game.open('manual');
    await withholdPreviews(page);
    await bench.button('Packs').click();
    await bench.button('Edit Backstage: Night Out').click();
    await expect(bench.button('Project: Night Out')).toBeVisible();
    expect(await packIn(await copyPackLink(page, 'Night Out'))).toEqual(await packIn(link));
  },
);
