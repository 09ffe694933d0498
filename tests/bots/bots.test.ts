import { expect, it } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { ticksOf } from '../../src/core/time';
import { createFlatArena } from '../../src/sim/arena/arena';
import { PickupKind } from '../../src/sim/ecs/components';
import { startRun } from '../../src/sim/headless';
import { dropPickup } from '../../src/sim/rules/drops';
import { spawnReward } from '../../src/sim/rules/rewards';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { SHIPPED } from '../support/content';
import { retuned } from '../support/rulebook';
import { dummy, put, QUIET, raise, setupOf, stage } from '../support/stage';

function playFor(world, name, seconds) {
  playUntil(world, [createBot(name, 'test')], world.state.tick + ticksOf(seconds));
  return world;
}

it('the idle bot never moves, and dies in the first Act', () => {
  const { state, players } = playFor(startRun(SHIPPED, setupOf({ seed: '1' })), 'idle', 420);
  expect(state).toMatchObject({ phase: 'defeat', act: { index: 0 } });
  expect(players[0].motor).toMatchObject({ x: 0, z: 0 });
});

it.each(['novice', 'expert'])('the %s outruns a pursuer that catches the idle bot', (name) => {
  const chased = (bot) => {
    const world = stage();
    put(world, 'spectator', 0, 6);
    return playFor(world, bot, 20).players[0].tally.damageTaken;
  };
  expect(chased('idle')).toBeGreaterThan(0);
  expect(chased(name)).toBe(0);
});

it.each(['novice', 'expert'])('the %s fetches a gem in view that lies beyond the magnet', (name) => {
  const world = stage();
  const source = dummy(world, 0, 15);
  dropPickup(world, source, PickupKind.gem, 23);
  world.entities.removeLater(source);
  expect(playFor(world, name, 5).players[0].progress.xp).toBe(23);
});

it('the expert steps out of marks', () => {
  const pelted = (bot) => {
    const world = stage();
    put(world, 'heckler', 0, 8, { speed: 0 });
    return playFor(world, bot, 15).players[0].tally.damageTaken;
  };
  expect(pelted('idle')).toBeGreaterThan(0);
  expect(pelted('expert')).toBe(0);
});

it('the expert goes round by the ramp to a chest, and leaves one that it cannot pay for', () => {
  const arena = raise(raise(createFlatArena(60), [10, -8, 26, 8], 3), [26, -4, 34, 4], 3, -3 / 8);
  const world = stage({ arena });
  spawnReward(world, 'open-chest', { x: 15, y: 3, z: 0 }, 0);
  const dear = spawnReward(world, 'premium-chest', { x: -6, y: 0, z: 0 }, 0);
  playFor(world, 'expert', 15);
  expect(world.players[0].build.items).toHaveLength(1);
  expect(world.components.Interactable.spentTick[dear]).toBe(-1);
});

it('the expert takes the stronger of two like cards, wherever it lies', () => {
  for (const rarities of [
    ['common', 'epic'],
    ['epic', 'common'],
  ] as const) {
    const world = stage({ weapons: ['juggling-ball'] });
    world.state.phase = 'level-up';
    world.players[0].progress.offer = rarities.map((rarity) => ({ type: 'upgrade', id: 'lead-filling', rarity }));
    playFor(world, 'expert', 0.1);
    expect(world.players[0].build.weapons[0].upgrades).toEqual([{ id: 'lead-filling', rarity: 'epic' }]);
  }
});

it.each(['novice', 'expert'] as const)('a new %s with the memory of an old one plays on alike', (name) => {
  const world = startRun(SHIPPED, setupOf());
  const bot = createBot(name, 'test');
  playUntil(world, [bot], 603);
  const copy = restoreWorld(SHIPPED, takeSnapshot(world));
  playUntil(copy, [createBot(name, 'test', structuredClone(bot.memory))], 1200);
  playUntil(world, [bot], 1200);
  expect(hashWorld(copy)).toBe(hashWorld(world));
});

it('the circler runs the same laps whatever is in its way, and never jumps or slides', () => {
  const lapsOf = (hasCrowd) => {
    const world = stage({ isInvulnerable: true, content: retuned(QUIET, { crowd: { slowPerBody: 0 } }) });
    const lapRadius = world.terrain.arena.ringRadius * 0.9;
    if (hasCrowd) for (let i = 0; i < 12; i++) dummy(world, lapRadius * Math.sin(i), lapRadius * Math.cos(i));
    const path = [];
    playUntil(world, [createBot('circler', 'test')], ticksOf(25), ({ players: [{ motor }] }) =>
      path.push({ ...motor }),
    );
    const settled = path.slice(ticksOf(8));
    expect(
      settled.filter(({ x, y, z, isSliding }) => Math.abs(Math.hypot(x, z) - lapRadius) > 1.5 || y > 0 || isSliding),
    ).toEqual([]);
    expect(new Set(settled.map(({ x, z }) => `${x > 0} ${z > 0}`)).size).toBe(4);
    return path;
  };
  expect(lapsOf(true)).toEqual(lapsOf(false));
});

it('the expert jumps a ledge that stops it', () => {
  const world = stage({ arena: raise(createFlatArena(60), [-40, 4, 40, 40], 1.5) });
  const source = dummy(world, 0, 15);
  dropPickup(world, source, PickupKind.gem, 23);
  world.entities.removeLater(source);
  expect(playFor(world, 'expert', 6).players[0].progress.xp).toBe(23);
});
