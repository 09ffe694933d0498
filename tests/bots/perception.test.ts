import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { perceiveCrowd } from '../../src/bots/perception';
import { EXPERT, NOVICE } from '../../src/bots/temperaments';
import { ticksOf } from '../../src/core/time';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createCommand } from '../../src/sim/command';
import { viewRun } from '../../src/sim/read';
import { step } from '../../src/sim/step';
import { ring } from '../support/rulebook';
import { dummy, put, raise } from '../support/stage';

function perceive(x, z, arena = createFlatArena(60)) {
  const world = ring({ arena });
  dummy(world, x, z);
  return perceiveCrowd(viewRun(world));
}

test('a body in the picture is seen where it is', () => {
  expect(perceive(1, 9)).toMatchObject([{ x: 1, z: 9, count: 1, carriers: 1 }]);
});

test.each([
  ['behind the camera', [1, -11], [4, -14], undefined],
  ['off to one side', [11, 1], [14, 4], undefined],
  ['behind a wall', [1, 11], [4, 14], raise(createFlatArena(60), [-10, 6, 10, 8], 9)],
])('one %s is only a dot on the minimap, the same from anywhere in its cell', (_, here, there, arena) => {
  expect(perceive(...here, arena)).toMatchObject([{ count: 1, carriers: 0 }]);
  expect(perceive(...here, arena)[0]).toMatchObject({
    x: perceive(...there, arena)[0].x,
    z: perceive(...there, arena)[0].z,
  });
});

test('one far off is not known at all', () => {
  expect(perceive(0, 25)).toEqual([]);
});

/** A bot's first 40 moves, in a world where something may turn up just before its first look. */
function movesOf(name, surprise = (_world) => {}) {
  const world = ring({ isInvulnerable: true });
  const [bot, command] = [createBot(name, 'test'), createCommand()];
  surprise(world);
  return Array.from({ length: 40 }, () => {
    bot.decide(viewRun(world), command);
    step(world, [command]);
    return [command.moveX, command.moveZ];
  });
}

test.each([
  ['expert', EXPERT],
  ['novice', NOVICE],
])('the %s answers what it sees only after its delay, a quarter of a second at least', (name, { delayTicks }) => {
  const calm = movesOf(name);
  const [x, z] = calm[delayTicks].map((part) => part / 60);
  const startled = movesOf(name, (world) =>
    [0, 0.5, 1].forEach((aside) => put(world, 'spectator', x + aside, z + 1.5)),
  );
  expect(startled.findIndex((move, tick) => String(move) !== String(calm[tick]))).toBe(delayTicks);
  expect(delayTicks).toBeGreaterThanOrEqual(ticksOf(0.25));
});
