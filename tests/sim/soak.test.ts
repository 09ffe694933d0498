import { expect, test } from 'vitest';
import { listCheats } from '../../src/sim/cheats';
import { PickupKind } from '../../src/sim/components';
import { startRun, stepRun } from '../../src/sim/headless';
import { takeSnapshot } from '../../src/sim/snapshot';
import { SHIPPED } from '../support/content';
import { createMonkey } from '../support/monkey';
import { pickupsOf } from '../support/rulebook';
import { setupOf } from '../support/stage';

const TICKS_PER_ACT = 700;
const AMOUNTS = { crowd: 200, damage: 1, xp: 2000 };
const CHEATS = listCheats(SHIPPED)
  .filter((name) => name !== 'next-act')
  .map((name) => ({ name, amount: AMOUNTS[name] }));

function unsoundNumbers(value, path = '') {
  if (typeof value === 'number') return Number.isFinite(value) ? [] : [path];
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value) && value.every(Number.isFinite)) return [];
  return Object.entries(value).flatMap(([key, inner]) => unsoundNumbers(inner, `${path}.${key}`));
}

function brokenRules(world) {
  const { state, members, terrain, stats, content } = world;
  const { Body, Enemy } = world.components;
  const { motor, health } = state.player;
  const { xp, tickets } = state.progress;
  const isInTent = (x, z) => Math.hypot(x, z) <= terrain.arena.radius;
  const rules = {
    'health is within its bounds': health > 0 && health <= stats.player.maxHealth,
    'XP and Tickets are whole': [xp, tickets].every((amount) => Number.isInteger(amount) && amount >= 0),
    'the Performer is in the tent': isInTent(motor.x, motor.z) && motor.y >= terrain.heightAt(motor.x, motor.z) - 1e-3,
    'enemies are in the tent': members.Enemy.every((enemy) => isInTent(Body.x[enemy], Body.z[enemy])),
    'the dead are gone': members.Enemy.every((enemy) => Enemy.health[enemy] > 0),
    'the marked enemy is there': [0, ...members.Brain].includes(state.player.markedEntity),
    'the Headliner is there': [0, ...members.Brain].includes(state.act.headlinerEntity),
    'gems are within the cap': pickupsOf(world, PickupKind.gem).length <= content.config.pickups.maxGems,
  };
  const { entities } = takeSnapshot(world);
  const numbers = unsoundNumbers({ state, stats, entities, events: world.events.records.slice(0, world.events.count) });
  return [...Object.keys(rules).filter((rule) => !rules[rule]), ...numbers];
}

test.each(SHIPPED.performers.list)('random commands and cheats take the $id through every Act unharmed', ({ id }) => {
  const world = startRun(SHIPPED, setupOf({ seed: `soak ${id}`, performer: id }));
  const { state } = world;
  const nextCommand = createMonkey(id, CHEATS);
  for (let steps = 1; state.phase !== 'victory'; steps++) {
    const command = nextCommand();
    state.player.health = Math.max(state.player.health, world.stats.player.maxHealth * 0.9);
    if (state.tick >= (state.act.index + 1) * TICKS_PER_ACT) command.cheats = [{ name: 'next-act' }];
    stepRun(world, command);
    if (steps % 100 > 0 && state.phase !== 'defeat') continue;
    expect(brokenRules(world)).toEqual([]);
    world.events.clear();
  }
  expect(state.tally.kills).toBeGreaterThan(0);
});
