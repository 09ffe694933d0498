import { describe, expect, test } from 'vitest';
import { ticksOf } from '../../src/core/time';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createWorld } from '../../src/sim/create-world';
import { Gait } from '../../src/sim/ecs/components';
import { beginAct } from '../../src/sim/run/act-change';
import { graphFor } from '../support/arenas';
import { SHIPPED } from '../support/content';
import { rulebookWith, set } from '../support/rulebook';
import { play, playSeconds, raise, setupOf } from '../support/stage';
import { perform, placesOf } from './support';
import { watchCrowd } from './watch';

const content = rulebookWith({ 'acts/opening-act.json': set({ opening: { enemy: 'spectator', count: 100 } }) });

test('the wave stands ahead on the first tick, out of the floor, and comes once', () => {
  const world = perform(createFlatArena(60), 0, 0, { content });
  play(world, 1);
  const places = placesOf(world);
  expect(places).toHaveLength(100);
  expect(places.filter(({ x, z, gait }) => z < Math.abs(x) || gait !== Gait.walking)).toEqual([]);
  playSeconds(world, 2);
  expect(world.members.Enemy).toHaveLength(100);
});

test('most of it starts on a ledge that is ahead, and has poured over it within five seconds', () => {
  const world = perform(raise(createFlatArena(60), [-8, 22, 8, 40], 3), 0, 0, { content });
  const { look, faults } = watchCrowd(world);
  play(world, 1);
  const above = placesOf(world).flatMap(({ enemy, y }) => (y === 3 ? [enemy] : []));
  playSeconds(world, 5, {}, look);
  expect(above.length).toBeGreaterThan(60);
  expect(placesOf(world, above).filter(({ z }) => z > 22)).toEqual([]);
  expect(faults).toEqual([]);
});

describe.each(['1', '2'])('in the shipped first Act of seed %s', (seed) => {
  const graph = graphFor(seed, 0);

  test.each(SHIPPED.performers.list)('$id kills within three seconds, standing or running ahead', ({ id }) => {
    for (const command of [{}, { moveZ: 127 }]) {
      const world = createWorld(SHIPPED, setupOf({ seed, performer: id }));
      beginAct(world, graph.arena, graph);
      const { tally } = world.players[0];
      for (let tick = 0; tick < ticksOf(3) && tally.kills === 0; tick++) play(world, 1, command);
      expect(tally.kills).toBeGreaterThan(0);
    }
  });
});
