import { expect, test } from 'vitest';
import { ticksOf } from '../../src/core/time';
import { createFlatArena } from '../../src/sim/arena/arena';
import { readPressure } from '../../src/sim/rules/pressure';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { cheat, only, play, playSeconds, playWhile, QUIET, stage } from '../support/stage';

const SOLD_OUT = QUIET.config['sold-out'];
const LAST_CUE_SECONDS = SOLD_OUT.schedule.at(-1).atSeconds;
const open = (options = {}) => stage({ mode: 'sold-out', isInvulnerable: true, ...options });

function pressureAt(seconds, world = open()) {
  world.state.act.ticks = ticksOf(seconds);
  return { ...readPressure(world) };
}

test('it starts as gently as the first Act, and toughens without end', () => {
  for (const figure of ['cap', 'healthMultiplier']) {
    expect(pressureAt(10)[figure]).toBeLessThanOrEqual(pressureAt(60, stage())[figure]);
  }
  const [full, later] = [LAST_CUE_SECONDS + 30, LAST_CUE_SECONDS + 3600].map((seconds) => pressureAt(seconds));
  expect(later.healthMultiplier).toBeGreaterThan(full.healthMultiplier * 5);
  expect(later.damageMultiplier).toBeGreaterThan(full.damageMultiplier * 2);
});

test('its own schedule fills the house to 20,000', () => {
  const world = open({ arena: createFlatArena(115) });
  world.state.act.ticks = ticksOf(LAST_CUE_SECONDS);
  playWhile(world, () => world.members.Enemy.length < 20_000);
  expect(world.state.cheats.wereUsed).toBe(false);
}, 60_000);

test('the Headliners come on in turn, and tougher in the second round, with no Encore, door or prize for speed', () => {
  const world = open();
  const billed = QUIET.config.run.acts.map((id) => QUIET.acts.get(id).headliner);
  const arrivals = [...billed, billed[0]].map((_, turn) => {
    world.state.act.ticks = ticksOf(SOLD_OUT.headlinerEverySeconds * (turn + 1)) - 1;
    const [{ enemy: id, entity }] = only(play(world, 1), 'headliner-arrived');
    const health = world.components.Enemy.maxHealth[entity];
    expect(only(cheat(world, 'defeat-headliner'), 'headliner-defeated')).toMatchObject([{ enemy: id, tickets: 0 }]);
    return { id, health };
  });
  expect(arrivals.map(({ id }) => id)).toEqual([...billed, billed[0]]);
  expect(arrivals.at(-1).health).toBe(arrivals[0].health * (1 + SOLD_OUT.headlinerHealthPerRound));
  for (const name of ['encore', 'next-act']) expect(only(cheat(world, name), 'encore')).toEqual([]);
  expect(world.state).toMatchObject({ phase: 'playing', act: { doors: [] } });
});

test('a snapshot stays in Sold Out', () => {
  const world = open();
  playSeconds(world, 1);
  const copy = restoreWorld(QUIET, takeSnapshot(world));
  for (const each of [world, copy]) playSeconds(each, 2);
  expect(copy.members.Enemy.length).toBeGreaterThan(0);
  expect(hashWorld(copy)).toBe(hashWorld(world));
});
