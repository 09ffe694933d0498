import { describe, expect, test } from 'vitest';
import { applyEffects } from '../../src/sim/combat/effects';
import { hitOfStats } from '../../src/sim/combat/hit';
import { Gait, NO_ENTITY } from '../../src/sim/ecs/components';
import { reindex } from '../../src/sim/rules/bodies';
import { createHeldWeapon } from '../../src/sim/state/build';
import { resolveStats } from '../../src/sim/stats/resolve';
import { apart } from '../support/arenas';
import { AVALANCHE, kill, retuned, RULEBOOK, rulebookWith } from '../support/rulebook';
import { play, playSeconds, put, raise } from '../support/stage';
import { highest, mean, perform, placesOf, throng, withWall } from './support';

const { towerHeight, towerRadius } = RULEBOOK.config.crowd;

/** The Performer has stood in a corner for ten seconds, with 500 coming. */
function cornered() {
  const world = perform(raise(withWall(12), [-30, 10, 10, 30], 12), 9.5, 9.5);
  throng(world, [-20, -20, 6, 6]);
  playSeconds(world, 10);
  return world;
}

function besieged(options = {}) {
  const world = perform(undefined, 0, 0, options);
  throng(world, [2, -15, 17, 15]);
  throng(world, [-17, -15, -2, 15]);
  playSeconds(world, 10);
  return world;
}

describe('a tower', () => {
  test.each([
    ['in a corner', cornered],
    ['in the open', besieged],
  ])('rises round a Performer who stands %s', (_, gather) => {
    const world = gather();
    const near = placesOf(world).filter((place) => apart(place, world.players[0].motor) < towerRadius / 2);
    expect(near.filter(({ y }) => y > 1.8).length).toBeGreaterThan(5);
    expect(highest(near)).toBeLessThan(towerHeight + 2);
  });

  test('tumbles when its base is killed', () => {
    // With no avalanche, it comes straight down.
    const world = besieged({
      content: retuned(RULEBOOK, { tricks: { avalanche: { ...AVALANCHE, leastBodies: 1e6 } } }),
    });
    const upper = placesOf(world).filter(({ y }) => y > 1.8);
    for (const { enemy, y } of placesOf(world)) if (y <= 1.8) kill(world, enemy);
    reindex(world);
    const fallers = new Set();
    playSeconds(world, 0.6, {}, () =>
      placesOf(world).forEach(({ enemy, gait }) => gait === Gait.falling && fallers.add(enemy)),
    );
    const drops = upper.map(({ enemy, y }) => y - world.components.Body.y[enemy]);
    expect(fallers.size).toBeGreaterThan(upper.length / 2);
    expect(mean(drops)).toBeGreaterThan(1.5);
  });

  test('melts away when the Performer leaves', () => {
    const world = besieged();
    playSeconds(world, 9, { moveX: 127 });
    expect(placesOf(world).filter(({ y }) => y > 1.8)).toEqual([]);
  });
});

describe('a dense crowd', () => {
  test('does not collapse: at most 2% have their centre within a radius of another', () => {
    for (const places of [placesOf(besieged()), placesOf(cornered())]) {
      const isInside = (a, b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z) < 0.45;
      expect(places.filter((a) => places.some((b) => isInside(a, b))).length / places.length).toBeLessThanOrEqual(0.02);
    }
  });

  test.each([
    ['standing', {}],
    ['on the move', { moveX: 127 }],
  ])('does not jitter %s: hardly any visible step undoes the one before', (_, command) => {
    const world = besieged();
    const { Body } = world.components;
    const stepOf = (enemy) =>
      ['x', 'y', 'z'].map((axis) => Body[axis][enemy] - Body[`previous${axis.toUpperCase()}`][enemy]);
    const isVisible = (step) => Math.hypot(...step) > 0.01;
    const undoes = (a, b) => isVisible(a) && isVisible(b) && a[0] * b[0] + a[1] * b[1] + a[2] * b[2] < 0;
    let steps = world.members.Enemy.map(stepOf);
    let reversals = 0;
    play(world, 120, command, () => {
      const next = world.members.Enemy.map(stepOf);
      reversals += next.filter((step, index) => undoes(step, steps[index])).length;
      steps = next;
    });
    expect(reversals / (120 * steps.length)).toBeLessThan(0.01);
  });
});

test('a blast throws bodies up and out, opens a hole, and leaves a heavy on its feet', () => {
  const content = rulebookWith({ 'weapons/cannon.json': (cannon) => (cannon.effects[1].throwSpeed = 11) });
  const world = perform(undefined, 0, 0, { content });
  const still = { speed: 0, health: 1e6, maxHealth: 1e6 };
  const enemies = throng(world, [10, -6, 22, 6], still);
  const heavy = put(world, 'aisle-blocker', -16, 0, still);
  const blast = { x: 16.3, y: 0.4, z: 0.3 };
  const within = () => placesOf(world, enemies).filter((place) => apart(place, blast) < 2);
  const caught = within();
  const [player] = world.players;
  const [cannon] = resolveStats(content, player.performer, {
    ...player.build,
    weapons: [createHeldWeapon('cannon')],
  }).weapons;
  const hit = { ...hitOfStats(player, cannon), damage: 10 };
  for (const place of [blast, { x: -16.5, y: 0.4, z: 0 }]) {
    applyEffects(world, hit, NO_ENTITY, { ...place, directionX: 0, directionZ: 1 });
  }
  const peaks = new Map();
  playSeconds(world, 1.5, {}, () => {
    for (const { enemy, y } of placesOf(world)) peaks.set(enemy, Math.max(y, peaks.get(enemy) ?? 0));
  });
  expect(caught.length).toBeGreaterThan(5);
  for (const { enemy } of caught) expect(peaks.get(enemy)).toBeGreaterThan(1);
  expect(within().length).toBeLessThan(caught.length / 2);
  expect(world.components.Enemy.health[heavy]).toBeLessThan(1e6);
  expect(peaks.get(heavy)).toBe(0);
});
