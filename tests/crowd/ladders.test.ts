// Hanging prizes. The shipped ones are tried with the shipped crowd and tricks, so that tuning cannot put them out of reach.
import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createCommand, setMove } from '../../src/sim/command';
import { spawnReward } from '../../src/sim/rules/rewards';
import { NEVER } from '../../src/sim/state/build';
import { SHIPPED } from '../support/content';
import { hitsOf, placeOf, retuned, ring, RULEBOOK, TOWERS } from '../support/rulebook';
import { only, play, playSeconds, playWhile, QUIET, raise, stage, teleport } from '../support/stage';
import { dropFrom } from '../tricks/support';
import { throng } from './support';

const ORIGIN = { x: 0, y: 0, z: 0 };
const STURDY = { health: 1e6, maxHealth: 1e6 };
const HANGING = SHIPPED.rewards.list.filter(({ hangHeight }) => hangHeight > 0);
const isTaken = (world, prize) => world.components.Interactable.spentTick[prize] !== NEVER;

function toward({ x, z }) {
  const command = createCommand();
  setMove(command, -x, -z);
  return { ...command, jumpHeld: true };
}

describe.each(HANGING)('$id', ({ id }) => {
  const { towers } = SHIPPED.config.crowd;
  const content = retuned(QUIET, { crowd: { towers } });

  /** A few seconds of trying from the west, once its ladder has risen. `decide` gives each tick's command. */
  function tryFor(decide, hasCrowd = true) {
    const world = stage({ content, isInvulnerable: true });
    const prize = spawnReward(world, id, ORIGIN, 0);
    const { motor, tally } = world.players[0];
    if (hasCrowd) throng(world, [0, -5, 10, 5], STURDY);
    teleport(world, 0.5 - towers.baitRadius, 0);
    playSeconds(world, towers.riseSeconds);
    for (let tick = 0; tick < 5 * 60 && !isTaken(world, prize); tick++) play(world, 1, decide(motor));
    return { isTaken: isTaken(world, prize), ...tally.tricks };
  }

  const isUnder = ({ x, z }, distance) => Math.hypot(x, z) < distance;
  const hop = (motor) => ({ ...toward(motor), jumpPressed: motor.isGrounded && isUnder(motor, 7) });

  test('is reached by surfing up its ladder and jumping', () => {
    const surf = (motor) => ({ ...toward(motor), slideHeld: true, jumpPressed: motor.isSurfing && isUnder(motor, 2) });
    expect(tryFor(surf)).toMatchObject({ isTaken: true, surfs: 1, headBounces: 0 });
  });

  test('is reached by bouncing up it', () => {
    expect(tryFor(hop)).toMatchObject({ isTaken: true, surfs: 0 });
  });

  test('is out of reach of a plain jump', () => {
    expect(tryFor((motor) => ({ ...hop(motor), interactHeld: true }), false).isTaken).toBe(false);
  });
});

describe('a ladder', () => {
  const content = retuned(RULEBOOK, { crowd: { towers: { ...TOWERS, baitRadius: 9 } } });

  function baiting(distance, options = {}) {
    const world = ring({ content, isInvulnerable: true, ...options });
    const prize = spawnReward(world, 'hanging-chest', ORIGIN, 0);
    throng(world, [0, -4, 8, 4], STURDY);
    teleport(world, -distance, 0);
    return { world, prize, events: play(world, 21) };
  }

  test('rises under a prize only with a player near it', () => {
    expect(only(baiting(10).events, 'tower-rising')).toEqual([]);
    expect(only(baiting(8).events, 'tower-rising')).toMatchObject([{ isLadder: true, ...ORIGIN }]);
  });

  test('is spared by weapons while the prize hangs, and then is a tower like any other', () => {
    const { world, prize } = baiting(8, { weapons: ['spotlight-bolt'] });
    expect(hitsOf(playSeconds(world, TOWERS.riseSeconds + TOWERS.standSeconds + 1))).toEqual([]);
    world.components.Interactable.spentTick[prize] = world.state.tick;
    const events = playSeconds(world, TOWERS.standSeconds + 0.1);
    expect(hitsOf(events).length).toBeGreaterThan(0);
    expect(only(events, 'tower-fell')).toHaveLength(1);
  });

  test('breaks up when the player has left', () => {
    const { world } = baiting(8);
    teleport(world, -20, 0);
    const [{ tick }] = world.state.act.towers;
    playWhile(world, () => world.state.act.towers.length > 0);
    expect((world.state.tick - tick) / 60).toBe(TOWERS.ladderSeconds);
    expect(world.members.Enemy.filter((enemy) => world.components.Enemy.towerRow[enemy] > 0)).toEqual([]);
  });
});

test.each([
  ['no button', {}, false],
  ['Interact', { interactHeld: true }, false],
  ['Interact still down from an earlier hold', { interactHeld: true }, true],
])('a prize is taken by reaching it, with %s', (_, command, needsRelease) => {
  const world = ring();
  const prize = spawnReward(world, 'hanging-chest', ORIGIN, 0);
  world.players[0].interaction.needsRelease = needsRelease;
  dropFrom(world, 9);
  play(world, 10, command);
  expect(isTaken(world, prize)).toBe(true);
});

test('nothing hangs above the roof', () => {
  const world = ring({ arena: raise(createFlatArena(60), [10, -10, 30, 10], 18) });
  const prize = spawnReward(world, 'hanging-chest', { x: 20, y: 18, z: 0 }, 0);
  expect(placeOf(world, prize).y).toBe(RULEBOOK.config.tricks.ceilingHeight);
});
