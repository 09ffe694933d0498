import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { touchPlayer } from '../../src/sim/player/health';
import { crowdSpeedShare } from '../../src/sim/player/move-player';
import { hurtPlayer } from '../../src/sim/rules/health';
import { SHIPPED } from '../support/content';
import { blow, fieldsOf, retuned, ring, RULEBOOK, ticksOfEvents } from '../support/rulebook';
import { cheat, dummy, only, play, playSeconds, put, raise, teleport } from '../support/stage';

describe('touch', () => {
  test.each([
    [1, 8],
    [2, 8.8],
    [6, 12],
    [11, 16],
    [14, 16],
  ])('%d spectators deal %d', (count, damage) => {
    const world = ring();
    for (let i = 0; i < count; i++) dummy(world, 0.5 * Math.sin(i), 0.5 * Math.cos(i));
    touchPlayer(world, world.players[0]);
    expect(world.players[0].health).toBeCloseTo(100 - damage);
  });

  test.each([
    [0.45, 92],
    [0.55, 100],
  ])('with a reach of 0.5 u, a spectator %d u clear of the Performer leaves %d health', (gap, health) => {
    const world = ring({ content: retuned(RULEBOOK, { combat: { touchReach: 0.5 } }) });
    dummy(world, RULEBOOK.config.movement.radius + RULEBOOK.enemies.get('spectator').radius + gap, 0);
    touchPlayer(world, world.players[0]);
    expect(world.players[0].health).toBe(health);
  });

  test('the strongest toucher sets the damage and takes the blame', () => {
    const world = ring();
    dummy(world, -0.6, 0);
    dummy(world, 1, 0, 'aisle-blocker');
    expect(fieldsOf(play(world, 1), 'player-hurt', 'healthLost')).toEqual([expect.closeTo(22)]);
    expect(world.players[0].tally.lastHurtBy).toEqual({ enemy: 'aisle-blocker', attack: null });
  });

  test('comes again every 0.6 s', () => {
    const world = ring();
    put(world, 'spectator', 0.6, 0);
    expect(ticksOfEvents(playSeconds(world, 2), 'player-hurt')).toEqual([1, 37, 73, 109]);
  });

  test('needs contact: not from beside, below a ledge or under a jump', () => {
    const world = ring({ arena: raise(createFlatArena(60), [10, -4, 20, 4], 3) });
    dummy(world, 0.9, 0);
    dummy(world, 9.5, 0);
    play(world, 5);
    teleport(world, 10.1, 0);
    play(world, 1);
    Object.assign(world.players[0].motor, { x: 0.9, y: 2, isGrounded: false });
    play(world, 3);
    expect(world.players[0].health).toBe(100);
  });

  test('two lethal blows in a tick are one death', () => {
    const world = ring();
    world.players[0].health = 3;
    hurtPlayer(world, world.players[0], 50, { entity: dummy(world, 0.5, 0), enemy: 'spectator', attack: 'First' });
    expect(only(playSeconds(world, 2), 'player-died')).toHaveLength(1);
    expect(world.players[0].health).toBe(0);
    expect(world.players[0].tally).toMatchObject({ damageTaken: 3, lastHurtBy: { attack: 'First' } });
  });
});

describe('bodies in the way', () => {
  test('slow the Performer to 40% at worst', () => {
    const shares = [0, 1, 2, 4, 50].map((bodies) => crowdSpeedShare(bodies, RULEBOOK.config.crowd));
    expect(shares).toEqual([1, 0.85, 0.7, 0.4, 0.4].map((share) => expect.closeTo(share)));
  });

  test('never pin, even in a crush', () => {
    const world = ring({ isInvulnerable: true });
    for (let i = 1; i <= 300; i++)
      put(world, 'spectator', Math.sqrt(i) * 0.6 * Math.sin(i * 2.4), Math.sqrt(i) * 0.6 * Math.cos(i * 2.4));
    playSeconds(world, 1);
    playSeconds(world, 0.25, { moveX: 127 });
    const speeds = [];
    playSeconds(world, 1, { moveX: 127 }, () => speeds.push(world.players[0].motor.velocityX));
    expect(Math.min(...speeds)).toBeGreaterThanOrEqual(3.6 - 1e-6);
    expect(Math.min(...speeds)).toBeLessThan(6);
    expect(world.players[0].motor.x).toBeGreaterThan(3.6);
  });
});

describe('defences', () => {
  test.each([
    [0, 10],
    [100, 5],
    [900, 1],
    [25, 8],
    [-100, 10],
    [200, 10 / 3],
  ])('at armour %d a hit of 10 takes %d', (armour, lost) => {
    const world = ring({ stats: { armour } });
    blow(world, 10);
    expect(world.players[0].health).toBeCloseTo(100 - lost, 9);
  });

  test.each([
    [0, 0],
    [25, 0.25],
    [60, 0.6],
    [500, 0.6],
  ])('dodge %d avoids a share of %d', (dodge, share) => {
    const world = ring({ stats: { dodge, maxHealth: 9900 } });
    for (let i = 0; i < 5000; i++) blow(world);
    expect(Math.abs(1 - world.players[0].tally.damageTaken / 5000 - share)).toBeLessThan(0.02);
  });

  test('regeneration heals each second, up to max health', () => {
    const world = ring({ stats: { regeneration: 2 } });
    world.players[0].health = 90;
    playSeconds(world, 3);
    expect(world.players[0].health).toBeCloseTo(96);
    playSeconds(world, 3);
    expect(world.players[0].health).toBe(100);
  });

  test.each([
    [1, 100, 21 * 0.42],
    [100, 100, 30],
    [100, 300, 90],
  ])('lifesteal %d at max health %d heals %d in 10 s', (lifesteal, maxHealth, healed) => {
    const world = ring({ weapons: ['spotlight-bolt'], stats: { lifesteal, maxHealth: maxHealth - 100 } });
    world.players[0].health = 1;
    dummy(world, 5, 0);
    playSeconds(world, 10);
    expect(world.players[0].health - 1).toBeCloseTo(healed, 1);
  });

  test('lifesteal is not banked for later', () => {
    const world = ring({ weapons: ['spotlight-bolt'], stats: { lifesteal: 100 } });
    dummy(world, 5, 0);
    playSeconds(world, 10);
    cheat(world, 'kill-all');
    world.players[0].health = 1;
    playSeconds(world, 10);
    expect(world.players[0].health).toBeLessThanOrEqual(4);
  });
});

describe('the heaviest blow', () => {
  const capped = (maxBlowShare, stats = {}) =>
    ring({ content: retuned(RULEBOOK, { combat: { maxBlowShare } }), stats });

  test.each([
    [{}, 20, 20],
    [{}, 1e6, 30],
    [{ maxHealth: 100 }, 1e6, 60],
    [{ armour: 100 }, 50, 25],
    [{ armour: 100 }, 100, 30],
  ])('is a share of max health, after armour: with %j a blow of %d takes %d', (stats, damage, lost) => {
    const world = capped(0.3, stats);
    blow(world, damage);
    expect(world.players[0].tally.damageTaken).toBeCloseTo(lost);
  });

  test('as shipped, kills nobody from full health in under three', () => {
    const world = capped(SHIPPED.config.combat.maxBlowShare);
    blow(world, 1e6);
    blow(world, 1e6);
    expect(world.players[0].health).toBeGreaterThan(0);
  });
});
