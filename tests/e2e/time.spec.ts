import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { startRun } from '../../src/sim/headless';
import { hashWorld } from '../../src/sim/snapshot';
import { loadContentFolder } from '../../tools/lib/content-folder';
import { Display } from './support/display';
import { expect, test } from './support/game';

test('displays of 30 to 240 Hz, a 60 s frame and a hidden tab all leave the run that Node plays @long', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor(options?: AudioContextOptions) {
        super(options);
        Object.assign(window, { soundContext: this });
      }
    };
  });
  const soundState = () => page.evaluate<string>('soundContext.state');
  const display = await Display.attach(page);
  await game.open('performer=juggler&seed=1&bot=novice&invulnerable');
  await display.run(0.1);

  const setup = { seed: '1', performer: 'juggler', tier: 1, pool: 'full', isInvulnerable: true } as const;
  const world = startRun(loadContentFolder(), setup);
  const bot = createBot('novice', setup.seed);
  async function countTicks(action: () => Promise<void>) {
    const before = await game.state();
    await action();
    const { tick, hash } = await game.state();
    playUntil(world, [bot], tick);
    expect(hash).toBe(hashWorld(world));
    return tick - before.tick;
  }

  for (const hertz of [30, 60, 144, 240]) {
    expect(await countTicks(() => display.run(1, hertz)), `at ${hertz} Hz`).toBe(60);
  }
  expect(await countTicks(() => display.run(60, 1 / 60))).toBe(5);

  await page.keyboard.press('KeyX');
  await expect.poll(soundState).toBe('running');
  const ticksUnseen = await countTicks(async () => {
    await display.setHidden(true);
    await expect.poll(soundState).toBe('suspended');
    await display.run(60, 1);
    await display.setHidden(false);
    await display.run(1);
  });
  expect(ticksUnseen).toBe(0);
  await game.expectScreen('paused');
  await page.getByRole('button', { name: 'Resume' }).click();
  expect(await countTicks(() => display.run(1))).toBe(60);
});

test('10 s in any menu leave the hash as it was', { tag: '@long' }, async ({ game, page }) => {
  const display = await Display.attach(page);
  await game.open('performer=juggler&seed=1&invulnerable');
  async function expectStill(screen: string) {
    const { hash, tick } = await game.state();
    await display.run(10, 10);
    expect(await game.state()).toMatchObject({ screen, hash, tick });
  }

  await display.run(3);
  expect((await game.state()).tick).toBeGreaterThan(170);
  await page.keyboard.press('Tab');
  await expectStill('playing');
  // The first Escape closes the map.
  await page.keyboard.press('Escape');
  await display.run(0.2);
  await page.keyboard.press('Escape');
  await game.expectScreen('paused');
  await expectStill('paused');
  await page.getByRole('button', { name: 'Settings' }).click();
  await expectStill('paused');
  for (const screen of ['level-up', 'reward']) {
    await game.showScenario(`screen-${screen}`);
    await expectStill(screen);
  }
});
