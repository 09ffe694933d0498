import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { placeBody, reindex } from '../../src/sim/rules/bodies';
import {
  distanceTo,
  fieldsOf,
  hitsOf,
  oneVolley,
  placeOf,
  retuned,
  ring,
  RULEBOOK,
  rulebookWith,
  set,
} from '../support/rulebook';
import { dummy, only, play, playSeconds, put, raise } from '../support/stage';

const armed = (weapon, stats = {}, options = {}) =>
  ring({ weapons: [weapon], stats, isInvulnerable: true, ...options });
const dummies = (world, ...places) => places.map(([x, z]) => dummy(world, x, z));

describe('Juggling Ball', () => {
  test('ricochets to the nearest enemy that it has not hit, once for each bounce', () => {
    const world = armed('juggling-ball', { bounce: 2 });
    const [first, second, third, fourth] = dummies(world, [5, 0], [6, 2], [8, 6], [8, 12], [8, 19], [12, -4]);
    expect(hitsOf(oneVolley(world))).toEqual([first, second, third, fourth].map((enemy) => [enemy, 51]));
  });

  test('does not ricochet to an enemy that is too far or behind a wall', () => {
    const world = armed('juggling-ball', {}, { arena: raise(createFlatArena(60), [2, 2, 8, 4], 3) });
    const [first, , open] = dummies(world, [5, 0], [5, 5], [5, -7], [5, -30]);
    expect(hitsOf(oneVolley(world))).toEqual([
      [first, 51],
      [open, 51],
    ]);
  });

  test('comes off a wall as off a mirror', () => {
    const world = armed('juggling-ball', { bounce: 1 }, { arena: raise(createFlatArena(60), [10, -30, 14, 30], 3) });
    const [aimedAt, mirrored] = dummies(world, [4, 2], [-4, 12]);
    const events = oneVolley(world);
    expect(only(events, 'weapon-bounced')).toHaveLength(1);
    expect(hitsOf(events).map(([enemy]) => enemy)).toEqual([aimedAt, mirrored]);
  });

  test('stays inside the barrier', () => {
    const world = armed('juggling-ball', { bounce: 5, duration: 200 }, { arena: createFlatArena(20) });
    dummy(world, 12, 5);
    let farthest = 0;
    const events = playSeconds(world, 4, {}, () => {
      farthest = Math.max(farthest, ...world.members.Projectile.map((shot) => distanceTo(world, shot)));
    });
    expect(only(events, 'weapon-bounced').length).toBeGreaterThan(3);
    expect(farthest).toBeLessThanOrEqual(20.001);
  });
});

describe('Cannon', () => {
  test('arcs to the target; the others within the blast take half', () => {
    const world = armed('cannon');
    const [target, near] = dummies(world, [15, 0], [15.2, 1.8], [15, -3.5]);
    let highest = 0;
    const events = oneVolley(world, () => {
      highest = Math.max(highest, ...world.members.Projectile.map((shell) => placeOf(world, shell).y));
    });
    expect(highest).toBeGreaterThan(2.5);
    expect(hitsOf(events)).toEqual([
      [target, 132],
      [near, 66],
    ]);
    expect(fieldsOf(events, 'weapon-blast', 'radius')).toEqual([2.2]);
  });

  test('size widens the blast', () => {
    const world = armed('cannon', { size: 100 });
    const [target, far] = dummies(world, [15, 0], [15, -3.5]);
    expect(hitsOf(oneVolley(world))).toEqual([
      [target, 132],
      [far, 66],
    ]);
  });

  test('leads a target that is walking', () => {
    const world = armed('cannon');
    const walker = put(world, 'spectator', 26, 0, { health: 1e6 });
    expect(hitsOf(playSeconds(world, 2))).toEqual([[walker, 132]]);
  });

  test('still bursts when its target has gone', () => {
    const world = armed('cannon');
    const [target, bystander] = dummies(world, [15, 0], [16, 1.6]);
    play(world, 1);
    placeBody(world, target, -40, 0, 0);
    expect(hitsOf(playSeconds(world, 1))).toEqual([[bystander, 66]]);
  });
});

describe('Knife Fan', () => {
  test('throws three knives in a spread, one of them true', () => {
    const world = armed('knife-fan');
    const at = (degrees, distance) => [
      Math.sin((degrees * Math.PI) / 180) * distance,
      Math.cos((degrees * Math.PI) / 180) * distance,
    ];
    const fanned = dummies(world, at(0, 12), at(10, 12.5), at(-10, 13));
    dummies(world, at(20, 13));
    expect(hitsOf(oneVolley(world))).toEqual(fanned.map((enemy) => [enemy, 20]));
  });

  test.each([0, 1, 3])('with pierce %d a knife stops at the enemy after that many', (pierce) => {
    const world = armed('knife-fan', { pierce });
    const file = dummies(world, [10, 0], [11, 0], [12, 0], [13, 0], [14, 0]);
    expect(hitsOf(oneVolley(world))).toEqual(file.slice(0, pierce + 1).map((enemy) => [enemy, 20]));
  });

  test('a piercing knife hurts a wide body once', () => {
    const world = armed('knife-fan', { pierce: 5, count: -2, projectileSpeed: -50 });
    dummy(world, 5, 0, 'aisle-blocker');
    expect(hitsOf(oneVolley(world))).toHaveLength(1);
  });
});

describe('Spotlight Bolt', () => {
  test('chains from victim to victim: two jumps, each at 0.65', () => {
    const world = armed('spotlight-bolt');
    const [first, second, third] = dummies(world, [15, 0], [20, 0], [25, 0], [30, 0]);
    expect(hitsOf(oneVolley(world))).toEqual([
      [first, 42],
      [second, expect.closeTo(27.3)],
      [third, expect.closeTo(17.745)],
    ]);
  });

  test('never jumps back, or farther than its reach', () => {
    const world = armed('spotlight-bolt', { chain: 5 });
    const [first, second] = dummies(world, [5, 0], [7, 0], [15, 0]);
    expect(hitsOf(oneVolley(world)).map(([enemy]) => enemy)).toEqual([first, second]);
  });

  test('goes on from a victim that it has killed', () => {
    const world = armed('spotlight-bolt');
    put(world, 'spectator', 5, 0);
    dummy(world, 9, 0);
    expect(hitsOf(play(world, 1))).toHaveLength(2);
  });

  test('each further beam takes a target of its own', () => {
    const world = armed('spotlight-bolt', { count: 1 });
    const [first, second] = dummies(world, [8, 0], [-9, 0], [0, 12]);
    expect(hitsOf(oneVolley(world))).toEqual([
      [first, 42],
      [second, 42],
    ]);
  });

  test('a beam is not spent on a target that the beam before it has killed', () => {
    const world = armed('spotlight-bolt', { count: 1 });
    put(world, 'spectator', 5, 0);
    const survivor = dummy(world, -9, 0);
    put(world, 'spectator', 6, 0, { health: 1 });
    expect(hitsOf(play(world, 1))).toContainEqual([survivor, 42]);
  });
});

describe('Fire Hoop', () => {
  const hoopHits = (events, enemy) =>
    only(events, 'enemy-hit').filter((hit) => hit.entity === enemy && hit.damage === 55);

  test('hoops burn on the orbit, a weaker aura burns inside, and nothing burns outside', () => {
    const world = armed('fire-hoop');
    const [onOrbit, inside, outside] = dummies(world, [3, 0], [-1.2, 0], [0, 5]);
    const events = playSeconds(world, 3.9);
    expect(hoopHits(events, onOrbit)).toHaveLength(4);
    expect(hitsOf(events).filter(([enemy]) => enemy === inside)).toEqual(Array.from({ length: 8 }, () => [inside, 11]));
    expect(world.components.Enemy.health[outside]).toBe(1e6);
  });

  test('each enemy has its own interval, however many hoops pass', () => {
    const world = armed('fire-hoop', { count: 20 });
    const enemies = dummies(world, [3, 0], [-3, 0]);
    const events = playSeconds(world, 2);
    for (const enemy of enemies) expect(hoopHits(events, enemy).map(({ tick }) => tick)).toEqual([1, 31, 61, 91]);
  });

  test('hoops follow the Performer', () => {
    const world = armed('fire-hoop');
    const enemy = dummy(world, 21, 0);
    expect(hoopHits(playSeconds(world, 2, { moveX: 127 }).concat(playSeconds(world, 2)), enemy).length).toBeGreaterThan(
      0,
    );
  });

  test('the aura burns a giant whose feet are in it', () => {
    const world = armed('fire-hoop');
    dummy(world, world.content.bestiary.get('the-full-house').radius + 2.5, 0, 'the-full-house');
    expect(fieldsOf(play(world, 1), 'enemy-hit', 'damage')).toEqual([11]);
  });
});

describe.each(['juggling-ball', 'cannon', 'knife-fan', 'spotlight-bolt'])('%s lands its full damage', (weapon) => {
  const fullDamage = (world) => world.players[0].stats.weapons[0].damage;
  const unguarded = retuned(RULEBOOK, { foes: { punishMultiplier: 1, shieldedDamageShare: 1 } });

  test.each([0, 100, 400])('at every distance, on every body, at a projectile speed bonus of %d', (projectileSpeed) => {
    const missed = [];
    for (const id of ['sugar-tyke', 'aisle-blocker', 'the-full-house']) {
      const world = armed(weapon, { projectileSpeed }, { content: unguarded });
      const enemy = dummy(world, 0, 0, id);
      for (const gap of [0.4, 1, 2, 4, 8, 14]) {
        placeBody(world, enemy, world.components.Body.radius[enemy] + gap, 0, 0);
        reindex(world);
        if (!fieldsOf(oneVolley(world), 'enemy-hit', 'damage').includes(fullDamage(world))) missed.push([id, gap]);
      }
    }
    expect(missed).toEqual([]);
  });

  test.each([
    ['up on a ledge', [6, -4, 12, 4], 3, 6.5],
    ['high on a ledge', [4, -4, 12, 4], 6, 4.1],
    ['down from a ledge', [-6, -6, 0, 6], 6, 8],
  ])('in 3D: %s', (_name, block, height, x) => {
    const world = armed(weapon, {}, { arena: raise(createFlatArena(60), block, height) });
    world.players[0].motor.y = block[0] < 0 ? height : 0;
    dummy(world, x, 0);
    expect(fieldsOf(oneVolley(world), 'enemy-hit', 'damage')).toContain(fullDamage(world));
  });
});

test('knockback shoves a body along the blow, less the heavier it is', () => {
  const effects = [{ type: 'damage' }, { type: 'knockback', speed: 8 }];
  const content = rulebookWith({ 'weapons/spotlight-bolt.json': set({ effects, supports: ['knockback'] }) });
  const shoveOf = (id, knockback = 0) => {
    const world = armed('spotlight-bolt', { knockback }, { content });
    const enemy = dummy(world, 6, 0, id);
    oneVolley(world);
    return placeOf(world, enemy).x - 6;
  };
  expect(shoveOf('spectator')).toBeGreaterThan(0.5);
  expect(shoveOf('spectator', 50) / shoveOf('spectator')).toBeCloseTo(1.5);
  expect(shoveOf('aisle-blocker')).toBeLessThan(shoveOf('spectator') / 2);
});

test("each weapon's damage is tallied, without overkill", () => {
  const world = armed('spotlight-bolt');
  put(world, 'spectator', 5, 0, { speed: 0, health: 100 });
  playSeconds(world, 3);
  expect(world.players[0].tally.damageByWeapon).toEqual({ 'spotlight-bolt': 100 });
});
