import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { PickupKind } from '../../src/sim/ecs/components';
import { readPrompt } from '../../src/sim/rewards/interaction';
import { fieldsOf, pickupsOf, putReward, ring, ticksOfEvents } from '../support/rulebook';
import { only, play, playSeconds, raise, sum, teleport, typesOf } from '../support/stage';

const HOLD = { interactHeld: true };
const targetOf = (world) => play(world, 1) && readPrompt(world, world.players[0])?.entity;

describe('choosing what to use', () => {
  test.each([
    [2.2, 0, true],
    [2.3, 0, false],
    [2.3, 50, false],
    [2.2, -5, true],
  ])('at %d u, with %d added to the magnet, is in range: %s', (gap, magnetRadius, isInRange) => {
    const world = ring({ stats: { magnetRadius } });
    const stack = putReward(world, 'ticket-stack', gap);
    expect(targetOf(world)).toBe(isInRange ? stack : undefined);
  });

  test('needs a line of sight', () => {
    const arena = createFlatArena(60);
    arena.props.push({ kind: 'pole', x: 1.2, y: 0, z: 0, radius: 0.6, height: 30 });
    const world = ring({ arena });
    putReward(world, 'ticket-stack', 2);
    expect(targetOf(world)).toBeUndefined();
  });

  test('does not reach up a ledge', () => {
    const world = ring({ arena: raise(createFlatArena(60), [2, -4, 10, 4], 3) });
    putReward(world, 'ticket-stack', 2);
    teleport(world, 1.5, 0);
    expect(targetOf(world)).toBeUndefined();
  });

  test('the door, then a chest, then the rest; the nearest among equals', () => {
    const world = ring();
    for (const [id, gap] of [
      ['snack-box', 1],
      ['ticket-roll', 0.5],
      ['locked-chest', 1.8],
      ['open-chest', 1.5],
      ['stage-door', 2.2],
    ]) {
      const newest = putReward(world, id, gap);
      putReward(world, 'ticket-stack', 1.2, -1);
      expect(targetOf(world)).toBe(newest);
    }
  });

  test('is locked during a hold', () => {
    const world = ring();
    const roll = putReward(world, 'ticket-roll', 2);
    play(world, 10, HOLD);
    putReward(world, 'stage-door', 0.1, -1);
    expect(only(playSeconds(world, 5, HOLD), 'hold-completed')).toMatchObject([{ entity: roll }]);
    expect(world.state.phase).toBe('playing');
  });
});

describe('holding', () => {
  test.each([
    ['ticket-stack', 1],
    ['ticket-roll', 2.5],
    ['ticket-jackpot', 4],
    ['open-chest', 0.5],
    ['locked-chest', 1],
    ['premium-chest', 1.25],
    ['snack-box', 1],
    ['snack-cart', 2.25],
  ])('a %s takes %d s, and works once', (id, seconds) => {
    const world = ring();
    world.players[0].progress.tickets = 1000;
    putReward(world, id);
    expect(ticksOfEvents(playSeconds(world, 5, HOLD), 'hold-completed')).toEqual([seconds * 60]);
    play(world, 2, { choice: 0 });
    expect(playSeconds(world, 5, HOLD)).toEqual([]);
  });

  test('release cancels, and the next hold starts again', () => {
    const world = ring();
    putReward(world, 'ticket-stack');
    play(world, 59, HOLD);
    expect(readPrompt(world, world.players[0]).progress).toBeCloseTo(59 / 60);
    expect(typesOf(play(world, 1))).toEqual(['hold-cancelled']);
    expect(typesOf(play(world, 59, HOLD))).toEqual(['hold-started']);
    expect(world.players[0].progress.tickets).toBe(0);
  });

  test.each([
    [35, 'hold-completed'],
    [36, 'hold-cancelled'],
  ])('%d ticks out of range, twice over, end in %s', (ticks, outcome) => {
    const world = ring();
    putReward(world, 'snack-box');
    const events = [];
    for (const [x, stay] of [
      [0, 20],
      [-9, ticks],
      [0, 20],
      [-9, ticks],
      [0, 20],
    ]) {
      teleport(world, x, 0);
      events.push(...play(world, stay, HOLD));
    }
    expect(typesOf(events)).toEqual(['hold-started', outcome]);
  });

  test('nothing is paid from out of range', () => {
    const world = ring();
    putReward(world, 'ticket-stack');
    play(world, 59, HOLD);
    teleport(world, -9, 0);
    playSeconds(world, 2, HOLD);
    expect(world.players[0].progress.tickets).toBe(0);
  });

  test('a button that is already down starts the hold on arrival', () => {
    const world = ring();
    putReward(world, 'snack-box', 6);
    expect(typesOf(playSeconds(world, 0.6, { ...HOLD, moveX: 127 }))).toEqual(['hold-started']);
  });
});

describe('deposits', () => {
  test('50 pays 13, 13, 12, 12, evenly through the hold', () => {
    const world = ring();
    putReward(world, 'ticket-jackpot');
    const paid = only(playSeconds(world, 4, HOLD), 'hold-instalment');
    expect(paid.map(({ tick, tickets }) => [tick, tickets])).toEqual([
      [60, 13],
      [120, 13],
      [180, 12],
      [240, 12],
    ]);
    expect(world.players[0].progress.tickets).toBe(50);
  });

  test('letting go keeps what was paid, and coming back pays only the rest', () => {
    const world = ring();
    putReward(world, 'ticket-jackpot');
    playSeconds(world, 2.9, HOLD);
    playSeconds(world, 1);
    expect([world.players[0].progress.tickets, readPrompt(world, world.players[0]).progress]).toEqual([26, 0.5]);
    expect(fieldsOf(playSeconds(world, 2, HOLD), 'hold-instalment', 'tickets')).toEqual([12, 12]);
    expect(world.players[0].progress.tickets).toBe(50);
  });
});

test.each([
  ['ticket-stack', [5, 6, 7, 8]],
  ['ticket-roll', [18, 19, 20, 21, 22, 23, 24, 25]],
  ['snack-box', [1]],
  ['snack-cart', [2, 3]],
])('each %s gives one of %j', (id, amounts) => {
  const world = ring({ arena: createFlatArena(20) });
  const held = () => sum([world.players[0].progress.tickets, pickupsOf(world, PickupKind.treat).length]);
  const seen = new Set();
  for (let i = 0; i < amounts.length * 5; i++) {
    const before = held();
    putReward(world, id);
    play(world, 1);
    playSeconds(world, 2.5, HOLD);
    seen.add(held() - before);
  }
  expect(seen).toEqual(new Set(amounts));
});
