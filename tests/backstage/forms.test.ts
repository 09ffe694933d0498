import { expect, test } from 'vitest';
import { z } from 'zod';
import { listScenarios } from '../../src/app/scenarios/catalog';
import { EditingStore } from '../../src/backstage/editing/editing-store';
import { create, rename } from '../../src/backstage/editing/operations';
import { createSuggester, listOffered } from '../../src/backstage/editing/suggest';
import { describeThing, findThing, listUses } from '../../src/backstage/editing/things';
import { fillIn, newEntry } from '../../src/backstage/forms/fill-in';
import { helpOfChoice, labelOf, nameOfField, summarise, unitOf } from '../../src/backstage/forms/labels';
import { createScale, readNumber } from '../../src/backstage/forms/numbers';
import { lengthsOf, shapeOf } from '../../src/backstage/forms/shape';
import { withPlaceholder } from '../../src/backstage/workbench/previews/placeholders';
import { listScenes } from '../../src/backstage/workbench/previews/scenes';
import { completeTemplate, TEMPLATES } from '../../src/backstage/workbench/templates';
import { loadContent } from '../../src/content/load';
import { actSchema } from '../../src/content/schemas/act';
import { deliverySchema } from '../../src/content/schemas/delivery';
import { featSchema } from '../../src/content/schemas/feat';
import { launcherSchema } from '../../src/content/schemas/launcher';
import { partSchema } from '../../src/content/schemas/model-part';
import { weaponModifierSchema } from '../../src/content/schemas/modifier';
import { musicSchema } from '../../src/content/schemas/music';
import { PALETTE } from '../../src/core/palette';
import { readIconSet } from '../../tools/vite/icons';
import { filesWith, SHIPPED, shippedFiles } from '../support/content';

const { values } = new EditingStore(shippedFiles).state;

test('every template makes a thing that passes the checks, even when all that it borrows has been renamed', () => {
  const editing = new EditingStore(shippedFiles);
  const borrowed = Object.entries(TEMPLATES).flatMap(([kind, templates]) =>
    templates.flatMap(
      (template) => describeThing(`${kind}/new.json`, completeTemplate(values, kind, template)).references,
    ),
  );
  for (const { kind, id } of borrowed) {
    const thing = findThing(editing.state.values, kind, id);
    if (thing) editing.apply('Rename', rename(editing.state.values, thing, `Other ${id}`).changes);
  }
  const renamed = editing.state.values;
  expect(findThing(renamed, 'weapons', 'juggling-ball')).toBeUndefined();
  const made = Object.entries(TEMPLATES).flatMap(([kind, templates]) =>
    templates.flatMap((template, index) => [
      ...create(renamed, kind, `Fresh ${kind} ${index}`, completeTemplate(renamed, kind, template)).changes,
    ]),
  );
  expect(made.length).toBeGreaterThan(5);
  const files = [...renamed, ...made].map(([path, value]) => ({ path, text: JSON.stringify(value) }));
  const { problems } = loadContent(files, [...readIconSet().keys()]);
  // A new enemy is in no Act yet, nor a new prop in a venue, and each is rightly told so.
  expect(problems.filter(({ concern }) => !['never-met', 'unused'].includes(concern))).toEqual([]);
});

test('a template is dressed like the thing that it is most like', () => {
  const made = (kind) => TEMPLATES[kind].map((template) => completeTemplate(values, kind, template));
  expect(made('weapons').map(({ look }) => look)).toEqual(['juggling-ball', 'cannon', 'spotlight-bolt']);
  expect(made('performers')).toMatchObject([{ model: 'juggler', weapon: 'juggling-ball' }]);
  expect(made('enemies').map(({ model }) => model)).toEqual(['spectator', 'heckler']);
});

test('a list knows how short and how long it may be', () => {
  const list = z.array(z.number());
  expect([list, list.min(1).max(4), list.length(3)].map(lengthsOf)).toEqual([
    { min: 0, max: Infinity },
    { min: 1, max: 4 },
    { min: 3, max: 3 },
  ]);
});

test('an upgrade is offered the stats of its weapon, and no others', () => {
  const offered = listOffered(values, { weapon: 'cannon' }, shapeOf(weaponModifierSchema.shape.stat));
  expect(new Set(offered)).toEqual(new Set(SHIPPED.weapons.get('cannon').supports));
});

test('a name from elsewhere in the file is chosen, not typed', () => {
  const paint = shapeOf(partSchema.options[0].shape.paint);
  expect(listOffered(values, { paints: { fur: {} } }, paint)).toEqual(['fur', ...Object.keys(PALETTE)]);
  const [{ id, strains }] = SHIPPED.music.list;
  const strain = shapeOf(musicSchema.shape.form.element.shape.strain);
  expect(listOffered(values, values.get(`music/${id}.json`), strain)).toEqual(Object.keys(strains));
});

test('a feat can be narrowed to a weapon only if its measure is kept by weapon', () => {
  const { hasEffect } = shapeOf(featSchema.shape.goal.shape.weapon).meta;
  expect(['damage', 'victories', 'kills'].map((measure) => hasEffect({ measure }, {}))).toEqual([true, false, false]);
});

test('a place in a file is told in the words of its form', () => {
  expect(nameOfField('triggers[0].do[1].cooldownSeconds')).toBe('Triggers 1 › Outcomes 2 › Cooldown');
});

test('a folded entry is told by its first values', () => {
  expect(summarise({ atSeconds: 120, enemy: 'popcorn-fiend', mix: [], perSecond: 4, cap: 9 })).toBe(
    'at 120 s · Popcorn fiend · per second 4',
  );
});

test('changing the case of a union keeps what fits, drops what does not, and makes up the rest', () => {
  const shot = { type: 'shot', speed: 100, radius: 0.7, lifeSeconds: 1, spreadDegrees: 5 };
  for (const option of deliverySchema.options) {
    const changed = fillIn(deliverySchema, { ...shot, type: option.shape.type.value }, () => undefined);
    expect(option.safeParse(changed).error).toBeUndefined();
  }
  expect(fillIn(deliverySchema, { ...shot, type: 'lob' }, () => undefined)).toMatchObject({ speed: 100, radius: 0.7 });
});

test.each([
  ['intervalSeconds', '', 'Interval', 's'],
  ['turnsPerSecond', '', 'Turns per second', '/s'],
  ['speed', 'Flight speed, in u/s.', 'Speed', 'u/s'],
  ['radius', 'In u.', 'Radius', 'u'],
  ['isHeavy', 'It is in use.', 'Heavy', ''],
])('the field %s is labelled, with its unit', (key, help, label, unit) => {
  expect([labelOf(key), unitOf(key, help)]).toEqual([label, unit]);
});

test('the help of a choice is about the one that is chosen', () => {
  const help = 'near, far: one enemy. around: all sides.';
  const about = (chosen) => helpOfChoice(help, ['near', 'far', 'around'], chosen);
  expect([about('near'), about('far'), about('around')]).toEqual(['One enemy.', 'One enemy.', 'All sides.']);
});

test.each([
  [' 12 ', 12],
  ['0,5', 0.5],
  ['.5', 0.5],
  ['3.', 3],
  ['−2', -2],
  ['+4', 4],
  ['1e3', 1000],
  ['0,125', 0.125],
  ['1.250', 1.25],
  ['1 000', 1000],
  ['1\u202f000,5', 1000.5],
  ["1'000", 1000],
  ['1,200,000', 1_200_000],
  ['1.200.000', 1_200_000],
  ['1,000.5', 1000.5],
  ['1.000,5', 1000.5],
  ['１２', 12],
])('the typed number "%s" is %d', (text, number) => {
  expect(readNumber(text)).toEqual({ number });
});

test('one mark before three digits sets thousands apart in a whole number, and is not guessed in any other', () => {
  expect(['5,000', '5.000'].map((text) => readNumber(text, true))).toEqual([{ number: 5000 }, { number: 5000 }]);
  expect(readNumber('1,000')).toEqual({ refusal: expect.stringContaining('could be 1000 or 1.') });
});

test.each(['', '-', '1.2.3', '1 0', '1,00,0', '0x10', '1e999', 'Infinity'])('"%s" is not a number', (text) => {
  expect(readNumber(text)).toEqual({ refusal: expect.stringContaining('a number') });
});

test('a slider reaches both ends, and gives the low values of a wide range their room', () => {
  const scale = createScale({ min: 1, max: 10_000, isWhole: true });
  expect([scale.valueOf(0), scale.valueOf(1), scale.valueOf(scale.shareOf(60))]).toEqual([1, 10_000, 60]);
  expect(scale.shareOf(100)).toBeGreaterThan(0.4);
});

test('a thing is previewed in its own scenes, or else in those of its users', () => {
  const names = listScenarios(SHIPPED).map(({ name }) => name);
  const keysOf = (kind, id) => listScenes(values, names, findThing(values, kind, id), () => true).map(({ key }) => key);
  expect(keysOf('weapons', 'cannon')).toEqual(['fight weapons/cannon', 'weapon-cannon', 'weapon-cannon-top-level']);
  expect(keysOf('flourishes', 'cannon-muzzle')).toContain('fight weapons/cannon');
  expect(keysOf('moods', 'grand-finale').slice(0, 2)).toEqual([
    'act-grand-finale-eye-level',
    'act-grand-finale-from-above',
  ]);
  for (const { id } of SHIPPED['set-pieces'].list) expect(keysOf('set-pieces', id)).toEqual([`set-piece-${id}`]);
});

test.each([
  ['acts', 'act-fresh-eye-level'],
  ['tiers', 'tier-fresh-'],
  ['launchers', 'launcher-fresh'],
  ['layouts', 'act-opening-act-eye-level'],
  ['moods', 'act-opening-act-eye-level'],
  ['weapon-looks', 'fight weapons/'],
  ['models', 'turntable'],
  ['flourishes', 'alone'],
])('a new one of the %s, which nothing uses yet, is in its own preview', (kind, firstScene) => {
  const source = { layouts: 'opening-act', tiers: SHIPPED.config.run.tiers.at(-1) }[kind] ?? SHIPPED[kind].list[0].id;
  const made = new Map([...values, ...create(values, kind, 'Fresh', values.get(`${kind}/${source}.json`)).changes]);
  const thing = findThing(made, kind, 'fresh');
  const staged = withPlaceholder(made, thing);
  expect(listUses(staged, thing)).toHaveLength(1);
  const edits = [...staged].filter(([path, value]) => value !== values.get(path));
  const { content } = loadContent(
    filesWith(Object.fromEntries(edits.map(([path, value]) => [path, JSON.stringify(value)]))),
  );
  const names = listScenarios(content).map(({ name }) => name);
  expect(listScenes(staged, names, thing, () => true)[0].key).toContain(firstScene);
});

test('a new cue carries on the multipliers of the last, so that it makes no cliff', () => {
  const act = values.get('acts/opening-act.json');
  const { mix: _, ...last } = act.schedule.at(-1);
  const added = newEntry(actSchema.shape.schedule.element, act.schedule, act, createSuggester(values, act));
  expect(last).toHaveProperty('damageMultiplier');
  expect(added).toMatchObject({ ...last, atSeconds: last.atSeconds + 30 });
});

test('a trapeze and an opening wave that a form fills in pass every check', () => {
  const suggest = createSuggester(values, {});
  const { problems } = loadContent(
    filesWith({
      'launchers/trampoline.json': (file) =>
        (file.launch = fillIn(launcherSchema.shape.launch, { type: 'trapeze' }, suggest)),
      'acts/center-ring.json': (file) => (file.opening = fillIn(actSchema.shape.opening, undefined, suggest)),
    }),
  );
  // No trampoline is left for the feat that asks for one.
  expect(problems.filter(({ message }) => !message.includes('trampolineThrows'))).toEqual([]);
});
