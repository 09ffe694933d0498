import { expect, test } from 'vitest';
import { HINT_MOMENTS } from '../../src/content/schemas/config/announcer';
import { ticksOf } from '../../src/core/time';
import { FULL_APPLAUSE } from '../../src/sim/state/tricks';
import { applaud, gainApplause } from '../../src/sim/tricks/applause';
import { content, Show } from '../audio/support';
import { watch as watchEffects } from '../effects/rig';
import { stage, teleport } from '../support/stage';
import { watch } from '../ui/rig';
import { carpet, dropFrom, EAST, stageLauncher, TRICKS } from './support';

test('the meter fills, runs down through the Ovation, and the Ovation is announced', () => {
  const rig = watch();
  gainApplause(rig.world, rig.world.players[0], FULL_APPLAUSE / 2);
  rig.play();
  expect(rig.shown.applause).toEqual({ share: 0.5, isOvation: false });
  gainApplause(rig.world, rig.world.players[0], FULL_APPLAUSE);
  rig.play(TRICKS.ovation.seconds / 2);
  expect(rig.shown.applause).toEqual({ share: 0.5, isOvation: true });
  expect(rig.shown.banner.title).toBe(content.config.announcer.ovation.title);
});

test('a trick is called out and counted, is not shouted down by a lesser one, and goes', () => {
  const rig = watch();
  for (const trick of ['bounce', 'bounce', 'air-kill']) applaud(rig.world, rig.world.players[0], trick);
  rig.wait();
  expect(rig.shown.trickCall).toMatchObject({ icon: TRICKS.tricks.bounce.icon, times: 2 });
  rig.play(2);
  expect(rig.shown.trickCall).toBeNull();
});

test("launchers are on the map, and the cannon's hint does not wait for another to end", () => {
  const seen = new Set<string>(HINT_MOMENTS.filter((moment) => moment !== 'move' && moment !== 'cannon'));
  const world = stageLauncher('human-cannon');
  world.state.act.ticks = ticksOf(world.content.config.announcer.hintQuietSeconds);
  const rig = watch(world, seen);
  expect(rig.shown.map.markers).toMatchObject([{ kind: 'launcher', x: 3 }]);
  expect(rig.shown.hint.id).toBe('move');
  rig.play(0.6, EAST);
  expect(rig.shown.hint.id).toBe('cannon');
});

test('Sold Out counts up, and counts the house', () => {
  const rig = watch(stage({ mode: 'sold-out', isInvulnerable: true }));
  rig.cheat('crowd', 70);
  rig.play(2);
  expect(rig.shown.act).toMatchObject({ name: 'Sold Out', clock: '0:02', house: 70 });
});

test("a slide's loop replaces the footsteps and ends with it; a bounce and an Ovation are heard", async () => {
  const show = await Show.open();
  const { slide, bounce } = content.config.cues.tricks;
  show.play(20, { ...EAST, slideHeld: true });
  expect([show.player.sounding(slide).length, show.player.startsOf('step').length]).toEqual([1, 0]);
  show.play(60);
  expect(show.player.sounding(slide)).toEqual([]);
  Object.assign(show.world.players[0].motor, { x: 0, z: 0 });
  carpet(show.world, 1);
  dropFrom(show.world, 2);
  gainApplause(show.world, show.world.players[0], FULL_APPLAUSE);
  show.play(30);
  for (const sound of [bounce, 'ovation']) expect(show.player.startsOf(sound), sound).toHaveLength(1);
});

test('claps sparkle over the crowd all through an Ovation', () => {
  const spritesShown = (reach) => {
    const world = stage();
    carpet(world, reach);
    teleport(world, 0, -8);
    const { effects, run } = watchEffects(world, { skipCeremonies: true });
    gainApplause(world, world.players[0], FULL_APPLAUSE);
    run(250);
    return effects.sprites.batch.count;
  };
  expect(spritesShown(3)).toBeGreaterThan(spritesShown(-1) + 10);
});

test("a cannon's arc is drawn from the barrel, and not in flight", () => {
  const { effects, run } = watchEffects(stageLauncher('human-cannon'));
  run(60, EAST);
  expect(effects.strokes.batch.count).toBeGreaterThan(10);
  run(5, { jumpPressed: true });
  expect(effects.strokes.batch.count).toBe(0);
});
