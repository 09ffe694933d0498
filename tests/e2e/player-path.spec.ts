import { startRun } from '../../src/sim/headless';
import { loadContentFolder } from '../../tools/lib/content-folder';
import { expect, test } from './support/game';
import { walkTo } from './support/walker';

// A first run has the starting pool, and so opens in the usual venue.
const SETUP = { seed: 'first night', performer: 'strongman', tier: 1, pool: 'starting', isInvulnerable: true } as const;
const LAP_RADIUS = 9;

test('a player goes from the title through a level-up, a chest and pause, on keys and mouse', async ({
  game,
  page,
}) => {
  const { walkGraph } = startRun(loadContentFolder(), SETUP);
  const surroundings = () => page.evaluate(() => window.circussy.surroundings());
  const button = (name: string) => page.getByRole('button', { name });
  const isMouseCaptured = () => page.evaluate(() => document.pointerLockElement !== null);
  async function pickCard() {
    await expect(page.locator('.pick')).toHaveCount(3);
    await page.locator('.pick').nth(1).click();
  }

  await test.step('the title and Performer select', async () => {
    await game.open('manual&invulnerable');
    await game.expectScreen('title');
    await button('Play').click();
    await game.expectScreen('select');
    await page.getByRole('tab', { name: /strongman/i }).click();
    await page.getByRole('textbox', { name: 'Seed' }).click();
    await page.keyboard.type(SETUP.seed);
    await button('Start the show').click();
    await game.expectScreen('playing');
    await expect.poll(isMouseCaptured).toBe(true);
  });
  const start = await game.advance(300);

  await test.step('looking and jumping', async () => {
    const { cameraHeading } = await surroundings();
    await page.mouse.move(320, 180);
    await page.mouse.move(420, 180, { steps: 10 });
    await game.waitFrames();
    await game.advance(1);
    expect((await surroundings()).cameraHeading).not.toBeCloseTo(cameraHeading, 1);
    await page.keyboard.down('Space');
    expect((await game.advance(20)).player.y).toBeGreaterThan(start.player.y + 1.5);
    await page.keyboard.up('Space');
  });

  await test.step('laps of the ring, until its gems make a level', async () => {
    for (let turn = 0; (await game.state()).screen === 'playing'; turn += 2) {
      expect(turn, 'radians run').toBeLessThan(120);
      await walkTo(game, walkGraph, { x: Math.sin(turn) * LAP_RADIUS, y: 0, z: Math.cos(turn) * LAP_RADIUS }, 3);
    }
    await game.expectScreen('level-up');
    await expect.poll(isMouseCaptured).toBe(false);
    await pickCard();
    expect((await game.state()).level).toBeGreaterThan(1);
  });

  await test.step('the nearest free chest', async () => {
    const chests = (await surroundings()).rewards.filter(({ id }) => id === 'open-chest');
    const [chest] = chests.sort((a, b) => Math.hypot(a.x, a.z) - Math.hypot(b.x, b.z));
    while (!(await walkTo(game, walkGraph, chest, 2.4))) await pickCard();
    // A common item is a toast, and a rare one has a screen.
    const prize = page.locator('.toast, .reveal');
    for (let tries = 0; (await prize.count()) === 0; tries++) {
      expect(tries, 'half seconds held').toBeLessThan(8);
      await page.keyboard.down('KeyE');
      if ((await game.advance(30)).screen === 'level-up') await pickCard();
    }
    await page.keyboard.up('KeyE');
    if ((await game.state()).screen === 'reward') {
      await expect(page.locator('.guarded')).toHaveAttribute('aria-disabled', 'false');
      await page.keyboard.press('Enter');
    }
    await expect(page.locator('.hud-items .token')).toHaveCount(1);
    while ((await game.advance(1)).screen === 'level-up') await pickCard();
  });

  await test.step('pause, and back', async () => {
    await page.keyboard.press('Escape');
    await game.expectScreen('paused');
    await expect.poll(isMouseCaptured).toBe(false);
    const { tick } = await game.state();
    expect((await game.advance(60)).tick).toBe(tick);
    await button('Resume').click();
    expect((await game.advance(1)).tick).toBe(tick + 1);
  });

  await test.step('defeat, and the same run again', async () => {
    while ((await game.advance(1)).screen === 'level-up') await pickCard();
    await game.cheat('damage', 1000);
    expect((await game.advance(1)).screen).toBe('defeat');
    await button('Same seed').click();
    expect(await game.advance(0)).toMatchObject({ screen: 'playing', tick: 0, level: 1 });
    expect(await game.advance(300)).toMatchObject({ enemies: start.enemies, player: start.player });
  });
});
