import { expect, test } from 'vitest';
import { printTable, tabulatePerformers, tabulateTargets } from '../../tools/balance/tables';
import { checkTargets } from '../../tools/balance/targets';

const PLAY = {
  nearFirstMinute: 45,
  nearByAct: [60, 110, 160],
  crowdDamageShare: 0.5,
  worstBlowShare: 0.3,
  towerShare: 0.2,
  ridesPerMinute: 3,
  pausesPerMinute: 2,
  weaponDamageShare: 0.7,
  topItemDamageShare: 0.1,
  ticketsUnspentShare: 0.1,
};

const runOf = ({ performer = 'juggler', play = {}, ...fields } = {}) => ({
  bot: 'expert',
  setup: { performer },
  outcome: 'victory',
  seconds: 1800,
  boxOffice: 5000,
  levelUps: [],
  headliners: [],
  weapons: [],
  items: [],
  play: { ...PLAY, ...play },
  ...fields,
});

const missedBy = (runs) =>
  checkTargets(runs).flatMap(({ name, isMet }) => (name.startsWith('play.') && !isMet ? name : []));
const resultOf = (runs, name) => checkTargets(runs).find((result) => result.name === name);

test.each([
  ['nearFirstMinute', 39],
  ['crowdDamageShare', 0.34],
  ['crowdDamageShare', 0.66],
  ['worstBlowShare', 0.41],
  ['towerShare', 0.14],
  ['ridesPerMinute', 1.9],
  ['pausesPerMinute', 2.6],
  ['weaponDamageShare', 0.49],
  ['topItemDamageShare', 0.26],
  ['ticketsUnspentShare', 0.16],
])('a median %s of %d misses its target, and no other', (field, value) => {
  const poor = runOf({ play: { [field]: value } });
  expect(missedBy([runOf(), poor, runOf()])).toEqual([]);
  expect(missedBy([poor, runOf(), poor])).toEqual([`play.${field}`]);
});

test('a Performer under half of an Act’s crowd is a miss, and an Act that was not reached does not count', () => {
  const runs = [runOf(), runOf(), runOf({ performer: 'clown', play: { nearByAct: [25, 49, null] } })];
  expect(missedBy(runs)).toEqual(['play.nearByAct, Act 2, lowest Performer']);
  expect(printTable(tabulateTargets(checkTargets(runs)))).toMatch(/Act 2, lowest Performer +49 .* at least 50 +NO/);
  expect(printTable(tabulatePerformers(runs))).toMatch(/clown .* 5000 +25, 49, -/);
});

test('a circler that meets the Headliner has not died before it, and one that was cut short is left out', () => {
  const circler = (outcome, headliners) => runOf({ bot: 'circler', outcome, headliners });
  const runs = [circler('defeat', []), circler('defeat', [{}]), circler('running', [{}]), circler('running', [])];
  expect(resultOf(runs, 'Dead before the first Headliner')).toMatchObject({ value: 1 / 3, isMet: false });
});

test('live counts have a floor and no ceiling', () => {
  const isMet = (enemies) => resultOf([runOf({ headliners: [{ enemies }] })], 'Enemies at Headliner 1').isMet;
  expect([299, 300, 5000].map(isMet)).toEqual([false, true, true]);
});

test('wins are compared within a Performer for their items, and across Performers for their weapons', () => {
  const runs = [
    runOf({ items: ['a', 'a', 'b'], weapons: ['ball', 'whip'] }),
    runOf({ items: ['a', 'c'], weapons: ['ball'] }),
    runOf({ items: ['a', 'b'], weapons: ['ball'], outcome: 'defeat' }),
    runOf({ performer: 'clown', items: ['a', 'b'], weapons: ['mallet'] }),
    runOf({ performer: 'magician', items: ['a', 'b'], weapons: ['hat'] }),
  ];
  expect(resultOf(runs, 'Kinds of item that two wins by one Performer share')).toMatchObject({
    value: 0.5,
    isMet: false,
  });
  expect(resultOf(runs, 'Wins that hold the commonest weapon')).toMatchObject({ value: 0.5, isMet: true });
  expect(resultOf(runs.slice(0, 4), 'Wins that hold the commonest weapon').isMet).toBe(false);
});
