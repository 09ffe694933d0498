// The light, the multiplier, the Box Office and the victory lap.
import { describe, expect, test } from 'vitest';
import { PickupKind } from '../../src/sim/ecs/components';
import { closenessMultiplier, isVictoryLap } from '../../src/sim/rules/closeness';
import { applaud } from '../../src/sim/tricks/applause';
import { hitWithWeapon, holding, post } from '../builds/support';
import {
  dropAt,
  fieldsOf,
  hitsOf,
  kill,
  putReward,
  ring,
  rulebookWith,
  set,
  SURF,
  valuesOf,
} from '../support/rulebook';
import { cheat, dummy, play, playSeconds, playWhile, sum } from '../support/stage';
import { EAST, fillWithDummies } from './support';

const content = rulebookWith({
  'config/tricks.json'(config) {
    config.closeness = {
      farDamageShare: 0.2,
      fadeWidth: 4,
      fullCount: 10,
      nearnessBonus: 1,
      nearnessSeconds: 6,
      flairBonus: 2,
      flairPerApplause: 0.025,
      flairSeconds: 10,
      pointsPerApplause: 50,
    };
    config.victoryLap = { bonusMultiplier: 2, gripShare: 0.5, touchShare: 0.5, ticketsPerApplause: 0.4 };
    Object.assign(config.tricks.bounce, { applause: 10, wearShare: 0 });
  },
  'rewards/ticket-stack.json': set({ payout: { type: 'tickets', min: 10, max: 10, instalments: 1 } }),
  'config/progression.json': set({ firstLevelXp: 10_000 }),
});

const multiplierIn = (world) => closenessMultiplier(world, world.players[0]);
const surround = (world, count, radius) =>
  Array.from({ length: count }, (_, i) => post(world, radius * Math.sin(i * 0.3), radius * Math.cos(i * 0.3)));

/** With a multiplier that holds steady at 1.5. */
function halfLit() {
  const world = ring({ content });
  surround(world, 5, 6);
  playSeconds(world, 2);
  return world;
}

test.each([
  ['spectator', 3, 1],
  ['spectator', 7, 1],
  ['spectator', 9, 0.6],
  ['spectator', 11, 0.2],
  ['spectator', 30, 0.2],
  ['heckler', 30, 1],
])('a %s at %d u takes %d of a blow', (id, distance, share) => {
  const world = holding({ content });
  hitWithWeapon(world, dummy(world, 0, distance, id));
  expect(hitsOf(world.events)[0][1]).toBeCloseTo(42 * share);
});

describe('the multiplier', () => {
  test.each([
    [0, 6, 1],
    [5, 6, 1.5],
    [20, 6, 2],
    [20, 9, 1],
  ])('with %d enemies at %d u settles at %d', (count, radius, multiplier) => {
    const world = ring({ content });
    surround(world, count, radius);
    playSeconds(world, 3);
    expect(multiplierIn(world)).toBe(multiplier);
  });

  test('rises with nearness three times as fast as it falls', () => {
    const world = ring({ content });
    surround(world, 10, 6);
    playSeconds(world, 1);
    expect(multiplierIn(world)).toBe(1.5);
    playSeconds(world, 1);
    cheat(world, 'kill-all');
    playSeconds(world, 3);
    expect(multiplierIn(world)).toBe(1.5);
  });

  test('rises with tricks up to a limit, and fades', () => {
    const world = ring({ content });
    applaud(world, world.players[0], 'bounce');
    expect(multiplierIn(world)).toBe(1.5);
    applaud(world, world.players[0], 'bounce', 8);
    expect(multiplierIn(world)).toBe(3);
    playSeconds(world, 5);
    expect(multiplierIn(world)).toBe(2);
  });

  test.each([
    [PickupKind.gem, 'xp-gained', 'xp'],
    [PickupKind.ticket, 'tickets-gained', 'tickets'],
  ])('pays on pickups of kind %d, and carries the fraction', (kind, event, field) => {
    const world = halfLit();
    const gains = [1, 1, 1, 1].flatMap((value) => {
      dropAt(world, 0, 0, kind, value);
      return fieldsOf(play(world, 10), event, field);
    });
    expect(gains).toEqual([1, 2, 1, 2]);
  });

  test('multiplies with a bonus to XP, and loses nothing over many gems', () => {
    const world = ring({ content, stats: { xpGain: 25 } });
    surround(world, 1, 6);
    playSeconds(world, 1);
    for (let i = 0; i < 80; i++) dropAt(world, 0, 0, PickupKind.gem, 1);
    play(world, 10);
    expect(world.players[0].progress.xp).toBe(110);
  });

  test('pays on a deposit', () => {
    const world = halfLit();
    putReward(world, 'ticket-stack');
    playSeconds(world, 1.1, { interactHeld: true });
    expect(world.players[0].progress.tickets).toBe(15);
  });

  test("pays the Box Office: a kill's XP, and points for a trick", () => {
    const world = halfLit();
    const [player] = world.players;
    kill(world, dummy(world, 20, 0, 'heckler'));
    expect(player.tally.boxOffice).toBe(Math.round(23 * 1.5));
    player.tally.boxOffice = 0;
    applaud(world, player, 'bounce');
    expect(player.tally.boxOffice).toBe(10 * 50 * 2);
  });
});

describe('the victory lap', () => {
  function inLap(options = {}) {
    const world = ring({ content, stats: { xpGain: -100 }, ...options });
    cheat(world, 'defeat-headliner');
    for (const pickup of world.members.Pickup) world.entities.removeLater(pickup);
    play(world, 1);
    return world;
  }

  test("lasts from a Headliner's fall to the Encore, and Sold Out has none", () => {
    const world = ring({ content });
    const laps = ['headliner', 'defeat-headliner', 'encore'].map((name) => {
      cheat(world, name);
      return isVictoryLap(world);
    });
    expect(laps).toEqual([false, true, false]);
    expect(isVictoryLap(inLap({ mode: 'sold-out' }))).toBe(false);
  });

  test('doubles the bonus, and tricks rain Tickets that fly to the player', () => {
    const [lap, usual] = [inLap(), ring({ content })];
    for (const world of [lap, usual]) applaud(world, world.players[0], 'bounce');
    expect([lap, usual].map(multiplierIn)).toEqual([2, 1.5]);
    expect([lap, usual].map((world) => sum(valuesOf(world, PickupKind.ticket)))).toEqual([4, 0]);
    playSeconds(lap, 2);
    expect(valuesOf(lap, PickupKind.ticket)).toEqual([]);
  });

  test('rains no more for one trick than for a full meter', () => {
    const world = inLap();
    applaud(world, world.players[0], 'bounce', 10_000);
    expect(sum(valuesOf(world, PickupKind.ticket))).toBe(40);
  });

  test('softens a touch', () => {
    const world = inLap();
    dummy(world, 0.5, 0);
    expect(fieldsOf(play(world, 1), 'player-hurt', 'healthLost')).toEqual([4]);
  });

  test('slows the grip on a surfer', () => {
    const world = inLap();
    const { motor, tricks } = world.players[0];
    fillWithDummies(world, [2, -1.8, 20, 1.8]);
    playWhile(world, () => !motor.isSurfing, { ...EAST, slideHeld: true });
    playSeconds(world, 1, { ...EAST, slideHeld: true });
    expect(tricks.grip).toBeCloseTo(0.5 / SURF.seconds);
  });
});
