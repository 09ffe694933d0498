import { loadContentFolder } from '../../tools/lib/content-folder';
import { AUDIBLE, BLOCKS_PER_SECOND, installAudioTap, listenFor, SILENT } from './support/audio-tap';
import { defeatHeadliner, playOn, walkToStageDoor } from './support/errands';
import { BUTTONS, FakePad } from './support/fake-pad';
import { expect, test } from './support/game';
import { skipPainting } from './support/painting';
import { rememberSettings, replaceSettings } from './support/stored-settings';

const content = loadContentFolder();
const { cues, mix } = content.config;
const OFTEN = { intervals: [50] };

const lengthOf = (id) => content.sounds.get(id).source.seconds * content.sounds.get(id).source.takes;
const report = (page) => page.evaluate(() => window.circussy.soundReport());
const whenLoaded = (page) => expect.poll(async () => (await report(page)).isLoading, OFTEN).toBe(false);
const loudest = async (page, seconds) => Math.max(...(await listenFor(page, seconds)));
const expectSilence = (page) => expect.poll(() => loudest(page, 0.2), OFTEN).toBeLessThan(SILENT);
const expectSound = (page) => expect.poll(() => loudest(page, 0.2), OFTEN).toBeGreaterThan(AUDIBLE);

test.use({ isHeard: true, contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => skipPainting(page));
test.beforeEach(({ page }) => installAudioTap(page));

test('sound waits for a click and says so; then one piece starts, with no gap at its seam', async ({ page }) => {
  // Playwright's own ways of looking into a page count as a click.
  const session = await page.context().newCDPSession(page);
  const peek = async (expression) =>
    (await session.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })).result.value;
  await FakePad.plugInto(page);
  await page.goto('?debug&manual&quality=low');
  await expect.poll(() => peek('circussy.soundReport().then((now) => now.loadedClips)'), OFTEN).toBeGreaterThan(10);
  await expect.poll(() => peek('circussy.state().screen'), OFTEN).toBe('title');
  await peek(`pad.press(${BUTTONS.down})`);
  await peek(`Promise.all(Array.from({ length: 50 }, () => circussy.audition('${cues.interface.confirm}')))`);
  expect(await peek('document.body.innerText')).toMatch(/click.*sound|sound.*click/i);
  expect(await peek('tap.sources.length')).toBe(0);

  await peek('tap.secondsBeforeSeam = 1');
  await page.mouse.click(1, 1);
  await expect
    .poll(() => peek(`tap.peaks.filter((peak) => peak > ${SILENT}).length`))
    .toBeGreaterThan(2 * BLOCKS_PER_SECOND);
  expect(await peek('tap.sources.map(({ isMusic, loops }) => isMusic && loops)')).toEqual([true]);
  const peaks = await peek('tap.peaks');
  const roundTheSeam = peaks.slice(peaks.findIndex((peak) => peak > AUDIBLE)).slice(0, 2 * BLOCKS_PER_SECOND);
  expect(Math.min(...roundTheSeam)).toBeGreaterThan(10 * SILENT);
  expect(await peek('document.body.innerText')).not.toMatch(/click.*sound|sound.*click/i);

  await test.step('a hidden tab is silent, and the same piece carries on afterwards', async () => {
    const setHidden = (value) =>
      page.evaluate((hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, value);
    await setHidden(true);
    await expect.poll(() => peek('tap.context.state'), OFTEN).toBe('suspended');
    await setHidden(false);
    await expectSound(page);
    expect(await peek('tap.sources.length')).toBe(1);
  });
});

test(
  'every cue sounds, each volume governs its own, and a crush does not clip',
  { tag: '@long' },
  async ({ game, page }) => {
    await rememberSettings(page, { musicVolume: 0 });
    await game.startRun('bot=novice&invulnerable');
    await page.keyboard.press('Escape');
    await whenLoaded(page);
    expect((await report(page)).decodedBytes).toBeLessThan(100e6);

    /** The highest sample, after silence. It stops listening as soon as there is something to hear. */
    const audition = (id, seconds) =>
      page.evaluate(
        async (order) => {
          await window.circussy.audition();
          await window.tap.listen(Infinity, (peaks) => peaks.length > 4 && Math.max(...peaks.slice(-4)) < order.silent);
          await window.circussy.audition(order.id);
          return Math.max(...(await window.tap.listen(order.blocks, (peaks) => Math.max(...peaks) > order.audible)));
        },
        { id, blocks: seconds * BLOCKS_PER_SECOND, silent: SILENT, audible: AUDIBLE },
      );

    await test.step('every cue', async () => {
      for (const { id } of content.sounds.list) expect(await audition(id, 3), id).toBeGreaterThan(AUDIBLE);
    });

    await test.step('volumes', async () => {
      await replaceSettings(page, { musicVolume: 0, effectsVolume: 0 });
      // A volume glides to its new level.
      await expect.poll(() => audition('hurt', 0.3), OFTEN).toBeLessThan(AUDIBLE);
      expect(await audition('applause', 3)).toBeGreaterThan(AUDIBLE);
      await replaceSettings(page, { musicVolume: 0, crowdVolume: 0 });
      await expect.poll(() => audition('applause', 0.5), OFTEN).toBeLessThan(AUDIBLE);
      await replaceSettings(page, { effectsVolume: 0, crowdVolume: 0 });
      await expectSound(page);
      await replaceSettings(page, { masterVolume: 0 });
      await expectSilence(page);
    });

    await test.step('500 deaths in one tick, at full volume', async () => {
      await replaceSettings(page, { masterVolume: 1, musicVolume: 1, effectsVolume: 1, crowdVolume: 1 });
      await page.keyboard.press('KeyP');
      for (const name of ['encore', ...content.weapons.list.map(({ id }) => id)]) await game.cheat(name);
      await game.cheat('crowd', 500);
      await game.advance(300);
      const { voices, started } = await page.evaluate(async () => {
        const { circussy, tap } = window;
        tap.peaks.length = 0;
        for (let burst = 0; burst < 4; burst++) await circussy.advance(20);
        circussy.cheat('kill-all');
        circussy.cheat('damage', 20);
        const before = tap.sources.length;
        await circussy.advance(1);
        const { voices } = await circussy.soundReport();
        await tap.listen(150);
        return { voices, started: tap.sources.slice(before).map(({ seconds }) => seconds) };
      });
      expect(voices.length).toBeLessThan(mix.maxVoices);
      expect(started).toContainEqual(expect.closeTo(lengthOf('hurt'), 3));
      const peak = await page.evaluate(() => Math.max(...window.tap.peaks));
      expect(peak).toBeGreaterThan(0.3);
      expect(peak).toBeLessThan(0.95);
    });
  },
);

test('no loop outlives its cause', { tag: '@long' }, async ({ game, page }) => {
  await rememberSettings(page, { musicVolume: 0 });
  const pad = await FakePad.plugInto(page);
  await game.startRun();
  const loopSounds = content.sounds.list.filter(({ loops }) => loops);
  /** What the browser is really looping, told apart by length. */
  const looping = async () => {
    const lengths = await page.evaluate(() =>
      window.tap.sources.filter(({ loops, isLive }) => loops && isLive).map(({ seconds }) => seconds),
    );
    return loopSounds.map(({ id }) => id).filter((id) => lengths.some((each) => Math.abs(each - lengthOf(id)) < 0.001));
  };
  const loops = expect.poll(looping, OFTEN);

  await pad.press('a');
  await defeatHeadliner(game, pad);
  await walkToStageDoor(game, pad);
  const startHold = async () => {
    await pad.hold('x');
    await playOn(game, pad, 20);
    await loops.toContain(cues.hold.sound);
  };

  await test.step('letting go', async () => {
    await startHold();
    await pad.hold('x', false);
    await playOn(game, pad, 2);
    await loops.not.toContain(cues.hold.sound);
    await loops.toContain(cues.emitters.door);
  });

  await test.step('a pause', async () => {
    await startHold();
    await pad.press('start');
    await loops.toEqual([]);
    await expectSilence(page);
    await pad.hold('x', false);
    await pad.press('start');
    await playOn(game, pad, 2);
  });

  await test.step('finishing, and the change of Act', async () => {
    await startHold();
    await playOn(game, pad, 120);
    expect((await game.state()).act).toBe(2);
    await loops.not.toContain(cues.hold.sound);
    await loops.not.toContain(cues.emitters.door);
  });

  await test.step('death', async () => {
    await game.cheat('headliner');
    await game.cheat('damage', (await game.state()).player.health - 1);
    await playOn(game, pad, 2);
    await loops.toContain(cues.lowHealth.sound);
    await game.cheat('damage', 1000);
    await game.advance(1);
    await loops.toEqual([]);
  });
});
