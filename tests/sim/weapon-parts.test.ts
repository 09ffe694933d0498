// An arm is any targeting rule, any delivery and any list of effects: all of them must work together.
import { describe, expect, test } from 'vitest';
import { deliverySchema } from '../../src/content/schemas/delivery';
import { hitEffectSchema } from '../../src/content/schemas/hit-effect';
import { TARGETING_RULES } from '../../src/content/schemas/weapon';
import { createFlatArena } from '../../src/sim/arena/arena';
import { Gait } from '../../src/sim/ecs/components';
import { takeCard } from '../../src/sim/progression/level-up';
import { isBurning, isSlowed, isStunned } from '../../src/sim/rules/ailments';
import { contentWithArms, DAMAGE, DELIVERIES, order } from '../support/arms';
import { hitsOf, placeOf, ring, rulebookWith } from '../support/rulebook';
import { dummy, only, play, playSeconds } from '../support/stage';
import { sample } from '../support/long';

const hurtBy = (amount) => (_world, _enemy, events) => hitsOf(events).some(([, damage]) => damage === amount);
/** Each effect, and how to tell that it has happened. */
const EFFECTS = {
  damage: [{}, hurtBy(100)],
  knockback: [{ speed: 8 }, (world, enemy) => Math.abs(placeOf(world, enemy).z - 6) > 0.2],
  toss: [{ speed: 8 }, (world, enemy) => world.components.Enemy.gait[enemy] === Gait.falling],
  topple: [{ damageShare: 0.3, throwSpeed: 8 }, hurtBy(30)],
  splash: [{ radius: 5, damageShare: 0.5, throwSpeed: 0 }, hurtBy(50)],
  chain: [{ jumps: 1, range: 6, falloff: 0.25 }, hurtBy(25)],
  burn: [{ damageShare: 1, seconds: 1 }, isBurning],
  slow: [{ share: 0.5, seconds: 1 }, isSlowed],
  stun: [{ seconds: 1 }, isStunned],
  strike: [{ strike: 'echo', damageShare: 0.07 }, hurtBy(7)],
};
const TYPES = Object.keys(DELIVERIES);
const ARENA = createFlatArena(24);
const STRIDE = { moveZ: 127 };

/** A catapult laid under the dummies would throw them about before it hit them. */
const armOf = (type) => ({ range: 6, rule: type === 'catapult' ? 'around' : 'nearest', delivery: DELIVERIES[type] });
const pairs = (prefix, keys, fieldsOf) =>
  Object.fromEntries(
    TYPES.flatMap((type) => keys.map((key) => [`${prefix}-${type}-${key}`, { ...armOf(type), ...fieldsOf(key) }])),
  );
const withEffects = (prefix) =>
  pairs(prefix, Object.keys(EFFECTS), (type) => ({ effects: [{ type, ...EFFECTS[type][0] }] }));
const content = contentWithArms(
  { ...withEffects('weapon'), ...pairs('aimed', TARGETING_RULES, (rule) => ({ rule, count: 3 })) },
  { ...withEffects('strike'), echo: { rule: 'around', delivery: { type: 'burst', radius: 6 } } },
);

test('every delivery and every effect is tried here', () => {
  const typesIn = (schema) => schema.options.map((option) => option.shape.type.value).toSorted();
  expect(TYPES.toSorted()).toEqual(typesIn(deliverySchema));
  expect(Object.keys(EFFECTS).toSorted()).toEqual(typesIn(hitEffectSchema));
});

describe.each(sample(TYPES, 3))('@long the delivery %s', (type) => {
  test.each(['weapon', 'strike'])('carries every effect, as a %s', (kind) => {
    for (const [effect, [, hasHappened]] of Object.entries(EFFECTS)) {
      const id = `${kind}-${type}-${effect}`;
      const world = ring({ content, arena: ARENA, weapons: kind === 'weapon' ? [id] : [] });
      const enemy = dummy(world, 0, 6);
      dummy(world, 3, 7);
      if (type === 'recruit') dummy(world, 0, 4);
      if (effect === 'topple') for (const x of [-0.44, 0.44]) world.components.Body.y[dummy(world, x, 6)] = 0.8;
      if (kind === 'strike') order(world, id);
      let happened = false;
      for (let tick = 0; tick < 100 && !happened; tick++) happened = hasHappened(world, enemy, play(world, 1));
      expect(happened, id).toBe(true);
    }
  });

  test('hurts a crowd under every targeting rule', () => {
    for (const rule of TARGETING_RULES) {
      const world = ring({ content, arena: ARENA, weapons: [`aimed-${type}-${rule}`], isInvulnerable: true });
      for (let x = -6; x <= 6; x += 1.5) for (let z = -6; z <= 12; z += 1.5) dummy(world, x, z + 0.1);
      expect(hitsOf(play(world, 70, STRIDE)).length, rule).toBeGreaterThan(0);
    }
  });
});

test('whoever a splash or a chain reaches catches the ailments too', () => {
  for (const spread of ['splash', 'chain']) {
    const effects = [DAMAGE, { type: spread, ...EFFECTS[spread][0] }, { type: 'slow', share: 0.5, seconds: 1 }];
    const world = ring({ content: contentWithArms({ it: { delivery: DELIVERIES.beam, effects } }), weapons: ['it'] });
    const [, bystander, farOff] = [dummy(world, 0, 6), dummy(world, 3, 7), dummy(world, 0, 20)];
    play(world, 1);
    expect([isSlowed(world, bystander), isSlowed(world, farOff)]).toEqual([true, false]);
  }
});

test('an area splashes once, however many stand in it', () => {
  const world = ring({ content, weapons: ['weapon-swing-splash'] });
  for (let z = 2; z <= 5; z++) dummy(world, 0, z);
  expect(only(playSeconds(world, 0.9), 'weapon-blast')).toHaveLength(1);
});

test('shots under the rule "around" go out on all sides', () => {
  const around = { rule: 'around', count: 4, delivery: DELIVERIES.shot };
  const world = ring({ content: contentWithArms({ around }), weapons: ['around'] });
  const enemies = [dummy(world, 0, 8), dummy(world, 9, 0), dummy(world, 0, -9), dummy(world, -9, 0)];
  expect(new Set(hitsOf(playSeconds(world, 0.5)).map(([enemy]) => enemy))).toEqual(new Set(enemies));
});

test('a shot flies as far as reach lets it aim', () => {
  const far = {
    id: 'far',
    name: 'Far',
    blurb: 'Far.',
    weapon: 'knife-fan',
    modifiers: [{ stat: 'reach', amount: 200 }],
  };
  const world = ring({ content: rulebookWith({ 'upgrades/far.json': JSON.stringify(far) }), weapons: ['knife-fan'] });
  takeCard(world, world.players[0], { type: 'upgrade', id: 'far', rarity: 'common' });
  const enemy = dummy(world, 0, 47);
  expect(hitsOf(playSeconds(world, 1.7))).toEqual([[enemy, 20]]);
});
