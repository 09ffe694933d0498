import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MAX_FILE_CHARACTERS } from '../../src/content/document';
import { loadContent } from '../../src/content/load';
import { filesWith, SHIPPED, shippedFiles, shippedText } from '../support/content';

const CANNON = 'weapons/cannon.json';
const cannonText = shippedText(CANNON);
const redNoseText = shippedText('items/red-nose.json');
const problemsOf = (edits) => loadContent(filesWith(edits)).problems;

test('the shipped content has no problems, and is frozen', () => {
  const { content, problems } = loadContent(shippedFiles);
  expect(problems).toEqual([]);
  expect(() => (content.weapons.get('cannon').effects[1].radius = 9)).toThrow(TypeError);
  expect(() => (content.config.movement.speed = 99)).toThrow(TypeError);
  expect(content.talents.list.filter((talent) => !talent.performer).length).toBeGreaterThanOrEqual(12);
  for (const { id } of content.performers.list) {
    expect(content.talents.list.filter((talent) => talent.performer === id).length).toBeGreaterThanOrEqual(2);
  }
});

describe('each mistake is reported once, with file, place and cause', () => {
  test.each([
    ['bad syntax', CANNON, '{\n  "id": "cannon"\n  "name": "Cannon"\n}', 'line 3, column 3', /comma is missing/],
    ['curly quotes', CANNON, '{ “id”: “cannon” }', 'line 1, column 3', /straight double quotes/],
    [
      'an unknown paint',
      'props/barrel.json',
      (prop) => (prop.parts[0].paints = ['stav']),
      'parts[0].paints[0]',
      /Did you mean "stave"/,
    ],
    ['an empty file', CANNON, '\n', '', /is empty/],
    ['a decimal comma', CANNON, '{\r  "damage": 1,5\r}', 'line 2, column 15', /decimals with a point/],
    ['a bare decimal point', CANNON, '{ "damage": .5 }', 'line 1, column 13', /«.5» is not JSON: write a plain number/],
    ['a percent sign', CANNON, '{ "damage": 5% }', 'line 1, column 14', /plain number/],
    ['NaN', CANNON, '{ "damage": NaN }', 'line 1, column 13', /«NaN» is not JSON: write a plain number/],
    ['a capital True', CANNON, '{ "damage": True }', 'line 1, column 13', /small letters/],
    ['a no-break space', CANNON, '{\n\u00A0 "id": "cannon" }', 'line 2, column 1', /special space/],
    ['a Markdown fence', CANNON, `\`\`\`json\n${cannonText}\`\`\``, 'line 1, column 1', /backticks/],
    [
      'another encoding',
      CANNON,
      Buffer.from('{\n"name": "Canón" }', 'latin1').toString(),
      'line 2, column 13',
      /UTF-8/,
    ],
    ['a blank name', CANNON, (w) => (w.name = '  '), 'name', /Must not be empty/],
    [
      'a reference as pasted',
      'upgrades/iron-shot.json',
      (u) => (u.weapon = '  Ｃａｎｎｏｎ  '),
      'weapon',
      /mean "cannon"/,
    ],
    ['a stat that can do nothing', CANNON, (w) => w.supports.unshift('chain'), 'supports[0]', /would change nothing/],
    ['a gain of 0', 'items/red-nose.json', (i) => (i.modifiers[0].amount = 0), 'modifiers[0].amount', /not be 0/],
    [
      'half a jump',
      'config/combat.json',
      (c) => c.baseStats.unshift({ stat: 'extraJumps', amount: 0.5 }),
      'baseStats[0].amount',
      /whole/,
    ],
    ['gems out of order', 'config/pickups.json', (p) => (p.gemValues = [7, 73, 23]), 'gemValues[2]', /more than/],
    [
      'a tower’s sizes out of order',
      'config/crowd.json',
      (c) => (c.towers.mostBodies = c.towers.leastBodies - 1),
      'towers.mostBodies',
      /less than leastBodies/,
    ],
    [
      'a hanging door',
      `rewards/${SHIPPED.config.run.door}.json`,
      (r) => (r.hangHeight = 8),
      'hangHeight',
      /reachable on foot/,
    ],
    ['a hanging stall', 'rewards/prop-stall.json', (r) => (r.hangHeight = 8), 'hangHeight', /used from the floor/],
    ['a hanging Sideshow', 'rewards/limelight.json', (r) => (r.hangHeight = 8), 'hangHeight', /used from the floor/],
    [
      'a hanging chest with a price',
      'rewards/hanging-chest.json',
      (r) => (r.payout.priceStep = 5),
      'hangHeight',
      /without asking/,
    ],
    ['a door that is no exit', 'config/run.json', (r) => (r.door = 'snack-box'), 'door', /"exit"/],
    [
      'a second door',
      'acts/opening-act.json',
      (a) => (a.rewards[0].reward = 'stage-door'),
      'rewards[0].reward',
      /ends the Act/,
    ],
    [
      'phases out of order',
      'enemies/heckler.json',
      (e) => (e.brain.phases[0].fromHealthShare = 0.5),
      'brain.phases[0].fromHealthShare',
      /full health/,
    ],
    [
      'a ring that is all hole',
      'enemies/heckler.json',
      (e) => (e.brain.phases[0].attacks[0].hitbox.holeRadius = 9),
      'brain.phases[0].attacks[0].hitbox.holeRadius',
      /less than the radius/,
    ],
    [
      'a charge that lingers',
      'enemies/superfan.json',
      (e) => (e.brain.phases[0].attacks[0].lingerSeconds = 2),
      'brain.phases[0].attacks[0].lingerSeconds',
      /cannot linger/,
    ],
    [
      'an enemy that splits for ever',
      'enemies/family-ticket.json',
      (e) => (e.splits.enemy = e.id),
      'splits.enemy',
      /does not split/,
    ],
    [
      'a Headliner that blows itself up',
      'headliners/baron-box-office.json',
      (e) => (e.brain.phases[0].attacks[0].endsAttacker = true),
      'brain.phases[0].attacks[0].endsAttacker',
      /could never end/,
    ],
    [
      'an id that a weapon has',
      'items/cannon.json',
      redNoseText.replace('"red-nose"', '"cannon"'),
      'id',
      /already used in weapons/,
    ],
    ['an unknown key', CANNON, (w) => (w.delivery.scater = 1), 'delivery.scater', /Did you mean "scatter"/],
    ['a missing key', CANNON, (w) => delete w.damage, 'damage', /missing/],
    ['a value out of range', CANNON, (w) => (w.effects[1].radius = 99), 'effects[1].radius', /at most 15, but is 99/],
    ['a number in quotes', CANNON, (w) => (w.damage = '132'), 'damage', /Must be a number, but is "132"/],
    ['a misspelt choice', CANNON, (w) => (w.delivery.type = 'lobb'), 'delivery.type', /Did you mean "lob"/],
    ['a key written twice', CANNON, cannonText.replace('{', '{ "damage": 1,'), 'damage', /written twice/],
    ['a broken reference', 'performers/strongman.json', (p) => (p.weapon = 'canon'), 'weapon', /Did you mean "cannon"/],
    ['a reference in tuning', 'config/run.json', (r) => (r.acts[1] = 'centre-ring'), 'acts[1]', /"center-ring"/],
    [
      'an unsupported stat',
      'upgrades/extra-powder.json',
      (u) => (u.modifiers[0] = { stat: 'chain', amount: 1 }),
      'modifiers[0].stat',
      /"cannon" does not support the stat "chain"/,
    ],
    [
      'a fraction of a knife',
      'upgrades/full-set.json',
      (u) => (u.modifiers[0] = { stat: 'count', amount: 0.5 }),
      'modifiers[0].amount',
      /whole numbers only/,
    ],
    [
      'a schedule out of order',
      'acts/opening-act.json',
      (a) => (a.schedule[1].atSeconds = 0),
      'schedule[1].atSeconds',
      /later/,
    ],
    ['a missing tuning file', 'config/crowd.json', null, '', /missing/],
    ['a misnamed folder', 'wepons/pie.json', '{}', '', /Did you mean "weapons"/],
    ['UTF-16', CANNON, cannonText.replaceAll(/./g, '$&\0'), '', /UTF-8/],
    ['a huge file', CANNON, ' '.repeat(MAX_FILE_CHARACTERS + 1), '', /limit of 500000/],
    ['deep nesting', CANNON, '['.repeat(100_000), '', /limit of 32/],
  ])('%s', (_name, file, edit, path, message) => {
    expect(problemsOf({ [file]: edit })).toMatchObject([
      { severity: 'error', file, path, message: expect.stringMatching(message) },
    ]);
  });

  test('a duplicate id blames the copy', () => {
    expect(problemsOf({ 'weapons/a-copy.json': cannonText })[0]).toMatchObject({
      file: 'weapons/a-copy.json',
      path: 'id',
      message: 'Duplicate id: "cannon" is already used by weapons/cannon.json.',
    });
  });
});

test.each([
  ['shots that fall short', 'weapons/knife-fan.json', (w) => (w.delivery.lifeSeconds = 0.1), /fall short/],
  ['a name that Notepad has lengthened', 'items/pie.json.txt', '{}', /left out/],
])('%s is a warning, and the game still loads', (_name, file, edit, message) => {
  const { content, problems } = loadContent(filesWith({ [file]: edit }));
  expect(content.items.list).toEqual(SHIPPED.items.list);
  expect(problems).toMatchObject([{ severity: 'warning', file, message: expect.stringMatching(message) }]);
});

test.each([
  ['repeated keys', `{${'"a":1,'.repeat(80_000)}}`],
  ['unknown keys', JSON.stringify(Object.fromEntries(Array.from({ length: 20_000 }, (_, i) => [`key${i}`, i])))],
])('a flood of %s is cut short', (_name, text) => {
  const problems = problemsOf({ [CANNON]: text });
  expect(problems).toHaveLength(101);
  expect(problems.at(-1).message).toMatch(/first 100 problems/);
});

test('a file at the limits is still read', () => {
  const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
  expect(problemsOf({ [CANNON]: cannonText.padEnd(MAX_FILE_CHARACTERS) })).toEqual([]);
  expect(problemsOf({ [CANNON]: nested(32) })[0].message).toMatch(/group of keys/);
  expect(problemsOf({ [CANNON]: nested(33) })[0].message).toMatch(/limit of 32/);
});

test('a load is not coloured by those before it', () => {
  const draft = (w) => Object.assign(w, { id: 'spare', availability: 'draft', damage: 0 });
  const spare = { ...filesWith({ [CANNON]: draft }).find(({ path }) => path === CANNON), path: 'weapons/spare.json' };
  const withoutSound = [...filesWith({ 'sounds/cannon-fire.json': null }), spare];
  const first = loadContent(withoutSound).problems;
  expect(first.map(({ severity }) => severity)).toEqual(expect.arrayContaining(['error', 'warning']));
  expect(loadContent(shippedFiles).problems).toEqual([]);
  expect(loadContent(withoutSound).problems).toEqual(first);
});

test('with an error there is no content', () => {
  expect(loadContent(filesWith({ [CANNON]: (w) => (w.damage = 0) })).content).toBeUndefined();
});

test('all mistakes come at once, even several in one file', () => {
  const problems = problemsOf({
    'items/drum-roll.json': '{',
    [CANNON]: (w) => Object.assign(w, { damage: 0, colour: 'red', hitSound: 'nope' }),
    'upgrades/full-set.json': (u) => Object.assign(u, { weight: -1, modifiers: [{ stat: 'chain', amount: 1 }] }),
  });
  expect(problems.map(({ file, path }) => `${file} ${path}`).toSorted()).toEqual([
    'items/drum-roll.json line 1, column 2',
    'upgrades/full-set.json modifiers[0].stat',
    'upgrades/full-set.json weight',
    `${CANNON} colour`,
    `${CANNON} damage`,
    `${CANNON} hitSound`,
  ]);
});

test('BOM, CRLF, comments and trailing commas change nothing', () => {
  const typed = `\uFEFF// The big one\n${cannonText.replace(/\n\}\s*$/, ', /* last */\n}\n')}`.replaceAll('\n', '\r\n');
  expect(loadContent(filesWith({ [CANNON]: typed })).content.weapons.list).toEqual(SHIPPED.weapons.list);
});

test('no damage to a file throws', () => {
  const rules = shippedFiles.filter(({ path }) => /^(weapons|upgrades|acts|rewards|headliners|talents)\//.test(path));
  const junk = fc.constantFrom('', 'null', '[]', '{}', '"x"', '-1', '1e999', ',', '"__proto__":1,');
  fc.assert(
    fc.property(fc.constantFrom(...rules), fc.nat(), junk, (file, nth, replacement) => {
      const tokens = file.text.split(/("[^"]*"|[\d.]+|\[[^[\]]*\]|\{[^{}]*\})/);
      tokens[nth % tokens.length] = replacement;
      for (const problem of problemsOf({ [file.path]: tokens.join('') })) expect(problem.message).toMatch(/\w.*[.?]$/);
    }),
    { seed: 1, numRuns: 40 },
  );
});
