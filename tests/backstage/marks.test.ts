import { expect, test } from 'vitest';
import { EditingStore } from '../../src/backstage/editing/editing-store';
import { listBlows, NEW_ATTACKS, withNewAttack } from '../../src/backstage/marks/blows';
import { judgeBlow } from '../../src/backstage/marks/fairness';
import { escapeDistanceOf, isInMark, listHandles, listMarks } from '../../src/backstage/marks/floor-plan';
import { valueAt, withValueAt } from '../../src/content/json-values';
import { attackSchema } from '../../src/content/schemas/attack';
import { createRandom, nextBetween } from '../../src/core/random';
import { markContains } from '../../src/sim/brains/hitbox';
import { beginBlow } from '../../src/sim/brains/place-marks';
import { MarkSource } from '../../src/sim/ecs/components';
import { SHIPPED, shippedFiles } from '../support/content';
import { playSeconds, put, quietContent, stage, teleport } from '../support/stage';

const { values } = new EditingStore(shippedFiles).state;
const ATTACKS = SHIPPED.bestiary.list.flatMap(({ id, brain }) =>
  (brain?.phases ?? []).flatMap(({ attacks }, phase) => attacks.map((attack, index) => ({ id, phase, index, attack }))),
);

test('the plan covers the same floor as the marks of the real simulation, for every shipped attack', () => {
  const world = stage();
  const { Brain } = world.components;
  const random = createRandom('marks');
  let inside = 0;
  for (const { id, phase, index, attack } of ATTACKS.filter(
    (each) => !each.attack.fitsLoad && !each.attack.throws && each.attack.range < 55,
  )) {
    teleport(world, attack.range, 0);
    const enemy = put(world, id, 0, 0);
    Brain.phaseIndex[enemy] = phase;
    Brain.attackIndex[enemy] = index;
    const before = world.members.Mark.length;
    beginBlow(world, enemy, MarkSource.attack);
    const real = [...world.members.Mark].slice(before);
    const planned = listMarks(attack).filter(({ beat }) => beat === 0);
    expect(real).toHaveLength(planned.length);
    for (let sample = 0; sample < 60; sample++) {
      const [x, y] = [planned[0].x + nextBetween(random, -9, 9), planned[0].y + nextBetween(random, -9, 9)];
      const isIn = planned.map((mark) => isInMark(attack, mark, { x, y }));
      inside += Number(isIn[0]);
      expect(isIn, attack.name).toEqual(real.map((mark) => markContains(world, mark, x, y)));
    }
    for (const entity of [enemy, ...real]) world.entities.removeLater(entity);
    playSeconds(world, 0.02);
  }
  expect(inside).toBeGreaterThan(300);
});

test('a handle reads the value that would put it there', () => {
  for (const { attack } of ATTACKS) {
    for (const { label, field, read } of listHandles(attack)) {
      const wanted = valueAt(attack, field) + 0.7;
      const { at } = listHandles(withValueAt(attack, field, wanted)).find((each) => each.label === label);
      expect(read(at), `${attack.name}: ${label}`).toBeCloseTo(wanted, 5);
    }
  }
});

test('the way out of a circle is its radius, and there is none to find from outside it', () => {
  const attack = attackSchema.parse({ ...NEW_ATTACKS['A circle under the Performer'], sound: 'any' });
  expect(escapeDistanceOf(attack)).toBeCloseTo(2.05, 0);
  expect(escapeDistanceOf({ ...attack, offset: 1.5 })).toBeLessThan(0.7);
  expect(escapeDistanceOf({ ...attack, origin: 'self' })).toBe(0);
});

test.each(Object.keys(NEW_ATTACKS))('%s gives a plain enemy an attack that lands', (name) => {
  const path = 'enemies/aisle-blocker.json';
  const { file, field } = withNewAttack(values, path, 0, NEW_ATTACKS[name]);
  expect(listBlows(file, 'enemies').map((blow) => blow.field)).toEqual([field]);
  const world = stage({ content: quietContent({ [path]: JSON.stringify({ ...file, touchDamage: 0 }) }) });
  const { health } = world.players[0];
  put(world, 'aisle-blocker', 0, 12);
  playSeconds(world, 6);
  expect(world.players[0].health).toBeLessThan(health);
});

test('the guide warns of a mark that is too large or misses, and of no shipped attack', () => {
  const fair = attackSchema.parse({ ...NEW_ATTACKS['A circle under the Performer'], sound: 'any' });
  const changes = [{}, { hitbox: { ...fair.hitbox, radius: 9 } }, { origin: 'self' }];
  expect(changes.map((change) => judgeBlow(values, { ...fair, ...change })[1])).toEqual([true, false, false]);
  const warnings = ATTACKS.map(({ attack }) => [attack.name, ...judgeBlow(values, attack)]).filter(
    ([, , isFair]) => !isFair,
  );
  expect(warnings).toEqual([]);
});
