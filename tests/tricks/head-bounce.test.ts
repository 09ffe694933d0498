import { expect, test } from 'vitest';
import { ticksOf } from '../../src/core/time';
import { dummy, only, playSeconds, playWhile, put, stage } from '../support/stage';
import { carpet, dropFrom, EAST, TRICKS } from './support';

const HELD = { jumpHeld: true };

test.each(['spectator', 'aisle-blocker'])('landing on a %s hurts it and not the Performer', (id) => {
  const world = stage();
  const enemy = dummy(world, 0, 0, id);
  dropFrom(world, 5);
  const events = playWhile(world, () => world.players[0].tally.tricks.headBounces === 0);
  expect(world.players[0].motor.velocityY).toBeGreaterThan(0);
  expect(world.components.Enemy.health[enemy]).toBeLessThan(1e6);
  expect(only([...events, ...playSeconds(world, 0.3)], 'player-hurt')).toEqual([]);
});

test('it kills an ordinary spectator late in an Act as it does at the start', () => {
  const world = stage();
  world.state.act.ticks = ticksOf(400);
  const enemy = put(world, 'spectator', 0, 0, { speed: 0 });
  expect(world.components.Enemy.health[enemy]).toBeGreaterThan(world.content.strikes.get(TRICKS.bounce.strike).damage);
  dropFrom(world, 3);
  playSeconds(world, 0.5);
  expect(world.players[0].tally.kills).toBe(1);
});

test('each bounce of a chain is lower, and a spent one drops the Performer into the crowd', () => {
  const world = stage();
  const { motor } = world.players[0];
  const bodies = carpet(world);
  dropFrom(world, 3);
  const peaks = [];
  const events = playWhile(
    world,
    () => !motor.isGrounded,
    HELD,
    () => {
      if (motor.headBounces > 0) peaks[motor.headBounces - 1] = Math.max(peaks[motor.headBounces - 1] ?? 0, motor.y);
    },
  );
  expect(peaks).toHaveLength(TRICKS.bounce.count);
  for (let i = 1; i < peaks.length; i++) expect(peaks[i]).toBeLessThan(peaks[i - 1] - 0.2);
  expect(world.members.Enemy).toHaveLength(bodies.length);
  expect(only(events, 'player-hurt')).toHaveLength(1);
});

test('with Jump mashed and jumps to spare, every chain over a crush still ends in a hurt', () => {
  const world = stage();
  world.players[0].stats = { ...world.players[0].stats, extraJumps: 2 };
  for (let i = 0; i < 60; i++) put(world, 'spectator', (i % 8) - 4, Math.floor(i / 8) - 4, { health: 1e9 });
  const events = playSeconds(world, 20, { ...HELD, jumpPressed: true });
  const spentChains = only(events, 'player-bounced').filter(({ isLastOfChain }) => isLastOfChain).length;
  expect(spentChains).toBeGreaterThanOrEqual(3);
  expect(only(events, 'player-hurt').length).toBeGreaterThanOrEqual(spentChains);
});

test('walking into somebody is no bounce', () => {
  const world = stage();
  dummy(world, 2, 0);
  expect(only(playSeconds(world, 1, EAST), 'player-bounced')).toEqual([]);
});
