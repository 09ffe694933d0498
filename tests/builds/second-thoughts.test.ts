import { describe, expect, test } from 'vitest';
import { createRandom } from '../../src/core/random';
import { rollItems } from '../../src/sim/progression/draws';
import { listCandidates } from '../../src/sim/progression/offer';
import { hashWorld } from '../../src/sim/snapshot';
import { ring, RULEBOOK } from '../support/rulebook';
import { cheat, play } from '../support/stage';

const TUNING = RULEBOOK.config.progression;
const idsOf = ({ players: [{ progress }] }) => progress.offer.map((card) => card.id ?? card.type);
const answer = (world, verb, choice = 0) => play(world, 1, { verb, choice });

/** At a level-up. With `cardsLeft`, all the other cards have been banished. */
function atTheTable({ cardsLeft = Infinity, xp = 63, ...options } = {}) {
  const world = ring({ weapons: ['juggling-ball'], ...options });
  world.players[0].progress.banished = listCandidates(world, world.players[0])
    .slice(cardsLeft)
    .map(({ card }) => card.id);
  cheat(world, 'xp', xp);
  return world;
}

test.each(['a', 'b', 'c'])('a reroll deals three other cards, and no time passes (%s)', (seed) => {
  const world = atTheTable({ seed });
  const [before, { tick }] = [idsOf(world), world.state];
  answer(world, 'reroll');
  expect(new Set([...before, ...idsOf(world)]).size).toBe(6);
  expect(world.state).toMatchObject({ tick, phase: 'level-up' });
  expect(world.players[0]).toMatchObject({ progress: { rerolls: TUNING.rerolls - 1 } });
});

test('with four cards left, a reroll shows the unseen one and still fills the table', () => {
  const world = atTheTable({ cardsLeft: 4 });
  const before = idsOf(world);
  answer(world, 'reroll');
  expect([new Set(idsOf(world)).size, new Set([...before, ...idsOf(world)]).size]).toEqual([3, 4]);
});

test('a skip pays Tickets, leaves the build alone and goes on to the next queued level', () => {
  const world = atTheTable({ xp: 63 + 105 });
  const build = structuredClone(world.players[0].build);
  answer(world, 'skip');
  expect(world.state).toMatchObject({ phase: 'level-up' });
  expect(world.players[0]).toMatchObject({ build, progress: { level: 3, tickets: TUNING.skipTickets } });
  answer(world, 'skip');
  expect(world.state).toMatchObject({ phase: 'playing' });
  expect(world.players[0]).toMatchObject({ progress: { skips: TUNING.skips - 2 } });
});

test.each([0, 1, 2])('banishing card %d replaces that one alone, and it never comes back', (index) => {
  const world = atTheTable();
  const before = world.players[0].progress.offer;
  answer(world, 'banish', index);
  const { offer, banishes } = world.players[0].progress;
  expect(offer.toSpliced(index, 1)).toEqual(before.toSpliced(index, 1));
  expect(new Set([...idsOf(world), before[index].id]).size).toBe(4);
  expect(listCandidates(world, world.players[0]).map(({ card }) => card.id)).not.toContain(before[index].id);
  expect(banishes).toBe(TUNING.banishes - 1);
});

test('banishing the last cards leaves a way out', () => {
  const world = atTheTable({ cardsLeft: 2 });
  answer(world, 'banish');
  answer(world, 'banish', 1);
  expect(idsOf(world)).toEqual(['tickets']);
  answer(world, 'pick');
  expect(world.state.phase).toBe('playing');
});

describe('nothing changes', () => {
  const expectIgnored = (world, verb, choice = 0) => {
    const hash = hashWorld(world);
    answer(world, verb, choice);
    expect(hashWorld(world)).toBe(hash);
  };

  test.each([
    ['reroll', 'rerolls'],
    ['skip', 'skips'],
    ['banish', 'banishes'],
  ])('on a %s with none left, or with no card named', (verb, counter) => {
    const world = atTheTable();
    expectIgnored(world, verb, -1);
    expectIgnored(world, verb, 3);
    world.players[0].progress[counter] = 0;
    expectIgnored(world, verb);
  });

  test.each(['reroll', 'banish'])('on a %s when the cards have run out', (verb) => {
    expectIgnored(atTheTable({ cardsLeft: 0 }), verb);
  });
});

test('what is locked is in no offer and no chest, but a cheat can give it', () => {
  const locked = ['cannon', 'patter', ...RULEBOOK.items.list.slice(1).map(({ id }) => id)];
  const world = ring({ weapons: ['juggling-ball'], locked });
  const random = createRandom('locked');
  expect(listCandidates(world, world.players[0]).filter(({ card }) => locked.includes(card.id))).toEqual([]);
  expect(new Set(Array.from({ length: 50 }, () => rollItems(world, world.players[0], random, 0, 1)[0]))).toEqual(
    new Set([RULEBOOK.items.list[0]]),
  );
  cheat(world, locked[2]);
  expect(world.players[0].build.items).toEqual([locked[2]]);
});
