import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { lerp } from '../../src/core/maths';
import { createCommand } from '../../src/sim/command';
import { viewRun } from '../../src/sim/read';
import { placeOf } from '../../src/sim/rules/bodies';
import { openDoors } from '../../src/sim/run/doors';
import { step } from '../../src/sim/step';
import { put, stage, teleport } from '../support/stage';

/** Four seconds from inside a closing ring, five bodies deep, that cannot be killed. */
function escape(botName) {
  const world = stage();
  for (let radius = 3; radius < 8; radius++) {
    for (let angle = 0; angle < 2 * Math.PI; angle += 1 / radius) {
      put(world, 'spectator', radius * Math.sin(angle), radius * Math.cos(angle), { health: 1e6 });
    }
  }
  const bot = createBot(botName, 'ring');
  const command = createCommand();
  for (let tick = 0; tick < 240; tick++) {
    bot.decide(viewRun(world), command);
    step(world, [command]);
  }
  return world.players[0].tally;
}

test('the expert gets out of a crush by tricks, with less hurt than the novice, who knows none', () => {
  const [expert, novice] = ['expert', 'novice'].map(escape);
  expect(expert.tricks.slides + expert.tricks.headBounces).toBeGreaterThan(0);
  expect(novice.tricks.slides + novice.tricks.headBounces).toBe(0);
  expect(expert.damageTaken).toBeLessThan(novice.damageTaken / 2);
});

test('the expert stays on the floor in the crush at a door, and leaves by it', () => {
  const world = stage({ isInvulnerable: true, hasUsualBills: true });
  openDoors(world, { x: 0, y: 0, z: 10 });
  const [door] = world.state.act.doors;
  const { x, z } = placeOf(world, door);
  teleport(world, x, z + 3);
  for (let radius = 1; radius < 7; radius++) {
    for (let angle = 0; angle < 2 * Math.PI; angle += 1 / radius) {
      put(world, 'spectator', x + radius * Math.sin(angle), z + 3 + radius * Math.cos(angle), { health: 1e6 });
    }
  }
  const bot = createBot('expert', 'door');
  bot.memory.errand = door;
  const command = createCommand();
  let highest = 0;
  while (world.state.phase === 'playing' && world.state.tick < 240) {
    bot.decide(viewRun(world), command);
    step(world, [command]);
    highest = Math.max(highest, world.players[0].motor.y);
  }
  expect([world.state.phase, highest]).toEqual(['intermission', 0]);
});

test('the expert does not stop between two doors, where the other has the prompt', () => {
  const world = stage({ isInvulnerable: true, hasUsualBills: false });
  openDoors(world, { x: 0, y: 0, z: 10 });
  expect(world.state.act.doors).toHaveLength(3);
  const [wanted, other] = world.state.act.doors;
  const [to, from] = [wanted, other].map((door) => placeOf(world, door));
  teleport(world, lerp(from.x, to.x, 0.42), lerp(from.z, to.z, 0.42));
  const bot = createBot('expert', 'door');
  bot.memory.errand = wanted;
  playUntil(world, [bot], 240);
  expect(world.state.act.index).toBe(1);
});
