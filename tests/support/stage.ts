// A real simulation on a bare floor, with nobody coming unless a test puts them there.
import { ticksOf } from '../../src/core/time';
import { cellCentreX, cellCentreZ, CellKind, createFlatArena } from '../../src/sim/arena/arena';
import { createCommand } from '../../src/sim/command';
import { createWorld } from '../../src/sim/create-world';
import { Gait } from '../../src/sim/ecs/components';
import { reindex } from '../../src/sim/rules/bodies';
import { setBuild } from '../../src/sim/rules/build';
import { spawnEnemy } from '../../src/sim/rules/spawn';
import { beginAct } from '../../src/sim/run/act-change';
import { createHeldWeapon } from '../../src/sim/state/build';
import { step } from '../../src/sim/step';
import { contentWith } from './content';

const silence = (act) => {
  for (const cue of act.schedule) Object.assign(cue, { perSecond: 0, damageMultiplier: 1 });
  act.damageMultiplier = 1;
  act.elites = [];
  act.guards = [];
  act.opening = undefined;
  act.surgeEverySeconds = act.towerEverySeconds = 0;
};

/**
 * No scheduled spawns, no crits, and a Performer with no bonuses, so that numbers can be checked exactly.
 * Nearness changes no damage and no pay, no blow is capped, and the crowd comes straight on from far and all round.
 */
export function quietContent(...layers) {
  const quiet = {
    'acts/opening-act.json': silence,
    'acts/center-ring.json': silence,
    'acts/grand-finale.json': silence,
    'config/sold-out.json': (soldOut) => (soldOut.opening = undefined),
    'performers/juggler.json': (performer) => Object.assign(performer, { modifiers: [], passive: undefined }),
    'config/combat.json'(combat) {
      combat.baseStats = combat.baseStats.filter(({ stat }) => stat !== 'critChance');
      Object.assign(combat, { maxBlowShare: 1, touchReach: 0 });
    },
    'config/crowd.json'(crowd) {
      Object.assign(crowd, { aheadShare: 0, interceptShare: 0, flankShare: 0 });
      Object.assign(crowd, { spawnDistance: 22, spawnBandWidth: 10, stragglerDistance: 28 });
      crowd.towers.baitRadius = 0;
    },
    'config/tricks.json'({ closeness, victoryLap }) {
      Object.assign(closeness, { farDamageShare: 1, nearnessBonus: 0, flairBonus: 0 });
      Object.assign(victoryLap, { bonusMultiplier: 1, gripShare: 1, touchShare: 1, ticketsPerApplause: 0 });
    },
  };
  return contentWith(quiet, ...layers);
}

export const QUIET = quietContent();

export function setupOf(changes = {}) {
  return {
    seed: 'test',
    performer: 'juggler',
    tier: 1,
    pool: 'full' as const,
    hasUsualBills: true,
    isInvulnerable: false,
    ...changes,
  };
}

export function stage({ content = QUIET, weapons = [] as string[], arena = createFlatArena(60), ...setup } = {}) {
  const world = createWorld(content, setupOf(setup));
  beginAct(world, arena);
  const [player] = world.players;
  setBuild(world, player, { ...player.build, weapons: weapons.map((id) => createHeldWeapon(id)) });
  return world;
}

/** Raises the cells whose centres lie in a rectangle. */
export function raise(arena, [minX, minZ, maxX, maxZ], height, slopeX = 0) {
  arena.heights.forEach((_, cell) => {
    const x = cellCentreX(arena, cell);
    const z = cellCentreZ(arena, cell);
    if (x < minX || x > maxX || z < minZ || z > maxZ) return;
    arena.cellKinds[cell] = slopeX === 0 ? CellKind.platform : CellKind.ramp;
    arena.heights[cell] = height + slopeX * (x - minX);
    arena.slopesX[cell] = slopeX;
  });
  return arena;
}

export const spawnAt = (world, id, x, z) => spawnEnemy(world, world.content.bestiary.indexOf(id), x, z);

/** An enemy that is already out of the floor. */
export function put(world, id, x, z, fields = {}) {
  const enemy = spawnAt(world, id, x, z);
  for (const [field, value] of Object.entries({ gait: Gait.walking, ...fields })) {
    world.components.Enemy[field][enemy] = value;
  }
  reindex(world);
  return enemy;
}

/** A spectator that stands still and outlasts the test. */
export function dummy(world, x, z, id = 'spectator') {
  return put(world, id, x, z, { speed: 0, health: 1e6, maxHealth: 1e6 });
}

export function teleport(world, x, z) {
  Object.assign(world.players[0].motor, { x, y: world.terrain.heightAt(x, z), z });
}

/** Steps with one command, the same for every player, and returns copies of the events, each with its tick. */
export function play(world, ticks, command = {}, afterTick = () => {}) {
  const events = [];
  for (let i = 0; i < ticks; i++) {
    world.events.length = 0;
    step(
      world,
      world.players.map(() => ({ ...createCommand(), ...command })),
    );
    for (const event of world.events) events.push({ tick: world.state.tick, ...event });
    afterTick();
  }
  return events;
}

export const playSeconds = (world, seconds, command = {}, afterTick = () => {}) =>
  play(world, ticksOf(seconds), command, afterTick);

/** Throws, instead of hanging, when it never comes true. */
export function playWhile(world, goesOn, command = {}, afterTick = () => {}) {
  const events = [];
  for (let ticks = 0; goesOn(); ticks++) {
    if (ticks === 3600) throw new Error(`Still true after a minute: ${goesOn}`);
    events.push(...play(world, 1, command, afterTick));
  }
  return events;
}

export const cheat = (world, name, amount?) => play(world, 1, { cheats: [{ name, amount }] });

export const only = (events, type) => events.filter((event) => event.type === type);

export const typesOf = (events) => events.map((event) => event.type);

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
