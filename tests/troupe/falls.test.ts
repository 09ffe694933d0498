import { expect, test } from 'vitest';
import { ticksOf } from '../../src/core/time';
import { PickupKind } from '../../src/sim/ecs/components';
import { isCarried } from '../../src/sim/rules/loads';
import { endAct } from '../../src/sim/run/act-change';
import { FULL_APPLAUSE } from '../../src/sim/state/tricks';
import { isOvation } from '../../src/sim/tricks/applause';
import { arm, knockOut, ownersOf, party, playEach } from '../support/party';
import { distanceTo, dropAt, RULEBOOK } from '../support/rulebook';
import { dummy, only } from '../support/stage';

const { fall: FALL } = RULEBOOK.config.troupe;
const apart = ({ players: [a, b] }) => Math.hypot(a.motor.x - b.motor.x, a.motor.z - b.motor.z);

function withFallen(places = [0, 8], options = {}) {
  const world = party(places, { isInvulnerable: true, ...options });
  world.players[1].health = 0;
  playEach(world, 1);
  return { world, fallen: world.players[1] };
}

/** The rescuers keep at the fallen player's side. */
function ticksToFree(world, fallen, rescuers = [0], command = {}) {
  let ticks = 0;
  for (; fallen.isDown && ticks < 1000; ticks++) {
    for (const seat of rescuers) Object.assign(world.players[seat].motor, { x: fallen.motor.x - 2, z: fallen.motor.z });
    playEach(world, 1, [command]);
  }
  return ticks;
}

test('the crowd carries a fallen player away from their partner, but only so far', () => {
  const { world, fallen } = withFallen();
  const bystander = dummy(world, 10, 2);
  playEach(world, 120);
  const { bearers } = fallen.troupe.fall;
  expect([bearers.length, bearers.includes(bystander)]).toEqual([FALL.bearers, true]);
  expect(bearers.every((body) => isCarried(world, body) && distanceTo(world, body, fallen.motor) < 1.3)).toBe(true);
  expect(apart(world)).toBeGreaterThan(13);
  playEach(world, 900);
  expect([fallen.isDown, apart(world) < FALL.farthest + 4]).toEqual([true, true]);
});

test('a struggle slows and turns the bearers, and cannot turn them round', () => {
  const [limp, back, aside] = [{}, { moveX: -127 }, { moveZ: 127 }].map((struggle) => {
    const { world, fallen } = withFallen();
    playEach(world, 90, [{}, struggle]);
    return fallen.motor;
  });
  expect([back.x > 8, back.x < limp.x - 2, aside.z > limp.z + 2]).toEqual([true, true, true]);
});

test('the fallen do not fire, gather, jump or heal', () => {
  const { world, fallen } = withFallen([-30, 0], { stats: { regeneration: 5 } });
  arm(world, fallen, 'spotlight-bolt');
  dummy(world, 0, 10);
  dropAt(world, 1, 0, PickupKind.gem, 9);
  expect(playEach(world, 60, [{}, { jumpPressed: true }])).toEqual([]);
  expect(fallen).toMatchObject({ health: 0, motor: { y: 0 }, progress: { xp: 0 } });
});

test('a partner in the ring frees them: slower for each fall, and faster with help', () => {
  const { world, fallen } = withFallen([0, 8, -30]);
  const first = ticksToFree(world, fallen);
  expect(fallen).toMatchObject({ health: 100 * FALL.healthShare, troupe: { fall: null } });
  expect(world.members.Enemy.some((enemy) => isCarried(world, enemy))).toBe(false);
  fallen.health = 0;
  playEach(world, 1);
  const second = ticksToFree(world, fallen, [0, 2]);
  expect(first).toBeCloseTo(ticksOf(FALL.freeingSeconds), -0.5);
  expect(second).toBeCloseTo(ticksOf(FALL.freeingSeconds + FALL.secondsPerFall) / 2, -0.5);
  expect(world.players.map(({ troupe }) => troupe.partnersFreed)).toEqual([2, 0, 1]);
});

test('a partner on top of a heap is freeing them too, and loses nothing by stepping out', () => {
  const { world, fallen } = withFallen([0, 2]);
  Object.assign(world.players[0].motor, { y: 7, isGrounded: false });
  playEach(world, 10);
  const { freedShare } = fallen.troupe.fall;
  world.players[0].motor.x = -20;
  playEach(world, 60);
  expect([freedShare > 0, fallen.troupe.fall.freedShare]).toEqual([true, freedShare]);
});

test('weapons pass the bearers by, and bearers hurt nobody', () => {
  const world = party([0, 4.5]);
  knockOut(world, 1);
  playEach(world, 60);
  arm(world, world.players[0], 'spotlight-bolt');
  const events = playEach(world, 40, [{ moveX: 127 }]);
  expect([only(events, 'enemy-hit'), ownersOf(events, 'player-hurt')]).toEqual([[], []]);
});

test('the end of the Act frees them too', () => {
  const { world, fallen } = withFallen();
  playEach(world, 60);
  endAct(world);
  expect(fallen).toMatchObject({ isDown: false, health: 100 * FALL.healthShare, troupe: { fall: null } });
});

test('a fall in an Ovation does not leave the crowd clapping for ever', () => {
  const world = party([0, 30]);
  for (const { tricks } of world.players) tricks.applause = FULL_APPLAUSE;
  playEach(world, 10);
  knockOut(world, 1);
  playEach(world, 300);
  expect(isOvation(world)).toBe(false);
});
