import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { readPrompt } from '../../src/sim/rewards/interaction';
import { readActClock } from '../../src/sim/rules/clock';
import { beginAct } from '../../src/sim/run/act-change';
import { hashWorld } from '../../src/sim/snapshot';
import { placeOf, putReward, ring } from '../support/rulebook';
import { cheat, dummy, only, play, playSeconds, put, teleport, typesOf } from '../support/stage';

const HOLD = { interactHeld: true };
const DOOR_TICKS = 90;

function walkUpToDoor(world) {
  cheat(world, 'encore');
  cheat(world, 'defeat-headliner');
  const door = placeOf(world, world.state.act.doors[0]);
  teleport(world, door.x, door.z - 3);
}

/** Stays clear of the Headliner's gems, whose level-ups would interrupt. */
const withoutXp = (options = {}) => ring({ stats: { xpGain: -100, ticketGain: -100 }, ...options });

test('the door needs a hold: standing at it does nothing', () => {
  const world = withoutXp();
  walkUpToDoor(world);
  playSeconds(world, 5);
  play(world, DOOR_TICKS - 1, HOLD);
  expect(world.state.phase).toBe('playing');
  expect(typesOf(play(world, 1, HOLD))).toContain('door-used');
  expect(world.state.phase).toBe('intermission');
});

test('an Intermission clears the stage and keeps the build, level, health and Tickets', () => {
  const world = withoutXp({ weapons: ['knife-fan'], isInvulnerable: true });
  const { state, members } = world;
  cheat(world, 'xp');
  play(world, 1, { choice: 0 });
  for (const name of ['red-nose', 'patter', 'tickets', 'damage']) cheat(world, name);
  walkUpToDoor(world);
  play(world, DOOR_TICKS - 30, HOLD);
  const { x, z } = world.players[0].motor;
  dummy(world, x + 3, z - 3, 'heckler');
  put(world, 'spectator', 40, 40, { health: 1 });
  play(world, 28, HOLD);
  play(world, 1, { ...HOLD, cheats: [{ name: 'kill-all' }] });
  dummy(world, x + 3, z - 3, 'heckler');
  expect(Object.keys(members).filter((name) => members[name].length > 0)).toEqual(
    expect.arrayContaining(['Enemy', 'Brain', 'Projectile', 'Pickup', 'Interactable']),
  );
  const kept = () => [
    world.players[0].build.weapons.map(({ id, upgrades }) => [id, upgrades]),
    world.players[0].build.talents,
    world.players[0].build.items,
    world.players[0].progress.level,
    world.players[0].progress.tickets,
    Math.floor(world.players[0].health),
  ];
  const before = structuredClone(kept());

  play(world, 1, HOLD);
  expect(state.phase).toBe('intermission');
  expect(Object.values(members).flat()).toEqual([]);
  expect(readPrompt(world, world.players[0])).toBeUndefined();

  const arena = createFlatArena(50);
  arena.rewardSpots.push({ reward: 'snack-box', x: 20, y: 0, z: 0, heading: 0, isFallback: false });
  beginAct(world, arena);
  expect(kept()).toEqual(before);
  expect(world.terrain.arena).toBe(arena);
  expect(members.Body).toHaveLength(1);
  expect(world.players[0].motor).toMatchObject({ x: 0, z: 0, previousX: 0, previousZ: 0 });
  expect(readActClock(world)).toMatchObject({ seconds: 0, headlinerAtSeconds: 540, isEncore: false });
});

test('the third door is the Curtain Call', () => {
  const world = withoutXp();
  const events = [];
  for (let act = 0; act < 3; act++) {
    if (act > 0) beginAct(world, createFlatArena(60));
    walkUpToDoor(world);
    events.push(...play(world, DOOR_TICKS, HOLD));
    expect(world.state.phase).toBe(act < 2 ? 'intermission' : 'victory');
  }
  expect(only(events, 'victory')).toHaveLength(1);
  expect(world.state.timeline.filter(({ event }) => event === 'door-used').map(({ act }) => act)).toEqual([1, 2, 3]);
});

describe('death beats whatever else is due in the same tick', () => {
  const lethalTouch = (world) => {
    world.players[0].health = 1;
    dummy(world, world.players[0].motor.x, world.players[0].motor.z - 0.5);
  };

  test('a level-up', () => {
    const world = ring();
    lethalTouch(world);
    expect(typesOf(cheat(world, 'xp'))).toEqual(['player-hurt', 'player-died']);
    expect([world.state.phase, world.players[0].progress.level]).toEqual(['defeat', 1]);
  });

  test.each([
    ['stage-door', DOOR_TICKS],
    ['open-chest', 30],
  ])('the last tick of a hold on the %s', (id, ticks) => {
    const world = ring();
    putReward(world, id);
    play(world, ticks - 1, HOLD);
    lethalTouch(world);
    expect(typesOf(play(world, 1, HOLD))).toEqual(['player-hurt', 'player-died']);
    expect(world.state).toMatchObject({ phase: 'defeat', act: { index: 0 } });
    expect(world.players[0]).toMatchObject({ build: { items: [] } });
    expect(readPrompt(world, world.players[0])).toBeUndefined();
  });

  test('regeneration', () => {
    const world = ring({ stats: { regeneration: 600 } });
    lethalTouch(world);
    play(world, 1);
    expect([world.state.phase, world.players[0].health]).toEqual(['defeat', 0]);
  });

  test.each(['heal', 'red-nose', 'next-act'])('the cheat %s', (name) => {
    const world = ring();
    play(world, 1, { cheats: [{ name: 'damage', amount: 100 }, { name }] });
    expect([world.state.phase, world.players[0].health]).toEqual(['defeat', 0]);
  });
});

test.each([
  ['level-up', (world) => cheat(world, 'xp')],
  ['reward', (world) => putReward(world, 'open-chest') && play(world, 30, HOLD)],
  ['intermission', (world) => cheat(world, 'next-act')],
  ['defeat', (world) => cheat(world, 'damage', 100)],
])('10 s of %s change nothing, whatever is pressed', (phase, enter) => {
  const world = ring({ weapons: ['cannon'] });
  put(world, 'spectator', 20, 0, { health: 1e6 });
  enter(world);
  const hash = hashWorld(world);
  const events = playSeconds(world, 10, { ...HOLD, moveX: 127, aim: 300, jumpPressed: true });
  expect([world.state.phase, hashWorld(world), events]).toEqual([phase, hash, []]);
});

test('an Act cannot begin in the middle of another', () => {
  expect(() => beginAct(ring(), createFlatArena(40))).toThrow(/cannot begin/);
});
