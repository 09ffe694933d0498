import { describe, expect, test } from 'vitest';
import { PLAYER_STAT_IDS } from '../../src/content/stats';
import { measureRun } from '../../src/save/career/measure-run';
import { grantBoon } from '../../src/sim/rules/build';
import { spawnReward } from '../../src/sim/rules/rewards';
import { shippedText } from '../support/content';
import { dummy, put, QUIET, quietContent, stage } from '../support/stage';
import { watch } from './rig';

const statNamed = (rig, label) => rig.shown.buildSheet.stats.find((stat) => stat.label === label);

describe('choices', () => {
  test('each queued level is a new offer, and a card does what it shows', () => {
    const rig = watch(stage({ weapons: ['cannon', 'knife-fan', 'fire-hoop', 'juggling-ball'] }));
    rig.cheat('xp', QUIET.config.progression.firstLevelXp * 30);
    const keys = new Set();
    while (rig.shown.offer) {
      const { key, level, cards } = rig.shown.offer;
      expect(level).toBe(keys.add(key).size + 1);
      const [{ kind, heading, changes }] = cards;
      rig.play(undefined, { choice: 0 });
      const { weapons, stats } = rig.shown.buildSheet!;
      const values = kind === 'weapon' ? weapons.find(({ name }) => name === heading)!.values : stats;
      for (const { label, after } of changes)
        expect(values).toContainEqual(expect.objectContaining({ label, value: after }));
    }
    expect(keys.size).toBeGreaterThan(4);
  });

  test('a reveal shows the stats from before the item and after it', () => {
    const content = quietContent({ 'items/horseshoe.json': (item) => (item.rarity = 'legendary') });
    const world = stage({ content, locked: QUIET.items.list.map(({ id }) => id).filter((id) => id !== 'horseshoe') });
    spawnReward(world, 'open-chest', { x: 0, y: 0, z: 1.8 }, 0);
    const rig = watch(world);
    const before = rig.shown.buildSheet!.stats;
    rig.play(2, { interactHeld: true });
    const { card } = rig.shown.reveal!;
    expect(card).toMatchObject({ name: QUIET.items.get(world.players[0].build.items[0]).name, heading: 'New item' });
    expect(card.changes.length).toBeGreaterThan(0);
    for (const change of card.changes) {
      expect(change.before).toBe(before.find(({ label }) => label === change.label)!.value);
      expect(change.after).toBe(statNamed(rig, change.label).value);
    }
    rig.play(undefined, { choice: 0 });
    expect(rig.shown.reveal).toBeNull();
  });
});

describe('the build', () => {
  test('levels and copies are counted', () => {
    const rig = watch();
    const [talent] = QUIET.talents.list;
    const { maxWeaponLevel, rarities } = QUIET.config.progression;
    const item = QUIET.items.list.find(({ stacking }) => stacking === 'linear')!;
    rig.cheat('cannon', 99);
    rig.cheat(talent.id, 2);
    rig.cheat(item.id, 3);
    expect(rig.shown.loadout).toMatchObject({
      weapons: [{ id: 'cannon', count: maxWeaponLevel, limit: maxWeaponLevel }],
      talents: [{ id: talent.id, count: 2 }],
      items: [{ id: item.id, count: 3, rarity: item.rarity, limit: rarities[item.rarity].maxCopies }],
    });
  });

  test('a boon does not rebuild the sheet in a fight, but a pause shows it', () => {
    const rig = watch();
    const { buildSheet } = rig.shown;
    const [{ id }] = QUIET.boons.list;
    grantBoon(rig.world, rig.world.players[0], id);
    rig.wait();
    expect(rig.shown.buildSheet).toBe(buildSheet);
    rig.store.setState({ screen: 'paused' });
    rig.wait();
    expect(rig.shown.buildSheet.boons).toMatchObject([{ id }]);
  });

  test('the sources of every stat add up to it', () => {
    const rig = watch(stage({ performer: 'acrobat', weapons: ['cannon'] }));
    rig.play(undefined, {
      cheats: [...QUIET.talents.list, ...QUIET.items.list].map(({ id }) => ({ name: id, amount: 3 })),
    });
    const { stats } = rig.shown.buildSheet!;
    expect(stats).toHaveLength(PLAYER_STAT_IDS.length);
    for (const { value, sources } of stats) {
      const sum = sources.reduce((total, source) => total + parseFloat(source.value), 0);
      // Each figure is rounded to a tenth on its own.
      expect(Math.abs(sum - parseFloat(value))).toBeLessThanOrEqual(0.05 * (sources.length + 1));
    }
    expect(statNamed(rig, 'Speed').sources.map(({ label }) => label)).toContain('Acrobat');
  });

  test('what a cap takes away is accounted for', () => {
    const content = quietContent({
      'performers/juggler.json': (performer) => (performer.modifiers = [{ stat: 'dodge', amount: 75 }]),
    });
    expect(statNamed(watch(stage({ content })), 'Dodge')).toMatchObject({
      value: '60%',
      sources: [{ value: '0%' }, { label: 'Juggler', value: '+75%' }, { label: 'Past the limit', value: '-15%' }],
    });
  });
});

describe('the report', () => {
  test('a defeat names its cause, ranks the weapons and plots to the last moment', () => {
    const world = stage({ weapons: ['fire-hoop', 'cannon'], seed: '<b>seed</b>' });
    dummy(world, 0, 12);
    const rig = watch(world);
    rig.play(3);
    put(world, 'spectator', 0, 0.5, { health: 1e6, strength: 1000 });
    rig.play(1);
    const report = rig.shown.report!;
    expect(report).toMatchObject({
      isVictory: false,
      cause: { name: 'Spectator', attack: null },
      seed: '<b>seed</b>',
    });
    expect(report.damage.map(({ name }) => name)).toEqual(['Cannon', 'Fire Hoop']);
    expect(report.damage[0].amount).toBe(world.players[0].tally.damageByWeapon.cannon);
    expect(report.samples[0]).toMatchObject({ seconds: 0, level: 1, health: world.players[0].stats.maxHealth });
    expect(report.samples.at(-1)).toMatchObject({ seconds: report.seconds, health: 0 });
  });

  test('a weapon with the id "constructor" that never hit has dealt nothing, here and in the career', () => {
    const weapon = shippedText('weapons/cannon.json').replace('"id": "cannon"', '"id": "constructor"');
    const content = quietContent({ 'weapons/constructor.json': weapon });
    const rig = watch(stage({ content, weapons: ['constructor', 'whip'] }));
    rig.world.players[0].tally.damageByWeapon.whip = 50;
    rig.world.state.act.index = content.config.run.acts.length - 1;
    rig.cheat('next-act');
    expect(rig.shown.report!.damage).toMatchObject([{ amount: 50 }, { amount: 0 }]);
    expect(measureRun(rig.world, rig.world.players[0]).damage).toBe(50);
  });

  test('a victory blames nobody', () => {
    const rig = watch();
    rig.world.state.act.index = QUIET.config.run.acts.length - 1;
    rig.world.players[0].tally.lastHurtBy = { enemy: 'spectator', attack: null };
    rig.cheat('next-act');
    expect(rig.shown.report).toMatchObject({ isVictory: true, cause: null });
  });
});
