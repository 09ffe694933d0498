// Towers that the crowd is called to build, and avalanches. The heap round a Performer is in towers.test.ts.
import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { AVALANCHE, distanceTo, hitsOf, kill, rulebookWith, set, TOWERS } from '../support/rulebook';
import { dummy, only, play, playSeconds, playWhile, teleport } from '../support/stage';
import { throughJson } from '../support/through-json';
import { highest, mean, perform, placesOf, throng } from './support';

const content = rulebookWith({ 'acts/opening-act.json': set({ towerEverySeconds: 60 }) });
const STURDY = { health: 1e6, maxHealth: 1e6 };

/** A tower is called to the north of the Performer, out of a crowd that fills a rectangle. */
function calling(rectangle = [-8, 4, 8, 17], options = {}) {
  const world = perform(createFlatArena(60), 0, 0, { content, ...options });
  const crowd = throng(world, rectangle, STURDY);
  world.state.act.ticks = 60 * 60 - 1;
  const events = play(world, 1);
  const builders = crowd.filter((enemy) => world.components.Enemy.towerRow[enemy] > 0);
  return { world, events, crowd, builders, tower: world.state.act.towers[0] };
}

/** As `calling`, with nobody but the builders. */
function building(options = {}) {
  const called = calling(undefined, options);
  for (const enemy of called.crowd) if (!called.builders.includes(enemy)) called.world.entities.removeLater(enemy);
  return called;
}

function standing() {
  const built = building();
  playSeconds(built.world, TOWERS.riseSeconds + 0.5);
  return built;
}

describe('a tower', () => {
  test("is called in the Performer's way, from the nearest share of the crowd", () => {
    const { world, events, crowd, builders, tower } = calling();
    expect(only(events, 'tower-rising')).toMatchObject([{ isLadder: false, x: tower.x, z: tower.z }]);
    expect(Math.hypot(tower.x, tower.z)).toBeCloseTo(TOWERS.distance);
    expect(tower.z).toBeGreaterThan(0);
    expect(builders).toHaveLength(crowd.length * TOWERS.crowdShare);
    const distancesOf = (enemies) => enemies.map((enemy) => distanceTo(world, enemy, tower));
    const others = crowd.filter((enemy) => !builders.includes(enemy));
    expect(Math.max(...distancesOf(builders))).toBeLessThan(Math.min(...distancesOf(others)) + 0.1);
  });

  test('is not called from too few', () => {
    expect(calling([-4, 4, 4, 10]).tower).toBeUndefined();
  });

  test('stands higher than a jump, falls toward the Performer, and its builders give chase', () => {
    // How far one tower's top gets is a matter of chance, between about 3.5 and 7 u.
    expect(mean([0, 1, 2, 3, 4].map(standAndFall))).toBeGreaterThan(4);
  });

  /** Returns how far its top has got. */
  function standAndFall(nudged) {
    const { world, builders, tower } = building();
    world.components.Body.x[builders[nudged]] += 0.1;
    playSeconds(world, TOWERS.riseSeconds + 0.5);
    expect(highest(placesOf(world))).toBeGreaterThan(3);
    teleport(world, tower.x - 12, tower.z);
    // Builders slip off and climb again while it stands.
    playWhile(world, () => world.state.tick < tower.tick + (TOWERS.riseSeconds + TOWERS.standSeconds) * 60 - 1);
    const top = placesOf(world).flatMap(({ enemy, y }) => (y > 2 ? [enemy] : []));
    const [fall] = only(
      playWhile(world, () => world.state.act.towers.length > 0),
      'tower-fell',
    );
    expect((fall.tick - tower.tick) / 60).toBe(TOWERS.riseSeconds + TOWERS.standSeconds);
    expect(fall.heading).toBeCloseTo(-Math.PI / 2);
    playSeconds(world, 0.7);
    const distance = mean(placesOf(world, top).map(({ x }) => tower.x - x));
    playSeconds(world, 3);
    expect(mean(builders.map((enemy) => distanceTo(world, enemy)))).toBeLessThan(4);
    return distance;
  }

  test('neither touches nor is hit while it rises, and then does both', () => {
    const { world, tower } = building({ weapons: ['spotlight-bolt'], isInvulnerable: false });
    play(world, 1);
    teleport(world, tower.x, tower.z);
    const rising = playSeconds(world, TOWERS.riseSeconds - 0.1);
    expect([...hitsOf(rising), ...only(rising, 'player-hurt')]).toEqual([]);
    const risen = playSeconds(world, 1);
    expect(hitsOf(risen).length).toBeGreaterThan(0);
    expect(only(risen, 'player-hurt').length).toBeGreaterThan(0);
  });
});

describe('an avalanche', () => {
  function killAtFoot({ world, tower }, count) {
    const foot = placesOf(world).filter(({ y }) => y < 0.3);
    foot.sort((a, b) => distanceTo(world, a.enemy, tower) - distanceTo(world, b.enemy, tower));
    world.events.length = 0;
    for (const { enemy } of foot.slice(0, count)) kill(world, enemy);
    return [...only(world.events, 'avalanche'), ...only(play(world, 1), 'avalanche')];
  }

  test('takes enough kills at the foot, falls away from the Performer and flattens whoever is there', () => {
    const built = standing();
    const { world, tower } = built;
    teleport(world, tower.x, tower.z - 8);
    const [behind, before] = [7, -6].map((z) => [-1, 0, 1].map((x) => dummy(world, tower.x + x, tower.z + z)));
    expect(killAtFoot(built, AVALANCHE.baseKills - 1)).toEqual([]);
    const [avalanche] = killAtFoot(built, 1);
    const { tumblesFor } = world.components.Enemy;
    const fallers = () => world.members.Enemy.filter((enemy) => tumblesFor[enemy] === 0);
    expect(Math.abs(avalanche.heading)).toBeLessThan(0.3);
    expect(fallers()).toHaveLength(avalanche.bodies);
    expect(world.state.act.towers).toEqual([]);

    const victims = hitsOf(playSeconds(world, 2)).map(([enemy]) => enemy);
    expect([behind, before].map((some) => some.some((enemy) => victims.includes(enemy)))).toEqual([true, false]);
    const { tally, tricks } = world.players[0];
    expect([fallers(), tricks.avalanche, tally.tricks.avalanches]).toEqual([[], null, 1]);
  });

  test('does not come of kills that are far apart in time, at the top, or in a flat crowd', () => {
    const slow = standing();
    const avalanches = killAtFoot(slow, AVALANCHE.baseKills - 1);
    playSeconds(slow.world, 1.6);
    avalanches.push(...killAtFoot(slow, 1));

    const { world } = standing();
    for (const { enemy } of placesOf(world)
      .toSorted((a, b) => b.y - a.y)
      .slice(0, AVALANCHE.baseKills))
      kill(world, enemy);
    avalanches.push(...only(world.events, 'avalanche'), ...killAtFoot(calling(), 20));
    expect(avalanches).toEqual([]);
  });

  test('falls alike from a snapshot, as a tower rises alike', () => {
    const [rising, falling] = [building(), standing()];
    play(rising.world, 30);
    expect(killAtFoot(falling, AVALANCHE.baseKills)).toHaveLength(1);
    for (const { world } of [rising, falling]) {
      const copy = restoreWorld(world.content, throughJson(takeSnapshot(world)));
      for (const each of [world, copy]) playSeconds(each, 2);
      expect(hashWorld(copy)).toBe(hashWorld(world));
    }
  });
});
