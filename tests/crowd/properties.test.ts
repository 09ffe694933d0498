import { expect, test } from 'vitest';
import { createRandom, nextBetween, nextChance, pickOne } from '../../src/core/random';
import { cellAt } from '../../src/sim/arena/arena';
import { FlowField } from '../../src/sim/arena/flow-field';
import { createCommand, setMove } from '../../src/sim/command';
import { ACTS, apart, graphFor, platformSpots } from '../support/arenas';
import { SHIPPED } from '../support/content';
import { set } from '../support/rulebook';
import { play, put, QUIET, quietContent, stage, teleport } from '../support/stage';
import { watchCrowd } from './watch';

const CROWD = 500;
const PLANS = ['stand', 'platform', 'platform', 'stand', 'platform', 'barrier', 'barrier', 'stand'];
const SECONDS = 3 * PLANS.length;
const UNKILLABLE = { health: 1e9, maxHealth: 1e9 };
/** It cuts corners, surges and builds towers. */
const RESTLESS = quietContent({
  'config/crowd.json': set(SHIPPED.config.crowd),
  ...Object.fromEntries(ACTS.map(({ id }) => [`acts/${id}.json`, set({ surgeEverySeconds: 3, towerEverySeconds: 4 })])),
});

function surround(world, random, headliner) {
  const { motor } = world.players[0];
  const { terrain } = world;
  const walkers = QUIET.enemies.list.filter(({ brain }) => !brain?.hoverHeight);
  const cast = [headliner, ...walkers.flatMap(({ id }) => [id, id, id])];
  const climbers = QUIET.enemies.list.filter(({ climbs, brain }) => climbs && !brain);
  while (cast.length < CROWD) cast.push(pickOne(random, climbers).id);
  while (cast.length > 0) {
    const x = motor.x + nextBetween(random, -22, 22);
    const z = motor.z + nextBetween(random, -22, 22);
    if (terrain.isOpen[cellAt(terrain.arena, x, z)] === 1) put(world, cast.pop(), x, z, UNKILLABLE);
  }
}

/** Follows PLANS, three seconds each, jumping as it goes. */
function wanderer(world, places, random) {
  const field = new FlowField(world.walkGraph);
  const { motor } = world.players[0];
  const direction = { x: 0, z: 0 };
  let plan = 'stand';
  return (tick) => {
    if (tick % 180 === 0) {
      plan = PLANS[tick / 180];
      field.aimAt(pickOne(random, places.toSorted((a, b) => apart(a, motor) - apart(b, motor)).slice(1, 4)));
    }
    const command = createCommand();
    if (plan === 'barrier') setMove(command, motor.x, motor.z);
    if (plan === 'platform' && field.steer(motor, direction)) setMove(command, direction.x, direction.z);
    return { ...command, jumpPressed: plan !== 'stand' && nextChance(random, 0.02), jumpHeld: true };
  };
}

test.each(ACTS.map((act) => ({ ...act, seed: String(act.index + 1) })))(
  'in $id, seed $seed, a crowd under cannon fire keeps to the rules of solid ground',
  ({ index, act, seed }) => {
    const random = createRandom(seed, 'crowd', index);
    const graph = graphFor(seed, index);
    const places = platformSpots(graph);
    const world = stage({
      content: RESTLESS,
      arena: graph.arena,
      weapons: ['cannon', 'knife-fan'],
      isInvulnerable: true,
      seed,
    });
    const start = pickOne(random, places.slice(0, 6));
    teleport(world, start.x, start.z);
    // Blasts flatten even the unkillable, and their gems must not stop play for a card.
    world.players[0].progress.level = 999;
    surround(world, random, act.headliner);
    const commandAt = wanderer(world, places, random);
    const { look, faults, seen } = watchCrowd(world);
    const happened = new Set();
    for (let tick = 0; tick < SECONDS * 60; tick++) {
      for (const { type } of play(world, 1, commandAt(tick), look)) happened.add(type);
    }

    expect(faults.slice(0, 3)).toEqual([]);
    expect([...happened]).toEqual(expect.arrayContaining(['surge', 'tower-rising']));
    expect(world.state.tick).toBe(SECONDS * 60);
    for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(100);
  },
);
