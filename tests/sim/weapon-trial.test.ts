import { expect, test } from 'vitest';
import { compareWeapons, listInvestments } from '../../src/sim/trials/weapon-table';
import { investIn, measureWeapon } from '../../src/sim/trials/weapon-trial';
import { contentWithArms, DELIVERIES } from '../support/arms';
import { SHIPPED } from '../support/content';
import { IS_LONG } from '../support/long';

const BRIEFLY = { seconds: 12 };

test('a trial measures the damage that is dealt, and leaves out overkill', () => {
  const beam = { range: 40, intervalSeconds: 0.5, delivery: DELIVERIES.beam };
  const content = contentWithArms({ gentle: { ...beam, damage: 5 }, brutal: { ...beam, damage: 9000 } });
  expect(measureWeapon(content, 'gentle', { level: 1 }, BRIEFLY).damagePerSecond).toBeCloseTo(10, 0);
  const brutal = measureWeapon(content, 'brutal', { level: 1 }, BRIEFLY);
  expect(brutal.killsPerSecond).toBe(2);
  expect(brutal.damagePerSecond).toBeLessThan(200);
});

test('the same arguments give the same answer, and another seed another', () => {
  const measure = (seed) => measureWeapon(SHIPPED, 'cannon', { level: 3 }, { seed, seconds: 6 });
  expect(measure('a')).toEqual(measure('a'));
  expect(measure('a')).not.toEqual(measure('b'));
});

test('a level is one upgrade, and every upgrade gets its turn', () => {
  const { upgrades } = investIn(SHIPPED, 'mallet', { level: 8 });
  expect(upgrades).toHaveLength(7);
  expect(new Set(upgrades.map(({ id }) => id)).size).toBe(
    SHIPPED.upgrades.list.filter(({ weapon }) => weapon === 'mallet').length,
  );
});

test.runIf(IS_LONG)(
  '@long at equal investment no weapon is under half or over twice the median, and each step makes each stronger',
  () => {
    const tables = listInvestments(SHIPPED).map((investment) => compareWeapons(SHIPPED, investment));
    tables.forEach((table, step) => {
      expect(table.filter(({ shareOfMedian }) => shareOfMedian < 0.5 || shareOfMedian > 2)).toEqual([]);
      expect(table.filter((row, i) => row.damagePerSecond <= (tables[step - 1]?.[i].damagePerSecond ?? 0))).toEqual([]);
    });
  },
  120_000,
);
