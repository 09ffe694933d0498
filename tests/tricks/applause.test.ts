import { describe, expect, test } from 'vitest';
import { PickupKind } from '../../src/sim/ecs/components';
import { dropPickup } from '../../src/sim/rules/drops';
import { spawnReward } from '../../src/sim/rules/rewards';
import { FULL_APPLAUSE } from '../../src/sim/state/tricks';
import { applaud, gainApplause } from '../../src/sim/tricks/applause';
import { attack, brainWith, fieldsOf, kill, ring, rulebookWith, set } from '../support/rulebook';
import { cheat, dummy, only, play, playSeconds, playWhile, put, stage, sum, teleport } from '../support/stage';
import { dropFrom, TRICKS } from './support';

const tricksIn = (events) => fieldsOf(events, 'trick', 'trick');

describe('Applause', () => {
  test('pays less for a trick that is repeated, and in full again after a rest', () => {
    const world = stage();
    const earn = () => {
      world.players[0].tricks.applause = 0;
      applaud(world, world.players[0], 'bounce');
      return world.players[0].tricks.applause;
    };
    const [first, second] = [earn(), earn()];
    expect(first).toBe(TRICKS.tricks.bounce.applause);
    expect(second).toBeLessThan(first);
    playSeconds(world, TRICKS.freshenSeconds / 2);
    expect(earn()).toBe(first);
  });

  test('drains in safety, and not with an enemy near', () => {
    const leftWith = (distance) => {
      const world = stage();
      dummy(world, distance, 0);
      gainApplause(world, world.players[0], 50);
      playSeconds(world, TRICKS.drainAfterSeconds + 4);
      return world.players[0].tricks.applause;
    };
    expect(leftWith(3)).toBe(50);
    expect(leftWith(30)).toBeCloseTo(50 - 4 * TRICKS.drainPerSecond, -0.5);
  });

  test.each([
    ['at the last moment is a close call', 6, ['close-call']],
    ['in good time is not', 40, []],
    ['too late is not', -1, []],
  ])('stepping off a mark %s', (_, ticksToSpare, tricks) => {
    const world = stage();
    dummy(world, 0, 9, 'heckler');
    playWhile(world, () => world.members.Mark.length === 0);
    const [mark] = world.members.Mark;
    const events = play(world, world.components.Mark.windupTicks[mark] - ticksToSpare);
    teleport(world, 30, -30);
    expect(tricksIn([...events, ...playSeconds(world, 1.2)])).toEqual(tricks);
  });

  test.each([
    [6, ['air-kill']],
    [0, []],
  ])('a kill from %i u up earns %j', (height, tricks) => {
    const world = stage();
    dropFrom(world, height);
    kill(world, put(world, 'spectator', 9, 0));
    expect(tricksIn(play(world, 1))).toEqual(tricks);
  });

  test.each([
    [TRICKS.holdCrowdCount, ['crowd-hold']],
    [1, []],
  ])('a hold finished among %i earns %j', (count, tricks) => {
    const world = stage();
    for (let i = 0; i < count; i++) dummy(world, i - 3, -4);
    spawnReward(world, 'ticket-stack', { x: 0, y: 0, z: 1.8 }, 0);
    expect(tricksIn(playSeconds(world, 1.5, { interactHeld: true }))).toEqual(tricks);
  });
});

describe('a Standing Ovation', () => {
  const { seconds, tickets } = TRICKS.ovation;

  test('stops the crowd, whose touch is harmless, and then lets it go', () => {
    const world = stage();
    const { Body } = world.components;
    const comers = ['spectator', 'aisle-blocker', 'heckler'].map((id, i) => put(world, id, 14, i * 4 - 4));
    put(world, 'spectator', 0.5, 0);
    gainApplause(world, world.players[0], FULL_APPLAUSE);
    const events = playSeconds(world, seconds - 0.1);
    for (const enemy of comers) expect(Body.x[enemy]).toBeCloseTo(14, 0);
    expect([...only(events, 'player-hurt'), ...only(events, 'attack-windup')]).toEqual([]);
    expect(only(playSeconds(world, 1), 'player-hurt')).not.toEqual([]);
    expect(Body.x[comers[0]]).toBeLessThan(12);
  });

  test('rains Tickets and brings every gem, however far', () => {
    const world = stage();
    dropPickup(world, dummy(world, 50, 0), PickupKind.gem, 23);
    gainApplause(world, world.players[0], FULL_APPLAUSE);
    const events = playSeconds(world, seconds + 1);
    expect(world.players[0].progress).toMatchObject({ tickets, xp: 23 });
    expect(only(events, 'ovation')).toHaveLength(1);
    expect(sum(fieldsOf(events, 'tickets-gained', 'tickets'))).toBe(tickets);
  });

  test('earns nothing toward the next one', () => {
    const world = stage();
    gainApplause(world, world.players[0], FULL_APPLAUSE);
    play(world, 1);
    applaud(world, world.players[0], 'cannon');
    expect(world.players[0].tricks.applause).toBe(0);
  });

  test('does not stop a Headliner', () => {
    const world = stage({ isInvulnerable: true });
    cheat(world, 'headliner');
    const star = world.state.act.headlinerEntity;
    playWhile(world, () => world.members.Mark.length === 0);
    gainApplause(world, world.players[0], FULL_APPLAUSE);
    const landed = only(playSeconds(world, seconds), 'attack-landed');
    expect(landed).not.toEqual([]);
    expect(world.state.act.headlinerEntity).toBe(star);
  });
});

test('leaving the mark of a pool at the last moment is applauded at once, not when the pool dries', () => {
  const brain = brainWith(attack({ activeSeconds: 0.1, lingerSeconds: 10 }));
  const world = ring({ content: rulebookWith({ 'enemies/heckler.json': set({ brain }) }) });
  dummy(world, 0, 5, 'heckler');
  playWhile(world, () => world.members.Mark.length === 0);
  playSeconds(world, 0.9);
  teleport(world, 30, -30);
  expect(tricksIn(playSeconds(world, 0.3))).toEqual(['close-call']);
});
