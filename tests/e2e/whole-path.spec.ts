// From an idea to a friend's game. Nothing is typed but names and searches.
import { loadWithPacks } from '../../src/content/packs/load-packs';
import { readPackLink } from '../../src/content/packs/pack-link';
import { generateWithPlacements } from '../../src/sim/arena/generate';
import { readContentFolder } from '../../tools/lib/content-folder';
import { readIconSet } from '../../tools/vite/icons';
import { picture, setUpBackstage, TAKES_PICTURES, withholdPreviews } from './support/backstage';
import { expect, test } from './support/game';
import { copyPackLink, installFromLink, makeShow, startGuestShow } from './support/shows';
import { walkTo } from './support/walker';
import { Workbench } from './support/workbench';

setUpBackstage();
// The second test is the friend who is sent the first one's link. Each test has a browser profile of its own.
test.describe.configure({ mode: 'serial' });
let link: string;

const look = (page) => page.evaluate(() => window.circussy.surroundings());

test(
  'an author makes a show, an enemy and a set piece, places them and shares a link',
  { tag: '@long' },
  async ({ page, game }) => {
    const bench = new Workbench(page);
    const where = page.getByRole('group', { name: 'Where it appears' });
    /** Each edit would load a whole game, so the preview is let in only for a last edit before pictures. */
    async function previewAfter(edit: () => Promise<void>) {
      if (TAKES_PICTURES) allowPreviews();
      await edit();
      if (!TAKES_PICTURES) return;
      await bench.previewed();
      allowPreviews = await withholdPreviews(page);
    }
    let allowPreviews = await withholdPreviews(page);
    await page.goto('?backstage');
    await makeShow(page, 'Pie Night', 'The Bakery');

    await page.getByRole('link', { name: 'Workbench' }).click();
    await bench.name('Make an enemy', 'Pie Thrower');
    await bench.view('Attacks');
    await page.getByLabel('Add an attack').selectOption('A circle under the Performer');
    await bench.drag(page.getByRole('slider', { name: 'Radius on the floor' }), 14, -14);
    await expect(bench.field('Radius')).toHaveValue(/^[23]\.\d$/);
    await expect(page.getByLabel('Can it be dodged?')).not.toContainText('Make it smaller');

    await bench.view('Look');
    await bench.button('Give it a look of its own').click();
    await page.getByLabel('Add a part').selectOption('Star');
    await page.getByLabel('Its colour').fill('#35e0f2');
    await bench.drag(page.locator('.bs-axis-1 path'), 0, -12);
    await expect(page.getByRole('button', { name: 'Undo', exact: true })).toHaveAttribute('title', /Move a part/);

    await bench.button('Put it in the show').click();
    await page.getByLabel('How often').selectOption({ label: 'All the time' });
    await page.getByRole('slider', { name: 'From', exact: true }).press('ArrowRight');
    await previewAfter(() => bench.button('Put it in').click());
    await expect(where).toContainText('Appears: Pie Night, in the crowd, from 0:05');
    await picture(page, 'authoring-timeline');
    await bench.view('Attacks');
    await picture(page, 'authoring-mark');
    await bench.view('Look');
    await page.getByLabel('Part', { exact: true }).selectOption({ label: 'Hat 3: paint 1 star' });
    if (TAKES_PICTURES) await bench.previewed();
    await picture(page, 'authoring-look');

    // The painter's preview loads once, and not again at each stroke.
    if (TAKES_PICTURES) allowPreviews();
    await bench.name('New set piece', 'Pie Stand');
    await bench.paint(8, 1, 8, 3);
    await bench.button('Ramp').click();
    await bench.paint(11, 2);
    await bench.button('Prop').click();
    await page.keyboard.type('tuba\n');
    await bench.paint(1, 1);
    await bench.button('Reward').click();
    await page.keyboard.type('snack cart\n');
    await previewAfter(() => bench.paint(5, 2));
    await expect(page.getByLabel('What the rules say')).toContainText('ready for the show');
    await picture(page, 'authoring-paint');
    await bench.button('Put it in the show').click();
    await expect(page.getByRole('group', { name: 'Map' })).toContainText('It stands in 5 of the 5');
    await picture(page, 'authoring-map');
    await bench.button('Put it in').click();
    await expect(where).toContainText('Appears: The Bakery (Pie Night), always');

    await game.skipDrawing();
    allowPreviews();
    await bench.button('Play there').click();
    const { bill, player } = await bench.previewed('dialog');
    const { setPieces } = await page
      .locator('dialog iframe')
      .evaluate((frame: HTMLIFrameElement) => frame.contentWindow.circussy.surroundings());
    const stand = setPieces.find(({ id }) => id === 'pie-stand');
    expect(bill.at(-1).venue).toBe('the-bakery');
    expect(Math.hypot(stand.x - player.x, stand.z - player.z)).toBeLessThan(25);
    await bench.button('Close').click();

    link = await copyPackLink(page, 'Pies');
  },
);

test('a friend opens the link, and meets all three', { tag: '@long' }, async ({ page, game }) => {
  async function pickCard() {
    await game.advance(60);
    await expect(page.locator('.guarded')).toHaveAttribute('aria-disabled', 'false');
    await page.locator('.pick').first().click();
  }
  await installFromLink(page, link);
  // The show draws its seed, and the walk below needs to know the arena.
  await page.evaluate(() => (crypto.getRandomValues = (numbers) => numbers.fill(1)));
  await game.skipDrawing();
  await startGuestShow(page, 'Pie Night');
  expect((await game.state()).bill).toEqual([expect.objectContaining({ act: 1, venue: 'the-bakery' })]);

  const { file } = await readPackLink(new URL(link).hash);
  const { content } = loadWithPacks(readContentFolder(), [...readIconSet().keys()], [await file.text()]);
  const { act } = content.challenges.get('pie-night').acts[0];
  const { graph } = generateWithPlacements(content, '1', 0, { act, venue: 'the-bakery' });
  const { setPieces, rewards } = await look(page);
  const stand = setPieces.find(({ id }) => id === 'pie-stand');
  const cart = rewards.find(({ id, x, z }) => id === 'snack-cart' && Math.hypot(x - stand.x, z - stand.z) < 10);
  while (!(await walkTo(game, graph, cart, 4))) await pickCard();
  expect((await game.state()).player.y).toBeGreaterThan(2);

  const isMarked = async () => (await look(page)).marks.some(({ attacker }) => attacker === 'pie-thrower');
  for (let halves = 0; !(await isMarked()); halves++) {
    expect(halves, 'half seconds waited for its attack').toBeLessThan(240);
    if ((await game.advance(30)).screen !== 'playing') await pickCard();
  }
  const { model } = content.enemies.get('pie-thrower');
  expect(content.models.get(model).joints.flatMap(({ parts }) => parts.map(({ shape }) => shape))).toContain('star');
});
