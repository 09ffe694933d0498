import { SHIPPED } from '../support/content';
import { expect, type Game, test } from './support/game';

const BUDGETS = {
  low: { drawCalls: 80, triangles: 800_000 },
  high: { drawCalls: 140, triangles: 2_000_000 },
};

/** Draws one frame and reads it back, as RGBA. */
function takePicture({ page }: Game) {
  return page
    .evaluate(async () => {
      await window.circussy.advance(0);
      const canvas = document.querySelector('canvas#stage');
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', { willReadFrequently: true });
      copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, canvas.width, canvas.height).data.join();
    })
    .then((text) => text.split(',').map(Number));
}

const meanDifference = (a, b) => a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;

/** Counts, at the driver's door, the programs linked and the objects alive. */
function countDriverObjects({ page }: Game) {
  return page.addInitScript(() => {
    const counts = (window.driverCounts = { links: 0, Buffer: 0, Texture: 0, VertexArray: 0, Framebuffer: 0 });
    const watch = (method, name, change) => {
      const call = WebGL2RenderingContext.prototype[method];
      WebGL2RenderingContext.prototype[method] = function (...args) {
        counts[name] += change;
        return call.apply(this, args);
      };
    };
    watch('linkProgram', 'links', 1);
    for (const name of ['Buffer', 'Texture', 'VertexArray', 'Framebuffer']) {
      watch(`create${name}`, name, 1);
      watch(`delete${name}`, name, -1);
    }
  });
}

test(
  'a crowd far from the origin is drawn, and is drawn again after a lost context',
  { tag: '@long' },
  async ({ game, page }) => {
    const countViolet = (picture) =>
      picture.filter(
        (red, at) =>
          at % 4 === 0 && at > picture.length / 3 && red > 110 && picture[at + 2] > 110 && picture[at + 1] < red * 0.5,
      ).length;
    await page.setViewportSize({ width: 320, height: 180 });
    await game.skipDrawing(false);
    await game.open('manual&quality=high&scenario=scenery-opening-act-track');
    const { hash, player } = await game.state();
    const before = await takePicture(game);

    await test.step('the loss pauses the game, and restoring brings back the same picture and the same run', async () => {
      const loser = await page.evaluateHandle(() =>
        document.querySelector('canvas#stage').getContext('webgl2').getExtension('WEBGL_lose_context'),
      );
      await loser.evaluate((extension) => extension.loseContext());
      await game.expectScreen('paused');
      const notice = page.getByText('The picture was lost');
      await expect(notice).toBeVisible();

      await loser.evaluate((extension) => extension.restoreContext());
      await expect(notice).toBeHidden();
      expect(meanDifference(await takePicture(game), before)).toBeLessThan(3);
      expect(await game.state()).toMatchObject({ hash, screen: 'paused' });
    });

    await test.step('the violet in the picture is the crowd, and goes when it does', async () => {
      expect(Math.hypot(player.x, player.z)).toBeGreaterThan(75);
      await page.getByRole('button', { name: 'Resume' }).dispatchEvent('click');
      await game.expectScreen('playing');
      // Until the crowd has come near enough to fill more than a few pixels.
      await game.advance(150);
      const crowded = await takePicture(game);
      await game.cheat('crowd', 1);
      await game.advance(2);
      const after = await takePicture(game);
      expect(countViolet(crowded)).toBeGreaterThan(20 + 2 * countViolet(after));
    });
  },
);

test.describe('with sound', { tag: '@long' }, () => {
  test.use({ isHeard: true });
  test('no program is added after loading, and counts level off over 20 Act changes and restarts', async ({
    game,
    page,
    context,
  }) => {
    await countDriverObjects(game);
    await game.startRun('bot=expert');
    const { links } = await page.evaluate(() => window.driverCounts);
    const devtools = await context.newCDPSession(page);
    const takeCounts = async () => {
      const { geometries, textures, programs } = (await game.advance(1)).render;
      await expect.poll(() => page.evaluate(async () => (await window.circussy.soundReport()).isLoading)).toBe(false);
      const { loadedClips } = await page.evaluate(() => window.circussy.soundReport());
      await devtools.send('HeapProfiler.collectGarbage');
      const { jsEventListeners } = await devtools.send('Memory.getDOMCounters');
      return {
        geometries,
        textures,
        programs,
        loadedClips,
        jsEventListeners,
        ...(await page.evaluate(() => window.driverCounts)),
      };
    };
    const showEverything = async () => {
      for (const name of ['invulnerable', 'cannon', 'knife-fan', 'fire-hoop', 'showtime', 'headliner'])
        await game.cheat(name);
      for (let look = 0; look < 6; look++) await game.advance(50);
      for (const name of ['defeat-headliner', 'encore']) await game.cheat(name);
      await game.advance(20);
    };

    const counts = [];
    const restart = async () => {
      await page.getByRole('button', { name: 'Same seed' }).click();
      await game.advance(0);
    };
    // Each run is a restart after a defeat, two Act changes, and a restart after the Curtain Call.
    for (let run = 0; run < 5; run++) {
      await game.cheat('damage', 1e6);
      await game.advance(1);
      await restart();
      for (const act of [1, 2, 3]) {
        expect((await game.advance(1)).act).toBe(act);
        if (run === 0) await showEverything();
        await game.cheat('next-act');
        await game.advance(1);
      }
      await restart();
      if (run === 1 || run === 4) counts.push(await takeCounts());
    }
    expect(counts[1].links).toBe(links);
    for (const [name, early] of Object.entries(counts[0])) expect(counts[1][name], name).toBeLessThanOrEqual(early);
  });
});

for (const [quality, scenario, tag] of [
  ['low', 'crowd-full-house-20000'],
  ['high', 'crowd-full-house-20000-from-above', '@long'],
]) {
  test(`${scenario} keeps within the budgets of ${quality} quality`, { tag }, async ({ game, page }) => {
    await countDriverObjects(game);
    await game.open(`manual&quality=${quality}`);
    const { links } = await page.evaluate(() => window.driverCounts);
    await game.showScenario(scenario);
    const { enemies, render } = await game.state();
    expect(enemies).toBeGreaterThan(19_000);
    expect(render.drawCalls).toBeLessThanOrEqual(BUDGETS[quality].drawCalls);
    expect(render.triangles).toBeLessThanOrEqual(BUDGETS[quality].triangles);
    expect(await page.evaluate(() => window.driverCounts.links)).toBe(links);
  });
}

for (const quality of ['low', 'high']) {
  test(`every venue keeps within the budgets of ${quality} quality`, { tag: '@long' }, async ({ game, page }) => {
    test.slow();
    await countDriverObjects(game);
    await game.open(`manual&quality=${quality}`);
    const { links } = await page.evaluate(() => window.driverCounts);
    for (const { id } of SHIPPED.venues.list) {
      await game.showScenario(`crowd-full-house-in-${id}`);
      const { enemies, render } = await game.state();
      expect(enemies, id).toBeGreaterThan(9500);
      expect(render.drawCalls, id).toBeLessThanOrEqual(BUDGETS[quality].drawCalls);
      expect(render.triangles, id).toBeLessThanOrEqual(BUDGETS[quality].triangles);
    }
    expect(await page.evaluate(() => window.driverCounts.links)).toBe(links);
  });
}
