import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveSite, SITE_FOLDER } from '../../tools/lib/site';
import { writeServiceWorker } from '../../tools/vite/offline';
import { expect, type Game, test as base } from './support/game';
import { skipPainting } from './support/painting';
import { savedTicks } from './support/stored-save';

/** A copy of the site on a server of its own, which the test can update and stop. */
const test = base.extend<{ host: { folder: string; url: string; close: () => Promise<void> } }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async host({}, use, testInfo) {
    const folder = testInfo.outputPath('site');
    cpSync(SITE_FOLDER, folder, { recursive: true });
    // What `withholdSounds` does, since a service worker hides requests from routes.
    const synth = readdirSync(join(folder, 'assets')).find((file) => file.startsWith('synth-worker'));
    writeFileSync(join(folder, 'assets', synth), '');
    writeServiceWorker(folder);
    const site = await serveSite({ folder, subfolder: '/arcade/' });
    let closing;
    const close = () => (closing ??= site.close());
    await use({ folder, url: site.url, close });
    await close();
  },
  baseURL: ({ host }, use) => use(host.url),
});
test.use({ serviceWorkers: 'allow', contextOptions: { reducedMotion: 'reduce' } });

const coreOf = ({ tick, hash, enemies }) => ({ tick, hash, enemies });

/** Gives the page a new title, and returns the address of a file that only the old build has. */
function publishUpdate(folder: string) {
  const index = join(folder, 'index.html');
  writeFileSync(index, readFileSync(index, 'utf8').replace('<title>Circussy One', '<title>Updated'));
  const dropped = readdirSync(join(folder, 'assets')).find((file) => /^catalog-.*\.js$/.test(file));
  renameSync(join(folder, 'assets', dropped), join(folder, 'assets', 'renamed.js'));
  writeServiceWorker(folder);
  return `assets/${dropped}`;
}

/** Returns the state at the pause. */
async function continueRun(game: Game) {
  await game.page.getByRole('button', { name: 'Continue' }).click();
  await game.expectScreen('paused');
  const paused = coreOf(await game.state());
  await game.page.getByRole('button', { name: 'Resume' }).click();
  return paused;
}

test('a fight outlasts an update, a reload with no server, and a killed page', async ({
  game,
  page,
  context,
  host,
}) => {
  await skipPainting(page);
  await game.startRun('bot=expert&invulnerable');
  await game.cheat('headliner');
  await game.cheat('crowd', 400);
  const fight = coreOf(await game.advance(300));
  expect(fight.enemies).toBeGreaterThan(300);
  const session = await context.newCDPSession(page);

  await test.step('after one visit the game can be installed', async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
    // A test's profile is always a private one.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  });

  await test.step('an update leaves the run and its files alone', async () => {
    const dropped = publishUpdate(host.folder);
    await page.evaluate(async () => {
      await (await navigator.serviceWorker.ready).update();
    });
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
      .toBe(true);
    expect(await game.state()).toMatchObject({ screen: 'playing', hash: fight.hash });
    await expect(page).toHaveTitle('Circussy One');
    expect(await page.evaluate(async (file) => (await fetch(file)).ok, dropped)).toBe(true);
  });

  await test.step('a reload with no server brings the update, and Continue is exact', async () => {
    await host.close();
    await page.reload();
    await expect(page).toHaveTitle('Updated');
    expect(await continueRun(game)).toEqual(fight);
  });

  await test.step('a killed page continues from its autosave, and plays on alike', async () => {
    const autosaved = coreOf(await game.advance(1200));
    const beyond = coreOf(await game.advance(100));
    await expect.poll(() => savedTicks(page)).toEqual([fight.tick, autosaved.tick]);
    // A crash runs none of the page's handlers.
    const crash = page.waitForEvent('crash');
    void session.send('Page.crash').catch(() => undefined);
    await crash;
    const next = await game.openAnotherTab('manual');
    expect(await continueRun(next)).toEqual(autosaved);
    expect(coreOf(await next.advance(100))).toEqual(beyond);
  });
});
