// The vector passes against plain sums over every pair.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { moveCrowd } from '../../src/sim/crowd/move-crowd';
import { Gait, PickupKind } from '../../src/sim/ecs/components';
import { Row } from '../../src/sim/kernel/layout';
import { reindex } from '../../src/sim/rules/bodies';
import { dropAt } from '../support/rulebook';
import { put } from '../support/stage';
import { perform } from './support';

const between = (min, max) => fc.integer({ min: min * 97, max: max * 97 }).map((value) => value / 97);
/** Clumps, so that some cells are packed and some lines of the grid nearly empty. None is at the Performer. */
const crowds = fc
  .array(
    fc.tuple(
      between(-12, 12),
      between(5, 12),
      fc.array(fc.tuple(between(-1, 1), fc.constantFrom(0, 0, 0.3, 0.8, 2), between(-1, 1)), {
        maxLength: 30,
        size: 'max',
      }),
    ),
    { minLength: 1, maxLength: 8 },
  )
  .map((clumps) => clumps.flatMap(([x, z, bodies]) => bodies.map(([dx, y, dz]) => ({ x: x + dx, y, z: z + dz }))));

function expectedContacts(own, bodies, reach, stiffening) {
  const sums = { pushX: 0, pushZ: 0, supportY: 0 };
  for (const other of bodies) {
    const [dx, dy, dz] = [other.x - own.x, other.y - own.y, other.z - own.z];
    const apart = Math.hypot(dx, dz);
    if (other === own || apart >= reach) continue;
    if (Math.abs(dy) <= 0.6 * reach) {
      const overlap = Math.max(0, reach - Math.hypot(apart, dy));
      sums.pushX -= (dx / apart) * overlap * (1 + overlap * stiffening);
      sums.pushZ -= (dz / apart) * overlap * (1 + overlap * stiffening);
    } else if (dy < 0 && -dy < reach + 0.4) {
      sums.supportY = Math.max(sums.supportY, other.y + Math.sqrt(reach ** 2 - apart ** 2));
    }
  }
  return sums;
}

test('every pair that touches is met once, wherever it lies in the grid', () => {
  let pushed = 0;
  fc.assert(
    fc.property(crowds, (drawn) => {
      const bodies = drawn.filter(
        (own, i) => drawn.findIndex(({ x, z }) => Math.hypot(x - own.x, z - own.z) < 0.1) === i,
      );
      const world = perform(createFlatArena(15));
      const { Body } = world.components;
      const enemies = bodies.map(({ x, y, z }) => {
        const enemy = put(world, 'spectator', x * 0.7, z * 0.7);
        Body.y[enemy] = y;
        return enemy;
      });
      const places = enemies.map((enemy) => ({ x: Body.x[enemy], y: Body.y[enemy], z: Body.z[enemy] }));
      moveCrowd(world);
      enemies.forEach((enemy, i) => {
        const read = (field) => world.kernel.floats[(world.crowd.work.row[enemy] + field) / 4];
        const wanted = expectedContacts(places[i], places, 2 * Body.radius[enemy], world.crowd.tuning.stiffening);
        // Rows are set a hair apart on purpose, which a near pair or the rim of a head makes more of.
        expect(Math.hypot(read(Row.PUSH_X) - wanted.pushX, read(Row.PUSH_Z) - wanted.pushZ)).toBeLessThan(0.03);
        expect(Math.abs(Math.max(0, read(Row.SUPPORT_Y)) - wanted.supportY)).toBeLessThan(0.03);
        pushed += Number(Math.abs(wanted.pushX) > 0.1);
      });
    }),
    { seed: 1, numRuns: 25 },
  );
  expect(pushed).toBeGreaterThan(500);
});

test('an entity that shares a vector with walkers is left as it was, also if its id was once an enemy’s', () => {
  const world = perform();
  const { Body } = world.components;
  const [first, dead, emerging] = [5, 6, 7].map((x) => put(world, 'spectator', x, 9));
  world.components.Enemy.gait[emerging] = Gait.emerging;
  world.entities.removeLater(dead);
  reindex(world);
  dropAt(world, 6, 9, PickupKind.gem);
  expect(world.members.Pickup).toContain(dead);
  reindex(world);
  const fieldsOf = (entity) => Object.values(Body).map((column) => column[entity]);
  const before = [first, dead, emerging].map(fieldsOf);
  moveCrowd(world);
  expect(fieldsOf(first)).not.toEqual(before[0]);
  expect([dead, emerging].map(fieldsOf)).toEqual(before.slice(1));
});
