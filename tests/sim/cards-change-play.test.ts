// Everything in the catalogs is measured in play, against what its card says.
import { expect, test } from 'vitest';
import { Catalog } from '../../src/content/catalog';
import { PLAYER_STAT_IDS, PLAYER_STATS, RARITIES, WEAPON_STATS } from '../../src/content/stats';
import { createFlatArena } from '../../src/sim/arena/arena';
import { feltStatChanges } from '../../src/sim/progression/card-changes';
import { viewRun } from '../../src/sim/read';
import { buildWith, buildWithItem, setBuild } from '../../src/sim/rules/build';
import { resolveStats } from '../../src/sim/stats/resolve';
import { describeCard } from '../../src/text/describe-card';
import { describeChange } from '../../src/text/stat-changes';
import { GAUGES } from '../support/gauges';
import { sample } from '../support/long';
import { ring, RULEBOOK as WHOLE_RULEBOOK } from '../support/rulebook';

/** Rules, triggers and conversions would disturb the gauges. They are measured in tests/builds. */
const statsOnly = ({ list }) =>
  new Catalog(list.map((thing) => ({ ...thing, rules: [], triggers: [], conversions: [] })));
const RULEBOOK = {
  ...WHOLE_RULEBOOK,
  talents: statsOnly(WHOLE_RULEBOOK.talents),
  items: statsOnly(WHOLE_RULEBOOK.items),
};
const { weapons, upgrades, talents, items } = RULEBOOK;
/** A measurement may be off by this share of the change. */
const TOLERANCE = 0.2;
const ARENA = createFlatArena(40);

/** With some crits, so that crit damage has something to work on. */
const armed = (weapon, stats = {}) =>
  ring({ content: RULEBOOK, weapons: [weapon], stats: { critChance: 1, ...stats }, arena: ARENA });
/** The hardest hitter shows a percent of damage best. */
const weaponFor = (stat) =>
  weapons.list.toSorted((a, b) => b.damage - a.damage).find(({ supports }) => supports.includes(stat))?.id ?? 'cannon';

const baselines = new Map();
function expectChange(world, stat, { form }, before, after) {
  const key = `${world.players[0].build.weapons[0].id} ${stat}`;
  if (!baselines.has(key)) baselines.set(key, GAUGES[stat](armed(world.players[0].build.weapons[0].id)));
  const [was, is] = [baselines.get(key), GAUGES[stat](world)];
  const [measured, promised] = form === 'bonus' ? [is / was - 1, after / before - 1] : [is - was, after - before];
  const share = stat === 'luck' ? Math.sign(measured * promised) : measured / promised;
  expect(Math.abs(share - 1), `${key}: ${before} to ${after} measured ${was} to ${is}`).toBeLessThan(TOLERANCE);
}

function expectPlayerChange(world, stat, before, after) {
  const whole = PLAYER_STATS[stat].form === 'bonus' ? 100 : 0;
  expectChange(world, stat, PLAYER_STATS[stat], whole + before, whole + after);
}

/** Each of its stats is on the card, for a weapon that supports it, and plays as shown. */
function expectPlayerCard({ modifiers }, changesOf, change) {
  for (const { stat } of modifiers) {
    const world = armed(weaponFor(stat));
    const { before, after } = changesOf(world).find(({ label }) => label === PLAYER_STATS[stat].label);
    setBuild(world, world.players[0], change(world.players[0].build));
    expectPlayerChange(world, stat, parseFloat(before), parseFloat(after));
  }
}

test('every stat has a gauge', () => {
  expect(Object.keys(GAUGES).toSorted()).toEqual([...PLAYER_STAT_IDS, 'reach'].toSorted());
});

test.each(sample(weapons.list, 4))(
  "@long each of the Performer's stats that $id supports changes it",
  ({ id, supports }) => {
    for (const stat of supports.filter((each) => each in PLAYER_STATS)) {
      const amount = PLAYER_STATS[stat].form === 'whole' ? 1 : 25;
      const before = armed(id).players[0].stats[stat];
      const world = armed(id, { [stat]: amount });
      expectPlayerChange(world, stat, before, world.players[0].stats[stat]);
    }
  },
);

test.each(sample(upgrades.list, 7))('@long the upgrade $id, at every rarity', ({ id, weapon, modifiers }) => {
  for (const rarity of RARITIES) {
    for (const { stat } of modifiers) {
      const world = armed(weapon);
      const card = { type: 'upgrade', id, rarity };
      const { before, after } = describeCard(viewRun(world), card).changes.find(
        ({ label }) => label === WEAPON_STATS[stat].label,
      );
      setBuild(world, world.players[0], buildWith(world.content, world.players[0].build, card));
      expectChange(world, stat, WEAPON_STATS[stat], parseFloat(before), parseFloat(after));
    }
  }
});

const hasStats = ({ modifiers }) => modifiers.length > 0;

test.each(sample(talents.list.filter(hasStats), 4))('@long the Talent $id, at every rarity', (talent) => {
  for (const rarity of RARITIES) {
    const card = { type: 'talent', id: talent.id, rarity };
    expectPlayerCard(
      talent,
      (world) => describeCard(viewRun(world), card).changes,
      (build) => buildWith(RULEBOOK, build, card),
    );
  }
});

test.each(sample(items.list.filter(hasStats), 4))('@long the item $id', (item) => {
  const change = (build) => buildWithItem(build, item.id);
  const changesOf = ({ content, players: [{ stats, build }] }) =>
    feltStatChanges(stats, resolveStats(content, 'juggler', change(build))).map(describeChange);
  expectPlayerCard(item, changesOf, change);
});
