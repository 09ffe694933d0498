import { afterEach, describe, expect, test, vi } from 'vitest';
import { askForPersistentStorage } from '../../src/app/saving/persistent-storage';
import { listRulePacks } from '../../src/app/saving/rule-packs';
import { listLocked, listLockedInPool } from '../../src/content/unlocks';
import { dailySetup } from '../../src/save/career/daily';
import { createProgress } from '../../src/save/career/progress';
import { ShopChoice } from '../../src/sim/places/shop';
import { endAct } from '../../src/sim/run/act-change';
import { listRunTags } from '../../src/ui/career/run-text';
import { putReward } from '../support/rulebook';
import { content } from './rig';
import { playing, savedSeconds, visit } from './visit';

afterEach(() => vi.useRealTimers());

async function fromPause(rig, act) {
  rig.flow.pause();
  act(rig.actions);
  await rig.settle();
}

async function fromDefeat(rig, act) {
  await rig.die();
  await rig.advance(1);
  act(rig.actions);
  await rig.settle();
}

async function continued(saves, terms?) {
  const rig = await visit(saves, terms);
  await rig.continueLatest();
  return rig;
}

test('every choice is saved as it is made, whether the screen stays or play goes on', async () => {
  const rig = await playing();
  rig.actions.cheat('xp');
  rig.flow.tick();
  const screens = [];
  for (const verb of ['reroll', 'banish', 'pick']) {
    const before = rig.hash();
    rig.actions.choose(0, verb);
    await rig.settle();
    screens.push(rig.flow.screen);
    expect(rig.hash(), verb).not.toBe(before);
    expect((await continued(rig.saves)).hash(), verb).toBe(rig.hash());
  }
  expect(screens).toEqual(['level-up', 'level-up', 'playing']);
});

test('a purchase at the stall is saved while the stall is still open', async () => {
  const rig = await playing();
  const { world } = rig.flow.run;
  world.players[0].progress.tickets = 5000;
  putReward(world, 'prop-stall');
  rig.flow.run.source = {
    makesOwnChoices: false,
    decide: (_, command) => void (command.interactHeld = true),
  };
  await rig.advance(120);
  rig.actions.choose(ShopChoice.firstWare);
  await rig.settle();
  const next = await continued(rig.saves);
  expect([rig.flow.screen, next.hash()]).toEqual(['shop', rig.hash()]);
  expect(next.player().tally.waresBought).toBe(1);
});

test.each([
  ['Title', (actions) => actions.quit()],
  ['Performers', (actions) => actions.openSelect()],
  ['Play again', (actions) => actions.restart('new-seed')],
  ['a reload', () => {}],
])('the checkpoint outlasts %s, and its retry is marked and counted once', async (_, leave) => {
  const rig = await playing();
  await rig.play(3);
  endAct(rig.flow.run.world);
  rig.flow.tick();
  await rig.settle();
  const arrival = rig.hash();
  await rig.play(2);
  await fromDefeat(rig, leave);

  const next = await visit(rig.saves);
  const checkpoints = () => next.save().runs.filter(({ awaitsRetry }) => awaitsRetry);
  await next.actions.continueRun(checkpoints()[0].name);
  await next.settle();
  expect([next.hash(), checkpoints()]).toEqual([arrival, []]);
  next.actions.resume();
  await next.die();
  expect(next.save().progress).toMatchObject({
    history: [{ isRetried: true }, { isRetried: false }],
    totals: { runs: 1, seconds: 5 },
  });
  expect(checkpoints()).toHaveLength(1);
});

test('a run whose last moment could not be stored is known as such, until a later one is', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const rig = await playing();
  const isRefusedWith = async (kills) => {
    rig.actions.resume();
    await rig.play(1);
    rig.player().tally.kills = kills;
    await fromPause(rig, () => {});
    rig.player().tally.kills = 0;
    return rig.save().wasLastRunRefused;
  };
  expect([await isRefusedWith(1), await isRefusedWith(NaN), await isRefusedWith(2)]).toEqual([false, true, false]);
  logged.mockRestore();
});

describe('two tabs', () => {
  test('Quit saves a run that the other has discarded', async () => {
    const a = await playing();
    await a.play(2);
    await fromPause(a, () => {});
    const b = await visit(a.saves);
    b.repository.discardRun(b.save().runs[0].name);
    await b.settle();
    expect(await savedSeconds(a)).toEqual([]);
    await fromPause(a, (actions) => actions.quit());
    expect(await savedSeconds(a)).toEqual([2]);
  });

  test('records and feats are judged against what is stored', async () => {
    const a = await playing();
    const b = await playing(a.saves);
    const claims = [];
    b.store.subscribe(({ runResults }) =>
      claims.push(...(runResults?.recordsBroken ?? []), ...(runResults?.featsEarned ?? [])),
    );
    Object.assign(a.player().tally, { ticketsEarned: 62, kills: 5 });
    Object.assign(b.player().tally, { ticketsEarned: 42, kills: 9 });
    await a.die();
    await b.die();
    expect(a.store.getState().runResults.recordsBroken).toContain('tickets');
    // The feat for a second run, which neither tab could have seen coming.
    expect(claims).toEqual(['kills', 'held-over']);
    expect(b.save().progress.records).toMatchObject({ tickets: { tickets: 62 }, kills: { kills: 9 } });
  });
});

describe('packs that change the rules', () => {
  const easy = { rulePacks: ['Easy'] };

  test('keep feats, finds, totals and records apart, and mark the run', async () => {
    const rig = await playing(undefined, easy);
    rig.player().tally.kills = content.feats.get('knock-em-dead').goal.atLeast;
    await rig.play(2);
    await rig.die();
    const { progress } = (await visit(rig.saves)).save();
    expect({ ...progress, history: [], packCareers: [] }).toEqual(createProgress());
    expect(progress.packCareers).toMatchObject([{ ...easy, totals: { runs: 1 }, records: { kills: easy } }]);
    expect(Object.keys(progress.packCareers[0].feats)).toEqual(
      expect.arrayContaining(['knock-em-dead', 'opening-night']),
    );
    expect(rig.store.getState().runResults.featsEarned).toEqual(Object.keys(progress.packCareers[0].feats));
    expect(listRunTags(content, progress.history[0])).toEqual(['Changed rules']);
  });

  test('unlock things only under those packs, and keep what the main career has unlocked', async () => {
    const rig = await playing();
    await rig.die();
    const packed = await playing(rig.saves, easy);
    packed.player().tally.kills = content.feats.get('knock-em-dead').goal.atLeast;
    await packed.die();
    const earned = packed.store.getState().runResults.featsEarned;
    const lockedUnder = async (terms) => (await playing(rig.saves, terms)).state().setup.locked;
    const main = listLockedInPool(content, { feats: ['opening-night'], wagons: [] });
    expect(earned).not.toContain('opening-night');
    expect([await lockedUnder({}), await lockedUnder({ rulePacks: ['Other'] })]).toEqual([main, main]);
    expect(await lockedUnder(easy)).toEqual(
      listLockedInPool(content, { feats: ['opening-night', ...earned], wagons: [] }),
    );
    expect(await lockedUnder(easy)).not.toEqual(main);
  });

  test('join a saved run only if the player agrees, and mark it even after they are switched off', async () => {
    const rig = await playing();
    await rig.play(1);
    await fromPause(rig, (actions) => actions.quit());
    const packed = await continued(rig.saves, easy);
    const { resumeProblem } = packed.store.getState();
    expect([packed.flow.screen, resumeProblem.message]).toEqual(['title', expect.stringContaining('Easy')]);
    await packed.actions.continueRun(resumeProblem.run, true);
    await packed.settle();
    const plain = await continued(rig.saves);
    plain.actions.resume();
    await plain.die();
    expect(plain.save().progress.history).toMatchObject([easy]);
    expect(plain.save().progress.feats).toEqual({});
  });

  test.each([
    [true, { changed: { 'feats/old-hand.json': { goal: { atLeast: 1 } } } }],
    [true, { changed: { 'enemies/heckler.json': { name: 'Bob', health: 1 } } }],
    [true, { changed: { 'config/movement.json': { gravity: 1 } } }],
    [true, { added: { 'items/hat.json': {} } }],
    [true, { added: { 'elites/bob.json': {} } }],
    [false, { added: { 'challenges/bob.json': {}, 'acts/bob.json': {}, 'enemies/bob.json': {} } }],
    [true, { removed: ['items/anvil.json'] }],
    [false, { added: { 'models/bob.json': {} }, changed: { 'enemies/heckler.json': { name: 'Bob', model: 'bob' } } }],
    [false, { changed: { 'config/mix.json': { voices: 3 }, 'music/waltz.json': { tempo: 90 } } }],
  ])('are told from those that only change looks: %s for %j', (changesRules, parts) => {
    const text = JSON.stringify({ format: 'circussy-one-pack', version: 1, name: 'Mine', ...parts });
    expect(listRulePacks(content, [{ name: 'Mine', text }])).toEqual(changesRules ? ['Mine'] : []);
  });
});

describe('what a link lends is for its own run', () => {
  const [performer] = listLocked(content, 'performers');
  const link = { options: { performer, tier: 5 } };

  test('Give up, then Play', async () => {
    const rig = await visit(undefined, link);
    expect(rig.state().setup).toMatchObject(link.options);
    await fromPause(rig, (actions) => actions.giveUp());
    rig.actions.startRun(rig.store.getState().selectedPerformer, '1');
    expect(rig.state().setup).toMatchObject({ performer: 'juggler', tier: 1 });
  });

  test('Same seed keeps it, and a new seed does not', async () => {
    const rig = await visit(undefined, link);
    await fromPause(rig, (actions) => actions.restart('same-seed'));
    expect(rig.state().setup).toMatchObject(link.options);
    await fromPause(rig, (actions) => actions.restart('new-seed'));
    expect(rig.state().setup).toMatchObject({ performer: 'juggler', tier: 1 });
  });

  test('but a tier in an address that starts no run holds for the visit', async () => {
    expect((await playing(undefined, { options: { tier: 5 } })).state().setup.tier).toBe(5);
  });
});

describe('the Daily', () => {
  test('restarts as the Daily, from the pause and from its end, and counts even if it ends after midnight', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.UTC(2031, 3, 9, 23) });
    const daily = dailySetup(content, Date.now());
    const rig = await visit();
    rig.actions.startDaily();
    await rig.settle();
    await fromPause(rig, (actions) => actions.restart('new-seed'));
    expect(rig.state().setup).toMatchObject(daily);
    await fromDefeat(rig, (actions) => actions.restart('new-seed'));
    expect(rig.state().setup).toMatchObject(daily);

    vi.setSystemTime(Date.UTC(2031, 3, 10, 1));
    const next = await continued(rig.saves);
    next.actions.resume();
    await next.die();
    expect(next.save().progress.totals.dailyRuns).toBe(2);
    expect(listRunTags(content, next.save().progress.history[0])).toEqual(['Daily']);
  });

  test.each(['daily-2020-01-01', dailySetup(content, Date.now()).seed])(
    'is not a run with the typed seed %s',
    async (seed) => {
      const rig = await visit();
      rig.actions.startRun('juggler', seed);
      await rig.settle();
      await rig.die();
      const { feats, history } = rig.save().progress;
      expect([Object.keys(feats), listRunTags(content, history[0])]).toEqual([['died-on-stage', 'opening-night'], []]);
    },
  );
});

test.each([
  ['granted', () => Promise.resolve(true), false],
  ['refused', () => Promise.resolve(false), true],
  ['forbidden', () => Promise.reject(new TypeError('No storage here.')), true],
  ['missing', undefined, true],
])('persistent storage is asked for once there is progress, and never in play: %s', async (_, answer, mayBeErased) => {
  const rig = await visit();
  const persist = vi.fn(answer);
  askForPersistentStorage(answer && { persist }, rig.repository, rig.store);
  const showScreen = async (screen) => {
    rig.store.setState({ screen });
    await rig.settle();
    return rig.store.getState().mayStorageBeErased;
  };
  await showScreen('title');
  await showScreen('playing');
  await rig.start();
  await rig.die();
  expect([persist.mock.calls.length, await showScreen('playing')]).toEqual([0, false]);
  expect([await showScreen('defeat'), await showScreen('title')]).toEqual([mayBeErased, mayBeErased]);
  expect(persist).toHaveBeenCalledTimes(answer ? 1 : 0);
});
