import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveSite, SITE_FOLDER } from '../../tools/lib/site';
import { writeServiceWorker } from '../../tools/vite/offline';
import { expect, test as base } from './support/game';

/** A copy of the site on a server of its own, which the test can update and stop. */
const test = base.extend<{ host: { folder: string; url: string; close: () => Promise<void> } }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async host({}, use, testInfo) {
    const folder = testInfo.outputPath('site');
    cpSync(SITE_FOLDER, folder, { recursive: true });
    const site = await serveSite({ folder, subfolder: '/arcade/' });
    let closing;
    const close = () => (closing ??= site.close());
    await use({ folder, url: site.url, close });
    await close();
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.use({ serviceWorkers: 'allow' });

test('after one visit the game is installable, an update leaves a run alone, and it starts offline', async ({
  game,
  page,
  context,
  host,
}) => {
  await game.skipDrawing();
  await game.startRun('bot=expert');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send('Page.getInstallabilityErrors');
  // A test's profile is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const before = await game.advance(120);

  const index = join(host.folder, 'index.html');
  writeFileSync(index, readFileSync(index, 'utf8').replace('<title>Circussy One', '<title>Updated'));
  const { files } = JSON.parse(/\{.*\}/.exec(readFileSync(join(host.folder, 'service-worker.js'), 'utf8'))[0]);
  const dropped = files.find((file) => /catalog-.*\.js$/.test(file));
  renameSync(join(host.folder, dropped), join(host.folder, 'assets', 'renamed.js'));
  writeServiceWorker(host.folder);
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null)).toBe(true);

  expect(await game.state()).toMatchObject({ screen: 'playing', hash: before.hash });
  await expect(page).toHaveTitle('Circussy One');
  expect(
    await page.evaluate(async (file) => (await fetch(file)).ok, dropped),
    'a file that only the old build has',
  ).toBe(true);

  await host.close();
  await game.open('manual');
  await expect(page).toHaveTitle('Updated');
  await page.getByRole('button', { name: 'Continue' }).click();
  await game.expectScreen('paused');
  expect((await game.state()).hash).toBe(before.hash);
});
