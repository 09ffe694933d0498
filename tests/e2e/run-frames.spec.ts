import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { unpackLists } from '../../src/core/number-list';
import { createCommand } from '../../src/sim/command';
import { startRun, stepRun } from '../../src/sim/headless';
import { hashWorld, takeSnapshot } from '../../src/sim/snapshot';
import { loadContentFolder } from '../../tools/lib/content-folder';
import { expect, test } from './support/game';

test(
  'a keyframe plays on as the headless run does, and the id pass tells its subjects apart',
  { tag: '@long' },
  async ({ game, page }) => {
    const setup = { performer: 'juggler', seed: '1', tier: 1, mode: 'show', pool: 'full', isInvulnerable: true };
    const world = startRun(loadContentFolder(), setup);
    const bot = createBot('expert', '1');
    const measureNext = async (ticks) => {
      const json = JSON.stringify({ snapshot: takeSnapshot(world), botMemory: bot.memory }, unpackLists);
      playUntil(world, [bot], world.state.tick + ticks);
      await page.evaluate(([keyframe, tick]) => window.circussy.playSnapshot(keyframe, tick), [json, world.state.tick]);
      const screenshot = await page.screenshot({ animations: 'disabled' });
      expect((await game.state()).hash).toBe(hashWorld(world));
      const url = `data:image/png;base64,${screenshot.toString('base64')}`;
      return page.evaluate((picture) => window.circussy.measureFrame(picture), url);
    };
    await game.skipDrawing(false);
    await game.open('manual&scenario=screen-title');

    const opening = await measureNext(300);
    expect(opening).toMatchObject({ headlinerDistance: null, shares: { headliner: 0 } });
    for (const share of [opening.shares.enemies, opening.shares.effects]) {
      expect(share).toBeGreaterThan(0.001);
      expect(share).toBeLessThan(0.5);
    }

    stepRun(world, [{ ...createCommand(), cheats: [{ name: 'headliner' }] }]);
    const fight = await measureNext(300);
    expect(fight.headlinerDistance).toBeGreaterThan(0);
    expect(fight.shares.headliner).toBeGreaterThan(0.1);
  },
);
