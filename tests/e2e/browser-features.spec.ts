import { expect, test } from './support/game';
import { skipPainting } from './support/painting';

/** Takes away every feature that the game can do without. */
function stripBrowser() {
  const forbid = (owner, name) =>
    Object.defineProperty(owner, name, {
      get() {
        throw new DOMException(`${name} is forbidden here`, 'SecurityError');
      },
    });
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB', 'caches']) forbid(window, name);
  forbid(navigator, 'serviceWorker');
  for (const name of ['AudioContext', 'OffscreenCanvas', 'BroadcastChannel']) delete window[name];
  for (const name of ['clipboard', 'storage', 'locks']) delete Navigator.prototype[name];
  delete Element.prototype.requestFullscreen;
  delete Document.prototype.fullscreenElement;
}

/** Notes every 2D canvas, and every program that is linked but has not yet drawn anything. */
function watchGraphics() {
  const graphics = (window.graphics = { pens: new Set(), undrawn: new Set(), links: 0 });
  const after = (prototype, name, note) => {
    const call = prototype[name];
    prototype[name] = function (...args) {
      const result = call.apply(this, args);
      note(args, result);
      return result;
    };
  };
  // One that is read often lives in main memory, which a reset of the graphics card spares.
  after(HTMLCanvasElement.prototype, 'getContext', ([kind, options], pen) => {
    if (kind === '2d' && !options?.willReadFrequently) graphics.pens.add(pen);
  });
  const gl = WebGL2RenderingContext.prototype;
  let program;
  after(gl, 'linkProgram', ([linked]) => (graphics.links = graphics.undrawn.add(linked) && graphics.links + 1));
  after(gl, 'useProgram', ([used]) => (program = used));
  const counts = { drawArrays: [2], drawElements: [1], drawArraysInstanced: [2, 3], drawElementsInstanced: [1, 4] };
  for (const [name, places] of Object.entries(counts)) {
    after(gl, name, (args) => places.every((place) => args[place] > 0) && graphics.undrawn.delete(program));
  }
}

test.describe(() => {
  test.use({ hasTouch: true, isMobile: true });

  test('a run plays in a browser with only what the game needs', { tag: '@long' }, async ({ game, page, context }) => {
    await skipPainting(page);
    await page.addInitScript(stripBrowser);
    await page.addInitScript(watchGraphics);
    await context.route('**/painter.worker-*.js', async (route) => {
      const script = await (await route.fetch()).text();
      await route.fulfill({ contentType: 'text/javascript', body: `delete self.OffscreenCanvas;${script}` });
    });
    await game.startRun();
    const minimap = page.getByRole('img', { name: 'Minimap' });

    await test.step('every program has really been drawn by the end of loading', async () => {
      const { links, undrawn } = await page.evaluate(() => ({ links: graphics.links, undrawn: graphics.undrawn.size }));
      expect(links).toBeGreaterThan(20);
      expect(undrawn).toBe(0);
    });

    await test.step('a touch screen is told what it needs, until a keyboard steers', async () => {
      const notice = page.getByText('Connect a keyboard or a gamepad');
      await expect(notice).toBeVisible();
      const { player } = await game.state();
      await page.keyboard.down('KeyD');
      const moved = (await game.advance(20)).player;
      await page.keyboard.up('KeyD');
      expect(Math.hypot(moved.x - player.x, moved.z - player.z)).toBeGreaterThan(1);
      await expect(notice).toBeHidden();
    });

    await test.step('the map is painted again after a reset of the graphics card', async () => {
      const look = () => game.waitFrames().then(() => minimap.evaluate((canvas) => canvas.toDataURL()));
      const before = await look();
      await page.evaluate(() => graphics.pens.forEach((pen) => pen.reset()));
      expect(await look()).not.toBe(before);
      // The canvas on the page comes back first, while those that it copies are still blank.
      for (const isOnPage of [true, false]) {
        await page.evaluate((wanted) => {
          for (const { canvas } of graphics.pens) {
            if (canvas.isConnected === wanted) canvas.dispatchEvent(new Event('contextrestored'));
          }
        }, isOnPage);
        await game.waitFrames();
      }
      expect(await look()).toBe(before);
    });

    await test.step('the map follows the window to a denser screen', async () => {
      const width = await minimap.evaluate((canvas) => canvas.width);
      const devtools = await context.newCDPSession(page);
      await devtools.send('Emulation.setDeviceMetricsOverride', {
        ...page.viewportSize(),
        deviceScaleFactor: 2,
        mobile: true,
      });
      // Unlike a real screen, an emulated one does not make Chromium look at its media queries again.
      await page.emulateMedia({ media: 'screen' });
      await expect.poll(() => minimap.evaluate((canvas) => canvas.width)).toBeGreaterThan(width * 1.9);
    });

    await test.step('fullscreen says that it is refused', async () => {
      await page.keyboard.press('KeyP');
      await page.getByRole('button', { name: 'Settings' }).click();
      await page.getByRole('tab', { name: 'Picture' }).click();
      const lever = page.getByRole('switch', { name: 'Fullscreen' });
      await lever.click();
      await expect(page.getByText('The browser refused')).toBeVisible();
      await expect(lever).not.toBeChecked();
    });
  });
});

test('a script that is missing or unreadable, and a browser without workers, are each named', async ({
  page,
  complaints,
}) => {
  const firstScript = '**/assets/index-*.js';
  for (const answer of [{ status: 404 }, { contentType: 'text/javascript', body: 'syntax of a later year' }]) {
    await page.route(firstScript, (route) => route.fulfill(answer), { times: 1 });
    await page.goto('');
    await expect(page.getByText("The game's script could not be loaded")).toBeVisible();
  }

  await page.route('**/assets/*shipped-content-*.js', (route) => route.fulfill({ status: 404 }));
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('Check the connection');
  await page.unrouteAll();

  await page.addInitScript(() => delete window.Worker);
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('builds its arenas with Web Workers');
  complaints.length = 0;
});

test('a shader that the driver rejects is named on a page', { tag: '@long' }, async ({ page, complaints }) => {
  await skipPainting(page);
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- It is called with its context, below.
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.includes('SHADER_NAME bloom-pick') ? `${source} nonsense` : source);
    };
  });
  await page.goto('?quality=low');
  await expect(page.getByRole('alert')).toContainText("The graphics driver refused one of the game's shaders");
  await expect(page.getByRole('alert')).toContainText(/bloom-pick: .*ERROR/s);
  expect(complaints.splice(0)).toEqual([expect.stringContaining('bloom-pick')]);
});
