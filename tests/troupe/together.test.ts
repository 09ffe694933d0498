// Doors, partner tricks, pings, and bots that use them.
import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { ticksOf } from '../../src/core/time';
import { NO_ENTITY } from '../../src/sim/ecs/components';
import { listDoorBills } from '../../src/sim/rules/bill';
import { openDoors } from '../../src/sim/run/doors';
import { knockOut, ofEach, ownersOf, party, playEach } from '../support/party';
import { fieldsOf, putReward, RULEBOOK } from '../support/rulebook';
import { dummy, only } from '../support/stage';

const { troupe: TROUPE, movement: MOVEMENT } = RULEBOOK.config;
const botsOf = (world) => ofEach(world, ({ index }) => createBot('expert', `bot ${index}`));

describe('the doors', () => {
  function atDoors(count) {
    const world = party([-20, -10, 10, 20].slice(0, count), { hasUsualBills: false });
    world.state.act.headlinerDefeat = { x: 0, y: 0, z: 20, tick: 0 };
    openDoors(world, world.state.act.headlinerDefeat);
    expect(world.state.act.doors).toHaveLength(3);
    return { world, bills: listDoorBills(world) };
  }

  function take(world, seat, door) {
    const { x, z, facingX, facingZ } = world.components.Body;
    const entity = world.state.act.doors[door];
    Object.assign(world.players[seat].motor, {
      x: x[entity] + 2.5 * facingX[entity],
      z: z[entity] + 2.5 * facingZ[entity],
    });
    playEach(world, 1);
    return playEach(world, 90, Object.assign([], { [seat]: { interactHeld: true } }));
  }

  test('take everybody, the fallen too, when the countdown ends', () => {
    const { world, bills } = atDoors(3);
    knockOut(world, 0);
    expect(ownersOf(take(world, 2, 1), 'door-chosen')).toEqual([2]);
    playEach(world, ticksOf(TROUPE.doorSeconds) - 1);
    expect(world.state.phase).toBe('playing');
    playEach(world, 1);
    expect([world.state.phase, world.state.act.bill, world.players[0].isDown]).toEqual([
      'intermission',
      bills[1],
      false,
    ]);
  });

  test.each([
    [[0, 2, 2], 2],
    [[1, 0], 1],
    [[2, 1, 0], 2],
  ])('taken as %j lead at once through door %d', (doors, winner) => {
    const { world, bills } = atDoors(doors.length);
    doors.forEach((door, seat) => take(world, seat, door));
    expect([world.state.phase, world.state.act.bill]).toEqual(['intermission', bills[winner]]);
  });

  test('hurry nobody out of the Headliner’s chest', () => {
    const { world } = atDoors(2);
    world.components.Interactable.isFree[putReward(world, 'open-chest', 30)] = 1;
    take(world, 0, 0);
    playEach(world, ticksOf(TROUPE.doorSeconds));
    expect(ofEach(world, ({ build }) => build.items.length)).toEqual([0, 1]);
  });

  test('are taken by bots, who agree on one and need not free the fallen first', () => {
    const { world } = atDoors(3);
    Object.assign(world.players[2], { health: 0 }).troupe.timesFreed = 99;
    playUntil(world, botsOf(world), ticksOf(12));
    expect(world.state.act.index).toBe(1);
  });
});

describe('a boost', () => {
  function dropOnto(x) {
    const world = party([0, x]);
    const enemy = dummy(world, 3, 0);
    Object.assign(world.players[1].motor, { y: 3, isGrounded: false });
    let highest = 0;
    const events = Array.from({ length: 150 }, () => {
      highest = Math.max(highest, world.players[1].motor.y);
      return playEach(world, 1, [{}, { jumpHeld: true }]);
    }).flat();
    return { events, highest, isHit: world.components.Enemy.health[enemy] < 1e6 };
  }

  test('throws the flyer up, knocks the crowd back, and does not repeat on the way down', () => {
    const { events, highest, isHit } = dropOnto(1);
    expect(only(events, 'partner-trick')).toMatchObject([{ trick: 'boost', owner: 1, partner: 0 }]);
    expect([ownersOf(events, 'trick'), isHit]).toEqual([[1, 0], true]);
    expect(highest).toBeGreaterThan(TROUPE.boost.height + MOVEMENT.height / 2);
  });

  test('needs shoulders underfoot', () => expect(only(dropOnto(-2).events, 'partner-trick')).toEqual([]));
});

describe('a whirl', () => {
  const slide = (moveX) => ({ moveX, slideHeld: true });

  test('swings two who slide into each other back the way they came', () => {
    const world = party([-4, 4]);
    expect(fieldsOf(playEach(world, 14, [slide(127), slide(-127)]), 'partner-trick', 'trick')).toEqual(['whirl']);
    expect(ofEach(world, ({ motor }) => Math.round(motor.velocityX / TROUPE.whirl.speed))).toEqual([-1, 1]);
  });

  test.each([
    ['side by side', [0, 1], [slide(127), slide(127)]],
    ['into one who runs', [-4, 4], [slide(127), { moveX: -127 }]],
  ])('is not a slide %s', (_, places, commands) => {
    expect(only(playEach(party(places), 40, commands), 'partner-trick')).toEqual([]);
  });
});

describe('a ping', () => {
  const EAST = { aim: 256, pingPressed: true };

  test('marks what is looked at, however often it is sent, and then fades', () => {
    const world = party([0, -30]);
    const chest = putReward(world, 'open-chest', 20);
    expect(ownersOf(playEach(world, 20, [EAST]), 'ping')).toEqual([0]);
    expect(world.players[0].troupe.ping.entity).toBe(chest);
    playEach(world, ticksOf(TROUPE.pingSeconds));
    expect(world.players[0].troupe.ping).toBeNull();
  });

  test('at nothing marks the floor ahead, inside the barrier', () => {
    const world = party([55, -30]);
    putReward(world, 'open-chest', 20);
    playEach(world, 1, [EAST]);
    expect(world.players[0].troupe.ping).toMatchObject({ entity: NO_ENTITY, x: expect.closeTo(58, 1) });
  });
});

test('a bot runs down the bearers and frees its partner', () => {
  const world = party([-25, 10]);
  knockOut(world, 1);
  playUntil(world, botsOf(world), ticksOf(15));
  expect([world.players[1].isDown, world.players[0].troupe.partnersFreed]).toEqual([false, 1]);
});
