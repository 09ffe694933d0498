// Quick by default. SOAK_RUNS=200 adds that many longer runs with random builds.
import { expect, test } from 'vitest';
import { createRandom, nextWhole, pickOne } from '../../src/core/random';
import { listCheats } from '../../src/sim/cheats';
import { createCommand } from '../../src/sim/command';
import { createWorld } from '../../src/sim/create-world';
import { PickupKind } from '../../src/sim/ecs/components';
import { snapshotEntities } from '../../src/sim/ecs/entity-snapshot';
import { beginAct } from '../../src/sim/run/act-change';
import { step } from '../../src/sim/step';
import { ACTS, graphFor } from '../support/arenas';
import { SHIPPED } from '../support/content';
import { createMonkey } from '../support/monkey';
import { pickupsOf } from '../support/rulebook';
import { setupOf } from '../support/stage';
import { IS_LONG, sample } from '../support/long';

const TICKS_PER_ACT = 500;
const LONG_TICKS_PER_ACT = 3600;
/** Far more choices than the longest queue of levels takes. */
const STALLED_STEPS = 2000;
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
  const { state, players, members, terrain, content } = world;
  const { Body, Enemy } = world.components;
  const [{ motor, health, stats, progress, markedEntity }] = players;
  const { xp, tickets } = progress;
  const isInTent = (x, z) => Math.hypot(x, z) <= terrain.arena.radius;
  const rules = {
    'health is within its bounds': health >= 0 && health <= stats.maxHealth,
    'XP and Tickets are whole': [xp, tickets].every((amount) => Number.isInteger(amount) && amount >= 0),
    'the Performer is in the tent': isInTent(motor.x, motor.z) && motor.y >= terrain.heightAt(motor.x, motor.z) - 1e-3,
    'enemies are in the tent': members.Enemy.every((enemy) => isInTent(Body.x[enemy], Body.z[enemy])),
    'the dead are gone': members.Enemy.every((enemy) => Enemy.health[enemy] > 0),
    'the marked enemy is there': [0, ...members.Brain].includes(markedEntity),
    'the Headliner is there': [0, ...members.Brain].includes(state.act.headlinerEntity),
    'gems are within the cap': pickupsOf(world, PickupKind.gem).length <= content.config.pickups.maxGems,
  };
  const entities = snapshotEntities(world.entities, content);
  const numbers = unsoundNumbers({ state, players, entities, events: world.events });
  return [...Object.keys(rules).filter((rule) => !rules[rule]), ...numbers];
}

const graphsOf = (seed) => ACTS.map(({ index }) => graphFor(seed, index));
/** The quick runs share their arenas, which take as long to make as to play. */
const SHARED_GRAPHS = graphsOf('soak');

function soak(seed, performer, gifts, ticksPerAct, graphs = SHARED_GRAPHS) {
  const world = createWorld(SHIPPED, setupOf({ seed: `soak ${seed}`, performer }));
  const { state } = world;
  const obey = (command) => {
    if (state.phase === 'intermission') beginAct(world, graphs[state.act.index].arena, graphs[state.act.index]);
    step(world, [command]);
  };
  obey({ ...createCommand(), cheats: [...gifts, { name: 'crowd', amount: AMOUNTS.crowd }] });
  const nextCommand = createMonkey(seed, CHEATS);
  for (let steps = 1, stillSteps = 0; state.phase !== 'victory'; steps++) {
    const command = nextCommand();
    const { tick } = state;
    // Sometimes whole and sometimes wounded, for the rules that wait on either.
    world.players[0].health = world.players[0].stats.maxHealth * (tick % 200 < 100 ? 1 : 0.7);
    if (tick >= (state.act.index + 1) * ticksPerAct) command.cheats = [{ name: 'next-act' }];
    obey(command);
    // Being knocked out is no fault, and the soak goes on.
    if (state.phase === 'defeat') {
      state.phase = 'playing';
      world.players[0].isDown = false;
    }
    stillSteps = state.tick > tick ? 0 : stillSteps + 1;
    if (stillSteps > STALLED_STEPS) throw new Error(`Stalled in "${state.phase}" at tick ${tick}.`);
    if (steps % 100 > 0) continue;
    expect(brokenRules(world)).toEqual([]);
    world.events.length = 0;
  }
  expect(world.players[0].tally.kills).toBeGreaterThan(0);
  return world;
}

const gifts = (ids, amount) => ids.map((name) => ({ name, amount }));
const idsOf = ({ list }) => list.map(({ id }) => id);

test.each(sample(SHIPPED.builds.list, 4))('@long random commands and cheats take $id through every Act', (plan) => {
  soak(plan.id, plan.performer, gifts([...plan.weapons, ...plan.talents, ...plan.items], 3), TICKS_PER_ACT);
});

test.runIf(IS_LONG)('@long and a build of every Talent and a hundred of every item', () => {
  const everything = gifts([...idsOf(SHIPPED.talents), ...idsOf(SHIPPED.items)], 100);
  const world = soak('everything', 'clown', everything, TICKS_PER_ACT);
  expect(Object.values(world.players[0].procs).filter(({ timesFired }) => timesFired > 0).length).toBeGreaterThan(25);
});

for (let run = 0; run < Number(process.env.SOAK_RUNS ?? 0); run++) {
  test(`and random build ${run}`, () => {
    const random = createRandom(String(run), 'build');
    const draw = (catalog, count) =>
      Array.from({ length: count }, () => ({
        name: pickOne(random, idsOf(catalog)),
        amount: nextWhole(random, 1, 10),
      }));
    const build = [...draw(SHIPPED.weapons, 3), ...draw(SHIPPED.talents, 6), ...draw(SHIPPED.items, 25)];
    soak(String(run), pickOne(random, idsOf(SHIPPED.performers)), build, LONG_TICKS_PER_ACT, graphsOf(`soak ${run}`));
  });
}
