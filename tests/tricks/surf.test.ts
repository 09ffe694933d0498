import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createMotor } from '../../src/sim/motor/motor';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { fieldsOf, hitsOf, placeOf, retuned, ring, RULEBOOK, SURF } from '../support/rulebook';
import { dummy, only, play, playSeconds, playWhile, raise, teleport } from '../support/stage';
import { throughJson } from '../support/through-json';
import { dropFrom, EAST, fillWithDummies, speedOf } from './support';

const SLIDE = { ...EAST, slideHeld: true };
const CRUISE = RULEBOOK.config.movement.speed * SURF.speedMultiplier;
const HEAD_HEIGHT = RULEBOOK.enemies.get('spectator').height;

const isSurfing = (world) => world.players[0].motor.isSurfing;
const endingsOf = (events) => fieldsOf(events, 'surf-ended', 'how');

/** A standing crowd from 3 u east of the Performer up to `farX`. */
function beforeCrowd(farX = 55, options = {}) {
  const world = ring({ stats: { maxHealth: 1e4 }, ...options });
  fillWithDummies(world, [3, -1.8, farX, 1.8]);
  return world;
}

function surfing(farX?, options?) {
  const world = beforeCrowd(farX, options);
  playWhile(world, () => !isSurfing(world), SLIDE);
  return world;
}

describe('a surf starts', () => {
  test('with a slide into a crowd, and rides its heads faster than a run, untouched', () => {
    const world = beforeCrowd();
    const events = playSeconds(world, 1.5, SLIDE);
    const [{ motor, tally }] = world.players;
    expect([only(events, 'surf-started').length, tally.tricks.surfs, motor.isSurfing]).toEqual([1, 1, true]);
    expect(Math.abs(motor.y - HEAD_HEIGHT)).toBeLessThan(0.2);
    expect(motor.x).toBeGreaterThan(1.5 * CRUISE * 0.9);
    expect([...only(events, 'player-hurt'), ...only(events, 'player-bowled')]).toEqual([]);
  });

  test.each([
    [SLIDE, 'surf-started', 'player-bounced'],
    [EAST, 'player-bounced', 'surf-started'],
  ])('from above only with Slide held: %j gives %s', (command, wanted, other) => {
    const world = beforeCrowd(20);
    teleport(world, 5, 0);
    dropFrom(world, 4);
    const events = playSeconds(world, 0.6, command);
    expect([only(events, wanted).length, only(events, other).length]).toEqual([1, 0]);
  });

  test('not on too few, who are bowled over', () => {
    const world = ring();
    for (let i = 1; i < SURF.leastBodies; i++) dummy(world, 3, i - 1.5);
    const events = playSeconds(world, 0.5, SLIDE);
    expect(only(events, 'surf-started')).toEqual([]);
    expect(fieldsOf(events, 'player-bowled', 'bodies')).toEqual([SURF.leastBodies - 1]);
  });

  test('not on heavies', () => {
    const world = ring();
    for (const z of [-1.6, 0, 1.6]) for (const x of [3, 4.6]) dummy(world, x, z, 'aisle-blocker');
    expect(only(playSeconds(world, 0.6, SLIDE), 'surf-started')).toEqual([]);
  });

  test('not on a crowd behind a wall', () => {
    const world = ring({ arena: raise(createFlatArena(60), [4, -10, 6, 10], 3) });
    fillWithDummies(world, [6.5, -1.8, 9, 1.8]);
    teleport(world, 3.4, -3);
    expect(only(playSeconds(world, 0.5, { moveX: 30, moveZ: 120, slideHeld: true }), 'surf-started')).toEqual([]);
  });
});

test('it is faster where the heads fall away, and slower where they rise', () => {
  const speedOver = (slope) => {
    const world = ring({ arena: raise(createFlatArena(60), [-10, -10, 30, 10], 16, slope) });
    fillWithDummies(world, [1, -1.8, 25, 1.8]);
    Object.assign(world.players[0].motor, createMotor(0, world.terrain.heightAt(0, 0), 0));
    playSeconds(world, 1, SLIDE);
    expect(isSurfing(world)).toBe(true);
    return speedOf(world);
  };
  const level = speedOver(0);
  expect(speedOver(-0.375)).toBeGreaterThan(level + 3);
  expect(speedOver(0.375)).toBeLessThan(level - 0.5);
});

test('the fastest of Performers still surfs faster than they run', () => {
  const world = surfing(55, { stats: { speed: 300 } });
  play(world, 20, SLIDE);
  expect(speedOf(world)).toBeGreaterThan(4 * RULEBOOK.config.movement.speed);
});

describe('it ends', () => {
  test('as hands hurt and then drag the Performer in, who must stand a while before the next', () => {
    const world = surfing();
    const [{ tricks, tally }] = world.players;
    const { tick } = world.state;
    const events = playWhile(world, () => isSurfing(world), SLIDE);
    expect(endingsOf(events)).toEqual(['dragged']);
    expect(tally.tricks.longestSurfSeconds).toBeCloseTo(SURF.seconds, 1);
    expect((only(events, 'player-hurt')[0].tick - tick) / 60).toBeCloseTo(SURF.seconds * SURF.pinchGrip, 1);
    expect(speedOf(world)).toBeLessThan(3);

    const after = playSeconds(world, SURF.releaseSeconds * (1 - SURF.entryGrip), { moveX: -127, slideHeld: true });
    expect([...only(after, 'surf-started'), ...only(after, 'player-bounced')]).toEqual([]);
    playSeconds(world, SURF.releaseSeconds);
    expect(tricks.grip).toBe(0);
  });

  test('with a jump, which keeps the speed and goes higher than one from the floor', () => {
    const world = surfing();
    playSeconds(world, 0.5, SLIDE);
    const { motor } = world.players[0];
    const speed = speedOf(world);
    const events = play(world, 1, { ...SLIDE, jumpPressed: true, jumpHeld: true });
    const fromY = motor.y;
    expect([endingsOf(events), only(events, 'player-jumped').length]).toEqual([['jumped'], 1]);
    playWhile(world, () => motor.velocityY > 0, { ...EAST, jumpHeld: true });
    expect(motor.y - fromY).toBeCloseTo(SURF.jumpHeight, 1);
    expect(speedOf(world)).toBeGreaterThan(speed - 1.5);
  });

  test('when Slide is let go', () => {
    const world = surfing();
    playSeconds(world, 0.5, SLIDE);
    expect(endingsOf(play(world, 1, EAST))).toEqual(['left']);
  });

  test('where the heads do, but glides over a short gap', () => {
    const world = surfing(10);
    fillWithDummies(world, [14.5, -1.8, 20, 1.8]);
    expect(endingsOf(playWhile(world, () => isSurfing(world), SLIDE))).toEqual(['left']);
    expect(world.players[0].motor.x).toBeGreaterThan(20);
    expect(world.players[0].motor.x).toBeLessThan(21 + CRUISE * SURF.glideSeconds);
  });

  test.each([
    ['a wall', () => raise(createFlatArena(60), [20, -10, 22, 10], 6)],
    ['the barrier', () => createFlatArena(20)],
  ])('at %s, at any speed', (_, arenaOf) => {
    for (const speed of [0, 1000]) {
      const world = surfing(19, { arena: arenaOf(), stats: { speed } });
      expect(endingsOf(playWhile(world, () => isSurfing(world), SLIDE))).toEqual(['dragged']);
      expect(world.players[0].motor.x).toBeGreaterThan(19);
      expect(world.players[0].motor.x).toBeLessThan(20);
    }
  });

  test('on a trapeze that is caught from the heads', () => {
    const launcherSpots = [{ launcher: 'trapeze', x: 15, y: 0, z: 0, heading: 0 }];
    const content = retuned(RULEBOOK, { movement: { height: 2.5 } });
    const world = surfing(30, { content, arena: { ...createFlatArena(60), launcherSpots } });
    const events = playWhile(world, () => isSurfing(world), SLIDE);
    expect([only(events, 'player-launched').length, endingsOf(events)]).toEqual([1, ['left']]);
    expect(world.players[0].tally.tricks.longestSurfSeconds).toBeGreaterThan(0.5);
  });
});

test('weapons spare the bearers ahead, and the wake strikes behind', () => {
  const world = surfing(40, { weapons: ['fire-hoop'] });
  const { motor } = world.players[0];
  const leads = [];
  const events = playSeconds(world, 2, SLIDE, () => {
    for (const [enemy] of hitsOf(world.events)) leads.push(placeOf(world, enemy).x - motor.x);
  });
  expect(leads.length).toBeGreaterThan(20);
  expect(Math.max(...leads)).toBeLessThan(0);
  expect(Object.keys(world.players[0].tally.damageByWeapon)).toContain(SURF.strike);
  expect(fieldsOf(events, 'trick', 'trick')).toEqual(Array(6).fill('surf'));
});

test('it rides on alike from a snapshot', () => {
  const world = surfing(30, { weapons: ['fire-hoop'] });
  playSeconds(world, 0.5, SLIDE);
  const copy = restoreWorld(world.content, throughJson(takeSnapshot(world)));
  for (const each of [world, copy]) playSeconds(each, 2, SLIDE);
  expect(hashWorld(copy)).toBe(hashWorld(world));
});
