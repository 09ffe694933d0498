import { expect, test } from 'vitest';
import { Gait } from '../../src/sim/ecs/components';
import { ACTS, graphFor, platformSpots, REVIEW_SEEDS } from '../support/arenas';
import { distanceTo, placeOf, retuned } from '../support/rulebook';
import { only, play, put, QUIET, quietContent, stage, teleport } from '../support/stage';

const LONGEST_WALK_SECONDS = 150;

// Re-entering as a straggler would be a way up without the ramps.
const withoutReEntry = (content) => retuned(content, { crowd: { stragglerDistance: 1000 } });

// A Headliner stops to attack as soon as it is in range, which may be a tier below.
const shortenReach = ({ brain }) =>
  brain.phases.flatMap(({ attacks }) => attacks).forEach((attack) => (attack.range = 1));
const SHORT_REACH = withoutReEntry(
  quietContent(Object.fromEntries(QUIET.headliners.list.map(({ id }) => [`headliners/${id}.json`, shortenReach]))),
);

function perchedOnTop(content, seed, actIndex, setup = {}) {
  const graph = graphFor(seed, actIndex);
  const [summit] = platformSpots(graph);
  // A launcher on the summit would throw the Performer off it.
  const world = stage({ content, arena: { ...graph.arena, launcherSpots: [] }, ...setup });
  teleport(world, summit.x, summit.z);
  return { world, summit };
}

const HEAVIES = QUIET.enemies.list.filter(({ climbs, brain }) => !climbs && !brain).map(({ id }) => id);

test.each(ACTS)('in $id, the Headliner and the heavies take the ramps to the top tier', ({ index, act }) => {
  for (const seed of REVIEW_SEEDS) {
    const { world, summit } = perchedOnTop(SHORT_REACH, seed, index, { isInvulnerable: true });
    const { Body, Enemy } = world.components;
    let onTheWay = [act.headliner, ...HEAVIES].map((id, place) => put(world, id, place * 6, 0));
    const hasArrived = (enemy) => Body.y[enemy] > summit.y - 1 && distanceTo(world, enemy) < Body.radius[enemy] + 6;
    const gaits = new Set();
    for (let seconds = 0; seconds < LONGEST_WALK_SECONDS && onTheWay.length > 0; seconds++) {
      play(world, 60, {}, () => onTheWay.forEach((enemy) => gaits.add(Enemy.gait[enemy])));
      onTheWay = onTheWay.filter((enemy) => !hasArrived(enemy));
    }
    expect(onTheWay.map((enemy) => ({ seed, summit, ...placeOf(world, enemy) }))).toEqual([]);
    expect(gaits).not.toContain(Gait.climbing);
  }
});

test.each(ACTS)('in $id, the top tier is no refuge from the Headliner as it ships', ({ index, act }) => {
  const { world } = perchedOnTop(withoutReEntry(QUIET), '1', index);
  put(world, act.headliner, 0, 0);
  let blows = [];
  for (let seconds = 0; seconds < LONGEST_WALK_SECONDS && blows.length === 0; seconds++) {
    blows = only(play(world, 60), 'player-hurt');
  }
  expect(blows).not.toEqual([]);
});
