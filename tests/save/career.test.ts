import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MEASURE_NAMES } from '../../src/content/measures';
import { countOpenTiers, listLocked, UNLOCKABLE_KINDS } from '../../src/content/unlocks';
import { earnedIn } from '../../src/save/career/caravan';
import { creditDiscoveries, creditFinishedRun, describeEntry, measureCredit } from '../../src/save/career/credit';
import { dailySetup, isDailySetup } from '../../src/save/career/daily';
import { bestToward, listNearMisses } from '../../src/save/career/feats';
import { checkProgress, createProgress } from '../../src/save/career/progress';
import { migrate } from '../../src/save/migrations';
import { checkRunRecord, createPapers } from '../../src/save/run/run-record';
import { parseSave } from '../../src/save/save-file';
import { createWorld } from '../../src/sim/create-world';
import { listFindableItems } from '../../src/sim/progression/draws';
import { listCandidates } from '../../src/sim/progression/offer';
import { SHIPPED } from '../support/content';
import { cheat, put, setupOf, stage } from '../support/stage';

function finish(progress, world, phase = 'defeat') {
  world.state.phase = phase;
  const papers = createPapers();
  return creditFinishedRun(
    SHIPPED,
    progress,
    measureCredit(world, papers, 5),
    describeEntry(world, papers, undefined, 5),
  );
}

const lockedAfter = (career) => UNLOCKABLE_KINDS.flatMap((kind) => listLocked(SHIPPED, kind, earnedIn(career)));
const showingOf = (counts) => ({ runId: 'run', counts, uncounted: counts, finds: [], time: 5 });

describe('feats', () => {
  test('there are at least 36, and each kind of thing has some to unlock', () => {
    expect(SHIPPED.feats.list.length).toBeGreaterThanOrEqual(36);
    for (const kind of UNLOCKABLE_KINDS) expect(listLocked(SHIPPED, kind), kind).not.toEqual([]);
    const locked = listLocked(SHIPPED, 'performers');
    const open = SHIPPED.performers.list.map(({ id }) => id).filter((id) => !locked.includes(id));
    expect(open).toEqual(['acrobat', 'juggler', 'ringmaster', 'strongman']);
  });

  test.each(SHIPPED.feats.list)(
    '$id is earned at its goal, and not just short of it',
    ({ id, goal, provided, mastery }) => {
      const isEarnedAt = (amount) => {
        const kinds = Array.from({ length: amount <= 20 ? amount : 0 }, (_, kind) => [`${goal.measure}/${kind}`, 1]);
        const conditions = provided.map(({ measure, atLeast = 0 }) => [measure, atLeast]);
        const counts = Object.fromEntries([
          [goal.measure, amount],
          ...kinds,
          ...conditions.toSorted((a, b) => a[1] - b[1]),
        ]);
        if (mastery) Object.assign(counts, { [`appearances/${mastery}`]: 1, [`${goal.measure}/${mastery}`]: amount });
        return id in creditDiscoveries(SHIPPED, createProgress(), showingOf(counts)).feats;
      };
      expect([isEarnedAt(goal.atLeast - 1), isEarnedAt(goal.atLeast)]).toEqual([false, true]);
    },
  );

  test('the first ten runs each unlock something, however badly they go', () => {
    let progress = createProgress();
    for (let run = 0; run < 10; run++) {
      const before = lockedAfter(progress).length;
      progress = finish(progress, stage());
      expect(lockedAfter(progress).length).toBeLessThan(before);
    }
  });

  test('each victory opens the next tier, and a repeat opens none', () => {
    let progress = createProgress();
    const openAfterWinning = (tier) => {
      progress = finish(progress, stage({ tier }), 'victory');
      return countOpenTiers(SHIPPED, earnedIn(progress));
    };
    expect([1, 1, 2, 3, 4, 5].map(openAfterWinning)).toEqual([2, 2, 3, 4, 5, 5]);
  });

  test('a condition must hold in the same run', () => {
    const earned = (damageTaken) =>
      creditDiscoveries(SHIPPED, createProgress(), showingOf({ seconds: 400, damageTaken })).feats;
    const [{ atMost }] = SHIPPED.feats.get('not-a-hair-out-of-place').provided;
    expect(earned(atMost)).toHaveProperty('not-a-hair-out-of-place');
    expect(earned(atMost + 1)).not.toHaveProperty('not-a-hair-out-of-place');
  });

  test('a goal over a career adds runs up, and a goal over a run does not', () => {
    const [tickets, kills] = ['pass-the-hat', 'knock-em-dead'].map((id) => SHIPPED.feats.get(id).goal.atLeast * 0.9);
    let progress = createProgress();
    for (let run = 0; run < 2; run++) {
      const world = stage();
      Object.assign(world.players[0].tally, { ticketsEarned: tickets, kills });
      progress = finish(progress, world);
    }
    expect(progress.feats).toHaveProperty('pass-the-hat');
    expect(progress.feats).not.toHaveProperty('knock-em-dead');
    expect(listNearMisses(SHIPPED, progress, { kills })[0]).toEqual({ feat: 'knock-em-dead', amount: kills });
  });

  test('Sold Out reaches no Act, and every measure is one that feats know', () => {
    const { counts } = measureCredit(stage({ mode: 'sold-out' }), createPapers(), 0);
    expect(counts).not.toHaveProperty('act');
    expect(MEASURE_NAMES).toEqual(expect.arrayContaining(Object.keys(counts).map((key) => key.split('/')[0])));
  });
});

test('the starting pool offers nothing that is locked, and the full pool does', () => {
  const locked = [...listLocked(SHIPPED, 'weapons'), ...listLocked(SHIPPED, 'items')];
  const lockedOnOffer = (pool) => {
    const world = stage({ pool });
    const items = listFindableItems(world, world.players[0]);
    const offered = JSON.stringify([listCandidates(world, world.players[0]), items.map(({ id }) => id)]);
    return locked.filter((id) => offered.includes(`"${id}"`));
  };
  expect(lockedOnOffer('starting')).toEqual([]);
  expect(lockedOnOffer('full')).toEqual(locked);
});

test('only what the local player has done counts', () => {
  const world = stage({ partners: ['clown'] });
  for (const { tally, index } of world.players) tally.kills = 3 + 40 * index;
  const { totals, found, history } = finish(createProgress(), world);
  expect([totals.kills, history[0].kills, found]).toEqual([3, 3, ['performers/juggler']]);
});

test('what is held and who is met goes into the collection', () => {
  const world = stage({ weapons: ['cannon'] });
  put(world, 'heckler', 9, 9);
  expect(finish(createProgress(), world).found).toEqual(['performers/juggler', 'weapons/cannon', 'enemies/heckler']);
});

test('a record stands until it is beaten, and the history keeps every run', () => {
  const runWith = (kills) => {
    const world = createWorld(SHIPPED, setupOf());
    world.players[0].tally.kills = kills;
    return world;
  };
  let progress = finish(finish(createProgress(), runWith(10)), runWith(50));
  const poor = runWith(20);
  for (let run = 0; run < 150; run++) progress = finish(progress, poor);
  expect(progress.history.map(({ kills }) => kills)).toEqual([...Array(150).fill(20), 50, 10]);
  expect(progress.records.kills.kills).toBe(50);
});

describe('the Box Office', () => {
  function finishWith(progress, boxOffice, { isDaily = false, ...setup } = {}) {
    const world = stage(setup);
    world.players[0].tally.boxOffice = boxOffice;
    world.state.phase = 'defeat';
    const papers = { ...createPapers(), isDaily };
    const entry = describeEntry(world, papers, undefined, 5);
    return checkProgress(creditFinishedRun(SHIPPED, progress, measureCredit(world, papers, 5), entry));
  }
  const bestsOf = ({ records }) =>
    ['boxOffice', 'soldOutBoxOffice', 'dailyBoxOffice'].map((key) => records[key]?.boxOffice);

  test('is kept with each run, and has a best for the show, for Sold Out and for the Daily', () => {
    let progress = finishWith(createProgress(), 900);
    expect(bestsOf(progress)).toEqual([900, undefined, undefined]);
    progress = finishWith(progress, 5000, { mode: 'sold-out' });
    progress = finishWith(progress, 700, { isDaily: true });
    expect(bestsOf(progress)).toEqual([900, 5000, 700]);
    progress = finishWith(finishWith(progress, 1200, { isDaily: true }), 1100);
    expect(bestsOf(progress)).toEqual([1200, 5000, 1200]);
    expect(progress.history.map(({ boxOffice }) => boxOffice)).toEqual([1100, 1200, 700, 5000, 900]);
    expect(progress.totals.boxOffice).toBe(8900);
  });

  test('is absent from a released career, whose runs stay as they were', () => {
    const before = parseSave(readFileSync('tests/fixtures/release-1/career.save.json', 'utf8')).get('progress');
    expect(before.history.length).toBeGreaterThan(0);
    expect(before.history.filter((entry) => 'boxOffice' in entry)).toEqual([]);
    const after = finishWith(before, 40);
    expect(bestsOf(after)).toEqual([40, undefined, undefined]);
    expect(after.history.slice(1)).toEqual(before.history);
  });
});

test('feats can count surfs, avalanches and trapeze swings, and a surf’s seconds are whole ones', () => {
  const world = stage();
  const tricks = { surfs: 4, avalanches: 3, trapezeSwings: 2 };
  Object.assign(world.players[0].tally.tricks, tricks, { longestSurfSeconds: 3.9 });
  const { counts } = measureCredit(world, createPapers(), 0);
  expect(counts).toMatchObject({ ...tricks, longestSurfSeconds: 3 });
  expect(MEASURE_NAMES).toEqual(expect.arrayContaining(Object.keys(world.players[0].tally.tricks)));
});

test.each([
  [99.99999999999997, 215, 170, 100],
  [99.6, 214.6, 169.6, 99.6],
  [100.4, 215.4, 170.4, 100.4],
])('runs that show damage of 100, 215, 170 and 100 total 585: %d, %d, %d, %d', (...amounts) => {
  const progress = amounts.reduce((before, damageTaken) => {
    const world = stage();
    Object.assign(world.players[0].tally, { damageTaken });
    return finish(before, world);
  }, createProgress());
  const feat = SHIPPED.feats.list.find(({ goal }) => goal.measure === 'damageTaken' && goal.over === 'career');
  expect([progress.totals.damageTaken, bestToward(feat, progress)]).toEqual([585, 585]);
  expect(bestToward(feat, { ...progress, totals: { damageTaken: 584.9999 } })).toBe(585);
});

test('only today’s seed on its own terms is the Daily', () => {
  const now = Date.UTC(2031, 3, 9, 12);
  const daily = dailySetup(SHIPPED, now);
  const performer = SHIPPED.performers.list.find(({ id }) => id !== daily.performer).id;
  expect(isDailySetup(SHIPPED, createWorld(SHIPPED, daily).state.setup, now)).toBe(true);
  const others = [
    dailySetup(SHIPPED, Date.UTC(2020, 0, 1)),
    { performer },
    { tier: 2 },
    { mode: 'sold-out' },
    { pool: 'starting' },
    { locked: ['anvil'] },
  ];
  expect(others.filter((terms) => isDailySetup(SHIPPED, { ...daily, ...terms }, now))).toEqual([]);
});

test.each([
  [true, { seed: 'daily-2026-12-01', tier: 1, pool: 'full' }],
  [false, { seed: 'daily-2020-01-01', tier: 1, pool: 'starting' }],
  [false, { seed: '7', tier: 1, pool: 'full' }],
])('a run of format 1 keeps its standing as the Daily: %s for %j', (isDaily, terms) => {
  const { records } = JSON.parse(readFileSync('tests/fixtures/release-1/sample.save.json', 'utf8'));
  const [progress, run] = [records.progress.data, records['run/sample'].data];
  for (const { setup } of [progress.history[0], progress.records.kills, run.snapshot.state])
    Object.assign(setup, terms);
  const { history, records: held } = checkProgress(migrate('progress', progress, 1));
  const { papers } = checkRunRecord(migrate('run/sample', run, 1));
  expect([history[0], held.kills, papers]).toMatchObject([{ isDaily }, { isDaily }, { isDaily }]);
});

test('a cheated run is in the history, and nowhere else', () => {
  const world = stage();
  cheat(world, 'tickets', 5000);
  expect(finish(createProgress(), world, 'victory')).toEqual({
    ...createProgress(),
    history: [expect.objectContaining({ wasCheated: true })],
  });
});

test('the daily seed is the same all over the world for a day of UTC, with the full pool', () => {
  const at = (time) => dailySetup(SHIPPED, Date.parse(time));
  expect(at('2031-04-09T00:00:00Z')).toMatchObject({ seed: 'daily-2031-04-09', pool: 'full', tier: 1 });
  expect(at('2031-04-10T08:59:59+09:00')).toEqual(at('2031-04-09T00:00:00Z'));
  expect(at('2031-04-10T00:00:00Z').seed).toBe('daily-2031-04-10');
  const month = Array.from({ length: 28 }, (_, day) => dailySetup(SHIPPED, Date.UTC(2031, 3, day + 1)).performer);
  expect(new Set(month).size).toBeGreaterThan(3);
});
