// A weapon is any targeting rule, any delivery and any list of effects: all of them must work together.
import { expect, test } from 'vitest';
import { takeCard } from '../../src/sim/progression/level-up';
import { hitsOf, ring, RULEBOOK, rulebookWith } from '../support/rulebook';
import { dummy, only, playSeconds } from '../support/stage';

const byType = (parts) => [...new Map(parts.map((part) => [part.type, part])).values()];
const deliveries = byType(RULEBOOK.weapons.list.map(({ delivery }) => delivery));
const effects = byType(RULEBOOK.weapons.list.flatMap((weapon) => weapon.effects));
const MIXES = deliveries.flatMap((delivery) =>
  ['nearest', 'around'].map((rule) => ({
    ...RULEBOOK.weapons.get('cannon'),
    id: `${rule}-${delivery.type}`,
    count: 4,
    targeting: { rule, range: 10 },
    delivery,
    effects,
    supports: ['reach'],
  })),
);
const content = rulebookWith({
  ...Object.fromEntries(MIXES.map((weapon) => [`weapons/${weapon.id}.json`, JSON.stringify(weapon)])),
  'upgrades/far.json': JSON.stringify({
    id: 'far',
    name: 'Far',
    blurb: 'Far.',
    weapon: 'nearest-shot',
    modifiers: [{ stat: 'reach', amount: 300 }],
  }),
});

test.each(MIXES)('$id hurts, splashes and chains', ({ id }) => {
  const world = ring({ content, weapons: [id] });
  for (const x of [0, 1.5, 5.5]) dummy(world, x, 10);
  const events = playSeconds(world, 2);
  const damages = hitsOf(events).map(([, damage]) => damage);
  expect(damages).toEqual(expect.arrayContaining([132, 66, expect.closeTo(132 * 0.65)]));
  expect(only(events, 'weapon-blast').length).toBeGreaterThan(0);
});

test('shots under the rule "around" go out on all sides', () => {
  const world = ring({ content, weapons: ['around-shot'] });
  const enemies = [
    [0, 8],
    [9, 0],
    [0, -9],
    [-9, 0],
  ].map(([x, z]) => dummy(world, x, z));
  expect(new Set(hitsOf(playSeconds(world, 0.5)).map(([enemy]) => enemy))).toEqual(new Set(enemies));
});

test('a shot flies as far as reach lets it aim', () => {
  const world = ring({ content, weapons: ['nearest-shot'] });
  takeCard(world, { type: 'upgrade', id: 'far', rarity: 'common' });
  const enemy = dummy(world, 0, 39);
  expect(hitsOf(playSeconds(world, 2))).toEqual([[enemy, 132]]);
});
