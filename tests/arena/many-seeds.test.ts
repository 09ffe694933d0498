import { beforeAll, describe, expect, test } from 'vitest';
import { TIER_HEIGHT } from '../../src/core/ground-grid';
import { ACTS } from '../support/arenas';
import { IS_LONG } from '../support/long';
import { QUIET, sum } from '../support/stage';
import { propCountOf, survey } from '../support/survey';

const SEEDS = Array.from({ length: IS_LONG ? 200 : 40 }, (_, index) => String(index + 1));

describe.each(ACTS)(`@long over ${SEEDS.length} seeds of $id`, ({ index, act }) => {
  let surveys = [];
  const seedsWhere = (isFaulty) => surveys.filter(isFaulty).map(({ seed }) => seed);
  beforeAll(() => void (surveys = SEEDS.map((seed) => survey(seed, index))), 180_000);

  test('every reward and the door can be walked to', () => {
    expect(seedsWhere((arena) => !arena.areRewardsReachable || !arena.isDoorReachable)).toEqual([]);
  });

  test('all ground can be walked to from the start, and has a way back', () => {
    expect(seedsWhere((arena) => !arena.isAllConnected)).toEqual([]);
  });

  test(`platforms stack to ${index + 2} tiers, with a reward on top`, () => {
    expect(seedsWhere(({ topTier }) => topTier !== index + 2)).toEqual([]);
    expect(seedsWhere(({ spots, topTier }) => spots.every(({ y }) => y < topTier * TIER_HEIGHT))).toEqual([]);
  });

  test('the Act has its share of each reward, and none is a fallback', () => {
    const isShort = (spots, { reward, count }) => spots.filter((spot) => spot.reward === reward).length !== count;
    expect(seedsWhere(({ spots }) => act.rewards.some((share) => isShort(spots, share)))).toEqual([]);
    expect(seedsWhere(({ spots }) => spots.some(({ isFallback }) => isFallback))).toEqual([]);
  });

  test('a reward is within about 25 u of everywhere, and one is in sight ahead of the start', () => {
    const farthest = surveys.map((arena) => arena.farthest).toSorted((a, b) => a - b);
    expect(farthest[farthest.length >> 1]).toBeLessThan(25);
    expect(farthest.at(-1)).toBeLessThan(30);
    expect(seedsWhere((arena) => !arena.hasFindAhead)).toEqual([]);
  });

  test('each arena has its set pieces, whole, facing the ring and with every post in reach', () => {
    const groups = QUIET.layouts.get(act.layout).setPieces;
    const facesRing = ({ x, z, heading }) => -(x * Math.sin(heading) + z * Math.cos(heading)) / Math.hypot(x, z) > 0.65;
    const wanted = sum(groups.map(({ count }) => count));
    expect(seedsWhere(({ setPieces }) => setPieces.length < wanted - 1)).toEqual([]);
    expect(seedsWhere(({ setPieces }) => setPieces.length < wanted).length).toBeLessThanOrEqual(SEEDS.length * 0.03);
    expect(seedsWhere(({ setPieces, setPropCount }) => setPropCount !== sum(setPieces.map(propCountOf)))).toEqual([]);
    expect(seedsWhere(({ setPieces }) => !setPieces.every(facesRing))).toEqual([]);
    expect(seedsWhere((arena) => !arena.arePostsReachable)).toEqual([]);
    const seen = new Set(surveys.flatMap(({ setPieces }) => setPieces.map(({ id }) => id)));
    expect(seen).toEqual(new Set(groups.flatMap(({ pool }) => pool)));
  });

  test('each tier pays better than the one below', () => {
    const worths = Array.from({ length: index + 3 }, (_, tier) => {
      const spots = surveys.flatMap((arena) => arena.spots).filter(({ y }) => y === tier * TIER_HEIGHT);
      return spots.reduce((total, { reward }) => total + QUIET.rewards.get(reward).worth, 0) / spots.length;
    });
    for (let tier = 1; tier < worths.length; tier++) expect(worths[tier]).toBeGreaterThan(worths[tier - 1]);
  });
});
