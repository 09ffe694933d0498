// `npm test -- engines`. Chromium's part is in tests/e2e.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { gateDrawCalls } from '../../tools/bench/browser/driver-tap';
import { launchBrowser, withholdSounds } from '../../tools/lib/browser';
import { runPackageBin } from '../../tools/lib/package-bin';
import { PROJECT_FOLDER, serveSite } from '../../tools/lib/site';
import { compareHashes, gather, Person, rescueAndLeaveByDoor } from '../support/troupe-play';
import { LAUNCHERS, openDisplay } from './browsers';
import { Game } from './game';
import { LEGS, playInNode, RUN } from './script';

const OUT_FOLDER = join(PROJECT_FOLDER, 'out', 'engines');
const ENGINES = Object.keys(LAUNCHERS);
const savePathOf = (engine: string) => join(OUT_FOLDER, `${engine}.save.json`);
let display, site, played;
const inNode = () => (played ??= playInNode());

beforeAll(async () => {
  display = await openDisplay();
  // In a process of its own, since vitest's NODE_ENV would give a development build.
  delete process.env.NODE_ENV;
  if (!process.env.CIRCUSSY_SKIP_BUILD) expect(runPackageBin('tsx', 'tsx', ['tools/build.ts'])).toBe(true);
  site = await serveSite();
  mkdirSync(OUT_FOLDER, { recursive: true });
});
afterAll(() => Promise.all([site?.close(), display?.close()]));

/** One browser for the tests of the enclosing group. */
function useGame(engine: string) {
  let game: Game;
  beforeAll(async () => {
    game = new Game(await LAUNCHERS[engine](display.env), site.url);
  });
  afterAll(() => game?.browser.close());
  return () => game;
}

test('the run uses every system, passes a Stage Door and ends in defeat', () => {
  // These need several players, and the troupe below has them.
  const idleSystems = [
    'answerOnTheRun',
    'meetPartners',
    'sendPings',
    'chooseTargets',
    'carryFallen',
    'countDownToDoor',
  ];
  expect(inNode()).toMatchObject({ idleSystems, act: 2, phase: 'defeat' });
});

describe.each(ENGINES)('%s', (engine) => {
  const getGame = useGame(engine);

  test('goes by real keys from the title to a run, and walks, jumps and pauses', async () => {
    const game = getGame();
    console.log(game.browser.version);
    await game.open('manual&quality=low&seed=1&invulnerable');
    await game.press('Enter');
    await game.expectScreen('select');
    await expect.poll(() => game.press('Enter').then(async () => (await game.state()).screen)).not.toBe('select');
    const { player: start, screen } = await game.advance(1);
    expect(screen).toBe('playing');

    await game.browser.setKey('KeyW', true);
    const distance = ({ player }) => Math.hypot(player.x - start.x, player.z - start.z);
    await expect.poll(() => game.advance(15).then(distance)).toBeGreaterThan(3);
    await game.browser.setKey('KeyW', false);
    await game.browser.setKey('Space', true);
    await expect.poll(async () => (await game.advance(10)).player.y).toBeGreaterThan(start.y + 0.5);
    await game.browser.setKey('Space', false);
    await game.press('Escape');
    await game.expectScreen('paused');
  });

  test('has the hashes of Node, draws the crowd, and exports the run', async () => {
    const game = getGame();
    rmSync(savePathOf(engine), { force: true });
    await game.open(`manual&quality=high&${RUN}`);
    const hashes = [];
    for (const leg of LEGS.slice(0, -1)) hashes.push((await game.playLeg(leg)).hash);
    expect(hashes).toEqual(inNode().hashes.slice(0, -1));

    const { glError, colours, violetShare } = await game.inspectPicture();
    writeFileSync(join(OUT_FOLDER, `${engine}.png`), await game.browser.screenshot());
    expect(glError).toBe(0);
    expect(colours).toBeGreaterThan(10_000);
    expect.soft(violetShare).toBeGreaterThan(0.04);

    await game.press('Escape');
    await game.click('Quit');
    await game.click('Quit');
    await game.expectScreen('title');
    writeFileSync(savePathOf(engine), await game.exportSave());
  });
});

describe.each([ENGINES, ENGINES.toReversed()])('a save from %s, in %s', (from, to) => {
  const getGame = useGame(to);

  test('goes on to the same end as in Node', async () => {
    const game = getGame();
    await game.open('manual&quality=low');
    await game.importSave(readFileSync(savePathOf(from), 'utf8'));
    await game.click('Continue', 'Resume');
    expect((await game.state()).hash).toBe(inNode().hashes.at(-2));
    expect(await game.playLeg(LEGS.at(-1))).toMatchObject({ screen: 'defeat', hash: inNode().hashes.at(-1) });
  });
});

describe('a troupe', () => {
  const getGame = useGame('firefox');

  test('of Chromium and Firefox goes from Invite to a rescue and a Stage Door, with one hash', async () => {
    const { browser: firefox } = getGame();
    const chromium = await launchBrowser();
    try {
      const page = await chromium.newPage({ viewport: { width: 640, height: 360 } });
      await withholdSounds(page);
      // Two cores cannot draw in real time, so Firefox draws only for a screenshot, and Chromium never.
      const gateDraws = `['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'].forEach((name) => {
        const { prototype } = WebGL2RenderingContext;
        const draw = prototype[name];
        prototype[name] = function (...values) { if (window.isDrawn) draw.apply(this, values); };
      })`;
      const guest = new Person({
        ...firefox,
        open: (url) => firefox.open(url).then(() => firefox.evaluate(gateDraws)),
      });
      const host = new Person({
        evaluate: (expression) => page.evaluate(expression),
        setKey: (key, isDown) => page.keyboard[isDown ? 'down' : 'up'](key),
        open: (url) => page.goto(url),
      });
      const look = async (name) => {
        await firefox.evaluate(`new Promise((done) => {
          window.isDrawn = true;
          requestAnimationFrame(() => requestAnimationFrame(() => done()));
        })`);
        writeFileSync(join(OUT_FOLDER, `troupe-${name}.png`), await firefox.screenshot());
        await firefox.evaluate('window.isDrawn = false');
      };
      await gateDrawCalls(page);
      await page.addInitScript('window.driverTap.skipsDraws = true');
      await host.tab.open(`${site.url}?debug&quality=low&seed=1&usual-bills&invulnerable`);
      await gather(host, guest, 'debug&quality=low', look);
      await rescueAndLeaveByDoor(host, guest, look);
      const [inChromium, inFirefox] = await compareHashes(host, guest);
      expect(inFirefox).toBe(inChromium);
      // A mended desync would end with one hash too.
      for (const person of [host, guest])
        expect(await person.tab.evaluate(`localStorage['circussy-one/troupe'] ?? ''`)).not.toContain('desyncs');
    } finally {
      await chromium.close();
    }
  });
});
