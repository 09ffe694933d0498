import { expect, test } from 'vitest';
import { createRandom, nextChance, nextWhole } from '../../src/core/random';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createCommand } from '../../src/sim/command';
import { setBuild } from '../../src/sim/rules/build';
import { hashWorld } from '../../src/sim/snapshot';
import { step } from '../../src/sim/step';
import { predictMotor } from '../../src/sim/troupe/predict';
import { knockOut, party } from '../support/party';
import { RULEBOOK } from '../support/rulebook';
import { dummy, raise } from '../support/stage';

const AHEAD_TICKS = 12;
const MOVING_RULES = ['wallJump', 'airKick', 'wallRebound', 'floorBounce', 'glide'];

function wander(seed, ticks) {
  const random = createRandom(seed);
  let held = {};
  return Array.from({ length: ticks }, (_, tick) => {
    const axis = () => nextWhole(random, -127, 127);
    if (tick % 20 === 0)
      held = { moveX: axis(), moveZ: axis(), jumpHeld: nextChance(random, 0.6), slideHeld: nextChance(random, 0.3) };
    return { ...createCommand(), ...held, jumpPressed: nextChance(random, 0.04) };
  });
}

/** Each stretch as predicted, and as it then goes. */
function compare(world, commands, isPredictable = () => true) {
  const [, player] = world.players;
  const events = [];
  let compared = 0;
  for (let from = 0; from < commands.length; from += AHEAD_TICKS) {
    const stretch = commands.slice(from, from + AHEAD_TICKS);
    const predicted = predictMotor(world, player, stretch);
    const wasPredictable = isPredictable(player);
    for (const command of stretch) step(world, [createCommand(), command]);
    if (wasPredictable && isPredictable(player)) {
      expect(predicted).toEqual(player.motor);
      compared++;
    }
    events.push(...world.events.splice(0).map(({ type }) => type));
  }
  expect(compared).toBeGreaterThan(0);
  return events;
}

test.each([false, true])('is exact on foot, among walls and ramps (with perks’ moves: %s)', (hasPerks) => {
  const arena = raise(raise(createFlatArena(60), [4, -8, 10, 8], 3), [-14, -6, -4, 6], 0, 0.4);
  const world = party([40, 0], { arena });
  const [, player] = world.players;
  const isMove = ({ rules, triggers }) =>
    triggers.length === 0 && rules.some(({ type }) => MOVING_RULES.includes(type));
  const items = hasPerks ? RULEBOOK.items.list.filter(isMove).map(({ id }) => id) : [];
  setBuild(world, player, { ...player.build, items });
  const events = compare(world, wander('walls', 1200));
  expect(events).toEqual(expect.arrayContaining(['player-jumped', 'player-slid', ...(hasPerks ? ['rule-acted'] : [])]));
});

test.each(['trampoline', 'trapeze', 'cannon'])('is exact with a %s', (type) => {
  const { id } = RULEBOOK.launchers.list.find(({ launch }) => launch.type === type);
  const arena = { ...createFlatArena(60), launcherSpots: [{ launcher: id, x: 7, y: 0, z: 0, heading: 0 }] };
  const world = party([-40, 0], { arena });
  const run = (tick) => ({
    ...createCommand(),
    moveX: 127,
    aim: 256,
    jumpHeld: true,
    jumpPressed: type === 'trapeze' && tick === 25,
  });
  const isOutOfBarrel = ({ tricks: { ride } }) => ride.cannon < 0 || ride.isFlying;
  expect(
    compare(
      world,
      Array.from({ length: 420 }, (_, tick) => run(tick)),
      isOutOfBarrel,
    ),
  ).toContain('player-launched');
});

test('bounces off a head and mounts a crowd, and leaves the world as it was', () => {
  const world = party([-40, 0]);
  const [, player] = world.players;
  for (let i = 0; i < 60; i++) dummy(world, 3 + (i >> 2), (i & 3) - 1.5);
  const before = hashWorld(world);
  const holding = (fields, length) => Array.from({ length }, () => ({ ...createCommand(), ...fields }));
  const falling = { ...player, motor: { ...player.motor, x: 5, y: 2, isGrounded: false } };
  expect(predictMotor(world, falling, holding({}, 18)).headBounces).toBe(1);
  expect(predictMotor(world, player, holding({ moveX: 127, slideHeld: true }, 12)).isSurfing).toBe(true);
  expect([hashWorld(world), world.events]).toEqual([before, world.events.filter(({ owner }) => owner !== 1)]);
});

test('moves nobody who is carried off', () => {
  const world = party([-40, 0]);
  knockOut(world, 1);
  expect(predictMotor(world, world.players[1], wander('down', 12))).toEqual(world.players[1].motor);
});
