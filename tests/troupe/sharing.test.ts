// What a troupe shares, and what is each player's own.
import { describe, expect, test } from 'vitest';
import { stealTickets } from '../../src/sim/brains/theft';
import { PickupKind } from '../../src/sim/ecs/components';
import { awardPrize } from '../../src/sim/places/prizes';
import { isOpenTo } from '../../src/sim/rules/claims';
import { dropPickup } from '../../src/sim/rules/drops';
import { readPressure } from '../../src/sim/rules/pressure';
import { rewardOf } from '../../src/sim/rules/rewards';
import { FULL_APPLAUSE } from '../../src/sim/state/tricks';
import { gainApplause } from '../../src/sim/tricks/applause';
import { knockOut, ofEach, ownersOf, party, playEach } from '../support/party';
import { dropAt, kill, putReward, rulebookWith, set, valuesOf } from '../support/rulebook';
import { dummy, put, sum } from '../support/stage';

const HOLD = { interactHeld: true };
const ticketsOf = (world) => ofEach(world, ({ progress }) => progress.tickets);

describe('XP', () => {
  test('goes to everybody, down or far away', () => {
    const world = party([-20, 0, 20]);
    knockOut(world, 2);
    playEach(world, 1);
    dropAt(world, 2, 0, PickupKind.gem, 27);
    expect(ownersOf(playEach(world, 60), 'xp-gained')).toEqual([1]);
    expect(ofEach(world, ({ progress }) => progress.xp)).toEqual([9, 9, 9]);
  });

  test.each([
    [-1, 0],
    [1, 1],
  ])('from a gem that two can reach is paid once, by the nearer', (x, nearer) => {
    const world = party([-2, 2]);
    dropAt(world, x, 0, PickupKind.gem, 18);
    expect(ownersOf(playEach(world, 60), 'xp-gained')).toEqual([nearer]);
    expect(ofEach(world, ({ progress }) => progress.xp)).toEqual([9, 9]);
  });
});

describe('Applause', () => {
  test('is one meter, and its Ovation rains the same Tickets on each', () => {
    const world = party([-1, 1]);
    gainApplause(world, world.players[1], FULL_APPLAUSE);
    expect(ofEach(world, ({ tricks }) => tricks.applause)).toEqual([50, 50]);
    gainApplause(world, world.players[0], FULL_APPLAUSE);
    expect(ownersOf(playEach(world, 400), 'ovation')).toEqual([0, 1]);
    const { tickets } = world.content.config.tricks.ovation;
    expect(ticketsOf(world)).toEqual([tickets, tickets]);
  });

  test('drains only once everybody is safe, and no faster than for one', () => {
    const leftAfter = (places, enemyX) => {
      const world = party(places);
      for (const { tricks } of world.players) tricks.applause = 50;
      dummy(world, enemyX, 3);
      playEach(world, 480);
      return world.players[0].tricks.applause;
    };
    expect(leftAfter([-20, 20], 20)).toBe(50);
    expect(leftAfter([-20, 20], 0)).toBe(leftAfter([-20], 0));
    expect(leftAfter([-20], 0)).toBeLessThan(50);
  });
});

describe('Tickets', () => {
  test('on the floor wait for their owner, and are never merged with another’s', () => {
    const content = rulebookWith({ 'config/pickups.json': set({ mergeFromCount: 1 }) });
    const world = party([0, 30], { content });
    const source = dummy(world, 3, 0);
    for (let i = 0; i < 6; i++) {
      dropPickup(world, source, PickupKind.ticket, 5, i % 2);
      playEach(world, 1);
    }
    playEach(world, 90);
    expect([ticketsOf(world), sum(valuesOf(world, PickupKind.ticket))]).toEqual([[15, 0], 15]);
  });

  test('that a thief took go back to their owner, whoever catches it', () => {
    const world = party([0, 1]);
    world.players[1].progress.tickets = 100;
    const thief = dummy(world, -2, 0, 'heckler');
    world.players[0].progress.tickets = 10;
    for (const seat of [1, 0]) stealTickets(world, world.players[seat], thief, 0.5);
    kill(world, thief, world.players[0]);
    playEach(world, 120);
    expect(ticketsOf(world)).toEqual([10, 50 + Math.round(50 * (1 + world.content.config.foes.lootInterestShare))]);
  });
});

describe('each player has a hold of their own', () => {
  function holdTogether(reward, ticks) {
    const world = party([0, 0.5]);
    for (const { progress } of world.players) progress.tickets = 100;
    const entity = putReward(world, reward);
    playEach(world, ticks, [HOLD]);
    expect(ofEach(world, (player) => isOpenTo(world, player, entity))).toEqual([false, true]);
    playEach(world, 1);
    playEach(world, ticks, [HOLD, HOLD]);
    expect(world.components.Interactable.spentTick[entity]).toBeGreaterThan(0);
    return world;
  }

  test('on a chest, which stops nobody to show a rare item', () => {
    const world = holdTogether('locked-chest', 70);
    expect(world.state.phase).toBe('playing');
    expect(ofEach(world, ({ progress, build }) => [progress.tickets, build.items.length])).toEqual([
      [65, 1],
      [65, 1],
    ]);
  });

  test('on a deposit', () => expect(ticketsOf(holdTogether('ticket-jackpot', 250))).toEqual([150, 150]));
});

test('a Sideshow’s prize is for whoever won it', () => {
  const world = party([0, 0.5]);
  const wheel = putReward(world, 'prize-wheel', 5);
  const prizes = [{ gifts: [{ type: 'reward', reward: 'open-chest' }], isBooby: false }];
  awardPrize(world, world.players[1], wheel, { ...rewardOf(world, wheel).payout, prizes });
  const prize = world.members.Interactable.at(-1);
  expect(ofEach(world, (player) => isOpenTo(world, player, prize))).toEqual([false, true]);
});

describe('the crowd', () => {
  const content = rulebookWith({
    'acts/opening-act.json': (act) => act.schedule.forEach((cue) => Object.assign(cue, { perSecond: 60, cap: 60 })),
  });

  test('grows with the players who are there, down or not', () => {
    const world = party([-20, 0, 20], { content });
    expect(readPressure(world).cap).toBe(180);
    knockOut(world, 0);
    playEach(world, 1, [{}, { isAway: true }]);
    expect(readPressure(world).cap).toBe(120);
  });

  test.each([30, 1])('divides evenly between players who stand %d u from the middle', (x) => {
    const world = party([-x, x], { content, isInvulnerable: true });
    playEach(world, 150);
    const { Enemy } = world.members;
    const share = Enemy.filter((enemy) => world.components.Enemy.target[enemy] === 1).length / Enemy.length;
    expect([Enemy.length, share]).toEqual([120, expect.closeTo(0.5, 0.6)]);
  });

  test('has a Headliner who keeps the same share of health as players come and go', () => {
    const world = party([-20, 20]);
    const star = put(world, world.state.act.bill.headliner, 0, 30, { speed: 0 });
    const { health, maxHealth } = world.components.Enemy;
    const forTwo = maxHealth[star];
    health[star] /= 4;
    playEach(world, 1, [{}, { isAway: true }]);
    expect([maxHealth[star], health[star]]).toEqual([forTwo / 2, forTwo / 8]);
  });
});
