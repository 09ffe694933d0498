import { describe, expect, test } from 'vitest';
import { ticksOf } from '../../src/core/time';
import { createFlatArena } from '../../src/sim/arena/arena';
import { MOVE_STEPS } from '../../src/sim/command';
import { Gait } from '../../src/sim/ecs/components';
import { priceOf } from '../../src/sim/rewards/payout';
import { zoneOf } from '../../src/sim/rules/house';
import { readPressure } from '../../src/sim/rules/pressure';
import { rewardOf } from '../../src/sim/rules/rewards';
import { beginAct } from '../../src/sim/run/act-change';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { SHIPPED } from '../support/content';
import { putReward } from '../support/rulebook';
import { cheat, dummy, only, play, playSeconds, put, QUIET, raise, stage, teleport } from '../support/stage';
import { throughJson } from '../support/through-json';

const RUN = { moveZ: MOVE_STEPS };
const under = (houseRule, options = {}) => stage({ bills: [{ houseRule }], ...options });
const lostBy = ({ players: [player] }) => player.stats.maxHealth - player.health;
/** A measure with no rule, and then under this one. */
const compare = (houseRule, measure, options = {}) => [null, houseRule].map((rule) => measure(under(rule, options)));

function resumesExactly(id) {
  const world = under(id, { content: SHIPPED, arena: createFlatArena(30), weapons: ['cannon'], isInvulnerable: true });
  play(world, 40, RUN);
  const copy = restoreWorld(SHIPPED, throughJson(takeSnapshot(world)));
  for (const each of [world, copy]) play(each, 40, { jumpPressed: true, choice: 0 });
  expect(hashWorld(copy)).toBe(hashWorld(world));
}

test.each(['stilt-night', 'moon-walk', 'childrens-matinee', 'roving-spotlight'])(
  '%s survives a snapshot',
  resumesExactly,
);

test('a rule ends with its Act', () => {
  const world = under('stilt-night');
  const plain = stage();
  expect(world.players[0].stats.speed).toBeGreaterThan(plain.players[0].stats.speed);
  cheat(world, 'next-act');
  beginAct(world, createFlatArena(60));
  expect(world.players[0].stats).toEqual(plain.players[0].stats);
  expect(world.crowdGrid.heightByKind).toEqual(plain.crowdGrid.heightByKind);
});

test('Blackout pays for fighting in the light', () => {
  const [plain, dark] = compare(
    'blackout',
    (world) => {
      dummy(world, 0, 3);
      playSeconds(world, 1);
      return world.players[0].tally.damageByWeapon['knife-fan'];
    },
    { weapons: ['knife-fan'] },
  );
  expect(dark / plain).toBeCloseTo(1.3, 1);
});

test('Moon Walk slows the fall of the Performer and of the crowd', () => {
  const [plain, light] = compare('moon-walk', (world) => {
    const body = put(world, 'spectator', 20, 0, { gait: Gait.falling });
    world.components.Body.y[body] = 10;
    play(world, 1, { jumpPressed: true, jumpHeld: true });
    playSeconds(world, 0.6, { jumpHeld: true });
    return { own: world.players[0].motor.y, fallen: 10 - world.components.Body.y[body] };
  });
  expect(light.own).toBeGreaterThan(2 * plain.own);
  expect(light.fallen / plain.fallen).toBeCloseTo(0.35, 1);
});

describe('Stilt Night', () => {
  test('lets a spectator touch somebody who would have been over its head', () => {
    const touchers = compare('stilt-night', (world) => {
      dummy(world, 0, 0);
      return world.crowdGrid.find({ x: 0, z: 0 }, 1, 1.6, 3).length;
    });
    expect(touchers).toEqual([0, 1]);
  });

  test('lets the Performer step onto a ledge', () => {
    const arena = () => raise(createFlatArena(60), [-10, 4, 10, 30], 2);
    const heights = [null, 'stilt-night'].map((rule) => {
      const world = under(rule, { arena: arena() });
      playSeconds(world, 1.2, RUN);
      return world.players[0].motor.y;
    });
    expect(heights).toEqual([0, 2]);
  });
});

test('the Roving Spotlight moves, and damage follows it', () => {
  const world = under('roving-spotlight');
  play(world, 2);
  expect(world.players[0].stats.damage).toBe(50);
  world.state.act.ticks = ticksOf(12);
  playSeconds(world, 0.5);
  expect(world.players[0].stats.damage).toBe(-25);
  const { x, z } = zoneOf(world);
  teleport(world, x, z);
  play(world, 2);
  expect(world.players[0].stats.damage).toBe(50);
});

describe('Closing Time', () => {
  const atNarrowest = (x) => {
    const world = under('closing-time');
    world.state.act.ticks = ticksOf(world.house.zone.cycleSeconds / 2);
    teleport(world, x, 0);
    return world;
  };

  test('costs health outside the ring only, and never the last point', () => {
    const [inside, outside] = [10, 40].map(atNarrowest);
    for (const world of [inside, outside]) playSeconds(world, 2);
    expect([lostBy(inside), lostBy(outside) > 0]).toEqual([0, true]);
    outside.players[0].health = 1.5;
    playSeconds(outside, 2);
    expect(outside.players[0].isDown).toBe(false);
  });

  test("is lifted by the Headliner's fall, who drops its prize for free", () => {
    const [plain, prized] = compare('closing-time', (world) => {
      cheat(world, 'defeat-headliner');
      expect(zoneOf(world)).toBeUndefined();
      return world.members.Interactable.map((each) => [
        rewardOf(world, each).id,
        priceOf(world, world.players[0], each),
      ]);
    });
    expect(prized).toEqual([...plain, ['premium-chest', 0]]);
  });
});

describe('Musical Statues', () => {
  function frozen() {
    const world = under('musical-statues');
    const { everySeconds, seconds } = world.house.freeze;
    world.state.act.ticks = ticksOf(everySeconds - seconds) - 1;
    return world;
  }

  test('stops the crowd until the music starts again', () => {
    const world = frozen();
    const { z } = world.components.Body;
    const enemy = put(world, 'spectator', 0, 20);
    expect(only(playSeconds(world, 0.5), 'freeze')).toHaveLength(1);
    const stoppedAt = z[enemy];
    playSeconds(world, 2.4);
    expect(z[enemy]).toBeCloseTo(stoppedAt, 2);
    playSeconds(world, 1);
    expect(z[enemy]).toBeLessThan(19);
  });

  test('hurts a Performer who moves, and hastens one who does not', () => {
    const [still, moving] = [frozen(), frozen()];
    playSeconds(still, 1);
    playSeconds(moving, 1, RUN);
    expect([still, moving].map((world) => [lostBy(world) > 0, world.players[0].stats.attackSpeed])).toEqual([
      [false, 200],
      [true, 0],
    ]);
  });

  test("keeps out of a Headliner's fight", () => {
    const world = frozen();
    const { ticks } = world.state.act;
    cheat(world, 'headliner');
    world.state.act.ticks = ticks + 20 * ticksOf(world.house.freeze.everySeconds);
    expect(only(play(world, 5), 'freeze')).toEqual([]);
  });
});

test('a Double Bill brings a second Headliner', () => {
  const counts = compare(
    'double-bill',
    (world) => {
      cheat(world, 'headliner');
      const { kind } = world.components.Enemy;
      world.components.Body.bornTick[world.state.act.headlinerEntity] -= ticksOf(5.9);
      play(world, 10);
      return world.members.Enemy.filter((enemy) => kind[enemy] === kind[world.state.act.headlinerEntity]).length;
    },
    { isInvulnerable: true },
  );
  expect(counts).toEqual([1, 2]);
});

test("the Children's Matinee is smaller and more, but for specialists", () => {
  const [plain, small] = compare('childrens-matinee', (world) => {
    const [child, heckler] = ['spectator', 'heckler'].map((id) => world.components.Body.radius[put(world, id, 9, 9)]);
    return { child, heckler, cap: readPressure(world).cap };
  });
  expect(small).toEqual({ child: expect.closeTo(plain.child * 0.66), heckler: plain.heckler, cap: plain.cap * 1.5 });
});

test('a Clearance Sale halves a price, and rings whoever pays it', () => {
  const [plain, sale] = compare('clearance-sale', (world) => {
    const chest = putReward(world, 'locked-chest');
    const price = priceOf(world, world.players[0], chest);
    cheat(world, 'tickets', price);
    playSeconds(world, QUIET.rewards.get('locked-chest').holdSeconds + 0.1, { interactHeld: true });
    return { price, enemies: world.members.Enemy.length };
  });
  expect(Math.abs(sale.price - plain.price / 2)).toBeLessThanOrEqual(0.5);
  expect([plain.enemies, sale.enemies]).toEqual([0, 90]);
});

test('on Aerial Night weapons wait for a jump', () => {
  const world = under('aerial-night', { weapons: ['knife-fan'] });
  dummy(world, 0, 5);
  expect(only(playSeconds(world, 1), 'weapon-fired')).toEqual([]);
  expect(only(play(world, 5, { jumpPressed: true }), 'weapon-fired')).toHaveLength(1);
});

test('under Live on Applause a blow costs Applause in place of health', () => {
  const [plain, shielded] = compare('live-on-applause', (world) => {
    cheat(world, 'applause', 50);
    dummy(world, 0, 0.5);
    play(world, 2);
    return lostBy(world);
  });
  expect(shielded / plain).toBeCloseTo(0.4);
});

test('a Fire Walk burns whoever stands, and the crowd behind whoever runs', () => {
  const [still, running] = [under('fire-walk'), under('fire-walk')];
  const enemy = dummy(running, 1.3, 0.5);
  playSeconds(still, 1);
  playSeconds(running, 1, RUN);
  expect([lostBy(still) > 0, lostBy(running)]).toEqual([true, 0]);
  expect(running.components.Enemy.burnUntilTick[enemy]).toBeGreaterThan(running.state.tick);
});
