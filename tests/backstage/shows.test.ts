import { beforeAll, describe, expect, test } from 'vitest';
import { tryPack } from '../../src/app/packs/trial';
import { readArenaChoice } from '../../src/backstage/arena/arena-choice';
import { inspectArena } from '../../src/backstage/arena/arena-info';
import { createSandboxWorld } from '../../src/backstage/arena/sandbox';
import { listOwnThingRows, listPlayRows } from '../../src/backstage/bots/match-figures';
import { completeOptions, planMatch } from '../../src/backstage/bots/match-plan';
import { EditingStore } from '../../src/backstage/editing/editing-store';
import { planRemoval } from '../../src/backstage/editing/operations';
import { describeThing } from '../../src/backstage/editing/things';
import { addOwnAct, makeShow } from '../../src/backstage/shows/new-show';
import { packOfEdits } from '../../src/backstage/storage/work-pack';
import { listStarts, makeThing } from '../../src/backstage/workbench/new-thing';
import { playMeasuredRun } from '../../src/bots/measured-run';
import { listBillChoices } from '../../src/content/bill-choices';
import { challengesInBillingOrder } from '../../src/content/billing';
import { loadContent } from '../../src/content/load';
import { ticksOf } from '../../src/core/time';
import { createCommand } from '../../src/sim/command';
import { passIntermission, startRun, stepRun } from '../../src/sim/headless';
import { listDoorBills } from '../../src/sim/rules/bill';
import { challengeSetup } from '../../src/sim/run-terms';
import { readIconSet } from '../../tools/vite/icons';
import { SHIPPED, shippedFiles } from '../support/content';
import { IS_LONG } from '../support/long';

const ICONS = [...readIconSet().keys()];
const SHOW = 'challenges/late-night.json';

function startProject() {
  const editing = new EditingStore(shippedFiles);
  const apply = (make) => editing.apply('Make', make(editing.state.values).changes);
  const firstStart = (kind) => listStarts(editing.state.values, kind).templates[0].name;
  return {
    editing,
    apply,
    make: (kind, name, start = firstStart(kind), more = {}) =>
      apply((values) => makeThing(values, { kind, ...more }, name, start)),
    makeShow: (actCount, venue = { name: 'Barn', start: firstStart('venues') }) =>
      apply((values) => makeShow(values, { name: 'Late Night', actCount, mode: 'show', venue })),
    load: () =>
      loadContent(
        [...editing.state.values].map(([path, value]) => ({ path, text: JSON.stringify(value) })),
        ICONS,
      ),
  };
}

const startShow = (content, id = 'late-night') =>
  startRun(content, { ...challengeSetup(content, id, { seed: '1', performer: 'juggler' }), isInvulnerable: true });

describe('a new one-Act show in a venue of its own', () => {
  const project = startProject();
  project.makeShow(1);
  const { content, problems } = project.load();

  test('has its own Act and venue in the Arena sandbox, on the plan and in the game', () => {
    const choice = readArenaChoice(content, { show: 'late-night', act: '3' });
    expect(choice).toEqual({ seed: '1', show: 'late-night', actIndex: 0, venue: 'barn' });
    const world = createSandboxWorld(content, choice);
    passIntermission(world);
    const played = startShow(content);
    expect(world.acts.map(({ id }) => id)).toEqual(played.acts.map(({ id }) => id));
    for (const { arena } of [world.terrain, inspectArena(content, choice)])
      expect(arena.rewardSpots).toEqual(played.terrain.arena.rewardSpots);
  });
  const pack = packOfEdits(project.editing.state, 'Mine', {});

  test('has no problem, only adds files, and is listed apart from the challenges', () => {
    expect([problems, pack.changed]).toEqual([[], {}]);
    expect(content.venues.get('barn')).toMatchObject({ shell: 'barn', layout: 'barn' });
    expect(challengesInBillingOrder(content, 'shows').map(({ name }) => name)).toEqual(['Late Night']);
    expect(challengesInBillingOrder(content)).toEqual(challengesInBillingOrder(SHIPPED));
  });

  test('is played there, and won at its one door', () => {
    const world = startShow(content);
    expect([world.acts.map(({ name }) => name), world.terrain.arena.venue]).toEqual([['Late Night'], 'barn']);
    stepRun(world, [{ ...createCommand(), cheats: [{ name: 'next-act' }] }]);
    expect(world.state.phase).toBe('victory');
  });

  test('passes the trial of an import', () => {
    expect(tryPack(shippedFiles, ICONS, [JSON.stringify(pack)])).toEqual([]);
  });
});

test.runIf(IS_LONG)(
  'a show grows by Acts of its own in the same venue, and takes a new house rule in one step @long',
  () => {
    const project = startProject();
    project.makeShow(3, 'ice-palace');
    project.apply((values) => addOwnAct(values, SHOW));
    project.make('house-rules', 'Rush', undefined, { usedAt: { path: SHOW, field: ['acts', 1, 'houseRule'] } });
    const { content, problems } = project.load();
    expect(problems).toEqual([]);
    const bills = listBillChoices(content, content.challenges.get('late-night'));
    expect(bills.map(({ act, venues, houseRules }) => [act.name, ...venues, ...houseRules].join())).toEqual([
      'Late Night,ice-palace',
      'Late Night II,ice-palace,rush',
      'Late Night III,ice-palace',
      'Late Night IV,ice-palace',
    ]);
    expect(listDoorBills(startShow(content))).toEqual([
      { venue: 'ice-palace', headliner: SHIPPED.acts.get('center-ring').headliner, houseRule: 'rush' },
    ]);
  },
);

test('a show and a venue are deleted with their own parts, and a show never with one line of its bill', () => {
  const project = startProject();
  project.makeShow(1);
  project.make('house-rules', 'Rush', undefined, { usedAt: { path: SHOW, field: ['acts', 0, 'houseRule'] } });
  const { values } = project.editing.state;
  function plan(path) {
    const { going, blockers } = planRemoval(values, describeThing(path, values.get(path)));
    return [going.map(({ kind }) => kind).join(), blockers.map(({ user }) => user.kind).join()];
  }
  expect([SHOW, 'venues/barn.json', 'house-rules/rush.json', 'challenges/party-games.json'].map(plan)).toEqual([
    ['challenges,acts', ''],
    ['venues,shells,layouts', 'acts'],
    ['house-rules', 'challenges'],
    ['challenges', 'feats'],
  ]);
});

test('a show draws the house rules of its Acts, and a challenge does not', () => {
  const project = startProject();
  project.makeShow(2, 'big-top');
  project.editing.setField('acts/late-night-ii.json', ['houseRules'], ['blackout']);
  project.make('challenges', 'Same', SHOW);
  project.editing.setField('challenges/same.json', ['listedUnder'], undefined);
  const { content } = project.load();
  expect(['late-night', 'same'].map((id) => listDoorBills(startShow(content, id))[0].houseRule)).toEqual([
    'blackout',
    null,
  ]);
});

test('every start of a venue, a house rule and a challenge works, and a copied Act brings no challenge along', () => {
  const project = startProject();
  const { values } = project.editing.state;
  for (const kind of ['venues', 'house-rules', 'challenges']) {
    const { templates, things } = listStarts(values, kind);
    const starts = [...templates.map(({ name }) => name), ...things.map(({ path }) => path)];
    starts.forEach((start, index) => project.make(kind, `My ${kind} ${index}`, start));
  }
  expect(project.load().problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const copied = makeThing(values, { kind: 'house-rules' }, 'Dark', 'house-rules/blackout.json').changes;
  expect([
    ...copied.keys(),
    ...makeThing(values, { kind: 'acts' }, 'Early', 'acts/opening-act.json').changes.keys(),
  ]).toEqual(['house-rules/dark.json', 'acts/early.json']);
});

describe('bot runs', () => {
  const project = startProject();
  project.makeShow(1);
  project.make('weapons', 'Pie');
  project.make('performers', 'Chef', undefined, { given: { weapon: 'pie' } });
  project.make('enemies', 'Diner');
  project.make('enemies', 'Absentee');
  project.editing.setField('acts/late-night-2.json', ['opening', 'enemy'], 'diner');
  project.editing.setField(SHOW, ['houseRules'], ['blackout']);
  const { content, problems } = project.load();
  beforeAll(() => expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]));
  const plan = (chosen) => planMatch(SHIPPED, content, completeOptions(SHIPPED, content, chosen));

  test('take the author’s Performer and show, beside as many shipped Acts with shipped Performers in turn', () => {
    const pairs = plan({ seeds: 2 });
    expect(pairs.map(({ before, after }) => [after.setup.performer, before.setup.performer, after.setup.seed])).toEqual(
      [
        ['chef', 'juggler', '1'],
        ['chef', expect.not.stringMatching(/chef|juggler/), '2'],
      ],
    );
    expect(pairs[0].after.setup.challenge).toBe('late-night');
    expect(pairs[0].before.standIn).toMatchObject({ acts: [{ act: 'opening-act' }], houseRules: [], mode: 'show' });
  });

  test('play a shipped Performer on both sides, and forget a choice that is gone', () => {
    const [{ before, after }] = plan({ performer: 'clown', show: 2 });
    expect(before).toEqual(after);
    expect(after.setup).toMatchObject({ performer: 'clown', tier: 2 });
    expect(completeOptions(SHIPPED, SHIPPED, { performer: 'chef', show: 'late-night' })).toEqual(
      completeOptions(SHIPPED, SHIPPED, {}),
    );
  });

  test('report the play measures, and what became of each thing of the author’s', () => {
    const run = playMeasuredRun(content, plan({})[0].after.setup, 'circler', ticksOf(15));
    const other = { play: { ...run.play, nearFirstMinute: 250 } };
    expect(listPlayRows([other], [run])[0]).toEqual({
      label: 'Enemies near, in the first minute',
      before: '250',
      after: String(run.play.nearFirstMinute),
      aim: '40 or more',
    });
    const near = [10, 40, 20, 90].map((nearFirstMinute) => ({ play: { ...run.play, nearFirstMinute } }));
    expect(listPlayRows(near, near)[0].after).toBe('30');
    expect(listOwnThingRows(SHIPPED, content, [run]).map(({ name, account }) => [name, account])).toEqual([
      ['Pie', expect.stringMatching(/^Held in 1 of 1 run, and dealt [1-9]\d+% of all damage/)],
      ['Absentee', undefined],
      ['Diner', expect.stringMatching(/^[1-9]\d* beaten/)],
    ]);
  });
});
