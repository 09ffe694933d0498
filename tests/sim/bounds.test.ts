// No valid content can make a number infinite, a tick endless or a run unsavable. WILD_RUNS=500 tries more seeds.
import { describe, expect, test } from 'vitest';
import { PLAYER_STAT_IDS, PLAYER_STATS } from '../../src/content/stats';
import { createRandom, pickOne } from '../../src/core/random';
import { ticksOf } from '../../src/core/time';
import { checkMoment } from '../../src/save/run/snapshot-checks';
import { playersSchema, stateSchema } from '../../src/save/run/snapshot-schema';
import { createFlatArena } from '../../src/sim/arena/arena';
import { createCommand } from '../../src/sim/command';
import { Gait, NO_ENTITY } from '../../src/sim/ecs/components';
import { MAX_SCHEDULED_ENEMIES, POOL_CAPS } from '../../src/sim/ecs/entities';
import { startRun } from '../../src/sim/headless';
import { reindex } from '../../src/sim/rules/bodies';
import { grantBoon, setBuild } from '../../src/sim/rules/build';
import { rewardOf, spawnReward, spawnRewardNear } from '../../src/sim/rules/rewards';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { createHeldWeapon } from '../../src/sim/state/build';
import { step } from '../../src/sim/step';
import { throng } from '../crowd/support';
import { contentWithArms, DELIVERIES, order } from '../support/arms';
import { SHIPPED } from '../support/content';
import { createMonkey } from '../support/monkey';
import { hitsOf, kill, placeOf, retuned, ring, rulebookWith, set } from '../support/rulebook';
import {
  cheat,
  dummy,
  only,
  play,
  put,
  quietContent,
  raise,
  setupOf,
  spawnAt,
  stage,
  sum,
  teleport,
} from '../support/stage';
import { throughJson } from '../support/through-json';
import { wildContent, wildIds } from '../support/wild-content';

const passive = (...triggers) => ({ 'performers/juggler.json': set({ passive: { name: 'x', blurb: 'x', triggers } }) });
const boon = (id, fields) => ({
  [`boons/${id}.json`]: JSON.stringify({ id, name: id, blurb: id, icon: 'sprint', maxStacks: 5, ...fields }),
});
const grants = (id) => ({ on: 'time', do: [{ type: 'boon', boon: id }] });

/** A run that fills the pools is cut short, to keep the test quick. */
const BODY_STEPS = 60_000;

function meetLauncher(world, { launcher, x, z }) {
  const { barHeight } = world.content.launchers.get(launcher).launch;
  const y = barHeight ? barHeight - world.content.config.movement.height : 0;
  Object.assign(world.players[0].motor, { x, y, z, isGrounded: !barHeight && !world.players[0].motor.isSurfing });
}

test.each(Array.from({ length: Number(process.env.WILD_RUNS ?? 12) }, (_, i) => String(i)))(
  'wild content %s plays, stays finite and saves',
  (seed) => {
    const launcherSpots = wildIds('launchers').map((launcher, i) => ({
      launcher,
      x: 6 * i - 6,
      y: 0,
      z: -4,
      heading: 0,
    }));
    const arena = { ...raise(createFlatArena(40), [12, -10, 30, 10], 3), launcherSpots };
    const terms = { seed, bills: [{ houseRule: 'wild' }], isInvulnerable: true };
    const world = stage({ content: wildContent(seed), arena, weapons: wildIds('weapons'), ...terms });
    const random = createRandom(seed);
    const items = Array.from({ length: 40 }, () => pickOne(random, wildIds('items')));
    setBuild(world, world.players[0], { ...world.players[0].build, items });
    for (const id of wildIds('boons')) grantBoon(world, world.players[0], id);
    spawnReward(world, 'hanging-chest', { x: 0, y: 0, z: 5 }, 0);
    // Plain bodies to surf and to build with, and every other time a victory lap.
    throng(world, [-4, 2, 4, 9], { health: 1e4 });
    cheat(world, 'crowd', 60);
    if (Number(seed) % 2 === 1) cheat(world, 'defeat-headliner');
    const nextCommand = createMonkey(seed);
    for (let steps = 0, bodySteps = 0; steps < 240 && (world.state.tick <= 30 || bodySteps < BODY_STEPS); steps++) {
      bodySteps += world.members.Body.length;
      world.events.length = 0;
      if (steps === 25) meetLauncher(world, pickOne(random, launcherSpots));
      const slide = steps < 25 ? { moveX: 0, moveZ: 127, slideHeld: true } : {};
      step(world, [{ ...nextCommand(), ...slide, choice: 0, verb: 'pick' }]);
    }
    const { x, y, z } = world.players[0].motor;
    expect(Math.hypot(x, z)).toBeLessThan(arena.radius);
    expect(y).toBeGreaterThanOrEqual(world.terrain.heightAt(x, z));
    expect(world.state.tick).toBeGreaterThan(30);
    expect(PLAYER_STAT_IDS.filter((stat) => !Number.isFinite(world.players[0].stats[stat]))).toEqual([]);
    const snapshot = throughJson(takeSnapshot(world));
    stateSchema.parse(snapshot.state);
    playersSchema.parse(snapshot.players);
    checkMoment(snapshot);
    // JSON turns whatever is not finite into null, which changes the hash.
    expect(hashWorld(restoreWorld(world.content, snapshot))).toBe(hashWorld(world));
  },
);

describe('stats', () => {
  const speed = [{ stat: 'speed', amount: 2 }];

  test.each([
    ['itself', boon('streak', { modifiers: speed, triggers: [grants('streak')] })],
    [
      'another that grants it',
      {
        ...boon('streak', { modifiers: speed, triggers: [grants('echo')] }),
        ...boon('echo', { triggers: [grants('streak')] }),
      },
    ],
  ])('five stacks of 2 speed give 10, from a boon that grants %s', (_, files) => {
    const world = ring({ content: rulebookWith(files) });
    grantBoon(world, world.players[0], 'streak');
    play(world, 60);
    expect(world.players[0].stats.speed).toBe(10);
  });

  test('stop at their limit', () => {
    const world = ring({ content: rulebookWith(boon('rocket', { modifiers: [{ stat: 'speed', amount: 1000 }] })) });
    grantBoon(world, world.players[0], 'rocket', 1e9);
    expect(world.players[0].stats.speed).toBe(PLAYER_STATS.speed.limit);
  });
});

test('a level that pays for the next one cannot keep play stopped', () => {
  const content = rulebookWith({
    ...passive({ on: 'level', do: [{ type: 'xp', amount: 100 }] }),
    'config/progression.json': set({ xpStep: 0, xpCurve: 0, firstLevelXp: 100 }),
  });
  const world = ring({ content });
  world.players[0].progress.xp = 100;
  const levels = only(play(world, ticksOf(30), { choice: 0 }), 'level-up').map(({ tick }) => tick);
  expect(levels.slice(0, 14)).toEqual([...Array(12).fill(1), ticksOf(5), ticksOf(10)]);
});

describe('a full pool', () => {
  test('of enemies that shed their own kind keeps room for the Headliner', () => {
    const content = rulebookWith({ 'enemies/spectator.json': set({ sheds: { enemy: 'spectator', count: 2000 } }) });
    const world = ring({ content, weapons: ['cannon'], isInvulnerable: true });
    for (let i = 0; i < 8; i++) put(world, 'spectator', 6, i / 4, { health: 1 });
    for (let left = 120; left > 0 && world.members.Enemy.length < 9000; left--) play(world, 1);
    expect(world.members.Enemy.length).toBeGreaterThan(9000);
    expect(world.members.Enemy.length).toBeLessThanOrEqual(MAX_SCHEDULED_ENEMIES);
    cheat(world, 'headliner');
    expect(world.state.act.headlinerEntity).not.toBe(NO_ENTITY);
  });

  test('of brains makes the Headliner wait, and does not cancel it', () => {
    const world = ring({ isInvulnerable: true });
    const { id } = world.content.headliners.list[0];
    const others = Array.from({ length: POOL_CAPS.Brain }, (_, i) => spawnAt(world, id, 30, i / 10));
    cheat(world, 'headliner');
    expect(world.state.act.headlinerEntity).toBe(NO_ENTITY);
    kill(world, others[0]);
    expect(only(play(world, 2), 'headliner-arrived')).toHaveLength(1);
  });

  const rewardIds = (world) => world.members.Interactable.map((entity) => rewardOf(world, entity).id);

  test("of the crowd's drops keeps room for the Headliner's chest and the door", () => {
    const content = quietContent({ 'enemies/spectator.json': ({ drops }) => (drops.reward = 'snack-box') });
    const world = stage({ content, isInvulnerable: true });
    for (let i = 0; i < POOL_CAPS.Interactable; i++, world.state.tick++)
      kill(world, spawnAt(world, 'spectator', 20, 20));
    for (const name of ['defeat-headliner', 'encore']) cheat(world, name);
    expect(rewardIds(world).length).toBeGreaterThan(300);
    expect(rewardIds(world).slice(-2)).toEqual(['premium-chest', content.config.run.door]);
  });

  test('of spent rewards gives up their places', () => {
    const world = ring();
    while (spawnReward(world, 'open-chest', { x: 40, y: 0, z: 0 }, 0) !== NO_ENTITY);
    const [spent] = world.members.Interactable;
    world.components.Interactable.spentTick[spent] = 0;
    expect(spawnRewardNear(world, world.players[0], 'premium-chest', null)).toBe(spent);
    expect([rewardOf(world, spent).id, world.components.Interactable.spentTick[spent]]).toEqual(['premium-chest', -1]);
  });

  test('of shots loses no damage', () => {
    const delivery = { ...DELIVERIES.shot, speed: 1, lifeSeconds: 10, spreadDegrees: 0 };
    const content = contentWithArms({ hose: { delivery, count: 16, intervalSeconds: 0.08, range: 50 } });
    const world = ring({ content, weapons: ['hose', 'hose', 'hose', 'hose'] });
    dummy(world, 0, 40);
    const volleys = only(play(world, 400), 'weapon-fired').length;
    const { members, components } = world;
    expect(volleys * 16).toBeGreaterThan(POOL_CAPS.Projectile);
    expect(sum(members.Projectile.map((shot) => components.Projectile.damage[shot]))).toBe(volleys * 16 * 100);
  });

  test('of strikes loses no damage', () => {
    const world = ring({ content: contentWithArms({}, { bang: { rule: 'around', delivery: DELIVERIES.burst } }) });
    dummy(world, 0, 1.5);
    for (let i = 0; i < 500; i++) order(world, 'bang');
    expect(world.state.strikeOrders).toHaveLength(world.content.config.arms.maxStrikesPerTick);
    expect(sum(hitsOf(play(world, 1)).map(([, damage]) => damage))).toBe(500 * 100);
  });

  test('is out of reach for four Showstoppers that fill the air, with every card rare', () => {
    const turned = ['grand-cascade', 'catherine-wheel', 'wedding-cake', 'wheel-of-death'].map((id) => {
      const { weapon } = SHIPPED.showstoppers.get(id);
      const fillsTheAir = ({ stat }) => ['count', 'attackSpeed', 'duration', 'bounce'].includes(stat);
      const own = SHIPPED.upgrades.list.filter((each) => each.weapon === weapon && each.modifiers.some(fillsTheAir));
      const upgrades = Array.from({ length: 7 }, (_, i) => ({ id: own[i % own.length].id, rarity: 'rare' }));
      return { ...createHeldWeapon(weapon), upgrades, showstopper: id };
    });
    const talents = ['double-act', 'patter', 'both-hands', 'dramatic-pause', 'follow-through', 'trick-shot'].flatMap(
      (id) => Array.from({ length: SHIPPED.talents.get(id).maxLevel }, () => ({ id, rarity: 'rare' })),
    );
    const world = stage({ content: retuned(SHIPPED, { progression: { firstLevelXp: 1e9 } }), isInvulnerable: true });
    setBuild(world, world.players[0], { ...world.players[0].build, weapons: turned, talents });
    // A crowd that lasts keeps every weapon firing.
    cheat(world, 'crowd', 600);
    for (const enemy of world.members.Enemy) world.components.Enemy.health[enemy] = 1e9;
    let most = 0;
    for (let turn = 0; turn < 8; turn++) {
      const command = { moveX: turn % 2 === 0 ? 127 : -127 };
      play(world, 60, command, () => (most = Math.max(most, world.members.Projectile.length)));
    }
    expect(most).toBeGreaterThan(1000);
    expect(most).toBeLessThan(POOL_CAPS.Projectile * 0.9);
  });
});

test('weapons that would read the crowd billions of times in a tick stop at a million', () => {
  const [bodies, budget] = [3000, 1_000_000];
  const splash = { type: 'splash', radius: 15, damageShare: 0.01, throwSpeed: 0 };
  const content = contentWithArms({ flood: { delivery: DELIVERIES.beam, count: 16, effects: Array(9).fill(splash) } });
  const world = ring({ content, weapons: Array(4).fill('flood'), isInvulnerable: true });
  const { Enemy } = world.components;
  for (let i = 0; i < bodies; i++) {
    const enemy = spawnAt(world, 'spectator', (i % 55) / 8, i / 440);
    Enemy.gait[enemy] = Gait.walking;
    Enemy.health[enemy] = Enemy.maxHealth[enemy] = 1e6;
  }
  reindex(world);
  // Every splash reaches the whole crowd and deals 1 to each, so the damage counts the bodies that were read.
  for (let tick = 0; tick < 2; tick++) {
    for (const held of world.players[0].build.weapons) held.cooldownSeconds = 0;
    const healthLeft = () => sum(world.members.Enemy.map((enemy) => Enemy.health[enemy]));
    const before = healthLeft();
    play(world, 1);
    expect(before - healthLeft()).toBeGreaterThan(budget * 0.9);
    expect(before - healthLeft()).toBeLessThanOrEqual(budget + bodies);
  }
});

test('strikes keep re-hit timers of their own, wherever they stand in the catalog', () => {
  const runner = { rule: 'camera', delivery: { ...DELIVERIES.stampede, runUp: 0 } };
  const world = ring({ content: contentWithArms({}, { ra: runner, rb: runner, rc: runner }) });
  dummy(world, 0, 5);
  for (const strike of ['ra', 'rb', 'rc']) order(world, strike);
  play(world, 30);
  expect(world.players[0].tally.damageByWeapon).toEqual({ ra: 100, rb: 100, rc: 100 });
});

test('a weapon may be called "constructor"', () => {
  const world = ring({
    content: contentWithArms({ constructor: { delivery: DELIVERIES.beam } }),
    weapons: ['constructor'],
  });
  dummy(world, 0, 5);
  play(world, 1);
  expect(Object.entries(world.players[0].tally.damageByWeapon)).toEqual([['constructor', 100]]);
});

describe("the door's range never overlaps a reward's", () => {
  function expectApart(world) {
    const [doorEntity = NO_ENTITY] = world.state.act.doors;
    const { Body } = world.components;
    const door = placeOf(world, doorEntity);
    const gaps = world.members.Interactable.filter((entity) => entity !== doorEntity).map(
      (entity) =>
        Math.hypot(Body.x[entity] - door.x, Body.z[entity] - door.z) - Body.radius[entity] - Body.radius[doorEntity],
    );
    expect(Math.min(...gaps)).toBeGreaterThan(2 * world.content.config.pickups.interactRange);
  }

  test.each(['door 1', 'door 2', 'door 3'])('on seed "%s"', (seed) => {
    const world = startRun(SHIPPED, setupOf({ seed, isInvulnerable: true }));
    for (const name of ['encore', 'defeat-headliner']) step(world, [{ ...createCommand(), cheats: [{ name }] }]);
    expectApart(world);
    const chest = world.members.Interactable.at(-2);
    spawnRewardNear(world, world.players[0], 'open-chest', placeOf(world, world.state.act.doors[0]));
    expectApart(world);
    teleport(world, world.components.Body.x[chest], world.components.Body.z[chest]);
    expect(only(play(world, 300, { interactHeld: true, choice: 0 }), 'hold-completed')).toMatchObject([
      { entity: chest },
    ]);
  });
});
