import type { Content } from '../../src/content/catalog';
import { compareWeapons, listInvestments, type WeaponStanding } from '../../src/sim/trials/weapon-table';
import type { Investment } from '../../src/sim/trials/weapon-trial';
import type { Table } from './tables';

interface WeaponRound {
  investment: Investment;
  standings: WeaponStanding[];
}

const nameOf = ({ level, isTurned }: Investment): string => (isTurned ? 'Showstopper' : `Level ${level}`);

export function measureWeapons(content: Content, seeds: readonly string[]): WeaponRound[] {
  return listInvestments(content).map((investment) => {
    console.error(`Measuring: ${nameOf(investment)}`);
    return { investment, standings: compareWeapons(content, investment, seeds) };
  });
}

export function tabulateWeapons(content: Content, rounds: readonly WeaponRound[]): Table {
  const cellOf = ({ damagePerSecond, shareOfMedian }: WeaponStanding): string =>
    `${Math.round(damagePerSecond)} (${shareOfMedian.toFixed(2)})`;
  return {
    title: 'Damage per second (and over the median)',
    head: ['Weapon', ...rounds.map(({ investment }) => nameOf(investment))],
    rows: content.weapons.list.map(({ name }, row) => [name, ...rounds.map(({ standings }) => cellOf(standings[row]))]),
  };
}
