import { expect, it } from 'vitest';
import { allSoundsOf, content, settle, Show } from './support';

const { cues, mix, run } = content.config;
const pieces = (playCounts) => playCounts.filter(({ isMusic }) => isMusic).map(({ id }) => id);

async function waitSeconds(show, seconds) {
  for (let frame = 0; frame < seconds * 60; frame += 20) {
    show.wait(20);
    await settle();
  }
}

it('plays none of 50 cues that came before the first click, and starts one piece', async () => {
  const show = new Show();
  show.scene = 'title';
  show.player.state = 'withheld';
  await waitSeconds(show, 1);
  for (let i = 0; i < 50; i++) {
    show.audio.cue('confirm');
    show.wait(6);
  }
  expect(show.audio.isWithheld).toBe(true);
  show.audio.resume();
  await waitSeconds(show, 2);
  expect(show.audio.isWithheld).toBe(false);
  expect(show.player.started.map(({ id }) => id)).toEqual([cues.titleMusic]);
});

it("makes the title's music and the menus' sounds before any others", async () => {
  const show = new Show();
  show.scene = 'title';
  show.frame();
  await show.audio.keepSounds(allSoundsOf(content));
  const first = [cues.titleMusic, ...Object.values(cues.interface)];
  expect(new Set(show.player.loadOrder.slice(0, first.length))).toEqual(new Set(first));
});

it("makes an Act's music while it loads, and never holds or plays two pieces", async () => {
  const show = await Show.open();
  for (const act of run.acts.slice(1)) {
    show.scene = 'loading';
    show.cheat('next-act');
    const music = content.venues.get(show.world.state.act.bill.venue).music ?? content.acts.get(act).music;
    await waitSeconds(show, 2);
    expect([...show.player.loaded].filter((id) => content.music.has(id))).toEqual([music]);
    expect(pieces(show.player.sounding())).toEqual([]);
    show.scene = 'play';
    show.frame();
    expect(pieces(show.player.sounding())).toEqual([music]);
  }
});

it('brings in a layer for Showtime, the Headliner and Encore, and muffles for a menu, without restarting', async () => {
  const show = await Show.open();
  const raised = () => ['showtime', 'headliner', 'encore', 'muffle'].filter((fader) => show.player.faders[fader]);
  const after = (cheat) => {
    show.cheat(cheat);
    show.play(2);
    return raised();
  };
  expect(raised()).toEqual([]);
  expect(after('showtime')).toEqual(['showtime']);
  expect(after('headliner')).toEqual(['headliner']);
  expect(after('encore')).toEqual(['showtime', 'headliner', 'encore']);
  expect(after('defeat-headliner')).toEqual(['showtime', 'encore']);
  show.scene = 'menu';
  show.frame();
  expect(raised()).toContain('muffle');
  expect(pieces(show.player.started)).toHaveLength(1);
});

it('leaves the Curtain Call to its fanfare, then returns to the title music', async () => {
  const show = await Show.open();
  run.acts.forEach(() => show.cheat('next-act'));
  await waitSeconds(show, 2);
  expect(show.player.sounding('curtain-call')).toHaveLength(1);
  expect(pieces(show.player.sounding())).toEqual([]);
  await waitSeconds(show, mix.resultsRestSeconds);
  expect(pieces(show.player.sounding())).toEqual([cues.titleMusic]);
});

it('sets each volume by itself, half way being 10 dB down', async () => {
  const { audio, player } = await Show.open();
  audio.applySettings({ masterVolume: 1, musicVolume: 0, effectsVolume: 0.5, crowdVolume: 1 });
  expect(player.faders).toMatchObject({ master: 1, music: 0, effects: expect.closeTo(0.316, 2), crowd: 1 });
});
