import { expect, test } from 'vitest';
import { Prediction } from '../../src/net/prediction';
import { createCommand, setMove } from '../../src/sim/command';
import { startRun } from '../../src/sim/headless';
import { hashWorld } from '../../src/sim/snapshot';
import { step } from '../../src/sim/step';
import { SHIPPED } from '../support/content';
import { Network, SETUP, startRoom } from './network';

const running = () => {
  const command = createCommand();
  setMove(command, 0, 1);
  return command;
};

test('a key moves the Performer in the same tick, long before the world hears of it', async () => {
  let isPressed = false;
  let view;
  const decide = (run, command) => {
    if (run.player.index === 0) return;
    view = run;
    if (isPressed) Object.assign(command, running());
  };
  const { network, players } = await startRoom(2, { decide }, new Network(75, 0));
  await network.pass(1);
  const { z } = view.player.motor;
  isPressed = true;
  players[1].seat.tick();
  expect(view.player.motor.z).toBeGreaterThan(z);
  await network.pass(0.15);
  expect(players[1].world.players[1].motor.z).toBe(z);
  isPressed = false;
  await network.pass(1);
  expect(view.player.motor.z).toBeCloseTo(players[1].world.players[1].motor.z, 3);
});

test('a correction is spread over ticks, and the world is never touched', () => {
  const world = startRun(SHIPPED, { ...SETUP, performer: 'juggler', partners: [] });
  const prediction = new Prediction(world, 0);
  const ahead = Array.from({ length: 10 }, createCommand);
  const shownX = () => prediction.view.player.motor.x;
  prediction.update(ahead);
  world.players[0].motor.x += 2;
  const strides = Array.from({ length: 40 }, () => {
    const before = shownX();
    step(world, [createCommand()]);
    const hash = hashWorld(world);
    prediction.update(ahead);
    expect(hashWorld(world)).toBe(hash);
    return shownX() - before;
  });
  expect(Math.max(...strides)).toBeLessThan(0.35);
  expect(shownX()).toBeCloseTo(2, 1);
});

test('a jump is heard once, as the key goes down', () => {
  const world = startRun(SHIPPED, { ...SETUP, performer: 'juggler', partners: [] });
  const prediction = new Prediction(world, 0);
  const jump = { ...createCommand(), jumpPressed: true, jumpHeld: true };
  const countJumps = () => world.events.filter(({ type }) => type === 'player-jumped').length;
  prediction.update([createCommand(), jump]);
  prediction.raiseEvents();
  expect(countJumps()).toBe(1);
  const first = world.events.length;
  step(world, [jump]);
  expect(countJumps()).toBe(2);
  prediction.dropConfirmedEvents(first);
  expect(countJumps()).toBe(1);
});

test('the predicted player is a whole player, which follows the real one and can be copied', () => {
  const world = startRun(SHIPPED, { ...SETUP, performer: 'juggler', partners: [] });
  const { player } = new Prediction(world, 0).view;
  world.players[0].health = 7;
  expect({ ...player }).toEqual(world.players[0]);
});
