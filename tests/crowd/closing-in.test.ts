// Arrivals from ahead, corner-cutters, flankers and surges.
import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createCommand, setAim } from '../../src/sim/command';
import { isSurging } from '../../src/sim/rules/steering';
import {
  distanceTo,
  placeOf,
  retuned,
  RULEBOOK,
  rulebookWith,
  set,
  shareOf,
  SURGE,
  ticksOfEvents,
} from '../support/rulebook';
import { cheat, only, play, playSeconds, playWhile, put, teleport } from '../support/stage';
import { mean, perform, placesOf, throng } from './support';

const EAST = { moveX: 127 };
const tuned = (crowd) => perform(createFlatArena(100), 0, 0, { content: retuned(RULEBOOK, { crowd }) });
const aimedAt = (heading) => {
  const command = createCommand();
  setAim(command, heading);
  return command;
};

test.each([
  ['runs', EAST, Math.PI / 2],
  ['looks, when standing', aimedAt(-2), -2],
])('a share of arrivals come up the way that the Performer %s', (_, command, heading) => {
  const world = tuned({ aheadShare: 0.6, aheadDegrees: 90 });
  play(world, 20, command);
  // A few at a time, so that there is room for all wherever they come.
  const places = Array.from({ length: 25 }, () => {
    play(world, 1, { ...command, cheats: [{ name: 'kill-all' }] });
    teleport(world, 0, 0);
    play(world, 1, { ...command, cheats: [{ name: 'crowd', amount: 20 }] });
    return placesOf(world);
  }).flat();
  const isAhead = ({ x, z }) => Math.cos(Math.atan2(x, z) - heading) > Math.SQRT1_2;
  expect(shareOf(places, isAhead)).toBeCloseTo(0.6 + 0.4 / 4, 1);
});

test('a flood of arrivals keep clear of each other, in one tick and in the next', () => {
  const world = tuned({});
  play(world, 1, { ...createCommand(), cheats: [{ name: 'crowd', amount: 700 }] });
  play(world, 3);
  const places = placesOf(world);
  expect(places).toHaveLength(700);
  const gaps = places.map((own, i) =>
    Math.min(...places.slice(0, i).map(({ x, z }) => Math.hypot(x - own.x, z - own.z))),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(2 * world.components.Body.radius[places[0].enemy] - 0.001);
});

test('the crowd divides into corner-cutters, flankers to either side, and the rest', () => {
  const world = tuned({ interceptShare: 0.3, flankShare: 0.4 });
  cheat(world, 'crowd', 1000);
  const { lead, flank } = world.components.Enemy;
  const shares = [
    (enemy) => lead[enemy] > 0 && flank[enemy] === 0,
    (enemy) => flank[enemy] < 0,
    (enemy) => flank[enemy] > 0,
  ];
  shares.forEach((isOne, i) => expect(shareOf(world.members.Enemy, isOne)).toBeCloseTo([0.3, 0.2, 0.2][i], 1));
});

test('a corner-cutter comes nearer to a runner than one who follows', () => {
  const closestOf = (lead) => {
    const world = perform(createFlatArena(100), -20, 0);
    const enemy = put(world, 'spectator', 0, 9, { lead, speed: 4.5 });
    let closest = Infinity;
    playSeconds(world, 4, EAST, () => (closest = Math.min(closest, distanceTo(world, enemy))));
    return closest;
  };
  expect(closestOf(1)).toBeLessThan(closestOf(0) - 1.5);
});

test.each([-1, 1])('a flanker (%d) swings wide, and still arrives', (flank) => {
  const world = perform();
  const enemy = put(world, 'spectator', 0, 20, { flank, speed: 4.5 });
  playSeconds(world, 3);
  expect(-flank * placeOf(world, enemy).x).toBeGreaterThan(4);
  playSeconds(world, 4);
  expect(distanceTo(world, enemy)).toBeLessThan(1);
});

test('a Showtime comes from where the camera looked at its warning', () => {
  const showtimes = [{ atSeconds: 5, formation: 'stampede', enemy: 'spectator', count: 40 }];
  const world = perform(createFlatArena(100), 0, 0, {
    content: rulebookWith({ 'acts/opening-act.json': set({ showtimes }) }),
  });
  playSeconds(world, 2, aimedAt(2));
  playSeconds(world, 3, aimedAt(-1));
  const heading = Math.atan2(mean(placesOf(world).map(({ x }) => x)), mean(placesOf(world).map(({ z }) => z)));
  expect(Math.abs(heading - 2)).toBeLessThan(0.45);
});

describe('a surge', () => {
  const surging = (surgeEverySeconds) =>
    perform(createFlatArena(100), 0, 0, {
      content: rulebookWith({ 'acts/opening-act.json': set({ surgeEverySeconds }) }),
    });
  const middleOf = (world, enemies) =>
    ['x', 'z'].map((axis) => mean(placesOf(world, enemies).map((place) => place[axis])));

  /** A patch to the north, which is called on the next tick. */
  function withPatch(halfWidth = 3, surgeEverySeconds = 60) {
    const world = surging(surgeEverySeconds);
    throng(world, [-halfWidth, 13 - halfWidth, halfWidth, 13 + halfWidth], { speed: 4 });
    world.state.act.ticks = 60 * 60 - 1;
    return world;
  }

  test('crouches, then charges in a straight line that a step aside escapes, then gives chase', () => {
    const world = withPatch();
    const [warning] = only(play(world, 1), 'surge-warning');
    const patch = world.members.Enemy.filter((enemy) => isSurging(world, enemy));
    expect(patch).toHaveLength(warning.bodies);
    for (const enemy of world.members.Enemy) if (!patch.includes(enemy)) world.entities.removeLater(enemy);
    const crouchedAt = middleOf(world, patch);
    const [charge] = only(playSeconds(world, SURGE.warningSeconds), 'surge');
    expect(charge.heading).toBeCloseTo(Math.atan2(-warning.x, -warning.z));
    expect(Math.abs(middleOf(world, patch)[1] - crouchedAt[1])).toBeLessThan(0.2);

    teleport(world, 25, 13);
    playSeconds(world, SURGE.seconds);
    const [x, z] = middleOf(world, patch).map((value, axis) => value - crouchedAt[axis]);
    expect(Math.atan2(x, z)).toBeCloseTo(charge.heading, 1);
    expect(Math.hypot(x, z) / (4 * SURGE.speedMultiplier * SURGE.seconds)).toBeGreaterThan(0.85);
    expect(patch.filter((enemy) => isSurging(world, enemy))).toEqual([]);
  });

  test('leads a runner', () => {
    const world = withPatch();
    play(world, 1);
    const { surge } = world.state.act;
    const [{ heading }] = only(
      playWhile(world, () => world.state.act.surge !== null, EAST),
      'surge',
    );
    const { x, z, velocityX } = world.players[0].motor;
    expect(heading).toBeCloseTo(Math.atan2(x + velocityX * SURGE.leadSeconds - surge.x, z - surge.z));
  });

  test('needs enough bodies', () => {
    expect(only(play(withPatch(1.3), 60), 'surge-warning')).toEqual([]);
  });

  test('follows every warning, however often they are asked for', () => {
    const world = withPatch(3, 0.5);
    throng(world, [-12, -18, 12, -10], { speed: 1 });
    const events = playSeconds(world, 3);
    const charges = ticksOfEvents(events, 'surge');
    expect(charges.length).toBeGreaterThan(1);
    expect(ticksOfEvents(events, 'surge-warning').slice(0, charges.length)).toEqual(charges.map((tick) => tick - 48));
  });
});
