import { expect, test } from 'vitest';
import { PlayMeter } from '../../src/bots/play-measures';
import { createFlatArena } from '../../src/sim/arena/arena';
import { reindex } from '../../src/sim/rules/bodies';
import { gainTickets } from '../../src/sim/rules/earnings';
import { holding, post, withItems } from '../builds/support';
import { ring } from '../support/rulebook';
import { cheat, dummy, play, playSeconds, playWhile, put, raise, teleport } from '../support/stage';
import { dropFrom, EAST, fillWithDummies } from '../tricks/support';

function watching(world = ring()) {
  const meter = new PlayMeter();
  const watch = () => meter.watch(world);
  return {
    world,
    watch,
    pass: (seconds, command = {}) => playSeconds(world, seconds, command, watch),
    report: () => meter.report(world),
  };
}

test('a run that has not begun has no figures', () => {
  const { nearByAct, fromSeconds, worstBlowShare, ...rest } = watching().report();
  expect([nearByAct, fromSeconds, worstBlowShare]).toEqual([[null, null, null], 0, 0]);
  expect(new Set(Object.values(rest))).toEqual(new Set([null]));
});

test('nearness is the median count within 12 u on the floor plan, for the first minute and for each Act', () => {
  const { world, pass, report } = watching(ring({ arena: raise(createFlatArena(60), [6, -4, 14, 4], 9) }));
  for (const [x, z] of [
    [10, 0],
    [0, 11.9],
    [0, -12.2],
  ])
    post(world, x, z);
  pass(40);
  for (const x of [-4, -6, -8]) post(world, x, 0);
  pass(50);
  expect(report()).toMatchObject({ nearFirstMinute: 2, nearByAct: [5, null, null] });
});

test('hurts are split by whether a brain dealt them, and a cheat does not count', () => {
  const { world, watch, pass, report } = watching(ring({ stats: { maxHealth: 100 } }));
  const toucher = dummy(world, 0.5, 0);
  pass(0.1);
  world.entities.removeLater(toucher);
  put(world, 'heckler', 0, 5, { speed: 0 });
  playWhile(world, () => world.players[0].tally.damageTaken === 8, {}, watch);
  play(world, 1, { cheats: [{ name: 'damage', amount: 90 }] }, watch);
  expect(report().crowdDamageShare).toBeCloseTo(8 / 18);
  expect(report().worstBlowShare).toBe(10 / 200);
});

test.each([
  [5, 6, true, 1],
  [4, 6, true, 0],
  [5, 9, true, 0],
  [5, 6, false, 0],
])(
  '%d bodies up high at %d u, with others under them (%s), give a tower share of %d',
  (count, distance, isHeld, share) => {
    const { world, watch, report } = watching();
    for (let i = 0; i < count; i++) {
      for (const y of isHeld ? [1.2, 2] : [2]) world.components.Body.y[post(world, distance, i - 2)] = y;
    }
    reindex(world);
    world.state.tick = 60;
    watch();
    expect(report().towerShare).toBe(share);
  },
);

test('a bounce, a surf and a swing are each one ride', () => {
  const launcherSpots = [{ launcher: 'trapeze', x: -20, y: 0, z: 0, heading: 0 }];
  const { world, pass, report } = watching(
    ring({ arena: { ...createFlatArena(60), launcherSpots }, isInvulnerable: true }),
  );
  fillWithDummies(world, [3, -1.8, 8, 1.8]);
  pass(2, { ...EAST, slideHeld: true });
  teleport(world, 5, 0);
  dropFrom(world, 2);
  pass(0.4);
  teleport(world, -20, 0);
  dropFrom(world, 3);
  pass(3.6);
  expect(world.players[0].tally.tricks).toMatchObject({ surfs: 1, headBounces: 1, trapezeSwings: 1 });
  expect(report().ridesPerMinute).toBe(30);
});

test('each screen is one pause, however long it stays or is rerolled', () => {
  const { world, watch, pass, report } = watching();
  play(world, 1, { cheats: [{ name: 'xp', amount: 63 + 105 }] }, watch);
  pass(1);
  play(world, 1, { verb: 'reroll', choice: 0 }, watch);
  play(world, 2, { choice: 0 }, watch);
  pass(6);
  expect(report().pausesPerMinute).toBe(20);
});

test("damage is shared between held weapons and the best item's strikes, whatever its copies", () => {
  const striking = (strike) => [{ on: 'act', do: [{ type: 'strike', strike }] }];
  const content = withItems({ keg: striking('keg-blast'), corn: striking('popcorn') });
  const { world, report } = watching(holding({ content, items: ['corn', 'keg', 'keg'] }));
  world.players[0].tally.damageByWeapon = { 'spotlight-bolt': 500, 'keg-blast': 250, popcorn: 150, avalanche: 100 };
  expect(report()).toMatchObject({ weaponDamageShare: 0.5, topItemDamageShare: 0.25 });
});

test('a Showstopper and its strikes count as their weapon', () => {
  const { world, pass, report } = watching(ring({ weapons: ['spotlight-bolt'] }));
  cheat(world, 'centre-stage');
  post(world, 0, 4);
  pass(2);
  expect(report().weaponDamageShare).toBe(1);
});

test('unspent Tickets are counted at the Curtain Call', () => {
  const { world, report } = watching();
  gainTickets(world, world.players[0], 200);
  world.players[0].progress.tickets = 30;
  expect(report().ticketsUnspentShare).toBeNull();
  world.state.phase = 'victory';
  expect(report().ticketsUnspentShare).toBe(0.15);
});
