import { expect, test } from 'vitest';
import { parse } from 'jsonc-parser';
import { findCrowdedOut } from '../../src/backstage/doctor/crowded-out';
import { findIdleModifiers } from '../../src/content/diagnosis/idle-modifiers';
import { findNeverOffered } from '../../src/content/diagnosis/never-offered';
import { findNeverUnlocked } from '../../src/content/diagnosis/never-unlocked';
import { findOutOfReach } from '../../src/content/diagnosis/out-of-reach';
import { findSilences } from '../../src/content/diagnosis/silences';
import { findIdleGuards } from '../../src/content/diagnosis/unreached';
import { loadContent } from '../../src/content/load';
import { formatPath } from '../../src/content/problem';
import { createFlatArena } from '../../src/sim/arena/arena';
import { startRun } from '../../src/sim/headless';
import { listCandidates } from '../../src/sim/progression/offer';
import { contentWith, filesWith, SHIPPED, shippedText } from '../support/content';
import { play, quietContent, setupOf, stage } from '../support/stage';
import { IS_LONG } from '../support/long';

const FACE = { name: 'Test', blurb: 'A test.', icon: 'ticket' };
const fileOf = (folder, id, fields) => ({ [`${folder}/${id}.json`]: JSON.stringify({ ...fields, id }) });
const copyOf = (path, id, fields = {}) => fileOf(path.split('/')[0], id, { ...parse(shippedText(path)), ...fields });
const feat = (id, goal, more = {}) => fileOf('feats', id, { ...FACE, goal, ...more });
const talent = (fields) => fileOf('talents', 'test', { ...FACE, maxLevel: 1, ...fields });
const upgrade = (weapon, ...modifiers) =>
  fileOf('upgrades', 'test', { name: 'Test', blurb: 'A test.', weapon, modifiers });
const newWeapon = (fields = {}) => copyOf('weapons/cannon.json', 'mortar', fields);
const progression = (edit) => ({ 'config/progression.json': edit });
const SHOWSTOPPER = `showstoppers/${SHIPPED.showstoppers.list[0].id}.json`;

const findingsOf = (find, ...layers) =>
  find(contentWith(...layers)).map(
    ({ folder, id, path, message }) => `${folder}/${id} ${formatPath(path)}: ${message}`,
  );

test('what nothing brings on is told once, with its line, worst first, and stops nothing', () => {
  const { content, problems } = loadContent(
    filesWith(
      copyOf('sounds/jump.json', 'spare'),
      // Its model is not reported as well, and a feat that names it does not bring it on.
      copyOf('models/heckler.json', 'ghost'),
      copyOf('enemies/spectator.json', 'ghost', { model: 'ghost' }),
      feat('ghost-hunt', { measure: 'act', atLeast: 9 }, { unlocks: { tiers: ['unlisted'] } }),
      copyOf('tiers/matinee.json', 'unlisted'),
      copyOf('enemies/spectator.json', 'hen', { sheds: { enemy: 'egg', count: 1 } }),
      copyOf('enemies/spectator.json', 'egg', { sheds: { enemy: 'hen', count: 1 } }),
      copyOf('sounds/jump.json', 'set-aside'),
      copyOf('enemies/spectator.json', 'resting', { availability: 'disabled', voice: 'set-aside' }),
      fileOf('boons', 'only-ended', { ...FACE, modifiers: [{ stat: 'speed', amount: 1 }] }),
      talent({ triggers: [{ on: 'jump', do: [{ type: 'end-boon', boon: 'only-ended' }] }] }),
    ),
  );
  expect(problems.map(({ concern, file }) => `${concern} ${file}`)).toEqual([
    'never-unlocked feats/ghost-hunt.json',
    'never-met boons/only-ended.json',
    'never-met enemies/ghost.json',
    'never-met tiers/unlisted.json',
    'never-met enemies/egg.json',
    'unused sounds/spare.json',
  ]);
  expect(problems[0]).toMatchObject({ severity: 'warning', path: 'goal.atLeast', line: 1 });
  expect(content.enemies.has('ghost')).toBe(true);
});

test('a stack limit on a unique item is a warning, since a pack may make a limited item unique', () => {
  const { content, problems } = loadContent(
    filesWith({ 'items/red-nose.json': (item) => Object.assign(item, { stacking: 'unique', maxCopies: 3 }) }),
  );
  expect(content).toBeDefined();
  expect(problems).toMatchObject([{ severity: 'warning', file: 'items/red-nose.json', path: 'maxCopies' }]);
});

const trapeze = (fields) => ({ 'launchers/trapeze.json': ({ launch }) => Object.assign(launch, fields) });
const purse = (fields) => ({ 'rewards/hanging-purse.json': (reward) => Object.assign(reward, fields) });

test.each([
  [-0.2, true],
  [0.2, false],
])('a trapeze %d u from the highest bar that is said to be in reach is caught: %s', (offset, isCaught) => {
  const [finding] = findingsOf(findOutOfReach, trapeze({ barHeight: 9 }));
  const edit = trapeze({ barHeight: Number(/at ([\d.]+) u/.exec(finding)[1]) + offset });
  const arena = createFlatArena(26);
  arena.launcherSpots.push({ launcher: 'trapeze', x: 0, y: 0, z: 0, heading: 0 });
  const world = stage({ content: quietContent(edit), arena });
  play(world, 60, { jumpPressed: true, jumpHeld: true });
  expect(world.players[0].tally.tricks.trapezeSwings > 0).toBe(isCaught);
  expect(findingsOf(findOutOfReach, edit)).toHaveLength(isCaught ? 0 : 1);
});

test.each([
  [
    'a swing through the roof',
    findOutOfReach,
    [trapeze({ ropeLength: 16, releaseDegrees: 70 }), { 'config/tricks.json': (t) => (t.ceilingHeight = 12) }],
    /trapeze launch.releaseDegrees: .* above the ceilingHeight/,
  ],
  [
    'a prize above every tower',
    findOutOfReach,
    [purse({ hangHeight: 14 }), { 'config/crowd.json': (c) => (c.towers.height = 4) }],
    /hanging-purse hangHeight: It is out of reach/,
  ],
  ['a long hold in the air', findOutOfReach, [purse({ holdSeconds: 3 })], /hanging-purse holdSeconds/],
  [
    'a Headliner’s prize that hangs',
    findOutOfReach,
    [{ 'headliners/baron-box-office.json': (h) => (h.drops.reward = 'hanging-chest') }],
    /drops.reward: This reward hangs/,
  ],
  [
    'surges within a tick',
    findOutOfReach,
    [{ 'acts/center-ring.json': (act) => (act.surgeEverySeconds = 0.001) }],
    /surgeEverySeconds: It never comes/,
  ],
  [
    'more items than the limits allow',
    findNeverUnlocked,
    [feat('hoard', { measure: 'items', atLeast: 5000 })],
    /5000 of "items"/,
  ],
  [
    'a longer surf than any grip allows',
    findNeverUnlocked,
    [feat('ride', { measure: 'longestSurfSeconds', atLeast: 300 })],
    /300 of "longestSurfSeconds"/,
  ],
  [
    'a longer chain than there are bounces',
    findNeverUnlocked,
    [feat('hop', { measure: 'longestBounceChain', atLeast: SHIPPED.config.tricks.bounce.count + 1 })],
    /of "longestBounceChain"/,
  ],
  [
    'swings with no trapeze',
    findNeverUnlocked,
    [{ 'launchers/trapeze.json': null }, feat('swing', { measure: 'trapezeSwings', over: 'career', atLeast: 1 })],
    /1 of "trapezeSwings"/,
  ],
  [
    'a card weight of 0',
    findNeverOffered,
    [progression((p) => (p.cardWeights.talent = 0))],
    /cardWeights.talent: No Talent/,
  ],
  ['one weapon slot', findNeverOffered, [progression((p) => (p.weaponSlots = 1))], /weaponSlots: No weapon/],
  ['one weapon level', findNeverOffered, [progression((p) => (p.maxWeaponLevel = 1))], /maxWeaponLevel: No upgrade/],
  [
    'a rarity never drawn',
    findNeverOffered,
    [progression((p) => (p.rarities.epic.weight = 0))],
    /epic.weight: No item/,
  ],
  [
    'a Talent of downsides',
    findNeverOffered,
    [talent({ modifiers: [{ stat: 'speed', amount: -1 }] })],
    /talents\/test modifiers/,
  ],
  ['a second Showstopper of one pair', findNeverOffered, [copyOf(SHOWSTOPPER, 'zz')], /zz talent: .*always turn into/],
  [
    'a Showstopper of a weapon without upgrades',
    findNeverOffered,
    [newWeapon(), copyOf(SHOWSTOPPER, 'zz', { weapon: 'mortar' })],
    /zz weapon: .*no upgrade/,
  ],
  [
    'guards of a reward that is not there',
    findIdleGuards,
    [{ 'acts/opening-act.json': (act) => (act.guards = [{ reward: 'stage-door', enemy: 'usher', count: 1 }]) }],
    /guards\[0\].reward: .*never posted/,
  ],
  [
    'crit damage with no crits',
    findIdleModifiers,
    [newWeapon({ supports: ['critDamage'] }), upgrade('mortar', { stat: 'critDamage', amount: 9 })],
    /modifiers\[0\]: .*never crits/,
  ],
  [
    'speed past the limit',
    findIdleModifiers,
    [newWeapon({ intervalSeconds: 0.05 }), upgrade('mortar', { stat: 'attackSpeed', amount: 9 })],
    /already fires as fast/,
  ],
  [
    'a silent weapon',
    findSilences,
    [newWeapon({ fireSound: undefined, hitSound: undefined, blastSound: undefined })],
    /mortar fireSound/,
  ],
  [
    'an event with no cue',
    findSilences,
    [{ 'config/cues.json': (cues) => delete cues.events.victory }],
    /"victory" has no cue/,
  ],
  [
    'a feat that needs what it unlocks',
    findNeverUnlocked,
    [
      newWeapon(),
      feat('own-tail', { measure: 'damage', weapon: 'mortar', atLeast: 1 }, { unlocks: { weapons: ['mortar'] } }),
    ],
    /own-tail goal.weapon: .*keeps "mortar" locked/,
  ],
  [
    'a condition past the slots',
    findNeverUnlocked,
    [feat('greedy', { measure: 'kills', atLeast: 1 }, { provided: [{ measure: 'weapons', atLeast: 5 }] })],
    /provided\[0\].atLeast: .*needs 5 of "weapons"/,
  ],
  [
    'more Performers than there are',
    findNeverUnlocked,
    [feat('all', { measure: 'runs', counts: 'kinds', over: 'career', atLeast: 99 })],
    /all goal.atLeast/,
  ],
  [
    'no Performer to start with',
    findNeverUnlocked,
    SHIPPED.performers.list.map(({ id }) =>
      feat(`a-${id}`, { measure: 'kills', atLeast: 1 }, { unlocks: { performers: [id] } }),
    ),
    /Every Performer is locked/,
  ],
])('it finds %s', (_, find, layers, expected) => {
  expect(findingsOf(find, ...layers)).toEqual([expect.stringMatching(expected)]);
});

test('a chain of unlocks is fine, and a circle of them is not', () => {
  const needs = (id, weapon, opened) =>
    feat(id, { measure: 'damage', weapon, atLeast: 1 }, { unlocks: { weapons: [opened] } });
  const circle = [
    newWeapon(),
    copyOf('weapons/cannon.json', 'howitzer'),
    needs('a', 'mortar', 'howitzer'),
    needs('b', 'howitzer', 'mortar'),
  ];
  expect(findingsOf(findNeverUnlocked, ...circle)).toHaveLength(2);
  expect(findingsOf(findNeverUnlocked, ...circle, needs('c', 'juggling-ball', 'mortar'))).toEqual([]);
});

test('modifiers that cancel, or that the tuning switches off, do nothing', () => {
  const cancelling = talent({
    modifiers: [
      { stat: 'speed', amount: 4 },
      { stat: 'speed', amount: -4 },
    ],
  });
  expect(findingsOf(findIdleModifiers, cancelling)).toEqual(Array(2).fill(expect.stringContaining('add up to 0')));
  const dodging = talent({ modifiers: [{ stat: 'dodge', amount: 4 }] });
  expect(
    findingsOf(findIdleModifiers, dodging, { 'config/combat.json': (combat) => (combat.maxDodgePercent = 0) }),
  ).toContainEqual(expect.stringMatching(/talents\/test modifiers\[0\]: .*maxDodgePercent/));
});

test.each([
  [-5, false],
  [5, true],
])('the Doctor and the real offer agree on an upgrade of %i damage', (amount, isOffered) => {
  const content = contentWith(upgrade('juggling-ball', { stat: 'damage', amount }));
  const world = startRun(content, setupOf({ performer: 'juggler' }));
  const candidates = listCandidates(world, world.players[0]);
  expect(candidates.some(({ card }) => card.id === 'test')).toBe(isOffered);
  expect(findNeverOffered(content).length === 0).toBe(isOffered);
});

test.runIf(IS_LONG)(
  '@long a set piece that fits alone but is crowded out is reported, and one that never fits is reported once',
  () => {
    const problemsAt = (distance, count) => {
      const copies = Array.from({ length: count }, (_, index) => `copy-${index}`);
      const layout = (file) => {
        file.setPieces = [
          { pool: copies, count, distance: [40, 44], afterStructures: 0 },
          { pool: ['late'], count: 1, distance, afterStructures: 0 },
          ...file.setPieces.map((group) => ({ ...group, distance: [60, 70], afterStructures: 0 })),
        ];
      };
      const pieces = [...copies, 'late'].map((id) => copyOf('set-pieces/lion-cage.json', id));
      const { problems } = loadContent(
        filesWith(...pieces, { 'layouts/opening-act.json': layout }),
        undefined,
        findCrowdedOut,
      );
      return problems.filter(({ message }) => message.includes('"late"'));
    };
    expect(problemsAt([40, 44], 1)).toEqual([]);
    expect(problemsAt([40, 44], 10)).toMatchObject([
      {
        concern: 'never-met',
        file: 'layouts/opening-act.json',
        path: 'setPieces[1].pool[0]',
        message: expect.stringContaining('crowded out'),
      },
    ]);
    expect(problemsAt([10, 12], 1)).toMatchObject([{ message: expect.stringContaining('never placed') }]);
  },
);
