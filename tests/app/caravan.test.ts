// Guineas, wagons, mastery and challenges, through the real flow and save.
import { describe, expect, test } from 'vitest';
import { describeAsSearch, readLaunchOptions } from '../../src/app/launch-options';
import { listMasteryFeats } from '../../src/content/billing';
import { loadWithPacks } from '../../src/content/packs/load-packs';
import { billedKey, listLocked, listLockedInPool } from '../../src/content/unlocks';
import {
  buyWagon,
  careerTerms,
  countGuineasLeft,
  guineasFor,
  listWornCostumes,
  parkWagon,
  shelve,
  wearCostume,
} from '../../src/save/career/caravan';
import { hasMetChallenge } from '../../src/save/career/challenges';
import { creditDiscoveries } from '../../src/save/career/credit';
import { dailySetup, isDailySetup } from '../../src/save/career/daily';
import { listNearMisses, unlocksSomething } from '../../src/save/career/feats';
import { careerUnder, editCareer } from '../../src/save/career/pack-careers';
import { createProgress } from '../../src/save/career/progress';
import { previewSave } from '../../src/save/import-preview';
import { printSave } from '../../src/save/save-file';
import { MemorySaveStore } from '../../src/save/save-store';
import { createWorld } from '../../src/sim/create-world';
import { drawBills } from '../../src/sim/rules/bill';
import { endAct } from '../../src/sim/run/act-change';
import { checkCareer } from '../../tools/balance/career-report';
import { playNextRun } from '../../tools/balance/play-career';
import { pickIcons } from '../../tools/vite/icons';
import { shippedFiles } from '../support/content';
import { content, SETUP } from './rig';
import { playing, visit } from './visit';

const wagon = (id) => content.wagons.get(id);
const withGuineas = (guineas, progress = createProgress()) => ({ ...progress, totals: { guineas } });
const owning = (...ids) => ids.reduce((career, id) => buyWagon(career, wagon(id), 1), withGuineas(10_000));
const boxOfficeFor = (guineas) => guineas * guineas * content.config.caravan.firstGuineaAt;

async function visitWith(progress, saves = new MemorySaveStore()) {
  const rig = await visit(saves);
  await rig.repository.editProgress(() => progress);
  return rig;
}

async function loseWith(rig, guineas) {
  rig.player().tally.boxOffice = boxOfficeFor(guineas);
  await rig.die();
  return rig.store.getState().runResults.guineas;
}

describe('Guineas', () => {
  test('go by the root of the Box Office, up to a limit that makes the caravan last', () => {
    const { mostGuineas } = content.config.caravan;
    const scores = [0, boxOfficeFor(1) - 1, boxOfficeFor(1), boxOfficeFor(30), 1e30];
    expect(scores.map((score) => guineasFor(content, score))).toEqual([0, 0, 1, 30, mostGuineas]);
  });

  test('are paid once for a run and its retry', async () => {
    const rig = await playing();
    endAct(rig.flow.run.world);
    rig.flow.tick();
    await rig.settle();
    const paid = [await loseWith(rig, 30)];
    for (const guineas of [20, 45]) {
      await rig.advance(1);
      rig.actions.retryAct();
      await rig.settle();
      paid.push(await loseWith(rig, guineas));
    }
    expect([paid, countGuineasLeft(rig.save().progress)]).toEqual([[30, 0, 15], 45]);
  });

  test('are paid once for a run that is finished in two tabs', async () => {
    const first = await playing();
    await first.play(1);
    first.actions.pause();
    await first.settle();
    const second = await visit(first.saves);
    await second.continueLatest();
    for (const tab of [first, second]) tab.actions.resume();
    expect([await loseWith(first, 30), await loseWith(second, 30)]).toEqual([30, 0]);
    expect(countGuineasLeft((await visit(first.saves)).save().progress)).toBe(30);
  });

  test('are not paid for a run with cheats', async () => {
    const rig = await playing();
    rig.actions.cheat('tickets', 5);
    await rig.play(1);
    expect([await loseWith(rig, 30), countGuineasLeft(rig.save().progress)]).toEqual([0, 0]);
  });

  test.each([
    ['two wagons with the price of one', 'dodgem-lorry', 0],
    ['one wagon twice', 'prompters-van', 500],
  ])('cannot buy, in two tabs, %s', async (_, other, spare) => {
    const first = await visitWith(withGuineas(wagon('prompters-van').price + spare));
    const second = await visit(first.saves);
    await first.repository.editProgress((progress) => buyWagon(progress, wagon('prompters-van'), 1));
    await second.repository.editProgress((progress) => buyWagon(progress, wagon(other), 2));
    const { progress } = second.save();
    expect([progress.wagons, countGuineasLeft(progress)]).toEqual([{ 'prompters-van': 1 }, spare]);
  });

  test('of the main career cannot be spent under packs, where its wagons still hold', () => {
    const main = owning('prop-wagon');
    const buy = (progress) => editCareer(progress, ['Pack'], (career) => buyWagon(career, wagon('lion-cage'), 1));
    expect(buy(main)).toBe(main);
    const after = buy(editCareer(main, ['Pack'], (career) => withGuineas(wagon('lion-cage').price, career)));
    expect(Object.keys(careerUnder(after, ['Pack']).wagons).sort()).toEqual(['lion-cage', 'prop-wagon']);
    expect([after.wagons, countGuineasLeft(after)]).toEqual([main.wagons, countGuineasLeft(main)]);
  });
});

describe('the caravan', () => {
  const career = shelve(content, owning('dodgem-lorry', 'prompters-van', 'left-luggage', 'prop-wagon'), 'cannon', true);
  const attractionsOf = ({ flow }) =>
    flow.run.world.terrain.arena.rewardSpots.filter(({ reward }) => reward === 'dodgems');

  test('comes to a run in its setup, so that a link and a save are the same run for anybody', async () => {
    const rig = await visitWith(career);
    await rig.start();
    const { setup } = rig.state();
    expect(setup.wagons).toEqual(['dodgem-lorry', 'prompters-van']);
    expect([setup.locked.includes('cannon'), setup.locked.includes('crowbar')]).toEqual([true, false]);
    expect(attractionsOf(rig)).toHaveLength(1);
    expect(rig.player().progress.rerolls).toBe(content.config.progression.rerolls + 1);

    const stranger = await visit(undefined, { options: readLaunchOptions(describeAsSearch(setup, content), content) });
    expect(stranger.hash()).toBe(rig.hash());

    await rig.repository.editProgress((progress) => parkWagon(progress, 'dodgem-lorry', true));
    const later = await visit(rig.saves);
    await later.continueLatest();
    expect(later.hash()).toBe(rig.hash());
    expect(careerTerms(content, later.save().progress).wagons).toEqual(['prompters-van']);
  });

  test('stays out of the Daily and of challenges', async () => {
    for (const start of [
      (actions) => actions.startDaily(),
      (actions) => actions.startChallenge('seeing-double', 'acrobat'),
    ]) {
      const rig = await visitWith(career);
      start(rig.actions);
      await rig.settle();
      expect([rig.state().setup.wagons, rig.state().setup.locked, attractionsOf(rig)]).toEqual([undefined, [], []]);
    }
    expect(isDailySetup(content, { ...dailySetup(content, 0), wagons: ['dodgem-lorry'] }, 0)).toBe(false);
    expect(() => readLaunchOptions('?challenge=diva&wagons=dodgem-lorry', content)).toThrow();
    expect(() => readLaunchOptions('?wagons=dodgem-lory', content)).toThrow();
  });

  test('shelves no more than it has space for', () => {
    const ids = ['horseshoe', 'red-nose', 'hot-dog'];
    const full = ids.reduce((before, id) => shelve(content, before, id, true), career);
    expect(full.shelved).toEqual(['cannon', 'horseshoe', 'red-nose']);
    expect(shelve(content, full, 'cannon', false).shelved).toEqual(['horseshoe', 'red-nose']);
    expect(shelve(content, createProgress(), 'cannon', true).shelved).toEqual([]);
  });

  test('goes whole through an export and an import', async () => {
    const progress = wearCostume(parkWagon(career, 'dodgem-lorry', true), 'juggler', 'court-fool');
    const text = printSave(await (await visitWith(progress)).repository.readAll());
    const other = await visit();
    await (await previewSave(new Blob([text]), other.repository)).accept();
    expect(other.save().progress).toEqual(progress);
  });
});

test('a costume is worn only once it is open', () => {
  const worn = (career) => listWornCostumes(content, wearCostume(career, 'juggler', 'candy-cane')).map(({ id }) => id);
  expect([worn(createProgress()), worn(owning('wardrobe-van'))]).toEqual([[], ['candy-cane']]);
});

test('a first run has three doors with three venues and three house rules, two Headliners, and nothing locked', () => {
  const locked = listLockedInPool(content);
  for (const seed of ['a', 'b', 'c']) {
    const world = createWorld(content, { ...SETUP, seed, ...careerTerms(content, createProgress()) });
    for (const act of [1, 2]) {
      const bills = drawBills(world, act, [world.state.act.bill]);
      const parts = Object.entries({ venue: 'venues', headliner: 'headliners', houseRule: 'house-rules' }).map(
        ([part, kind]) => [...new Set(bills.map((bill) => billedKey(kind, bill[part])))],
      );
      expect(parts.map(({ length }) => length)).toEqual([3, 2, 3]);
      expect(parts.flat().filter((key) => locked.includes(key))).toEqual([]);
    }
  }
});

describe('mastery and secrets', () => {
  const earnedWith = (counts) =>
    creditDiscoveries(content, createProgress(), { runId: 'run', counts, uncounted: counts, finds: [], time: 1 }).feats;

  test('every Performer has three stars, and only their own runs earn them', () => {
    for (const { id } of content.performers.list) expect(listMasteryFeats(content, id), id).toHaveLength(3);
    expect(earnedWith({ damageTaken: 900, 'appearances/clown': 1 })).toHaveProperty('slapstick');
    expect(earnedWith({ damageTaken: 900, 'appearances/juggler': 1 })).not.toHaveProperty('slapstick');
  });

  test('the end of a run hints at no secret, and at nobody else’s stars', () => {
    const near = listNearMisses(content, createProgress(), { 'appearances/clown': 1 }).map(({ feat }) =>
      content.feats.get(feat),
    );
    expect(near.filter(({ secretHint }) => secretHint)).toEqual([]);
    expect(near.flatMap(({ mastery }) => mastery ?? [])).toEqual(['clown', 'clown', 'clown']);
  });
});

test('a challenge is recorded only when it is met, and then opens more', async () => {
  const rig = await visit();
  const finishAfter = async (seconds) => {
    rig.actions.startChallenge('last-orders', 'acrobat');
    await rig.settle();
    rig.state().tick = seconds * 60;
    await rig.die();
    rig.frame(10);
    rig.actions.quit();
    await rig.settle();
    return hasMetChallenge(rig.save().progress, 'last-orders');
  };
  expect([await finishAfter(100), await finishAfter(600)]).toEqual([false, true]);
  expect(rig.save().progress.history[0].setup).toMatchObject({ challenge: 'last-orders', performer: 'acrobat' });
  expect(rig.save().progress.feats).toHaveProperty('game-for-anything');
});

test('a pack can take out what the game unlocks, and its own thing is not locked for sharing an id', () => {
  const { text } = shippedFiles.find(({ path }) => path === 'items/crowbar.json');
  const pack = {
    format: 'circussy-one-pack',
    version: 1,
    name: 'Old',
    added: { 'items/crowbar.json': JSON.parse(text) },
    removed: ['items/doggy-bag.json'],
  };
  const loaded = loadWithPacks(shippedFiles, Object.keys(pickIcons(shippedFiles)), [JSON.stringify(pack)]);
  expect(loaded.refusals).toEqual([[]]);
  expect(loaded.content.wagons.get('prop-wagon').unlocks.items).toEqual(['false-bottom']);
  expect(listLocked(loaded.content, 'items')).not.toContain('crowbar');
});

describe('whoever plays', () => {
  const unlockers = content.feats.list.filter(unlocksSomething);

  test('each of the first ten runs opens something', () => {
    const byCount = unlockers.filter(
      ({ goal }) => goal.measure === 'runs' && goal.over === 'career' && goal.counts !== 'kinds',
    );
    expect(byCount.map(({ goal }) => goal.atLeast)).toEqual(expect.arrayContaining([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
  });

  test('opening everything takes twenty runs or more, since a challenge is no Performer’s win', () => {
    const wins = new Set(unlockers.flatMap(({ goal }) => (goal.measure === 'victories' && goal.performer) || []));
    const challenges = unlockers.map(({ goal }) => (goal.measure === 'challenges' ? goal.atLeast : 0));
    expect(wins.size + Math.max(...challenges)).toBeGreaterThanOrEqual(20);
  });
});

describe('a bot’s career', () => {
  const verdicts = (career) => checkCareer(content, career).map(({ isMet }) => isMet);
  const careerOf = (runs, step) => ({
    progress: { ...createProgress(), history: Array(runs).fill({ outcome: 'victory', setup: SETUP }) },
    steps: Array(runs).fill({ guineas: 0, opened: ['items/anvil'], openedAsFirst: 1, hasWholeCaravan: false, ...step }),
  });

  test('is judged only on what was played, and can fail', () => {
    expect(verdicts(careerOf(3))).toEqual([true, null, null, null]);
    expect(verdicts(careerOf(19))).toEqual([true, true, true, true]);
    expect(verdicts(careerOf(3, { opened: [], openedAsFirst: 99, hasWholeCaravan: true }))).toEqual([
      false,
      false,
      null,
      false,
    ]);
  });

  test('goes on from what is kept, with the next Performer and its own purchases', () => {
    const plan = { bot: 'idle', prefix: 'test', mode: 'show', lastTick: 60 };
    const first = playNextRun(content, { progress: withGuineas(wagon('prop-wagon').price), steps: [] }, plan);
    expect(first.steps[0].opened).toEqual(['items/crowbar', 'items/doggy-bag', 'items/false-bottom']);
    const [{ setup }] = playNextRun(content, JSON.parse(JSON.stringify(first)), plan).progress.history;
    expect([setup.performer, setup.pool, setup.locked.includes('crowbar')]).toEqual(['strongman', 'full', false]);
  });
});
