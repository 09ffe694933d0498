import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createFlatArena, groundHeightAt } from '../../src/sim/arena/arena';
import { Bounds, GroundPatches } from '../../src/view/effects/batches/ground-patches';
import { InstancePool, NO_ROOM } from '../../src/view/effects/pools/instance-pool';
import { raise } from '../support/stage';

const fill = (pool, priority) => {
  let claimed = 0;
  while (pool.claim(priority) !== NO_ROOM) claimed++;
  return claimed;
};

describe('an instance pool', () => {
  it('keeps its last quarter for essential effects, and refuses past its cap', () => {
    const pool = new InstancePool(100, 4);
    expect([fill(pool, 'decoration'), fill(pool, 'essential'), pool.count]).toEqual([75, 25, 100]);
  });

  it('thins decoration as it fills, and never what is essential', () => {
    const pool = new InstancePool(100, 4);
    expect(pool.percentToThrow('decoration')).toBe(100);
    fill(pool, 'decoration');
    expect([pool.percentToThrow('decoration'), pool.percentToThrow('essential')]).toEqual([20, 100]);
  });

  it('sweeps out exactly the expired rows, and keeps the rest in order', () => {
    const expiries = fc.array(fc.integer({ min: 0, max: 9 }), { maxLength: 40 });
    fc.assert(
      fc.property(expiries, (rows) => {
        const pool = new InstancePool(40, 2);
        rows.forEach((expiry, row) => {
          pool.values.set([row, -row - 1], pool.claim('essential'));
          if (expiry > 0) pool.keepUntil(expiry);
        });
        for (const now of [0, 3, 6]) {
          pool.sweep(now);
          const live = rows.flatMap((expiry, row) => (expiry > now ? [row, -row - 1] : []));
          expect(Array.from(pool.values.subarray(0, pool.count * 2))).toEqual(live);
        }
      }),
      { seed: 1 },
    );
  });
});

describe('draping', () => {
  const patchesOf = (arena, x, z, reach) => {
    const groundPatches = new GroundPatches();
    groundPatches.cut(arena, new Bounds().around({ x, z }, reach));
    return Array.from({ length: groundPatches.count }, (_, i) =>
      Array.from(groundPatches.patches.subarray(4 * i, 4 * i + 4)),
    );
  };

  it('takes one patch on level ground', () => {
    expect(patchesOf(createFlatArena(40), 1, 2, 9)).toEqual([[-8, -7, 10, 11]]);
  });

  it('covers its bounds exactly, with patches that each lie on one plane', () => {
    const arena = raise(raise(createFlatArena(40), [6, -12, 18, 12], 3), [-6, -6, 6, 6], 0, 0.25);
    const coordinate = fc.integer({ min: -150, max: 150 }).map((tenths) => tenths / 10 + 0.05);
    fc.assert(
      fc.property(coordinate, coordinate, fc.integer({ min: 1, max: 14 }), (x, z, reach) => {
        let area = 0;
        for (const [minX, minZ, maxX, maxZ] of patchesOf(arena, x, z, reach)) {
          area += (maxX - minX) * (maxZ - minZ);
          const at = (u, v) => groundHeightAt(arena, minX + u * (maxX - minX), minZ + v * (maxZ - minZ));
          expect(at(0.01, 0.01) + at(0.99, 0.99)).toBeCloseTo(2 * at(0.5, 0.5), 3);
          expect(at(0.01, 0.99) + at(0.99, 0.01)).toBeCloseTo(2 * at(0.5, 0.5), 3);
        }
        expect(area).toBeCloseTo(4 * reach * reach, 2);
      }),
      { seed: 1 },
    );
  });
});
