import { describe, expect, test } from 'vitest';
import { isSteered, steer, SteerRank, stopSteering } from '../../src/sim/rules/steering';
import { contentWithArms, DELIVERIES, order } from '../support/arms';
import { placeOf, ring } from '../support/rulebook';
import { cheat, play, put } from '../support/stage';

/** Lowest first. */
const RANKS = ['formation', 'surge', 'own', 'lure', 'ovation'];
const PAIRS = RANKS.flatMap((held, i) => RANKS.map((given, j) => ({ held, given, givenWins: j >= i })));

/** A spectator due north of the Performer, who by itself walks south. */
function walker(options = {}) {
  const world = ring(options);
  return { world, enemy: put(world, 'spectator', 0, 14, { speed: 4 }) };
}

/** Its mean velocity over the next third of a second, in whole u/s. */
function velocityOf(world, enemy) {
  const from = placeOf(world, enemy);
  play(world, 20);
  const to = placeOf(world, enemy);
  return [to.x - from.x, to.z - from.z].map((moved) => Math.round(moved * 3) + 0);
}

test('every rank is covered here', () => expect(Object.keys(SteerRank).toSorted()).toEqual(RANKS.toSorted()));

describe.each(PAIRS)('under an order of rank $held', ({ held, given, givenWins }) => {
  test(`one of rank ${given} ${givenWins ? 'takes over' : 'is ignored'}`, () => {
    const { world, enemy } = walker();
    steer(world, enemy, SteerRank[held], 3, 0, 120);
    steer(world, enemy, SteerRank[given], -3, 0, 120);
    play(world, 40);
    expect(velocityOf(world, enemy)).toEqual([givenWins ? -3 : 3, 0]);
  });

  test(`a stop of rank ${given} ${givenWins ? 'ends it' : 'is ignored'}`, () => {
    const { world, enemy } = walker();
    steer(world, enemy, SteerRank[held], 3, 0, 120);
    stopSteering(world, enemy, SteerRank[given]);
    expect(isSteered(world, enemy)).toBe(!givenWins);
  });
});

test('once an order has run out, the enemy walks at its target again and takes an order of any rank', () => {
  const { world, enemy } = walker();
  steer(world, enemy, SteerRank.ovation, 0, 3, 30);
  play(world, 29);
  expect(isSteered(world, enemy)).toBe(true);
  play(world, 1);
  expect(isSteered(world, enemy)).toBe(false);
  play(world, 40);
  expect(velocityOf(world, enemy)).toEqual([0, -4]);
  steer(world, enemy, SteerRank.formation, 3, 0, 120);
  play(world, 40);
  expect(velocityOf(world, enemy)).toEqual([3, 0]);
});

test('a decoy draws an enemy out of its formation, and an Ovation stops it on the way', () => {
  const delivery = { ...DELIVERIES.decoy, distance: 1, seconds: 6, lureRadius: 14 };
  const { world, enemy } = walker({ content: contentWithArms({}, { bait: { rule: 'camera', delivery } }) });
  steer(world, enemy, SteerRank.formation, -3, 0, 600);
  order(world, 'bait', { x: 10, z: 13 });
  play(world, 40);
  expect(velocityOf(world, enemy)).toEqual([4, 0]);
  cheat(world, 'applause');
  play(world, 40);
  expect(world.members.Projectile).toHaveLength(1);
  expect(velocityOf(world, enemy)).toEqual([0, 0]);
});
