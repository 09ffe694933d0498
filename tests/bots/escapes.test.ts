import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { createCommand } from '../../src/sim/command';
import { viewRun } from '../../src/sim/read';
import { step } from '../../src/sim/step';
import { put, stage } from '../support/stage';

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
