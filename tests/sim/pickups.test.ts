import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { PickupKind } from '../../src/sim/ecs/components';
import {
  distanceTo,
  dropAt,
  fieldsOf,
  hitsOf,
  kill,
  pickupsOf,
  placeOf,
  retuned,
  ring,
  rulebookWith,
  set,
  valuesOf,
} from '../support/rulebook';
import { cheat, dummy, only, play, playSeconds, playWhile, put, raise, spawnAt, sum } from '../support/stage';

const { gem, treat, ticket } = PickupKind;
const DROPPING = rulebookWith({
  'enemies/sugar-tyke.json': set({ drops: { xp: 7, ticketChance: 0.3, tickets: 2, treatChance: 0.05 } }),
  'enemies/aisle-blocker.json': set({ drops: { xp: 176, ticketChance: 0, tickets: 1, treatChance: 0 } }),
  'enemies/superfan.json': set({ drops: { xp: 99_999, ticketChance: 0, tickets: 1, treatChance: 0 } }),
});
/** No level-up interrupts the collecting. */
const hoarder = (options = {}, content = DROPPING) =>
  ring({ content: retuned(content, { progression: { firstLevelXp: 1e9 } }), isInvulnerable: true, ...options });

function slaughter(world, id, count, offset = 0) {
  for (let i = offset; i < offset + count; i++) {
    const distance = 20 + ((i * 7) % 35);
    kill(world, spawnAt(world, id, Math.sin(i) * distance, Math.cos(i) * distance));
  }
  play(world, 1);
}

describe('drops', () => {
  test('XP falls as the largest gems that fit, and none is lost', () => {
    const world = hoarder();
    slaughter(world, 'aisle-blocker', 1);
    expect(valuesOf(world, gem)).toEqual([73, 73, 23, 7]);
    slaughter(world, 'superfan', 1);
    expect(sum(valuesOf(world, gem))).toBe(176 + 99_999);
    expect(valuesOf(world, gem).length).toBeLessThan(40);
  });

  test('Tickets and Treats fall as often as the definition says', () => {
    const world = hoarder();
    slaughter(world, 'sugar-tyke', 1200);
    expect(sum(valuesOf(world, ticket)) / 2 / 1200).toBeCloseTo(0.3, 1);
    expect(Math.abs(pickupsOf(world, treat).length - 60)).toBeLessThan(25);
  });

  test('a crowd that falls four times faster than the limit drops Treats and Tickets a quarter as often', () => {
    const drops = { xp: 0, ticketChance: 0.4, tickets: 1, treatChance: 0.1 };
    const flood = rulebookWith({
      'enemies/sugar-tyke.json': set({ drops }),
      'enemies/heckler.json': set({ drops: { ...drops, ticketChance: 1 } }),
      'config/pickups.json': set({ fullTreatChanceUpToPerSecond: 15 }),
    });
    const world = hoarder({}, flood);
    const dropsOver = (ticks, id) => {
      for (const pickup of world.members.Pickup) world.entities.removeLater(pickup);
      play(world, 1);
      for (let tick = 0; tick < ticks; tick++) slaughter(world, id, 1, tick);
      return [ticket, treat].map((kind) => sum(valuesOf(world, kind)));
    };
    dropsOver(1200, 'sugar-tyke');
    const [tickets, treats] = dropsOver(2400, 'sugar-tyke');
    expect(Math.abs(tickets - 240)).toBeLessThan(45);
    expect(Math.abs(treats - 60)).toBeLessThan(25);
    expect(dropsOver(20, 'heckler')[0]).toBe(20);
  });

  test('once enough lie about, a drop joins a neighbour of its kind, long before the cap', () => {
    const world = hoarder({}, retuned(DROPPING, { pickups: { mergeFromCount: 2, mergeRadius: 1.5 } }));
    for (const x of [20, 20.1, 20.2, 30]) {
      kill(world, spawnAt(world, 'spectator', x, 0));
      play(world, 1);
    }
    expect(valuesOf(world, gem).toSorted((a, b) => a - b)).toEqual([7, 7, 14]);
  });

  test('two lethal hits in a tick are one death and one drop', () => {
    const world = hoarder({ weapons: ['spotlight-bolt', 'fire-hoop'], stats: { count: 3 } });
    put(world, 'spectator', 2, 0, { health: 1 });
    expect(only(play(world, 1), 'enemy-killed')).toHaveLength(1);
    expect([world.players[0].tally.kills, valuesOf(world, gem)]).toEqual([1, [7]]);
  });

  test('500 deaths from one blast are 500 deaths and all their XP', () => {
    const world = hoarder({ weapons: ['cannon'], stats: { size: 900, magnetRadius: 55 } });
    for (let i = 0; i < 500; i++)
      put(world, 'spectator', 10 + (i % 18) * 0.9, (Math.floor(i / 18) - 14) * 0.9, { speed: 0 });
    const deaths = only(playSeconds(world, 5), 'enemy-killed');
    expect([deaths.length, new Set(deaths.map(({ tick }) => tick)).size]).toEqual([500, 1]);
    expect([world.players[0].tally.kills, world.players[0].progress.xp, world.members.Body.length]).toEqual([
      500, 3500, 0,
    ]);
  });

  test('10,000 kills with nothing collected stay within the cap, and pay exactly what dropped', () => {
    const world = hoarder();
    for (let wave = 0; wave < 20; wave++) {
      slaughter(world, 'sugar-tyke', 500, wave * 500);
      expect(pickupsOf(world, gem).length).toBeLessThanOrEqual(600);
    }
    const tickets = sum(valuesOf(world, ticket));
    expect(tickets / 2 / 10_000).toBeCloseTo(0.3, 1);
    world.players[0].stats.magnetRadius = 100;
    playSeconds(world, 4);
    expect(world.players[0].progress).toMatchObject({ xp: 70_000, tickets });
  });

  test('come to rest on the ground, never in a wall or past the barrier', () => {
    const world = hoarder({ arena: raise(createFlatArena(40), [10, -30, 20, 30], 3) });
    for (let z = -20; z <= 20; z++) {
      for (const x of [9.5, 10.1, -Math.sqrt(39.5 ** 2 - z * z)]) kill(world, spawnAt(world, 'aisle-blocker', x, z));
    }
    playSeconds(world, 4);
    const places = world.members.Pickup.map((pickup) => placeOf(world, pickup));
    expect(places).toHaveLength(41 * 3 * 4);
    expect(places.filter(({ x, y, z }) => y !== world.terrain.heightAt(x, z) || Math.hypot(x, z) > 39.6)).toEqual([]);
  });
});

describe('the magnet', () => {
  test.each([
    [0, 4.9, true],
    [0, 5.1, false],
    [3, 7.9, true],
    [3, 8.1, false],
  ])('with %d added pulls from %d u: %s', (magnetRadius, x, isPulled) => {
    const world = ring({ stats: { magnetRadius } });
    world.players[0].health = 50;
    for (const kind of [gem, treat, ticket]) dropAt(world, x, 0, kind, 7);
    playSeconds(world, 2);
    const [player] = world.players;
    const { progress } = player;
    expect([progress.xp, progress.tickets, player.health]).toEqual(isPulled ? [7, 7, 70] : [0, 0, 50]);
  });

  test('a pulled gem catches a Performer who runs from it', () => {
    const world = ring({ stats: { speed: 100 } });
    dropAt(world, -4, 0, gem, 7);
    expect(fieldsOf(playSeconds(world, 2, { moveX: 127 }), 'xp-gained', 'xp')).toEqual([7]);
  });
});

describe('a Treat', () => {
  test('heals 20% of max health', () => {
    const world = ring({ stats: { maxHealth: 100 } });
    world.players[0].health = 10;
    dropAt(world, 1, 0, treat);
    expect(fieldsOf(playSeconds(world, 1), 'player-healed', 'healthGained')).toEqual([40]);
  });

  test('is neither pulled nor eaten at full health, and waits', () => {
    const world = ring();
    const [near] = [dropAt(world, 3, 0, treat), dropAt(world, 0, 0, treat)];
    playSeconds(world, 2);
    expect([distanceTo(world, near), pickupsOf(world, treat).length]).toEqual([3, 2]);
    cheat(world, 'damage', 5);
    expect(only(playSeconds(world, 2), 'treat-eaten')).toHaveLength(1);
    expect([world.players[0].health, pickupsOf(world, treat).length]).toEqual([100, 1]);
  });
});

describe("an enemy that gets a dead one's id inherits nothing", () => {
  test("not its place on a shot's hit list", () => {
    const world = hoarder({ weapons: ['knife-fan'], stats: { pierce: 1, count: -2 } });
    const first = put(world, 'spectator', 3, 0, { health: 1, speed: 0 });
    playWhile(world, () => world.players[0].tally.kills === 0);
    world.players[0].build.weapons[0].cooldownSeconds = 100;
    expect(dummy(world, 9, 0)).toBe(first);
    expect(hitsOf(playSeconds(world, 1))).toEqual([[first, 20]]);
  });

  test('not its respite from a hoop', () => {
    const world = hoarder({ weapons: ['fire-hoop'], stats: { count: 20 } });
    const first = put(world, 'spectator', 3, 0);
    play(world, 1);
    expect(dummy(world, -3, 0)).toBe(first);
    expect(hitsOf(play(world, 1))).toContainEqual([first, 55]);
  });

  test('not its attack', () => {
    const world = ring();
    const first = dummy(world, 4, 0, 'heckler');
    playSeconds(world, 0.5);
    expect(world.members.Mark).toHaveLength(1);
    kill(world, first);
    world.entities.flushRemovals();
    expect(dummy(world, 4, 0)).toBe(first);
    expect(only(playSeconds(world, 2), 'player-hurt')).toEqual([]);
  });
});
