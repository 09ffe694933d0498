import { describe, expect, test } from 'vitest';
import { EditingStore } from '../../src/backstage/editing/editing-store';
import { createSuggester } from '../../src/backstage/editing/suggest';
import { findThing } from '../../src/backstage/editing/things';
import { newEntry } from '../../src/backstage/forms/fill-in';
import { shapeOf } from '../../src/backstage/forms/shape';
import { listStarts, makeThing } from '../../src/backstage/workbench/new-thing';
import { findNeverPlaced } from '../../src/content/diagnosis/never-placed';
import { KINDS } from '../../src/content/kinds';
import { loadContent } from '../../src/content/load';
import { generateArena } from '../../src/sim/arena/generate';
import { readIconSet } from '../../tools/vite/icons';
import { contentWith, SHIPPED, shippedFiles } from '../support/content';

const { values } = new EditingStore(shippedFiles).state;
const ICONS = [...readIconSet().keys()];
const load = (changes) =>
  loadContent(
    [...new Map([...values, ...changes])].map(([path, value]) => ({ path, text: JSON.stringify(value) })),
    ICONS,
  );

test('a new thing of every kind starts without errors', () => {
  const made = Object.keys(KINDS).flatMap((kind) => {
    const { templates, things } = listStarts(values, kind);
    return [...makeThing(values, { kind }, `Fresh ${kind}`, templates[0]?.name ?? things[0].path).changes];
  });
  expect(load(made).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('a copy of a weapon has upgrades and a Showstopper of its own, and the original keeps its', () => {
  const { content, problems } = load(makeThing(values, { kind: 'weapons' }, 'Mortar', 'weapons/cannon.json').changes);
  const partsOf = (weapon) =>
    [...content.upgrades.list, ...content.showstoppers.list]
      .filter((part) => part.weapon === weapon)
      .map(({ name }) => name);
  expect(problems).toEqual([]);
  expect(partsOf('cannon')).toEqual(expect.arrayContaining(['Iron Shot', 'Grand Salute']));
  expect(partsOf('mortar')).toEqual(partsOf('cannon'));
});

test('a copy of a Performer has their Talents, and a copy of a Showstopper a partner of its own', () => {
  const { content, problems } = load([
    ...makeThing(values, { kind: 'performers' }, 'Twin', 'performers/clown.json').changes,
    ...makeThing(values, { kind: 'showstoppers' }, 'Encore Salute', 'showstoppers/grand-salute.json').changes,
  ]);
  const talentsOf = (id) => content.talents.list.filter(({ performer }) => performer === id).map(({ name }) => name);
  expect(problems).toEqual([]);
  expect(talentsOf('twin')).not.toEqual([]);
  expect(talentsOf('twin')).toEqual(talentsOf('clown'));
});

test('a new Showstopper for any weapon is that weapon, hitting harder, and can be offered', () => {
  const [{ name: start }] = listStarts(values, 'showstoppers').templates;
  const { content, problems } = load(
    SHIPPED.weapons.list.flatMap(({ id }) => [
      ...makeThing(values, { kind: 'showstoppers', given: { weapon: id } }, `Great ${id}`, start).changes,
    ]),
  );
  expect(problems).toEqual([]);
  for (const { id, delivery, look, damage } of SHIPPED.weapons.list)
    expect(content.showstoppers.get(`great-${id}`)).toMatchObject({ weapon: id, delivery, look, damage: 2 * damage });
});

test('a thing named Constructor keeps its name, under an id that no table holds by itself', () => {
  const { path, changes } = makeThing(values, { kind: 'weapons' }, 'Constructor', 'A straight shot');
  expect(changes.get(path)).toMatchObject({ id: 'constructor-2', name: 'Constructor' });
});

/** The file after "Add" is pressed under one of its lists. */
function withAdded(kind, id, list) {
  const file = values.get(findThing(values, kind, id).path);
  const { element } = shapeOf(KINDS[kind].shape[list]).core;
  return { ...file, [list]: [...file[list], newEntry(element, file[list], file, createSuggester(values, file))] };
}

test.each(['schedule', 'showtimes', 'elites'])('an entry added to the %s of an Act is in order', (list) => {
  expect(load([['acts/opening-act.json', withAdded('acts', 'opening-act', list)]]).problems).toEqual([]);
});

describe('a set piece in a layout', () => {
  const [{ name: start }] = listStarts(values, 'set-pieces').templates;
  const [[path, piece]] = makeThing(values, { kind: 'set-pieces' }, 'Podium', start).changes;

  test.each(SHIPPED.config.run.acts)('is placed at the default distance in %s', (act) => {
    const layout = withAdded('layouts', SHIPPED.acts.get(act).layout, 'setPieces');
    layout.setPieces.at(-1).pool = ['podium'];
    const content = contentWith({
      [path]: JSON.stringify(piece),
      [`layouts/${layout.id}.json`]: JSON.stringify(layout),
    });
    expect(findNeverPlaced(content)).toEqual([]);
    const { setPieces } = generateArena(content, '1', SHIPPED.config.run.acts.indexOf(act));
    expect(setPieces.map(({ id }) => id)).toContain('podium');
  });

  test.each([
    [5, false],
    [24, false],
    [36, true],
    [66, true],
    [80, false],
    [150, false],
  ])('at %i u is reported by the Doctor unless the generator places it', (distance, isPlaced) => {
    const content = contentWith({
      [path]: JSON.stringify(piece),
      'layouts/opening-act.json': (layout) =>
        layout.setPieces.unshift({ pool: ['podium'], count: 1, distance: [distance, distance] }),
    });
    expect(generateArena(content, '1', 0).setPieces.some(({ id }) => id === 'podium')).toBe(isPlaced);
    expect(findNeverPlaced(content).map(({ message }) => message)).toEqual(
      isPlaced ? [] : [expect.stringMatching(/"podium" is never placed.*Change the distance/)],
    );
  });

  test('is reported when its ramps are too steep to walk, and so is a stage inside the clearing', () => {
    const content = contentWith({
      'config/movement.json': (movement) => (movement.slopeLimitDegrees = 15),
      'layouts/opening-act.json': (layout) => (layout.structures[1].distance = [5, 5]),
    });
    const messages = findNeverPlaced(content).map(({ message }) => message);
    expect(messages).toContainEqual(expect.stringMatching(/"bandstand" is never placed: a ramp/));
    expect(messages).toContainEqual(expect.stringContaining('It is never built'));
  });
});
