import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { isClearOfScenery } from '../../src/sim/arena/footprints';
import { chooseSide, spawnFormation } from '../../src/sim/crowd/formations';
import { Gait } from '../../src/sim/ecs/components';
import { reindex } from '../../src/sim/rules/bodies';
import { ACTS, apart, graphFor, platformSpots } from '../support/arenas';
import { distanceTo, RULEBOOK } from '../support/rulebook';
import { cheat, playSeconds, teleport } from '../support/stage';
import { mean, perform, placesOf, throng } from './support';

const START = { x: 0, z: 0 };
const { emergeSeconds, formations } = RULEBOOK.config.crowd;

function form(world, formation, count) {
  spawnFormation(
    world,
    world.players[0],
    { formation, enemy: 'spectator', count },
    chooseSide(world, world.players[0]),
  );
  reindex(world);
  return placesOf(world);
}

const middleOf = (places) => ({ x: mean(places.map(({ x }) => x)), z: mean(places.map(({ z }) => z)) });

/** Each place measured from the start, `along` toward `side` and `across` it. */
function seenFrom(side, places) {
  const [x, z] = [side.x, side.z].map((part) => part / apart(side, START));
  return places.map((place) => ({ along: place.x * x + place.z * z, across: place.x * z - place.z * x }));
}

const spanOf = (places, axis) => Math.max(...places.map((p) => p[axis])) - Math.min(...places.map((p) => p[axis]));

describe('a Showtime formation', () => {
  test('the ring surrounds the Performer with no gap, and closes', () => {
    const world = perform();
    const bearings = form(world, 'ring', 150).map(({ x, z }) => Math.floor((Math.atan2(x, z) / Math.PI + 1) * 18) % 36);
    expect(new Set(bearings).size).toBe(36);
    playSeconds(world, emergeSeconds + 3);
    expect(Math.max(...world.members.Enemy.map((enemy) => distanceTo(world, enemy)))).toBeLessThan(16);
  });

  test('the stampede is a deep column that charges straight on past a Performer who steps aside', () => {
    const world = perform(createFlatArena(100));
    const side = middleOf(form(world, 'stampede', 150));
    const before = seenFrom(side, placesOf(world));
    expect(spanOf(before, 'across')).toBeLessThanOrEqual(formations.stampede.width);
    expect(spanOf(before, 'along')).toBeGreaterThan(spanOf(before, 'across'));
    teleport(world, side.z / 2, -side.x / 2);
    playSeconds(world, emergeSeconds + 5);
    const after = seenFrom(side, placesOf(world));
    expect(spanOf(after, 'across')).toBeLessThan(formations.stampede.width + 2);
    expect(mean(after.map(({ along }, index) => before[index].along - along)) / 5).toBeGreaterThan(4.5 * 1.3);
  });

  test('the wall is a broad front that keeps its line, then breaks to give chase', () => {
    const world = perform(createFlatArena(100));
    const side = middleOf(form(world, 'wall', 180));
    playSeconds(world, emergeSeconds + 4);
    const marching = seenFrom(side, placesOf(world));
    expect(spanOf(marching, 'across')).toBeGreaterThan(formations.wall.width * 0.9);
    expect(spanOf(marching, 'along')).toBeLessThan(5);
    expect(mean(marching.map(({ along }) => along))).toBeLessThan(12);
    playSeconds(world, formations.wall.marchSeconds + 8);
    expect(Math.max(...world.members.Enemy.map((enemy) => distanceTo(world, enemy)))).toBeLessThan(12);
  });
});

describe.each(ACTS)('in a generated $id', ({ index, act }) => {
  const graph = graphFor('3', index);
  // Posted guards would be counted among the arrivals, and a launcher would move the Performer.
  const arena = { ...graph.arena, posts: [], launcherSpots: [] };
  const stands = [START, platformSpots(graph)[0], { x: 0, z: arena.radius - 1 }];

  function expectFreeGround(places, stand) {
    const isAstray = (place) =>
      apart(place, stand) < 22 - 1e-3 ||
      !isClearOfScenery(arena, { ...place, radius: 0.45 }) ||
      place.y !== graph.terrain.heightAt(place.x, place.z);
    expect(places.filter(isAstray)).toEqual([]);
  }

  test('arrivals come up on free ground 22 u or more away: from the ring, a summit and the barrier', () => {
    for (const stand of stands) {
      const world = perform(arena, stand.x, stand.z);
      cheat(world, 'crowd', 400);
      playSeconds(world, emergeSeconds / 2);
      expect(world.members.Enemy).toHaveLength(400);
      expectFreeGround(placesOf(world), stand);
    }
  });

  test("each of the Act's formations finds room for everybody", () => {
    for (const stand of stands) {
      for (const { formation, count } of act.showtimes) {
        const places = form(perform(arena, stand.x, stand.z), formation, count);
        expect(places.length, `${formation} at ${stand.x}, ${stand.z}`).toBe(count);
        expectFreeGround(places, stand);
      }
    }
  });

  test('stragglers left across the tent come up again nearby, and nobody is lost', () => {
    const stand = stands.at(-1);
    const world = perform(arena, stand.x, stand.z);
    const enemies = throng(world, [-5, -14, 5, -8], { speed: 0 });
    playSeconds(world, 6);
    expect(world.members.Enemy).toHaveLength(enemies.length);
    expect(Math.max(...enemies.map((enemy) => distanceTo(world, enemy)))).toBeLessThan(40);
    expect(placesOf(world).filter(({ gait }) => gait === Gait.walking).length).toBeGreaterThan(enemies.length / 2);
  });
});
