import { describe, expect, test } from 'vitest';
import { RunFactory } from '../../src/app/flow/run-factory';
import { describeAsSearch, readLaunchOptions } from '../../src/app/launch-options';
import { createProgress } from '../../src/save/career/progress';
import { createWorld } from '../../src/sim/create-world';
import { endAct } from '../../src/sim/run/act-change';
import { takeSnapshot } from '../../src/sim/snapshot';
import { FillableStore, smallFight } from '../save/support';
import { listDoorBills } from '../../src/sim/rules/bill';
import { circler, content } from './rig';
import { playing, savedSeconds, visit } from './visit';

describe('a run is saved', () => {
  test('on arrival, and every 20 s of play', async () => {
    const rig = await playing();
    await rig.play(19);
    expect(await savedSeconds(rig)).toEqual([0]);
    await rig.play(2);
    expect(await savedSeconds(rig)).toEqual([20]);
  });

  const halts = {
    'on pause': (rig) => rig.flow.pause(),
    'when the tab is hidden': (rig) => rig.flow.setHidden('hidden', true),
    'on arrival in the next Act': (rig) => {
      endAct(rig.flow.run.world);
      rig.flow.tick();
    },
    'at an offer': (rig) => {
      rig.player().progress.xp = content.config.progression.firstLevelXp;
      rig.flow.tick();
    },
  };
  test.each(Object.entries(halts))('%s, and continues paused in the very same state', async (_, halt) => {
    const rig = await playing();
    await rig.play(2);
    halt(rig);
    await rig.settle();
    const next = await visit(rig.saves);
    await next.continueLatest();
    expect([next.flow.screen, next.hash()]).toEqual(['paused', rig.hash()]);
    next.actions.resume();
    expect(next.flow.screen).toBe(rig.state().phase);
    expect(await savedSeconds(next)).toHaveLength(1);
  });

  test('on quitting, but not on giving up or restarting', async () => {
    const rig = await playing();
    const leave = async (how) => {
      rig.actions.resume();
      await rig.play(1);
      rig.flow.pause();
      how();
      await rig.settle();
    };
    await leave(() => rig.actions.restart('same-seed'));
    await leave(() => rig.actions.quit());
    expect(await savedSeconds(rig)).toEqual([1]);
    await rig.continueLatest();
    await leave(() => rig.actions.giveUp());
    expect(await savedSeconds(rig)).toEqual([]);
    expect(rig.save().progress.history).toMatchObject([
      { outcome: 'abandoned', seconds: 2 },
      { outcome: 'abandoned', seconds: 1 },
    ]);
  });
});

test('defeat ends Continue at once, and a retry is the arrival in that Act, marked and not counted twice', async () => {
  const rig = await playing();
  await rig.play(3);
  endAct(rig.flow.run.world);
  rig.flow.tick();
  await rig.settle();
  const arrival = rig.hash();
  await rig.play(2);
  await rig.die();
  expect(rig.flow.isInOutro).toBe(true);
  expect((await visit(rig.saves)).save().runs).toMatchObject([{ awaitsRetry: true, seconds: 3 }]);
  expect(rig.store.getState().runResults.featsEarned).toEqual(['moving-up-the-bill', 'died-on-stage', 'opening-night']);

  await rig.advance(1);
  rig.actions.retryAct();
  await rig.settle();
  expect([rig.flow.screen, rig.hash()]).toEqual(['playing', arrival]);
  await rig.play(4);
  rig.flow.pause();
  await rig.settle();

  const next = await visit(rig.saves);
  await next.continueLatest();
  next.actions.resume();
  await next.die();
  const { history, totals, records } = next.save().progress;
  expect(history.map(({ isRetried }) => isRetried)).toEqual([true, false]);
  expect(records.longestShow.isRetried).toBe(true);
  expect(totals).toMatchObject({ runs: 1, seconds: 7 });
});

test('a visit was left mid-run if the run that was played last can be continued or retried, whichever run that was', async () => {
  const rig = await playing();
  const wasLeftMidRun = async () => (await visit(rig.saves)).autosaver.wasLeftMidRun;
  expect(await wasLeftMidRun()).toBe(false);
  await rig.play(1);
  rig.flow.pause();
  rig.actions.quit();
  await rig.settle();
  expect(await wasLeftMidRun()).toBe(true);
  await rig.start();
  await rig.play(1);
  await rig.die();
  expect(await wasLeftMidRun()).toBe(true);
  await rig.advance(1);
  rig.actions.retryAct();
  await rig.settle();
  rig.flow.pause();
  rig.actions.giveUp();
  await rig.settle();
  expect(await wasLeftMidRun()).toBe(false);
});

test('a feat is announced and kept in the middle of a run', async () => {
  const rig = await playing();
  rig.player().tally.kills = content.feats.get('knock-em-dead').goal.atLeast;
  await rig.play(2);
  expect(rig.store.getState().notices).toMatchObject([{ id: 'feat', detail: content.feats.get('knock-em-dead').name }]);
  expect((await visit(rig.saves)).save().progress.feats).toHaveProperty('knock-em-dead');
});

test('with a full store play goes on, with one warning', async () => {
  const saves = new FillableStore();
  saves.isFull = true;
  const rig = await playing(saves);
  expect(rig.store.getState().notices).toMatchObject([{ id: 'storage-full' }]);
  rig.store.setState({ notices: [] });
  await rig.play(21);
  await rig.die();
  expect(rig.store.getState()).toMatchObject({
    notices: [],
    runResults: { featsEarned: ['died-on-stage', 'opening-night'] },
  });
  expect(rig.failures).toEqual([]);
});

test('a run that another tab has taken up is not continued twice', async () => {
  const first = await playing();
  await first.play(1);
  first.flow.pause();
  await first.settle();
  const [a, b] = [await visit(first.saves), await visit(first.saves)];
  await a.continueLatest();
  await b.continueLatest();
  expect(b.flow.screen).toBe('title');
  expect(b.store.getState().resumeProblem).toMatchObject({
    message: expect.stringContaining('another tab'),
    canContinue: false,
  });
});

test('a run that needs a switched-off pack asks first, and stays as it is whatever the answer', async () => {
  const record = smallFight().record();
  record.snapshot.players[0].build.items.push('rubber-chicken');
  const rig = await visit();
  rig.repository.writeRun('run/packed', record);
  await rig.settle();
  const stored = structuredClone(rig.saves.values);
  await rig.continueLatest();
  expect(rig.store.getState().resumeProblem).toMatchObject({
    message: expect.stringContaining('rubber-chicken'),
    canContinue: true,
  });
  expect([rig.flow.screen, rig.saves.values]).toEqual(['title', stored]);

  await rig.actions.continueRun('run/packed', true);
  await rig.settle();
  expect([rig.flow.screen, rig.player().build.items, rig.store.getState().resumeProblem]).toEqual(['paused', [], null]);
  expect(rig.repository.state.getState().runs).toHaveLength(2);
  expect((await rig.repository.readRun('run/packed')).snapshot.players[0].build.items).toEqual(['rubber-chicken']);
});

test.each(['copy', 'original'])(
  'a run and its copy count once in the totals, with the %s finished first',
  async (first) => {
    const record = smallFight({ isInvulnerable: false }).record();
    record.snapshot.players[0].build.items.push('rubber-chicken');
    const rig = await visit();
    rig.repository.writeRun('run/original', record);
    const leave = async (how) => {
      await rig.settle();
      rig.flow.pause();
      how();
      await rig.settle();
    };
    await rig.actions.continueRun('run/original', true);
    await leave(() => rig.actions.quit());
    const copy = rig.save().runs[0].name;
    // As when the missing pack is switched on again.
    record.snapshot.players[0].build.items.pop();
    rig.repository.writeRun('run/original', record);

    for (const [name, kills] of first === 'copy'
      ? [
          [copy, 50],
          ['run/original', 70],
        ]
      : [
          ['run/original', 70],
          [copy, 50],
        ]) {
      await rig.actions.continueRun(name);
      rig.player().tally.kills = kills;
      await leave(() => rig.actions.giveUp());
      await rig.start();
      await leave(() => rig.actions.giveUp());
    }
    const { history, totals, countedRuns } = rig.save().progress;
    expect([history.length, totals.kills]).toEqual([4, 70]);
    expect(countedRuns).not.toHaveProperty(record.papers.runId);
  },
);

test('the daily run has the full pool for a new player, and finishing it is a feat', async () => {
  const rig = await visit();
  rig.actions.startDaily();
  await rig.settle();
  expect(rig.state().setup).toMatchObject({ seed: expect.stringMatching(/^daily-/), pool: 'full', locked: [] });
  await rig.die();
  expect(rig.save().progress.feats).toHaveProperty('daily-bread');
});

describe('a link is the same run for everybody', () => {
  const everyFeat = content.feats.list.map(({ id }) => id);
  const everyWagon = content.wagons.list.map(({ id }) => id);
  const factoryFor = (search, feats) =>
    new RunFactory(content, readLaunchOptions(search, content), circler, () => ({
      ...createProgress(),
      feats: Object.fromEntries(feats.map((id) => [id, 1])),
      wagons: Object.fromEntries((feats === everyFeat ? everyWagon : []).map((id) => [id, 1])),
      parked: everyWagon,
    }));

  test.each([
    ['nothing', [], /pool=starting$/],
    ['something', ['old-hand'], /pool=full&locked=[a-z,/%2F-]+$/],
    ['everything', everyFeat, /pool=full$/],
  ])('from a player who has unlocked %s', (_, feats, ending) => {
    const { world } = factoryFor('', feats).createRun('acrobat', '<a&b=#c> 🎪', { tier: 2 });
    const search = describeAsSearch(world.state.setup, content);
    expect(search).toMatch(ending);
    const linked = factoryFor(search, ['held-over', 'opening-night']).createLinkedRun(
      readLaunchOptions(search, content).performer,
    );
    expect(takeSnapshot(linked.world)).toEqual(takeSnapshot(world));
  });

  test('and the runs that follow it have a seed of their own, and what the player has unlocked', () => {
    const runFactory = factoryFor('?performer=juggler&seed=theirs&pool=starting', everyFeat);
    const linked = runFactory.createLinkedRun('juggler');
    for (const next of [runFactory.createRerun(linked, 'new-seed'), runFactory.createRun('acrobat', '')]) {
      expect(next.world.state.setup).toMatchObject({ pool: 'full', locked: [] });
      expect(next.world.state.setup.seed).not.toBe('theirs');
    }
  });

  test.each(['same-seed', 'new-seed'])('after a troupe’s run, %s is the local player’s alone', (kind) => {
    const runFactory = factoryFor('', everyFeat);
    const { setup } = runFactory.createRun('juggler', 'shared').world.state;
    const world = createWorld(content, { ...setup, partners: ['acrobat'] });
    const next = runFactory.createRerun(runFactory.resumeRun({ world, papers: { room: { seat: 1 } } }), kind);
    expect(next.world.players.map(({ performer }) => performer)).toEqual(['acrobat']);
    expect(next.world.state.setup).not.toHaveProperty('partners');
  });

  test('in Sold Out', () => {
    const { setup } = factoryFor('', []).createRun('juggler', '1', { mode: 'sold-out' }).world.state;
    expect(factoryFor(describeAsSearch(setup, content), []).createLinkedRun('juggler').world.state.setup).toEqual(
      setup,
    );
  });
});

test('a tab that is closed between two Acts comes back to the bill of the door that was taken', async () => {
  const first = await visit(undefined, { options: { performer: 'juggler', pool: 'full', mode: 'short' } });
  await first.advance(1);
  const { world } = first.flow.run;
  const bill = listDoorBills(world)[2];
  const page = Object.assign(new EventTarget(), { hidden: true });
  first.autosaver.watchPage(page);
  endAct(world, 2);
  first.flow.run.steps++;
  page.dispatchEvent(new Event('visibilitychange'));
  await first.repository.whenIdle();

  const second = await visit(first.saves);
  await second.continueLatest();
  expect([second.flow.screen, second.state().act]).toMatchObject(['paused', { index: 1, bill }]);
  expect(second.autosaver.current.papers.checkpoint.state.act.bill).toEqual(bill);
});
