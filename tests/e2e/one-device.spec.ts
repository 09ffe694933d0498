import AxeBuilder from '@axe-core/playwright';
import { PAGES } from '../../src/ui/settings/pages';
import { defeatHeadliner, playOn, walkTo, walkToStageDoor, whenUnguarded } from './support/errands';
import { FakePad } from './support/fake-pad';
import { expect, type Game, test } from './support/game';
import { type Hands, keyboardHands, mouseHands, padHands } from './support/hands';
import { skipPainting, whilePainted } from './support/painting';

// Nothing is then still flying in when it is measured, clicked or checked for contrast.
test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => skipPainting(page));

const button = ({ page }: Game, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const menu = ({ page }: Game, name: string) => page.getByRole('dialog', { name, exact: true });

async function openTitle(game: Game) {
  await game.open('manual&seed=1');
}

/** From the title, through every menu that needs no walking, to a defeat. */
async function tour(game: Game, hands: Hands, inspect = async (_name: string) => {}) {
  const { page } = game;
  async function arriveAt(name: string) {
    await expect(menu(game, name)).toBeVisible();
    await expect(menu(game, name).locator(':focus')).toHaveCount(1);
    await inspect(name);
  }

  await arriveAt('Title');
  await hands.press(button(game, 'Credits'));
  await arriveAt('Credits');
  await hands.goBack();
  await hands.press(button(game, 'Collection'));
  await arriveAt('Collection');
  await hands.press(page.getByRole('tab', { name: 'Troupe' }));
  await hands.press(button(game, 'Fire Dancer, locked'));
  await expect(page.getByRole('group', { name: 'About it' })).toContainText('Finish two runs.');
  await arriveAt('Collection');
  await hands.goBack();
  for (const name of ['Records', 'Saves']) {
    await hands.press(button(game, name));
    await arriveAt(name);
    await hands.goBack();
  }
  await hands.press(button(game, 'Settings'));
  for (const { title } of PAGES.toReversed()) {
    await hands.press(page.getByRole('tab', { name: title }));
    await expect(page.getByRole('tabpanel', { name: title })).toBeVisible();
    await arriveAt('Settings');
  }
  await hands.lower(page.getByRole('slider', { name: 'Effects' }));
  await expect(page.getByRole('slider', { name: 'Effects' })).not.toHaveValue('1');
  await hands.press(page.getByRole('switch', { name: 'Captions' }));
  await expect(page.getByRole('switch', { name: 'Captions' })).toBeChecked();
  await hands.goBack();

  await hands.press(button(game, 'Play'));
  await arriveAt('Choose a Performer');
  await hands.press(page.getByRole('tab').last());
  await expect(page.getByRole('tab').last()).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByText('Locked. This puts them on the bill')).toBeVisible();
  await expect(button(game, 'Start the show')).toBeHidden();
  await inspect('Choose a Performer');
  await hands.press(page.getByRole('tab', { name: 'Ringmaster' }));
  await hands.leaveRow();
  await hands.press(button(game, 'Start the show'));
  await game.expectScreen('playing');

  await hands.pause();
  await arriveAt('Paused');
  await hands.press(button(game, 'Settings'));
  await expect(page.getByRole('switch', { name: 'Captions' })).toBeChecked();
  await hands.goBack();
  await hands.press(button(game, 'Quit'));
  await arriveAt('Leave the ring?');
  await hands.goBack();
  await hands.press(button(game, 'Resume'));

  await game.cheat('xp');
  await game.advance(1);
  await whenUnguarded(page);
  await arriveAt('Level up');
  await hands.press(menu(game, 'Level up').getByRole('button').nth(1));
  expect(await game.advance(1)).toMatchObject({ screen: 'playing', level: 2 });

  await game.cheat('damage', 1000);
  await game.advance(1);
  await whenUnguarded(page);
  await arriveAt('Defeat');
  await hands.press(button(game, 'Poster'));
  await arriveAt('Poster');
  await hands.goBack();
  await whenUnguarded(page);
}

/** The screens that take some walking to reach. */
async function takePrizeAndBow(game: Game, hands: Hands, inspect = async (_name: string) => {}) {
  await game.showScenario('screen-showstopper-choice');
  await whenUnguarded(game.page);
  await inspect('A prize');
  await hands.press(button(game, 'Now for the prize'));
  await choosePrize(game, hands, inspect);
  await game.expectScreen('playing');
  await bowOut(game);
  await inspect('Victory');
  await hands.press(button(game, 'Performers'));
  await game.expectScreen('select');
}

async function choosePrize(game: Game, hands: Hands, inspect = async (_name: string) => {}) {
  const { page } = game;
  await expect(menu(game, 'Choose a prize').locator('.guarded .pick')).toHaveCount(3);
  await whenUnguarded(page);
  await inspect('Choose a prize');
  const card = page.locator('.pick').last();
  const name = await card.locator('.card-name').textContent();
  await hands.press(card);
  await expect(page.locator('.hud-items .token').last()).toHaveAttribute('aria-label', new RegExp(`^${name}, `));
}

async function bowOut(game: Game) {
  while ((await game.state()).screen === 'playing') {
    await game.cheat('next-act');
    await game.advance(1);
  }
  await expect(menu(game, 'Victory')).toBeVisible();
  await whenUnguarded(game.page);
}

test('a gamepad alone goes from a cold load, through every screen, to the Curtain Call', async ({ game, page }) => {
  const pad = await FakePad.plugInto(page);
  const hands = padHands(pad);
  await openTitle(game);
  await tour(game, hands);
  expect(await pad.pulses()).not.toEqual([]);
  await hands.press(button(game, 'Same seed'));
  await game.expectScreen('playing');

  await pad.press('select');
  await expect(menu(game, 'Map').locator('kbd')).toHaveText('View');
  await pad.press('select');
  const ground = (await game.state()).player.y;
  await pad.hold('a');
  expect((await game.advance(10)).player.y).toBeGreaterThan(ground + 1);
  await pad.hold('a', false);

  await defeatHeadliner(game, pad);
  await game.cheat('tickets', 500);
  await walkTo(game, pad, 'premium-chest', 2.2);
  await pad.hold('x');
  await playOn(game, pad, 100, 'reward');
  await game.expectScreen('reward');
  await pad.hold('x', false);
  await choosePrize(game, hands);

  await walkToStageDoor(game, pad);
  await playOn(game, pad, 2);
  await expect(page.locator('.prompt kbd')).toHaveText('X');
  await pad.hold('x');
  await playOn(game, pad, 120);
  await pad.hold('x', false);
  expect((await game.state()).act).toBe(2);

  await bowOut(game);
  await hands.goBack();
  await game.expectScreen('title');
});

test(
  'the keyboard alone works every menu, the focus shows, and axe finds nothing serious',
  { tag: '@long' },
  async ({ game, page }) => {
    const findings = [];
    async function inspect(name: string) {
      await expect(page.locator(':focus'), name).toBeInViewport();
      await expect(page.locator(':focus'), name).not.toHaveCSS('outline-style', 'none');
      const { violations } = await whilePainted(page, () => new AxeBuilder({ page }).setLegacyMode().analyze());
      for (const { id, impact, nodes } of violations) {
        if (impact === 'serious' || impact === 'critical') findings.push(`${name}: ${id} at ${nodes[0].html}`);
      }
    }
    await openTitle(game);
    await tour(game, keyboardHands(page), inspect);
    await takePrizeAndBow(game, keyboardHands(page), inspect);
    expect(findings).toEqual([]);
  },
);

test('the mouse alone works every menu', { tag: '@long' }, async ({ game, page }) => {
  const hands = mouseHands(page);
  await openTitle(game);
  await hands.press(button(game, 'Settings'));
  await hands.press(page.getByRole('tab', { name: 'Keys' }));
  await hands.press(button(game, /^Pause, slot 2/));
  await hands.pause();
  await expect(button(game, 'Pause, slot 2: Right click')).toBeVisible();
  await hands.goBack();
  await tour(game, hands);
  await takePrizeAndBow(game, hands);
});
