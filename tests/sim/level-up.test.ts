import { describe, expect, test } from 'vitest';
import { RARITIES } from '../../src/content/stats';
import { createRandom } from '../../src/core/random';
import { PickupKind } from '../../src/sim/ecs/components';
import { rarityWeight, rollRarity } from '../../src/sim/progression/draws';
import { listCandidates, rollOffer } from '../../src/sim/progression/offer';
import { viewRun } from '../../src/sim/read';
import { xpToLeave } from '../../src/sim/rules/earnings';
import { describeCard } from '../../src/text/describe-card';
import { dropAt, retuned, ring, RULEBOOK, rulebookWith, set, shareOf } from '../support/rulebook';
import { cheat, only, play, playSeconds, sum } from '../support/stage';

const TUNING = RULEBOOK.config.progression;
const idsOf = (world) => listCandidates(world, world.players[0]).map(({ card }) => card.id);
const offers = (world, count) => Array.from({ length: count }, () => rollOffer(world, world.players[0]));
const armed = (options = {}) => ring({ weapons: ['juggling-ball'], ...options });

describe('levels', () => {
  test('come at 63 XP and not before, and play waits for a pick', () => {
    const world = armed();
    cheat(world, 'xp', 62);
    expect(world.state.phase).toBe('playing');
    cheat(world, 'xp', 1);
    for (const choice of [-1, 3, 0.5, NaN]) play(world, 1, { choice });
    expect(world.state).toMatchObject({ phase: 'level-up', tick: 2 });
    expect(world.players[0]).toMatchObject({ progress: { level: 2, xp: 0 } });
  });

  test('one gem worth five levels gives five picks and keeps the surplus', () => {
    const world = armed();
    dropAt(world, 1, 0, PickupKind.gem, sum([1, 2, 3, 4, 5].map((level) => xpToLeave(level, TUNING))) + 10);
    playSeconds(world, 2);
    const { tick } = world.state;
    expect(only(play(world, 5, { choice: 1 }), 'card-picked')).toHaveLength(5);
    expect(world.state).toMatchObject({ phase: 'playing', tick });
    expect(world.players[0]).toMatchObject({ progress: { level: 6, xp: 10, offer: [] } });
  });

  test('each queued offer is rolled after the last pick', () => {
    const cardWeights = { weapon: 1, upgrade: 0, talent: 0 };
    const world = armed({ content: retuned(RULEBOOK, { progression: { cardWeights } }) });
    cheat(world, 'xp', 63 + 105);
    const [picked] = world.players[0].progress.offer;
    play(world, 1, { choice: 0 });
    expect(world.players[0].build.weapons.at(-1).id).toBe(picked.id);
    expect(world.players[0].progress.offer).toHaveLength(3);
    expect(world.players[0].progress.offer).not.toContainEqual(picked);
  });
});

describe('offers', () => {
  const rolled = offers(armed(), 400);

  test('hold three different cards', () => {
    expect(new Set(rolled.map((offer) => new Set(offer.map(({ id }) => id)).size))).toEqual(new Set([3]));
  });

  test.each([
    ['weapon', 0.25],
    ['upgrade', 0.4],
    ['talent', 0.35],
  ])('a card is of type %s with chance %d', (type, share) => {
    expect(shareOf(rolled.flat(), (card) => card.type === type)).toBeCloseTo(share, 1);
  });

  test.each(RULEBOOK.performers.list)(
    "$id is offered shared Talents and their own, and nobody else's",
    ({ id, weapon }) => {
      const offered = idsOf(ring({ performer: id, weapons: [weapon] }));
      const talents = RULEBOOK.talents.list.filter((talent) => offered.includes(talent.id));
      expect(new Set(talents.map((talent) => talent.performer))).toEqual(new Set([undefined, id]));
      expect(talents.filter((talent) => talent.performer === id).length).toBeGreaterThanOrEqual(2);
    },
  );

  test('upgrades are only for the weapons held', () => {
    const upgrades = rolled.flat().filter(({ type }) => type === 'upgrade');
    expect(new Set(upgrades.map(({ id }) => RULEBOOK.upgrades.get(id).weapon))).toEqual(new Set(['juggling-ball']));
  });

  test.each(['a', 'b', 'c'])(
    'picking until nothing is left fills four weapons of eight levels and six Talents (%s)',
    (seed) => {
      const world = armed({ seed });
      const { progress } = world.players[0];
      cheat(world, 'xp', 1e9);
      while (progress.offer[0].type !== 'tickets' && progress.level < 200) {
        expect(
          progress.offer.filter((card) => !describeCard(viewRun(world), card).changes.some(({ isGain }) => isGain)),
        ).toEqual([]);
        play(world, 1, { choice: 0 });
      }
      const { weapons, talents } = world.players[0].build;
      const ids = [...new Set(talents.map(({ id }) => id))];
      expect(world.players[0].stats.weapons.map(({ level }) => level)).toEqual([8, 8, 8, 8]);
      expect(new Set(weapons.map(({ id }) => id)).size).toBe(4);
      expect(ids).toHaveLength(6);
      for (const id of ids)
        expect(talents.filter((each) => each.id === id).length).toBeLessThanOrEqual(RULEBOOK.talents.get(id).maxLevel);
    },
  );
});

describe('a card is never a wasted pick', () => {
  const giving = (...pairs) => set({ modifiers: pairs.map(([stat, amount]) => ({ stat, amount })) });
  const content = rulebookWith({
    'talents/pratfall.json': giving(['dodge', 6]),
    'talents/soft-shoe.json': giving(['dodge', 6], ['speed', -5]),
    'talents/patter.json': giving(['attackSpeed', 10]),
    'talents/cascade.json': giving(['bounce', 1]),
    'talents/showmanship.json': giving(['damage', 2]),
    'talents/comic-timing.json': giving(['critChance', 5]),
    'talents/big-heart.json': giving(['critDamage', 50]),
    'talents/double-act.json': giving(['count', 1]),
    'upgrades/lead-filling.json': giving(['damage', 20]),
  });

  test.each([
    ['dodge at its cap', 'pratfall', { stats: { dodge: 60 } }],
    ['a capped gain that leaves only the downside', 'soft-shoe', { stats: { dodge: 60 } }],
    ['attack speed at the floor', 'patter', { stats: { attackSpeed: 900 } }],
    ['crit chance at 100', 'comic-timing', { stats: { critChance: 90 } }],
    ['crit damage with no chance of a crit', 'big-heart', { stats: { critChance: -10 } }],
    ['bounces with nothing that bounces', 'cascade', { weapons: ['cannon'] }],
    ['less than a point of damage', 'showmanship', { weapons: ['knife-fan'] }],
  ])('%s', (_name, id, { stats = {}, ...options }) => {
    expect(idsOf(armed({ content, stats: { critChance: 10 } }))).toContain(id);
    expect(
      idsOf(armed({ content, ...options, stats: { ...stats, critChance: 10 + (stats.critChance ?? 0) } })),
    ).not.toContain(id);
  });

  test('a rarity that would add a fraction of a knife is not claimed', () => {
    const locked = content.talents.list.map(({ id }) => id).filter((id) => id !== 'double-act');
    const cards = offers(armed({ content, locked, stats: { luck: 100 } }), 100).flat();
    const rarities = new Set(cards.filter(({ id }) => id === 'double-act').map(({ rarity }) => rarity));
    expect(rarities).toEqual(new Set(['common', 'epic', 'legendary']));
  });

  test('it shows before and after', () => {
    const world = armed({ content, stats: { damage: 100, dodge: 57 } });
    expect(describeCard(viewRun(world), { type: 'upgrade', id: 'lead-filling', rarity: 'rare' })).toMatchObject({
      level: 2,
      changes: [{ label: 'Damage', before: '102', after: '162' }],
    });
    expect(describeCard(viewRun(world), { type: 'talent', id: 'pratfall', rarity: 'epic' }).changes).toMatchObject([
      { label: 'Dodge', before: '57%', after: '60%' },
    ]);
  });
});

describe('when the cards run out', () => {
  /** Only new weapons are offered, and this many are left. */
  function withCardsLeft(count, health) {
    const progression = { cardWeights: { weapon: 1, upgrade: 0, talent: 0 }, weaponSlots: count > 0 ? 99 : 1 };
    const weapons = RULEBOOK.weapons.list.slice(count).map(({ id }) => id);
    const world = ring({ content: retuned(RULEBOOK, { progression }), weapons });
    world.players[0].health = health;
    cheat(world, 'xp');
    return world;
  }

  test.each([
    [2, 50, ['weapon', 'weapon', 'tickets']],
    [1, 50, ['weapon', 'tickets', 'heal']],
    [0, 50, ['tickets', 'heal']],
    [0, 100, ['tickets']],
    [0, 99.9, ['tickets']],
  ])('with %d left at health %d the offer is %j', (count, health, types) => {
    expect(withCardsLeft(count, health).players[0].progress.offer.map(({ type }) => type)).toEqual(types);
  });

  test.each([
    [0, ({ progress }) => progress.tickets],
    [1, ({ health }) => Math.ceil(health)],
  ])('consolation %d gives what it shows', (choice, read) => {
    const world = withCardsLeft(0, 10);
    const [{ before, after }] = describeCard(viewRun(world), world.players[0].progress.offer[choice]).changes;
    expect(Number(after)).toBeGreaterThan(Number(before));
    play(world, 1, { choice });
    expect([world.state.phase, read(world.players[0])]).toEqual(['playing', Number(after)]);
  });
});

describe('rarity', () => {
  test('with no luck follows 60, 25, 10, 4, 1', () => {
    const random = createRandom('rarity');
    const rolls = Array.from({ length: 60_000 }, () => rollRarity(random, 0, TUNING));
    const shares = RARITIES.map((rarity) => shareOf(rolls, (roll) => roll === rarity));
    expect(shares).toEqual([0.6, 0.25, 0.1, 0.04, 0.01].map((share) => expect.closeTo(share, 2)));
  });

  test('each point of luck makes "this tier or better" likelier, for every tier', () => {
    const orBetter = (tier, luck) => {
      const weights = RARITIES.map((rarity) => rarityWeight(rarity, luck, TUNING));
      return sum(weights.slice(tier)) / sum(weights);
    };
    for (const luck of [-20, 0, 15, 100, 500]) {
      for (const tier of [1, 2, 3, 4]) expect(orBetter(tier, luck + 1)).toBeGreaterThan(orBetter(tier, luck));
    }
  });

  test("the Performer's luck reaches the cards", () => {
    const commonShare = (luck) =>
      shareOf(offers(armed({ stats: { luck } }), 100).flat(), ({ rarity }) => rarity === 'common');
    expect(commonShare(300)).toBeLessThan(commonShare(0) - 0.1);
  });
});

test('no offer is three upgrades of one weapon, when dealt, rerolled or after a banish', () => {
  const progression = { cardWeights: { weapon: 1, upgrade: 1000, talent: 1 }, rerolls: 99, banishes: 99 };
  const counts = new Set();
  for (let seed = 0; seed < 10; seed++) {
    const world = armed({ content: retuned(RULEBOOK, { progression }), seed: String(seed) });
    const { progress } = world.players[0];
    cheat(world, 'xp');
    for (const verb of ['reroll', 'reroll', 'banish', 'banish', 'pick']) {
      counts.add(progress.offer.filter(({ type }) => type === 'upgrade').length);
      expect(progress.offer).toHaveLength(3);
      play(world, 1, { verb, choice: progress.offer.findLastIndex(({ type }) => type !== 'upgrade') });
    }
  }
  expect(Math.max(...counts)).toBe(2);
});
