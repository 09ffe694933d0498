import { describe, expect, test } from 'vitest';
import { EditingStore } from '../../src/backstage/editing/editing-store';
import { findThing, listThings } from '../../src/backstage/editing/things';
import { findWhereabouts } from '../../src/backstage/placing/appearances';
import { completePlan } from '../../src/backstage/placing/complete-plan';
import { putIn } from '../../src/backstage/placing/put-in';
import { takeOut } from '../../src/backstage/placing/take-out';
import { listWays } from '../../src/backstage/placing/ways';
import { listStarts, makeThing } from '../../src/backstage/workbench/new-thing';
import { loadContent } from '../../src/content/load';
import { ticksOf } from '../../src/core/time';
import { generateArena } from '../../src/sim/arena/generate';
import { readPressure } from '../../src/sim/rules/pressure';
import { readIconSet } from '../../tools/vite/icons';
import { contentWith, SHIPPED, shippedFiles } from '../support/content';
import { playSeconds, stage } from '../support/stage';

const shipped = new EditingStore(shippedFiles).state.values;
const merged = (values, changes): typeof shipped => new Map([...values, ...changes]);
const PLACED_KINDS = ['enemies', 'elites', 'headliners', 'set-pieces', 'venues', 'house-rules'];

function withNew(values, kind, name, start?) {
  const { templates, things } = listStarts(values, kind);
  return merged(values, makeThing(values, { kind }, name, start ?? templates[0]?.name ?? things[0].path).changes);
}

function place(values, kind, id, label, more = {}) {
  const thing = findThing(values, kind, id);
  const way = listWays(values, thing).find((each) => each.label === label);
  const plan = { act: 'opening-act', venue: 'big-top', distance: 'near', fromSeconds: 0, untilSeconds: undefined };
  return merged(values, putIn(values, thing, { ...plan, way, ...more }));
}

const whereabouts = (values, kind, id, problems = []) => findWhereabouts(values, findThing(values, kind, id), problems);
const placesOf = (values, kind, id) => whereabouts(values, kind, id).appearances.map(({ text }) => text);

function contentOf(values) {
  const changed = [...values].filter(([path, value]) => shipped.get(path) !== value);
  return contentWith(Object.fromEntries(changed.map(([path, value]) => [path, JSON.stringify(value)])));
}

function withoutFirstPlace(values, kind, id) {
  const [{ use }] = whereabouts(values, kind, id).appearances;
  return merged(values, [[use.user.path, takeOut(values.get(use.user.path), use)]]);
}

const fresh = PLACED_KINDS.reduce((values, kind) => withNew(values, kind, `Fresh ${kind}`), shipped);

test('everything that is shipped says where it appears', () => {
  const things = listThings(shipped).filter(({ kind }) => kind !== 'config');
  const silent = things.filter((thing) => findWhereabouts(shipped, thing, []).appearances.length === 0);
  expect(silent.map(({ path }) => path)).toEqual([]);
  expect(placesOf(shipped, 'enemies', 'heckler')).toContain('Opening Act, in the crowd, from 2:30');
  expect(placesOf(shipped, 'enemies', 'pickpocket')).toContain('Opening Act, in the crowd, 3:45 to 7:00');
  expect(placesOf(shipped, 'elites', 'charwoman')).toContain('Opening Act, sometimes at 5:45');
  expect(placesOf(shipped, 'set-pieces', 'ski-jump')[0]).toMatch(/^The Ice Palace \(Opening Act.*\), always$/);
});

test('a new thing never appears until it is put in, and then the Doctor agrees', () => {
  let values = fresh;
  for (const kind of PLACED_KINDS) {
    const id = `fresh-${kind}`;
    expect(whereabouts(values, kind, id).whyNever).toBe('Nothing brings it on.');
    const [{ label }] = listWays(values, findThing(values, kind, id));
    values = place(values, kind, id, label, { fromSeconds: 40 });
    expect(placesOf(values, kind, id)).toEqual([expect.stringContaining('Opening Act')]);
  }
  const files = [...values].map(([path, value]) => ({ path, text: JSON.stringify(value) }));
  expect(loadContent(files, [...readIconSet().keys()]).problems).toEqual([]);
});

test.each(PLACED_KINDS)('each way to place %s changes nothing the second time, and can be taken out again', (kind) => {
  const id = `fresh-${kind}`;
  for (const { label, standing } of listWays(fresh, findThing(fresh, kind, id))) {
    const times = { fromSeconds: 45, untilSeconds: 200 };
    const once = place(fresh, kind, id, label, times);
    expect([...place(once, kind, id, label, times)].filter(([path, value]) => once.get(path) !== value)).toEqual([]);
    if (standing === 'only') continue;
    const after = withoutFirstPlace(once, kind, id);
    expect([...after].filter(([path, value]) => fresh.get(path) !== value)).toEqual(
      [...fresh].filter(([path, value]) => after.get(path) !== value),
    );
  }
});

test.each([
  ['enemies', 'Half the crowd', { fromSeconds: 45, untilSeconds: 200 }],
  ['enemies', 'As a wall', { fromSeconds: 45 }],
  ['elites', 'Always', { fromSeconds: 45 }],
  ['headliners', 'Always', {}],
  ['venues', 'As the usual one', {}],
  ['set-pieces', 'Always', { venue: 'rail-yard', distance: 'far' }],
])('the step opens on the choices that placed it: %s, %s', (kind, label, more) => {
  const id = `fresh-${kind}`;
  const values = place(fresh, kind, id, label, more);
  const { appearances } = whereabouts(values, kind, id);
  const plan = completePlan(values, findThing(values, kind, id), appearances, { act: 'opening-act' });
  expect(plan).toMatchObject({ way: { label }, ...more });
});

test('an Act keeps its last Headliner, and a cue its last enemy', () => {
  const values = place(fresh, 'headliners', 'fresh-headliners', 'Always');
  const [{ use, text }] = whereabouts(values, 'headliners', 'fresh-headliners').appearances;
  expect(text).toBe('Opening Act at 7:00, always');
  expect(takeOut(values.get(use.user.path), use)).toBeUndefined();
  const inCrowd = whereabouts(shipped, 'enemies', 'spectator').appearances.find(({ text: each }) =>
    each.startsWith('Opening Act, in the crowd'),
  );
  const { schedule } = takeOut(shipped.get('acts/opening-act.json'), inCrowd.use);
  expect(schedule.every(({ mix }) => mix.length > 0)).toBe(true);
});

test('a part says what it comes with, a draft that it is one, and putting a draft in makes it available', () => {
  let values = withNew(fresh, 'models', 'Lump', 'models/spectator.json');
  const path = 'enemies/fresh-enemies.json';
  values = merged(values, [[path, { ...values.get(path), model: 'lump', availability: 'draft' }]]);
  expect(whereabouts(values, 'models', 'lump').whyNever).toBe('It comes with Fresh enemies, which never appears.');
  expect(whereabouts(values, 'enemies', 'fresh-enemies').whyNever).toBe('It is a draft.');
  expect(placesOf(place(values, 'enemies', 'fresh-enemies', 'A few'), 'models', 'lump')).toEqual([
    'With Fresh enemies',
  ]);
});

describe('an enemy in the crowd', () => {
  test('leaves the pressure as it was, and is in the mix only between its times', () => {
    const times = { fromSeconds: 95, untilSeconds: 500 };
    const [before, after] = [SHIPPED, contentOf(place(fresh, 'enemies', 'fresh-enemies', 'Plenty', times))].map(
      (content) => stage({ content }),
    );
    for (let seconds = 0; seconds < 600; seconds += 5) {
      before.state.act.ticks = after.state.act.ticks = ticksOf(seconds);
      const [was, is] = [readPressure(before), readPressure(after)];
      for (const key of ['perSecond', 'cap', 'healthMultiplier', 'speedMultiplier', 'damageMultiplier'])
        expect(is[key] / was[key]).toBeCloseTo(1, 2);
      const own = is.mix.find(({ enemy }) => enemy === 'fresh-enemies')?.weight ?? 0;
      const share = own / is.mix.reduce((sum, { weight }) => sum + weight, 0);
      expect(share).toBeCloseTo(seconds >= 95 && seconds < 500 ? 1 / 6 : 0, 2);
    }
  });

  test('arrives about as often as was asked, in the real simulation', () => {
    const made = withNew(shipped, 'enemies', 'Pest', 'A specialist with a marked attack');
    const world = stage({ content: contentOf(place(made, 'enemies', 'pest', 'All the time')), isInvulnerable: true });
    const seen = new Set();
    const { Body, Enemy } = world.components;
    playSeconds(world, 58, {}, () => {
      // An empty ring turns nobody away.
      for (const enemy of world.members.Enemy) {
        if (world.content.bestiary.list[Enemy.kind[enemy]].id === 'pest') seen.add(Body.serial[enemy]);
        world.entities.removeLater(enemy);
      }
    });
    expect(seen.size).toBeGreaterThan(17);
    expect(seen.size).toBeLessThan(43);
  });
});

describe('a set piece', () => {
  const standsIn = (content, venue, seed = '1') =>
    generateArena(content, seed, 0, { venue }).setPieces.find(({ id }) => id === 'fresh-set-pieces');

  test.each(SHIPPED.venues.list.map(({ id }) => id))('that is always in %s stands there', (venue) => {
    expect(
      standsIn(contentOf(place(fresh, 'set-pieces', 'fresh-set-pieces', 'Always', { venue })), venue),
    ).toBeDefined();
  });

  test('stands nearer or farther as asked', () => {
    const [near, far] = ['near', 'far'].map((distance) => {
      const { x, z } = standsIn(
        contentOf(place(fresh, 'set-pieces', 'fresh-set-pieces', 'Always', { distance })),
        'big-top',
      );
      return Math.hypot(x, z);
    });
    expect(near).toBeLessThan(far);
  });

  test('in a venue that borrows its layout is not put in the Big Top too', () => {
    const path = 'venues/fresh-venues.json';
    const { layout: _, ...borrower } = fresh.get(path);
    const toured = place(merged(fresh, [[path, borrower]]), 'venues', 'fresh-venues', 'Sometimes');
    const values = place(toured, 'set-pieces', 'fresh-set-pieces', 'Always', { venue: 'fresh-venues' });
    expect(placesOf(values, 'set-pieces', 'fresh-set-pieces')).toEqual(['Fresh venues (Opening Act), always']);
    expect(values.get('layouts/opening-act.json')).toBe(shipped.get('layouts/opening-act.json'));
  });

  test('never appears where the checks find no room for it', () => {
    const values = place(fresh, 'set-pieces', 'fresh-set-pieces', 'Always');
    const finding = {
      concern: 'never-met',
      file: 'layouts/opening-act.json',
      path: 'setPieces[2].pool[0]',
      message: 'No room.',
    };
    expect(whereabouts(values, 'set-pieces', 'fresh-set-pieces', [finding])).toEqual({
      appearances: [],
      whyNever: 'No room.',
    });
  });
});
