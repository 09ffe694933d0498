import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { listVenuesOf } from '../../src/content/bill-choices';
import { ticksOf } from '../../src/core/time';
import { generateArena } from '../../src/sim/arena/generate';
import { ACTS } from '../support/arenas';
import { IS_LONG, sample } from '../support/long';
import { QUIET, stage, sum } from '../support/stage';
import { propCountOf, survey } from '../support/survey';

// The home venue has tests of its own, in many-seeds.test.ts.
const VENUES = QUIET.venues.list.filter(({ layout }) => layout);
const SEEDS = sample(
  Array.from({ length: 200 }, (_, index) => String(index + 1)),
  200,
);
const BOOKINGS = VENUES.flatMap(({ id, layout }) => ACTS.map(({ index, act }) => ({ venue: id, layout, index, act })));

function findFaults({ venue, layout, index, act }, seed) {
  const arena = survey(seed, index, venue);
  const groups = QUIET.layouts.get(layout).setPieces;
  const countOf = (id) => arena.spots.filter(({ reward }) => reward === id).length;
  const checks = {
    'all ground is connected': arena.isAllConnected,
    'rewards are in reach': arena.areRewardsReachable,
    'posts are in reach': arena.arePostsReachable,
    'the door is in reach': arena.isDoorReachable,
    'nothing stands on moving ground': arena.isAllOnStillGround,
    'no reward is a fallback': arena.spots.every(({ isFallback }) => !isFallback),
    'the Act has its share of each reward': act.rewards.every(({ reward, count }) => countOf(reward) === count),
    'a reward is within 32 u of everywhere': arena.farthest < 32,
    'the long slope is there': arena.setPieces.some(({ id }) => groups[0].pool.includes(id)),
    'at most one set piece is missing': arena.setPieces.length >= sum(groups.map(({ count }) => count)) - 1,
    'set pieces are whole': arena.setPropCount === sum(arena.setPieces.map(propCountOf)),
  };
  return Object.keys(checks).flatMap((check) => (checks[check] ? [] : `${act.id}, seed ${seed}: not so that ${check}`));
}

test('every Act can be played in six venues, and starts in the home venue', () => {
  for (const { act } of ACTS) expect(listVenuesOf(QUIET, act)).toHaveLength(6);
  expect(ACTS[0].act.venues[0]).toBe(QUIET.config.run.homeVenue);
});

test('no two venues share a shell, a layout or a tune', () => {
  for (const field of ['shell', 'layout', 'music'])
    expect(new Set(QUIET.venues.list.map((venue) => venue[field])).size).toBe(QUIET.venues.list.length);
});

describe('@long', () => {
  test.each(BOOKINGS)(
    '$venue is sound in $act.id, seed after seed',
    (booking) => {
      expect(SEEDS.flatMap((seed) => findFaults(booking, seed))).toEqual([]);
    },
    600_000,
  );

  test.runIf(IS_LONG).each(VENUES)(
    'the expert gets about in $id',
    ({ id }) => {
      const world = stage({ arena: generateArena(QUIET, '1', 0, { venue: id }), isInvulnerable: true });
      const [bot, [{ motor }]] = [createBot('expert', 'test'), world.players];
      const squares = new Set();
      let highest = 0;
      for (let second = 1; second <= 120; second++) {
        playUntil(world, [bot], ticksOf(second));
        squares.add(`${motor.x >> 3} ${motor.z >> 3}`);
        highest = Math.max(highest, motor.floorY);
      }
      expect(squares.size).toBeGreaterThan(40);
      expect(highest).toBeGreaterThanOrEqual(6);
      expect(world.players[0].build.items.length).toBeGreaterThanOrEqual(2);
    },
    120_000,
  );
});
