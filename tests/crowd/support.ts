import { createRandom, nextBetween } from '../../src/core/random';
import { createFlatArena } from '../../src/sim/arena/arena';
import { placeOf, ring } from '../support/rulebook';
import { put, raise, teleport } from '../support/stage';

/** A Performer who cannot be hurt and never stops for a level. */
export function perform(arena = createFlatArena(60), x = 0, z = 0, options = {}) {
  const world = ring({ arena, isInvulnerable: true, stats: { xpGain: -100 }, ...options });
  teleport(world, x, z);
  return world;
}

/** A platform whose wall stands along x = 10. */
export const withWall = (height = 3) => raise(createFlatArena(60), [10, -30, 40, 30], height);

/** Spectators in loose ranks that fill a rectangle. */
export function throng(world, [minX, minZ, maxX, maxZ], fields = {}) {
  const random = createRandom('throng');
  const stir = () => nextBetween(random, -0.1, 0.1);
  const enemies = [];
  for (let x = minX; x <= maxX; x += 1.2) {
    for (let z = minZ; z <= maxZ; z += 1.2) enemies.push(put(world, 'spectator', x + stir(), z + stir(), fields));
  }
  return enemies;
}

export const placesOf = (world, enemies = world.members.Enemy) =>
  enemies.map((enemy) => ({ enemy, gait: world.components.Enemy.gait[enemy], ...placeOf(world, enemy) }));

export const highest = (places) => Math.max(...places.map(({ y }) => y));

export const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
