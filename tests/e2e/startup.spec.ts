import { loadContent } from '../../src/content/load';
import { weighWayToTitle } from '../../tools/bench/browser/download';
import { readContentFolder } from '../../tools/lib/content-folder';
import { expect, test } from './support/game';

test('broken content shows the problems that validate finds, all at once and as text', async ({ page }) => {
  const breakages: Record<string, (text: string) => string> = {
    'performers/juggler.json': (text) => text.replace('"juggling-ball"', '"jugling-ball"'),
    'enemies/spectator.json': (text) => text.replace('{', '{ "<img src=x>": 1,'),
    'weapons/cannon.json': (text) => text.replace(',', ''),
  };
  const files = readContentFolder().map(({ path, text }) => ({ path, text: breakages[path]?.(text) ?? text }));
  // A build of broken files ships no checked content.
  await page.route('**/*shipped-content-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'export default undefined' }),
  );
  await page.route('**/content-files-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: `export default ${JSON.stringify(files)}` }),
  );
  await page.goto('');
  const { problems } = loadContent(files);
  expect(new Set(problems.map(({ file }) => file))).toEqual(new Set(Object.keys(breakages)));
  for (const { file, message } of problems) {
    await expect(page.getByRole('listitem').filter({ hasText: message })).toContainText(file);
  }
  await expect(page.getByRole('alert')).toContainText('Did you mean "juggling-ball"?');
});

test('a browser without WebGL 2 is told so, and what to try', async ({ page }) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- It is called with its canvas, below.
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
      getContext(kind: string, options: unknown) {
        return kind === 'webgl2' ? null : getContext.call(this, kind, options);
      },
    });
  });
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('WebGL 2');
  await expect(page.getByRole('alert')).toContainText('acceleration');
});

test('a host whose policy forbids WebAssembly is told what to allow', async ({ page }) => {
  await page.route(process.env.CIRCUSSY_URL, async (route) => {
    const headers = { 'content-type': 'text/html', 'content-security-policy': "script-src 'self' 'unsafe-inline'" };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText("'wasm-unsafe-eval'");
});

test('a mistaken address says what was probably meant', async ({ page }) => {
  await page.goto('?performer=jugler&bot=<b>');
  await expect(page.getByRole('alert')).toContainText('Did you mean "juggler"?');
  await expect(page.getByRole('alert')).toContainText('There is no bot "<b>"');
  await page.goto('?scenario=screen-titel&quality=low');
  await expect(page.getByRole('alert')).toContainText('Did you mean "screen-title"?');
});

test('a worker that cannot be fetched gives a message, not an endless wait', async ({ page, complaints }) => {
  await page.route('**/loading.worker-*.js', (route) => route.abort());
  await page.goto('');
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  complaints.length = 0;
});

test.describe(() => {
  test.use({ isHeard: true });
  test('the title takes at most 1 MB gzipped, and an ordinary visit has no debug hooks', async ({ page }) => {
    const sizes = await weighWayToTitle(page, '?quality=low&manual');
    expect([...sizes.keys()].join()).toContain('loading.worker');
    expect([...sizes.values()].reduce((sum, size) => sum + size)).toBeLessThan(1_000_000);
    expect(await page.evaluate(() => 'circussy' in window)).toBe(false);
  });
});

test('the debug hooks work from the first moment', async ({ page, game }) => {
  await page.goto('?debug&manual&quality=low&performer=strongman&seed=1', { waitUntil: 'domcontentloaded' });
  const screenAtFirst = await page.evaluate(async () => {
    const { circussy } = window;
    const { screen } = circussy.state();
    circussy.cheat('tickets', 77);
    await Promise.all([circussy.advance(10), circussy.advance(5)]);
    return screen;
  });
  expect(screenAtFirst).toBe('loading');
  expect(await game.state()).toMatchObject({ screen: 'playing', tick: 15, tickets: 77, act: 1 });
  await expect(game.cheat('tikets')).rejects.toThrow('Did you mean "tickets"?');
  await expect(game.advance(-1)).rejects.toThrow('whole number');
  const stages = await page.evaluate(() => window.circussy.loadingTimings().map(({ name }) => name));
  expect(stages).toEqual(expect.arrayContaining(['content', 'arena (on a worker)']));
});
