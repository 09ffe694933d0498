import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createCommand, setAim } from '../../src/sim/command';
import { NO_ENTITY } from '../../src/sim/ecs/components';
import { takeCard } from '../../src/sim/progression/level-up';
import { placeBody } from '../../src/sim/rules/bodies';
import { fieldsOf, hitsOf, oneVolley, ring, ticksOfEvents } from '../support/rulebook';
import { cheat, dummy, only, play, playSeconds, put, raise } from '../support/stage';

/** The bolt with no chains: it hits what it aims at, in the same tick, and nothing else. */
const pointer = (options = {}) =>
  ring({ weapons: ['spotlight-bolt'], stats: { chain: -2 }, isInvulnerable: true, ...options });
const targetOf = (world, degrees = 0) => {
  const command = createCommand();
  setAim(command, (degrees * Math.PI) / 180);
  return hitsOf(play(world, 1, command))[0]?.[0];
};
const walled = () => raise(createFlatArena(60), [-4, 2, 4, 4], 3);

describe('a shot aims at the nearest enemy in range and in sight', () => {
  test('whichever way the camera looks, among any scatter', () => {
    const world = pointer();
    const places = Array.from({ length: 40 }, (_, i) => [
      (1.5 + ((i * 17) % 40) * 0.37) * Math.sin(i),
      (1.5 + ((i * 17) % 40) * 0.37) * Math.cos(i),
    ]);
    const enemies = places.map(([x, z]) => ({
      enemy: put(world, 'spectator', x, z, { speed: 0 }),
      distance: Math.hypot(x, z),
    }));
    const order = hitsOf(playSeconds(world, 20, {}, () => (world.players[0].progress.xp = 0))).map(([enemy]) => enemy);
    expect(order).toEqual(enemies.toSorted((a, b) => a.distance - b.distance).map(({ enemy }) => enemy));
  });

  test.each([
    [17, true],
    [18, false],
  ])('with a range of 17, an enemy at %d is shot: %s', (x, isShot) => {
    const world = pointer();
    const enemy = dummy(world, x, 0);
    expect(targetOf(world) === enemy).toBe(isShot);
  });

  test('not through a wall', () => {
    const world = pointer({ arena: walled() });
    dummy(world, 0, 5);
    const inTheOpen = dummy(world, 12, 0);
    expect(targetOf(world)).toBe(inTheOpen);
  });

  test('height counts as distance', () => {
    const world = pointer();
    placeBody(world, dummy(world, 2, 0), 2, 12, 0);
    const level = dummy(world, -6, 0);
    expect(targetOf(world)).toBe(level);
  });
});

describe('looking is aiming', () => {
  function scene(options = {}) {
    const world = pointer(options);
    return { world, spectator: dummy(world, 2, 0), specialist: dummy(world, 0, 12, 'heckler') };
  }

  test.each([
    [0, true],
    [29, true],
    [-29, true],
    [31, false],
    [180, false],
  ])("a specialist %d degrees off the camera's heading comes first and is marked: %s", (degrees, isFirst) => {
    const { world, spectator, specialist } = scene();
    expect(targetOf(world, degrees)).toBe(isFirst ? specialist : spectator);
    expect(world.players[0].markedEntity).toBe(isFirst ? specialist : NO_ENTITY);
  });

  test('not when it is out of sight', () => {
    const { world, spectator } = scene({ arena: walled() });
    expect([targetOf(world), world.players[0].markedEntity]).toEqual([spectator, NO_ENTITY]);
  });

  test('a weapon that cannot reach the mark shoots the nearest', () => {
    const world = pointer({ weapons: ['spotlight-bolt', 'cannon'] });
    const [spectator, specialist] = [dummy(world, 2, 0), dummy(world, 0, 21, 'heckler')];
    expect([targetOf(world), world.players[0].markedEntity]).toEqual([spectator, specialist]);
  });

  test('the Headliner comes before a nearer specialist', () => {
    const { world } = scene();
    cheat(world, 'headliner');
    playSeconds(world, 1);
    placeBody(world, world.state.act.headlinerEntity, 4, 0, 15);
    play(world, 1);
    expect(world.players[0].markedEntity).toBe(world.state.act.headlinerEntity);
  });

  test('the mark goes with its death, and the next weapon aims elsewhere', () => {
    const { world, spectator, specialist } = scene({ weapons: ['spotlight-bolt', 'knife-fan'] });
    world.components.Enemy.health[specialist] = 1;
    play(world, 1);
    expect(world.players[0].markedEntity).toBe(NO_ENTITY);
    expect(hitsOf(play(world, 10))).toContainEqual([spectator, 20]);
  });
});

describe('shots in flight', () => {
  test('the fastest knife tunnels through no body, and takes them in order', () => {
    const world = ring({ weapons: ['knife-fan'], stats: { projectileSpeed: 1000, count: -2, pierce: 2 } });
    const enemies = [11.9, 10.1, 11, 12.8].map((x) => dummy(world, x, 0, 'sugar-tyke'));
    expect(hitsOf(oneVolley(world)).map(([enemy]) => enemy)).toEqual([enemies[1], enemies[2], enemies[0]]);
  });

  test.each([
    ['a wall', (arena) => raise(arena, [8, -4, 10, 4], 3)],
    ['a pole', (arena) => arena.props.push({ kind: 'pole', x: 9, y: 0, z: 0, radius: 0.3, height: 40 })],
  ])('nor through %s', (_name, obstruct) => {
    const arena = createFlatArena(60);
    obstruct(arena);
    const world = ring({ weapons: ['knife-fan'], stats: { projectileSpeed: 1000, count: -2, pierce: 2 }, arena });
    const inFront = dummy(world, 6, 0);
    dummy(world, 10.6, 0);
    expect(hitsOf(oneVolley(world))).toEqual([[inFront, 20]]);
  });

  test('keep the stats that they left with', () => {
    const world = ring({ weapons: ['cannon'] });
    dummy(world, 20, 0);
    play(world, 1);
    takeCard(world, world.players[0], { type: 'upgrade', id: 'iron-shot', rarity: 'legendary' });
    takeCard(world, world.players[0], { type: 'upgrade', id: 'extra-powder', rarity: 'legendary' });
    const events = playSeconds(world, 2.2);
    expect(fieldsOf(events, 'enemy-hit', 'damage')).toEqual([132, world.players[0].stats.weapons[0].damage]);
    expect(fieldsOf(events, 'weapon-blast', 'radius')).toEqual([
      2.2,
      2.2 * world.players[0].stats.weapons[0].sizeMultiplier,
    ]);
  });

  test('a shot at a body underfoot flies on at full speed', () => {
    const world = ring({ weapons: ['knife-fan'], stats: { count: -2, pierce: 1 }, isInvulnerable: true });
    dummy(world, 0.75, 0);
    play(world, 10);
    const [knife] = world.members.Projectile;
    expect(world.components.Body.velocityX[knife]).toBeCloseTo(30, 1);
  });
});

describe('cooldowns', () => {
  test('overshoot carries over, so 0.48 s is 0.48 s and not 29 ticks', () => {
    const world = pointer();
    dummy(world, 5, 0);
    expect(only(playSeconds(world, 119.9), 'weapon-fired')).toHaveLength(250);
  });

  test('a ready weapon with no target stays ready, and banks nothing', () => {
    const world = pointer();
    expect(playSeconds(world, 5.1)).toEqual([]);
    dummy(world, 5, 0);
    expect(ticksOfEvents(playSeconds(world, 1), 'weapon-fired').map((tick) => tick - 306)).toEqual([1, 30, 59]);
  });
});
