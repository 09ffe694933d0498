import { expect, test } from 'vitest';
import { printTable, tabulatePerformers, tabulateTargets } from '../../tools/balance/tables';
import { checkTargets } from '../../tools/balance/targets';
import { checkTierOrder, tabulateTiers } from '../../tools/balance/tiers';
import { tabulateTour } from '../../tools/balance/tour-tables';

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
  acts: [],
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

test('a venue is judged on the Acts played there, each Act counting alike', () => {
  const actOf = (act, venue, play) => ({ act, venue, houseRule: null, play: { ...PLAY, ...play } });
  const runs = [
    runOf({ acts: [actOf(1, 'tent', { towerShare: 0.1 }), actOf(2, 'tent', { towerShare: 0.22 })] }),
    runOf({ acts: [actOf(1, 'tent', { towerShare: 0.1 }), actOf(2, 'rink', { towerShare: 0.14 })], outcome: 'defeat' }),
  ];
  expect(resultOf(runs, 'Venues that meet every play target')).toMatchObject({ value: 0.5, isMet: false });
  const table = printTable(tabulateTour(runs)[0]);
  expect(table).toMatch(/Acts lost +1 of 1 +0 of 3/);
  expect(table).toMatch(/towerShare +at least 15% +14% NO +16%\n/);
});

test('a Performer’s wins are held against the range, both as they fell and as far as the sample tells', () => {
  const verdicts = (wins, played) => {
    const runs = Array.from({ length: played }, (_, index) => runOf({ outcome: index < wins ? 'victory' : 'defeat' }));
    const names = ['Performers who win 25% to 80%', 'Performers whose interval reaches 25% to 80%'];
    return names.map((name) => resultOf(runs, name).isMet);
  };
  expect([verdicts(5, 10), verdicts(1, 10), verdicts(0, 20), verdicts(20, 20)]).toEqual([
    [true, true],
    [false, true],
    [false, false],
    [false, false],
  ]);
});

test('a Headliner that is too slow to beat, or never beaten, is a miss', () => {
  const fights = [
    ['a', 60],
    ['a', null],
    ['b', 91],
    ['c', null],
    ['d', 30],
  ];
  const runs = fights.map(([id, fightSeconds]) => runOf({ headliners: [{ id, fightSeconds }] }));
  expect(resultOf(runs, 'Headliners whose fight lasts 30 s to 90 s').value).toBe(0.5);
});

test('tiers are compared on the seeds that all of them played, and a quick win beats a late loss', () => {
  const on = (tier, seed, outcome, seconds) => runOf({ setup: { tier, seed }, outcome, seconds });
  const runs = [
    on(1, 'a', 'victory', 1800),
    on(2, 'a', 'defeat', 1700),
    on(3, 'a', 'defeat', 1850),
    on(1, 'b', 'defeat', 9),
  ];
  expect(checkTierOrder(runs)).toMatchObject([{ value: 0.5, isMet: false }]);
  expect(printTable(tabulateTiers(runs)[0])).toMatch(/1 +1 of 1 +30:50/);
  expect(checkTierOrder([runs[0], runs[3]])).toEqual([]);
});

test('the short show has targets of its own', () => {
  const missed = (fields) =>
    checkTargets([
      runOf({ setup: { mode: 'short' }, seconds: 600, level: 40, showstoppers: ['a'], items: Array(20), ...fields }),
    ])
      .filter(({ name, isMet }) => name !== 'Wins' && !isMet)
      .map(({ name }) => name);
  expect([missed({}), missed({ seconds: 720, showstoppers: [] })]).toEqual([
    [],
    ['Length of a won run', 'Showstoppers, in a won run'],
  ]);
});
