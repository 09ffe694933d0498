// The screens between runs, with a sample career.
import { featsInBillingOrder, wagonsByPrice } from '../../content/billing';
import type { Content } from '../../content/catalog';
import { buyWagon, guineasFor } from '../../save/career/caravan';
import { creditFinishedRun, describeEntry } from '../../save/career/credit';
import { hasEarned, listNearMisses } from '../../save/career/feats';
import { listRecordsBroken } from '../../save/career/house-records';
import { FOUND_KINDS, foundKey, measureRun } from '../../save/career/measure-run';
import { type Career, createProgress, type Progress, type RunEntry } from '../../save/career/progress';
import { createPapers } from '../../save/run/run-record';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';

const FIRST_NIGHT = Date.UTC(2030, 5, 1, 19);
const DAY_MILLISECONDS = 86_400_000;
const RUNS = 9;
const SPARE_GUINEAS = 340;

/** Each goes a little further than the last, and the latest wins. */
function inventEntry({ performers, weapons }: Content, night: number): RunEntry {
  const performer = performers.list[night % performers.list.length].id;
  const share = (night + 1) / RUNS;
  return {
    endedAt: FIRST_NIGHT + night * DAY_MILLISECONDS,
    outcome: share === 1 ? 'victory' : night === 5 ? 'abandoned' : 'defeat',
    setup: { seed: `night-${night}`, performer, tier: 1, pool: 'full', isInvulnerable: false },
    actIndex: Math.ceil(share * share * 3) - 1,
    seconds: Math.round(1913 * share * share) + 90,
    level: Math.ceil(58 * share),
    kills: Math.round(23_417 * share * share * share),
    peakEnemies: Math.round(2604 * share * share),
    tickets: Math.round(911 * share),
    // The first is from before there was a score.
    ...(night > 0 && { boxOffice: Math.round(4_817_350 * share * share * share) }),
    weapons: weapons.list.slice(night % 3, (night % 3) + Math.ceil(share * 4)).map(({ id }) => id),
    isRetried: night % 4 === 3,
    wasCheated: false,
    isDaily: false,
    rulePacks: [],
    bot: null,
  };
}

function inventCareer(content: Content): Progress {
  const finds = FOUND_KINDS.flatMap((kind) =>
    content[kind].list.filter((_, index) => index % 3 < 2).map(({ id }) => foundKey(kind, id)),
  );
  return Array.from({ length: RUNS }, (_, night) => inventEntry(content, night)).reduce((progress, entry) => {
    const { seconds, level, kills, peakEnemies, tickets, actIndex, outcome, boxOffice = 0, setup } = entry;
    const guineas = guineasFor(content, boxOffice);
    const counts = {
      seconds,
      level,
      kills,
      peakEnemies,
      tickets,
      act: actIndex + 1,
      headlinersDefeated: actIndex,
      runs: 1,
      [`runs/${setup.performer}`]: 1,
      guineas,
      [`guineas/${setup.performer}`]: guineas,
      victories: Number(outcome === 'victory'),
    };
    return creditFinishedRun(
      content,
      progress,
      { runId: entry.setup.seed, counts, uncounted: counts, finds, time: entry.endedAt },
      entry,
    );
  }, createProgress());
}

/** With the cheapest `count` wagons, Guineas to spare, and every other feat. */
function inventCaravan(content: Content, count: number): Progress {
  const wagons = wagonsByPrice(content).slice(0, count);
  const progress = inventCareer(content);
  const guineas = wagons.reduce((sum, { price }) => sum + price, SPARE_GUINEAS);
  const feats = featsInBillingOrder(content).flatMap(({ id }, place) =>
    place % 2 ? [] : [[id, FIRST_NIGHT] as const],
  );
  const rich = {
    ...progress,
    feats: { ...progress.feats, ...Object.fromEntries(feats) },
    totals: { ...progress.totals, guineas },
  };
  return { ...progress, ...wagons.reduce<Career>((career, wagon) => buyWagon(career, wagon, FIRST_NIGHT), rich) };
}

function caravanScenarios(content: Content): Scenario[] {
  const all = content.wagons.list.length;
  const pages = [
    { name: 'screen-parade', wagons: all, titlePage: null },
    { name: 'screen-caravan', wagons: Math.ceil(all / 2), titlePage: 'Caravan' },
    { name: 'screen-challenges', wagons: 0, titlePage: 'Challenges' },
  ];
  return pages.map(({ name, wagons, titlePage }) => ({
    name,
    async stage(driver) {
      await driver.showSave({ progress: inventCaravan(content, wagons), runs: [] });
      await driver.openMenu('title');
      driver.setInterface({ titlePage });
    },
  }));
}

/** Shows the results that the current run would give as a first run without cheats. */
export function showRunResults(driver: ScenarioDriver): void {
  const { content, world } = driver;
  const counts = measureRun(world, driver.player);
  const entry = { ...describeEntry(world, createPapers(), undefined, FIRST_NIGHT), wasCheated: false };
  const progress = creditFinishedRun(
    content,
    createProgress(),
    { runId: 'staged', counts, uncounted: counts, finds: [], time: FIRST_NIGHT },
    entry,
  );
  const featsEarned = featsInBillingOrder(content).flatMap(({ id }) => (hasEarned(progress, id) ? id : []));
  const recordsBroken = listRecordsBroken(createProgress(), entry);
  driver.setInterface({
    runResults: {
      entry,
      guineas: counts.guineas ?? 0,
      featsEarned,
      recordsBroken,
      nearMisses: listNearMisses(content, progress, counts),
    },
  });
}

export function careerScenarios(content: Content): Scenario[] {
  const pages = {
    continue: null,
    collection: 'Collection',
    records: 'Records',
    saves: 'Saves',
    packs: 'Packs',
    credits: 'Credits',
  };
  const screens = Object.entries(pages).map(([name, titlePage]): Scenario => ({
    name: `screen-${name}`,
    async stage(driver) {
      await driver.openMenu('title');
      const runs = [4, 2].map((night) => {
        const entry = inventEntry(content, night);
        return { ...entry, name: `run/${night}`, savedAt: entry.endedAt, runId: 'staged', awaitsRetry: night === 2 };
      });
      await driver.showSave({ progress: inventCareer(content), runs });
      driver.setInterface({ titlePage });
    },
  }));
  return [...screens, ...caravanScenarios(content)];
}
