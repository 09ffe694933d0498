import { expect, test } from 'vitest';
import { Gait } from '../../src/sim/components';
import { ACTS, graphFor, platformSpots, REVIEW_SEEDS } from '../support/arenas';
import { distanceTo, retuned } from '../support/rulebook';
import { play, put, QUIET, stage, teleport } from '../support/stage';

// Re-entering as a straggler would be a way up without the ramps.
const NO_RE_ENTRY = retuned(QUIET, { crowd: { stragglerDistance: 1000 } });
const HEAVIES = QUIET.enemies.list.filter(({ climbs, brain }) => !climbs && !brain).map(({ id }) => id);
const CASES = ACTS.flatMap(({ index, id, act }) => [act.headliner, ...HEAVIES].map((enemy) => ({ index, id, enemy })));

test.each(CASES)('$enemy takes the ramps to a Performer on the top tier of $id', ({ index, enemy: id }) => {
  for (const seed of REVIEW_SEEDS) {
    const graph = graphFor(seed, index);
    const [summit] = platformSpots(graph);
    const world = stage({ content: NO_RE_ENTRY, arena: graph.arena, isInvulnerable: true });
    const { Body, Enemy } = world.components;
    teleport(world, summit.x, summit.z);
    const enemy = put(world, id, 0, 0);
    const gaits = new Set();
    const hasArrived = () => Body.y[enemy] > summit.y - 1.5 && distanceTo(world, enemy) < 15;
    for (let seconds = 0; seconds < 150 && !hasArrived(); seconds++)
      play(world, 60, {}, () => gaits.add(Enemy.gait[enemy]));
    expect(
      hasArrived(),
      `seed ${seed}: at ${Body.x[enemy]}, ${Body.y[enemy]}, ${Body.z[enemy]} for ${JSON.stringify(summit)}`,
    ).toBe(true);
    expect(gaits).not.toContain(Gait.climbing);
  }
});
