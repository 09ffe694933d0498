import { expect, test } from 'vitest';
import { layoutSchema } from '../../src/content/schemas/layout';
import { createRandom, nextWhole, pickOne } from '../../src/core/random';
import { cellAt } from '../../src/sim/arena/arena';
import { generateArena } from '../../src/sim/arena/generate';
import { graphOf } from '../support/arenas';
import { QUIET } from '../support/stage';

/** Within the schema's ranges, with no care for whether the numbers suit each other. */
function someLayout(random) {
  const roll = (least, most) => nextWhole(random, least, most);
  const span = (least, most) => [roll(least, most), roll(least, most)].toSorted((a, b) => a - b);
  const setbacks = () => [pickOne(random, [0, 6, 9, 14]), pickOne(random, [0, 6])];
  const sides = () => Array.from({ length: 4 }, () => pickOne(random, ['whole', 'leap', 'gate']));
  const structure = () => ({
    shape: pickOne(random, [
      { type: 'stage', wings: span(0, 4) },
      { type: 'islands', count: span(2, 8) },
      { type: 'circuit', walkWidth: roll(6, 20), cornerWidth: roll(6, 30), gateWidth: roll(8, 60), sides: sides() },
    ]),
    count: roll(1, 6),
    distance: [roll(0, 40), roll(40, 160)],
    width: span(8, 60),
    depth: span(8, 50),
    tiers: roll(1, 3),
    setbacks: { front: setbacks(), sides: setbacks(), back: setbacks() },
  });
  return layoutSchema.parse({
    id: 'some',
    ringRadius: roll(8, 30),
    clearingRadius: roll(10, 30),
    laneWidth: roll(6, 12),
    trackWidth: roll(6, 10),
    ramps: { degrees: roll(14, 22), width: span(6, 12), spacing: roll(10, 60) },
    structures: [structure(), structure(), structure()],
    catwalks: { count: roll(0, 40), longest: roll(8, 60) },
    poles: [{ count: roll(1, 24), distance: roll(8, 100), radius: roll(1, 2) }],
    clusters: [{ kind: 'drum', count: 60, members: span(1, 4), radius: [0.5, 2], height: [0.6, 2.4] }],
    firstFind: 'snack-box',
    heightPull: roll(0, 20),
  });
}

test('any layout that passes the schema gives an arena that can be walked all over', () => {
  let raisedArenas = 0;
  for (let seed = 0; seed < 10; seed++) {
    const layout = someLayout(createRandom(String(seed), 'layout'));
    const arena = generateArena({ ...QUIET, layouts: { get: () => layout } }, String(seed), 0);
    const { isConnected, isStandable } = graphOf(arena);
    expect(Buffer.compare(isConnected, isStandable), `seed ${seed}`).toBe(0);
    expect(arena.rewardSpots.filter(({ x, z }) => !isConnected[cellAt(arena, x, z)])).toEqual([]);
    raisedArenas += Number(arena.heights.some((height) => height > 0));
  }
  expect(raisedArenas).toBeGreaterThan(5);
});
