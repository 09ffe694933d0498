// Every rule of every item, Talent and passive is set off in play, and measured against the sentence on its card.
import { describe, expect, test } from 'vitest';
import { PLAYER_STAT_IDS, PLAYER_STATS } from '../../src/content/stats';
import { secondsOf, ticksOf } from '../../src/core/time';
import { NO_ENTITY, PickupKind, PickupMotion } from '../../src/sim/ecs/components';
import { reindex } from '../../src/sim/rules/bodies';
import { raise } from '../../src/sim/rules/triggers';
import { describePerk } from '../../src/text/describe-rule';
import { SHIPPED } from '../support/content';
import { AVALANCHE, blow, distanceTo, dropAt, retuned, RULEBOOK, rulebookWith, TOWERS } from '../support/rulebook';
import { only, play, put } from '../support/stage';
import { arrange, CAUSES, firingsOf, holding, post } from './support';
import { sample } from '../support/long';

const { items, talents, performers } = SHIPPED;
const WITH_PASSIVES = rulebookWith({
  'performers/juggler.json': (juggler) => (juggler.passive = performers.get('juggler').passive),
});

const WITH_MULTIPLIER = retuned(RULEBOOK, { tricks: { closeness: SHIPPED.config.tricks.closeness } });

/** Each thing as it is first had, and again with more copies, or at a higher level and rarity. */
const HOLDINGS = [
  ...items.list.flatMap((item) =>
    (item.stacking === 'unique' ? [1] : [1, 3]).map((copies) => ({
      ...item,
      kind: 'items',
      title: `${copies} of the item ${item.id}`,
      options: { items: Array(copies).fill(item.id) },
    })),
  ),
  ...talents.list.flatMap((talent) =>
    [1, 2].map((level) => ({
      ...talent,
      kind: 'talents',
      title: `level ${level} of the Talent ${talent.id}`,
      options: { talents: Array(level).fill(talent.id), rarity: level === 1 ? 'common' : 'rare' },
    })),
  ),
  ...performers.list.map(({ id, passive }) => ({
    ...passive,
    id,
    kind: 'performers',
    title: `the passive of the ${id}`,
    options: { performer: id, content: WITH_PASSIVES },
  })),
];

const sentencesOf = ({ content, players: [{ stats, progress }] }, perk) =>
  describePerk({ content, stats, level: progress.level }, perk).map((text) => text.replaceAll('\u00a0', ' '));

const figure = (sentence, pattern, otherwise?) => {
  const found = new RegExp(pattern.replace('#', '([+-]?[\\d.]+)')).exec(sentence)?.[1] ?? otherwise;
  if (found === undefined) throw new Error(`"${sentence}" does not say "${pattern}".`);
  return Number(found);
};

/** Causes the trigger until the rule fires, and returns how things stood just before. */
function setOff(world, key, rule, props) {
  for (let tries = 0; tries < 600; tries++) {
    const enemy = rule.on === 'kill' ? post(world, 0, 4) : (world.members.Enemy[0] ?? post(world, 0, 4));
    world.players[0].health = world.players[0].stats.maxHealth / 4;
    world.players[0].progress.tickets = 110;
    for (const condition of rule.if) arrange(world, condition, enemy, true);
    const before = structuredClone(world.players[0]);
    const isSliding = rule.if.some(({ is }) => is === 'sliding');
    const events = isSliding ? CAUSES.slide(world) : CAUSES[rule.on](world, enemy, props?.beforeKick);
    if (firingsOf(events, key).length > 0) return { before, events };
  }
  throw new Error(`${key} never fired.`);
}

const OUTCOME_CHECKS = {
  strike({ world, sentence, events }, { strike }) {
    const { Enemy } = world.components;
    const { name, effects } = world.content.strikes.get(strike);
    const felt = { damage: 0, burn: 0, slow: 0, stun: 0 };
    const watch = () => {
      for (const enemy of world.members.Enemy) {
        felt.burn = Math.max(felt.burn, Enemy.burnPerSecond[enemy]);
        felt.slow = Math.max(felt.slow, Enemy.slowShare[enemy] * 100);
        felt.stun = Math.max(felt.stun, secondsOf(Enemy.stunUntilTick[enemy] - world.state.tick));
      }
    };
    watch();
    const isFelt = () => effects.every(({ type }) => !(type in felt) || felt[type] > 0.1);
    for (let tick = 0, heard = events; tick < ticksOf(4); tick++, heard = play(world, 1, {}, watch)) {
      for (const { weapon, isCrit, damage } of only(heard, 'enemy-hit')) {
        if (weapon === strike && !isCrit) felt.damage = Math.max(felt.damage, damage);
      }
      if (isFelt() && tick > 20) break;
    }
    expect(sentence).toContain(name);
    for (const { type, chance = 1 } of effects) {
      if (type === 'damage') expect(Math.round(felt.damage)).toBe(figure(sentence, '# damage'));
      if (type === 'burn') expect(felt.burn).toBe(figure(sentence, 'burns #'));
      if (type === 'slow') expect(felt.slow).toBeCloseTo(figure(sentence, 'slows #%'));
      if (type === 'stun' && chance === 1)
        expect(Math.abs(felt.stun - figure(sentence, 'stuns # s'))).toBeLessThan(0.09);
    }
  },
  boon({ world, sentence, before }, { boon }) {
    const { modifiers, seconds } = world.content.boons.get(boon);
    for (const { stat } of modifiers) {
      const promised = figure(sentence, `#%? ${PLAYER_STATS[stat].label.toLowerCase()}`);
      expect(world.players[0].stats[stat] - before.stats[stat]).toBeCloseTo(promised, 1);
    }
    const { endTick, grantedTick } = world.players[0].build.boons.find(({ id }) => id === boon);
    if (seconds > 0.25) expect(secondsOf(endTick - grantedTick)).toBe(figure(sentence, 'for # s'));
  },
  'end-boon': ({ world }, { boon }) => expect(world.players[0].build.boons.map(({ id }) => id)).not.toContain(boon),
  heal({ world, sentence, before }) {
    const { maxHealth } = world.players[0].stats;
    // Max health that the same rule adds comes filled.
    const grown = before.health + maxHealth - before.stats.maxHealth;
    const promised = Math.min(maxHealth, grown + (maxHealth * figure(sentence, 'heal #%', 100)) / 100);
    expect(world.players[0].health).toBeCloseTo(promised, 0);
  },
  revive({ world, sentence }) {
    expect(world.state.phase).toBe('playing');
    expect((world.players[0].health / world.players[0].stats.maxHealth) * 100).toBeCloseTo(figure(sentence, 'with #%'));
  },
  bleed({ world, sentence, before }) {
    const lostShare = (before.health - world.players[0].health) / before.stats.maxHealth;
    expect(lostShare * 100).toBeCloseTo(figure(sentence, 'hurts you for #%'), 1);
  },
  guard({ world, sentence }) {
    const { state } = world;
    const { tick } = state;
    const { tally } = world.players[0];
    const taken = tally.damageTaken;
    while (tally.damageTaken === taken && state.tick < tick + ticksOf(20)) {
      state.tick++;
      for (let blows = 0; blows < 5; blows++) blow(world, 0.01);
    }
    expect(secondsOf(state.tick - tick)).toBeCloseTo(figure(sentence, 'untouchable for # s'), 1);
  },
  tickets({ world, sentence, before }) {
    const promised = figure(sentence.replace('lose ', '-'), ': # Ticket');
    expect(world.players[0].progress.tickets - before.progress.tickets).toBe(promised);
  },
  rerolls: ({ world, sentence, before }) =>
    expect(world.players[0].progress.rerolls - before.progress.rerolls).toBe(figure(sentence, '# reroll')),
  magnet({ world, sentence, gems }) {
    const { Pickup } = world.components;
    const reach = figure(sentence, 'from # paces');
    for (const [distance, gem] of gems) expect(Pickup.motion[gem] === PickupMotion.pulled).toBe(distance < reach);
  },
  unleash({ world, sentence }, { boon }) {
    expect(sentence).toContain(`spend one ${world.content.boons.get(boon).name}`);
    expect(world.players[0].build.boons.find(({ id }) => id === boon).stacks).toBe(1);
    expect(world.players[0].build.weapons[0].cooldownSeconds).toBeLessThan(1);
  },
  fling({ world, sentence }) {
    let highest = 0;
    play(world, 60, { jumpHeld: true }, () => (highest = Math.max(highest, world.players[0].motor.y)));
    expect(highest).toBeCloseTo(figure(sentence, '# paces high'), 1);
  },
  reload: ({ world }) => expect(world.players[0].build.weapons[0].cooldownSeconds).toBeLessThan(1),
  applause: ({ world, sentence, before }) =>
    expect(world.players[0].tricks.applause - before.tricks.applause).toBeCloseTo(figure(sentence, '# Applause'), 1),
  interest({ world, sentence, before }) {
    const due = Math.min(
      figure(sentence, 'up to #\\.'),
      (before.progress.tickets * figure(sentence, '#% interest')) / 100,
    );
    const skipped = world.content.config.progression.skipTickets;
    expect(world.players[0].progress.tickets - before.progress.tickets - skipped).toBe(Math.floor(due));
  },
  refresh: ({ world }) => expect(world.players[0].motor).toMatchObject({ kickRestTicks: 0, airJumpsUsed: 0 }),
  loosen: ({ world, sentence, before }) =>
    expect((before.tricks.grip - world.players[0].tricks.grip) * 100).toBeCloseTo(figure(sentence, 'by #%'), 0),
  tower: ({ events }) => expect(only(events, 'tower-rising')).toHaveLength(1),
  topple: ({ events }) => expect(only(events, 'avalanche')).toHaveLength(1),
  herd({ world, sentence, props: [walker], rule }, { way }) {
    const centre = { x: 0, z: rule.on === 'kill' ? 4 : 0 };
    const before = distanceTo(world, walker, centre);
    play(world, ticksOf(figure(sentence, 'for # s')));
    const moved = distanceTo(world, walker, centre) - before;
    expect(way === 'away' ? moved : -moved).toBeGreaterThan(3);
  },
};

/** What an outcome needs to work on. */
const PROPS = {
  refresh: (world) => Object.assign(world.players[0].motor, { kickRestTicks: 500, airJumpsUsed: 1 }),
  loosen: (world) => (world.players[0].tricks.grip = 1),
  tower: (world) =>
    Array.from({ length: Math.ceil(TOWERS.leastBodies / TOWERS.crowdShare) }, (_, i) =>
      post(world, (i % 10) - 5, 3 + Math.floor(i / 10)),
    ),
  // These columns would soon fall, so they are stacked at the last moment.
  topple: (world) => ({
    beforeKick() {
      const { height } = world.content.enemies.get('spectator');
      for (let i = 0; i < 5 * AVALANCHE.leastBodies; i++)
        world.components.Body.y[post(world, Math.floor(i / 5) - 6.5, 2.5)] = (i % 5) * height;
      reindex(world);
    },
  }),
  herd: (world) => [put(world, 'spectator', 5, 4, { strength: 0 })],
};

describe.each(
  sample(
    HOLDINGS.filter(({ triggers }) => triggers.length > 0),
    4,
  ),
)('@long $title', (perk) => {
  const rules = perk.triggers.map((rule, index) => ({ rule, index, key: `${perk.kind}/${perk.id}/${index}` }));
  const sentenceOf = (world, index) => sentencesOf(world, perk)[perk.rules.length + perk.conversions.length + index];
  /** With its other rules resting, so that whatever happens is this one's doing. */
  function alone(key) {
    const content =
      perk.triggers.some(({ if: conditions }) => conditions.some(({ type }) => type === 'multiplier')) &&
      WITH_MULTIPLIER;
    const world = holding({ ...perk.options, ...(content && { content }) });
    for (const other of rules.filter((each) => each.key !== key)) {
      world.players[0].procs[other.key] = { counted: 0, timesFired: 0, readyTick: 1e9, showTick: 0 };
    }
    return world;
  }

  test.each(rules)('on $rule.on it does what it says', ({ rule, index, key }) => {
    for (const outcome of rule.do) {
      const world = alone(key);
      world.players[0].progress.level = 11;
      if (outcome.type === 'end-boon' || outcome.type === 'unleash') {
        world.players[0].build.boons.push({ id: outcome.boon, stacks: 2, strength: 1, grantedTick: 0, endTick: -1 });
      }
      if (outcome.type === 'strike') {
        post(world, 0, 4);
        for (let i = 0; i < 36; i++) post(world, Math.sin(i * 2.4) * (2 + i / 7), Math.cos(i * 2.4) * (2 + i / 7));
      }
      const distances = outcome.type === 'magnet' ? [15, 17, 29, 31, 39] : [];
      const gems = distances.map((distance) => [distance, dropAt(world, distance, 0, PickupKind.gem)]);
      const props = PROPS[outcome.type]?.(world);
      const fired = setOff(world, key, rule, props);
      OUTCOME_CHECKS[outcome.type]({ world, gems, props, rule, sentence: sentenceOf(world, index), ...fired }, outcome);
    }
  });

  test.each(rules)(
    'on $rule.on it fires as often as it says, and only if its conditions hold',
    ({ rule, index, key }) => {
      const count = (isMet, ticksApart, times) => {
        const world = alone(key);
        const enemy = post(world, 0, 4);
        for (let i = 0; i < times; i++) {
          world.state.tick += ticksApart;
          world.components.Enemy.stunUntilTick[enemy] = -1000;
          for (const condition of rule.if) arrange(world, condition, enemy, isMet);
          raise(world, world.players[0], rule.on, rule.if.length > 0 ? enemy : NO_ENTITY);
          world.players[0].firings.length = 0;
        }
        return world.players[0].procs[key].timesFired;
      };
      const sentence = sentenceOf(alone(key), index);
      if (rule.if.length > 0) expect(count(false, 1000, 100)).toBe(0);
      const share = figure(sentence, '#% chance', 100) / 100 / figure(sentence, 'Every # (?!s\\b)', 1);
      const limit = figure(sentence.replace('Once', '1 times'), '# times a run', Infinity);
      expect(count(true, 1000, 4000) / Math.min(limit, 4000 * share)).toBeCloseTo(1, 0.7);
      const rest = figure(sentence, '(?:At most every|Every) # s\\b', 0);
      if (rest > 0 && share === 1) expect(600 / count(true, 1, ticksOf(600)) / rest).toBeCloseTo(1, 1);
    },
  );

  test.each(rules)('on $rule.on it is seen and heard', ({ rule }) => {
    const strikes = rule.do.flatMap(({ strike }) => (strike ? [SHIPPED.strikes.get(strike)] : []));
    expect(rule.flourish ?? strikes[0]?.look).toBeDefined();
    expect(rule.sound ?? strikes[0]?.fireSound ?? strikes[0]?.blastSound ?? strikes[0]?.springSound).toBeDefined();
  });
});

test.each(HOLDINGS.filter(({ conversions }) => conversions.length > 0))('$title converts as it says', (perk) => {
  perk.conversions.forEach(({ stat, of }, index) => {
    const [poor, rich] = [0, 20].map((points) => holding({ ...perk.options, stats: { [of]: points } }));
    const sentence = sentencesOf(poor, perk)[perk.rules.length + index];
    expect(sentence).toMatch(new RegExp(`${PLAYER_STATS[stat].label} for every .* ${PLAYER_STATS[of].label}`, 'i'));
    const promised = (figure(sentence, '^#') * 20) / figure(sentence, 'every #');
    expect((rich.players[0].stats[stat] - poor.players[0].stats[stat]) / promised).toBeCloseTo(1, 1);
  });
});

test('the catalogs hold what the game promises', () => {
  const own = (id) => talents.list.filter(({ performer }) => performer === id);
  expect(items.list.length).toBeGreaterThanOrEqual(90);
  expect(
    items.list.filter(({ triggers, rules }) => triggers.length + rules.length > 0).length * 2,
  ).toBeGreaterThanOrEqual(items.list.length);
  expect(new Set(items.list.map(({ rarity }) => rarity)).size).toBe(5);
  expect(new Set(items.list.map(({ stacking }) => stacking)).size).toBe(3);
  expect(own(undefined).length).toBeGreaterThanOrEqual(20);
  expect(performers.list.map(({ id, passive }) => [own(id).length, Boolean(passive)])).toEqual(
    Array(12).fill([3, true]),
  );
  const raised = [...talents.list, ...items.list].flatMap(({ modifiers }) => modifiers.map(({ stat }) => stat));
  expect(new Set(raised)).toEqual(new Set(PLAYER_STAT_IDS));
});
