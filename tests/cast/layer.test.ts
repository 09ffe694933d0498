import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { AttackPhase, Gait } from '../../src/sim/ecs/components';
import { spawnReward } from '../../src/sim/rules/rewards';
import { spawnEnemy } from '../../src/sim/rules/spawn';
import { ClipIndex, STEPS_PER_CLIP } from '../../src/view/cast/models/pose-table';
import { bakeRig } from '../../src/view/cast/models/rig';
import { cheat, dummy, play, put, QUIET, stage, teleport } from '../support/stage';
import { finish } from './finish';
import { drawn, layer, visibleMeshes, watch } from './rig';

function isPlaying(modelId, clip) {
  const first = finish(bakeRig(QUIET, modelId)).table.rowAt(ClipIndex[clip], 0);
  const [row] = drawn(modelId)[0].aPose;
  return row >= first && row < first + STEPS_PER_CLIP;
}

describe('twenty thousand enemies, with every kind of everything present', () => {
  const world = stage({ arena: createFlatArena(115) });
  const { enemies, headliners, bestiary, rewards } = QUIET;
  for (let i = 0; i < 19_990; i++) {
    const { id } = i % 200 < enemies.list.length && i < 4000 ? enemies.list[i % 200] : enemies.get('spectator');
    const [radius, angle] = [0.39 * Math.sqrt(i + 8), i * 2.39996];
    spawnEnemy(world, bestiary.indexOf(id), radius * Math.sin(angle), radius * Math.cos(angle));
  }
  QUIET.elites.list.forEach(({ id }, index) => spawnEnemy(world, bestiary.indexOf(id), 5 * index - 5, 9));
  // A run has one on stage at a time.
  headliners.list.slice(0, 3).forEach(({ id }, index) => spawnEnemy(world, bestiary.indexOf(id), 8 * index - 8, 14));
  for (let i = 0; i < 90; i++) {
    spawnReward(world, rewards.list[i % rewards.list.length].id, { x: (i % 9) - 4, y: 0, z: i * 0.7 }, 0);
  }

  test.each([
    ['low', 40, 600_000],
    ['high', 65, 1_500_000],
  ])('keep within the budget of %s from any distance', (quality, drawCalls, triangles) => {
    const { draw, eyeOffset } = watch(world, { quality });
    for (const distance of [3, 12, 30, 130]) {
      eyeOffset.set(0, distance / 2, -distance);
      draw();
      const passes = visibleMeshes().flatMap((mesh) => (mesh.castShadow && quality === 'high' ? [mesh, mesh] : [mesh]));
      const cost = passes.reduce((sum, { geometry }) => sum + (geometry.instanceCount * geometry.index.count) / 3, 0);
      expect(passes.length).toBeLessThanOrEqual(drawCalls);
      expect(cost).toBeLessThanOrEqual(triangles);
    }
    expect(drawn('impostors').length).toBeGreaterThan(19_800);
    expect(visibleMeshes().filter(({ name }) => name === 'impostors')).toHaveLength(1);
  });
});

test('more carried bodies than meshes allow are all drawn, and within the budget', () => {
  const world = stage({ arena: createFlatArena(115), isInvulnerable: true });
  const { id } = QUIET.enemies.list.find(({ brain }) => brain?.carries);
  for (let i = 0; i < 100; i++) put(world, id, 3 * (i % 10) - 15, 20 + 3 * Math.floor(i / 10), { speed: 0 });
  const { run, eyeOffset } = watch(world, { quality: 'low' });
  eyeOffset.set(0, 20, -60);
  play(world, 1300);
  run(1);
  const { holderSerial } = world.components.Enemy;
  expect(world.members.Enemy.filter((enemy) => holderSerial[enemy] !== 0).length).toBeGreaterThan(1100);
  const bodies = ['impostors', 'spectator', QUIET.enemies.get(id).model].flatMap(drawn);
  expect(bodies).toHaveLength(world.members.Enemy.length);
  expect(bodies.reduce((sum, { triangles }) => sum + triangles, 0)).toBeLessThanOrEqual(600_000);
});

describe('the crowd', () => {
  test('is drawn once a body, lighter with distance, and not at all behind the camera', () => {
    const world = stage({ arena: createFlatArena(115) });
    for (const z of [3, 35, 100, -40]) dummy(world, 0, z);
    watch(world).draw();
    const [near, light] = drawn('spectator');
    expect([near, light, ...drawn('impostors')].map(({ aPlace }) => aPlace[2])).toEqual([3, 35, 100]);
    expect(drawn('spectator')).toHaveLength(2);
    expect(light.triangles).toBeLessThan(near.triangles / 3);
  });

  test('is drawn far from the origin, in meshes that three never culls', () => {
    const world = stage({ arena: createFlatArena(115) });
    teleport(world, 75, 75);
    dummy(world, 76, 78);
    watch(world).draw();
    expect(drawn('spectator')[0].aPlace.slice(0, 3)).toEqual([76, 0, 78]);
    expect(layer.root.children.filter((mesh) => mesh.frustumCulled)).toEqual([]);
  });

  test('is drawn in its first frame though its model was freed, while no other is baked', () => {
    const world = stage({ arena: createFlatArena(115) });
    const { surfHands } = QUIET.config.feel;
    put(world, 'heckler', 0, 100);
    watch(world).draw();
    layer.keepOnly(new Set([surfHands]));
    const names = () => new Set(layer.root.children.map(({ name }) => name).filter((name) => QUIET.models.has(name)));
    expect(names()).toEqual(new Set([surfHands]));
    put(world, 'spectator', 0, 5);
    watch(world).draw();
    expect([drawn('spectator').length, drawn('impostors').length]).toEqual([1, 1]);
    expect(names()).toEqual(new Set([surfHands, 'juggler', 'spectator', 'heckler']));
  });

  test('moves between ticks', () => {
    const world = stage();
    const enemy = put(world, 'spectator', 0, 12);
    const { frame, draw, run } = watch(world);
    run(30);
    frame.alpha = 0.25;
    draw();
    const { z, previousZ } = world.components.Body;
    expect(previousZ[enemy] - z[enemy]).toBeGreaterThan(0.03);
    expect(drawn('spectator')[0].aPlace[2]).toBeCloseTo(0.75 * previousZ[enemy] + 0.25 * z[enemy], 4);
  });

  test('varies in look, colour and size, and each body keeps its own', () => {
    const world = stage();
    for (let i = 0; i < 100; i++) dummy(world, (i % 10) * 1.2 - 5, 3 + Math.floor(i / 10) * 1.2);
    const { run } = watch(world);
    const traits = () => drawn('spectator').map(({ aLook, aPose, aPlace }) => [aLook[0], aPose[3], aPlace[3]]);
    run(1);
    const before = traits();
    const distinct = (column) => new Set(before.map((trait) => trait[column])).size;
    expect(distinct(0)).toBe(QUIET.models.get('spectator').looks);
    expect(Math.min(distinct(1), distinct(2))).toBeGreaterThan(60);
    run(20);
    expect(traits()).toEqual(before);
  });

  test('rises out of the floor', () => {
    const world = stage();
    spawnEnemy(world, QUIET.bestiary.indexOf('spectator'), 0, 10);
    const { run } = watch(world);
    const heights = [1, 20, 60].map((ticks) => run(ticks) && drawn('spectator')[0].aPlace[1]);
    expect(heights[0]).toBeLessThan(-0.9);
    expect(heights[1]).toBeGreaterThan(heights[0]);
    expect(heights[2]).toBe(0);
  });

  test.each([
    [1, true],
    [0, false],
  ])('swells by a quarter when hit, and with flashes at %d flashes: %s', (flashes, isWhite) => {
    const world = stage();
    const enemy = dummy(world, 0, 6);
    const { run } = watch(world, { flashes });
    run(1);
    const [calm] = drawn('spectator');
    world.components.Enemy.lastHitTick[enemy] = world.state.tick;
    run(2);
    expect(drawn('spectator')[0].aPlace[3] / calm.aPlace[3]).toBeCloseTo(1.25);
    expect(drawn('spectator')[0].aWash[3] > 0.3).toBe(isWhite);
    run(15);
    expect(drawn('spectator')[0]).toMatchObject({ aPlace: calm.aPlace, aWash: calm.aWash });
  });

  test.each([
    [Gait.walking, 'walk'],
    [Gait.climbing, 'climb'],
    [Gait.falling, 'fall'],
  ])('in gait %d plays %s', (gait, clip) => {
    const world = stage();
    const enemy = put(world, 'spectator', 0, 12);
    const { run, draw } = watch(world);
    run(70);
    world.components.Enemy.gait[enemy] = gait;
    draw();
    expect(isPlaying('spectator', clip)).toBe(true);
  });
});

test.each([
  ['heckler', 'windupLob'],
  ['superfan', 'windup'],
  ['bouncer', 'windup'],
  ['usher', 'windupCone'],
  ['baron-box-office', 'windupLob'],
])('%s plays %s while its mark fills', (id, clip) => {
  const world = stage({ isInvulnerable: true });
  const enemy = put(world, id, 0, 6);
  const { run } = watch(world);
  for (let i = 0; i < 300 && world.components.Brain.attackPhase[enemy] !== AttackPhase.windup; i++) run(1);
  run(10);
  expect(isPlaying(id, clip)).toBe(true);
});

test('the giant loses its riders as it is hurt', () => {
  const world = stage();
  const giant = dummy(world, 0, 12, 'the-full-house');
  const { draw, eyeOffset } = watch(world);
  eyeOffset.set(0, 2, -20);
  const ridersAt = (share) => {
    world.components.Enemy.health[giant] = 1e6 * share;
    draw();
    return drawn('spectator').length;
  };
  const whole = ridersAt(1);
  expect(whole).toBeGreaterThan(100);
  expect(ridersAt(0.001) / whole).toBeCloseTo(QUIET.models.get('the-full-house').riders.lastShare, 1);
});

test('a Headliner plays out its death, and then is gone', () => {
  const world = stage({ isInvulnerable: true });
  const { run } = watch(world);
  cheat(world, 'headliner');
  const { Body } = world.components;
  teleport(world, Body.x[world.state.act.headlinerEntity], Body.z[world.state.act.headlinerEntity] - 15);
  run(60);
  run(5, { cheats: [{ name: 'defeat-headliner' }] });
  expect(isPlaying('baron-box-office', 'death')).toBe(true);
  run(130);
  expect(drawn('baron-box-office')).toEqual([]);
});

test('a deposit works while held, then empties and loses its beacon', () => {
  const world = stage();
  spawnReward(world, 'ticket-roll', { x: 0, y: 0, z: 1.8 }, 0);
  const { run } = watch(world);
  run(70, { interactHeld: true });
  expect(isPlaying('ticket-roll', 'work')).toBe(true);
  expect(drawn('beacons')).toHaveLength(1);
  run(200, { interactHeld: true });
  expect(isPlaying('ticket-roll', 'spent')).toBe(true);
  expect(drawn('beacons')).toEqual([]);
});

describe('the Performer', () => {
  test('is absent from the title, and in play is drawn again over everything', () => {
    const { frame, draw } = watch(stage());
    draw();
    const last = visibleMeshes().toSorted((a, b) => b.renderOrder - a.renderOrder)[0];
    expect(last).toMatchObject({ name: 'juggler', material: { transparent: true, depthWrite: true } });
    frame.mode = 'title';
    draw();
    expect(drawn('juggler')).toEqual([]);
  });

  test('has a ring on the landing spot while in the air', () => {
    const world = stage();
    const { run } = watch(world);
    run(1);
    expect(drawn('floor spots')[0].aStyle[1]).toBe(0);
    run(15, { jumpPressed: true, jumpHeld: true });
    const [{ aSpot, aStyle }] = drawn('floor spots');
    expect(drawn('juggler')[0].aPlace[1]).toBeGreaterThan(1.5);
    expect(aSpot[1]).toBe(0);
    expect(aStyle[1]).toBeGreaterThan(0.5);
  });

  test('holds still while the game is paused, but turns on the select screen', () => {
    const { frame, draw, run } = watch(stage());
    const looks = () => {
      for (let i = 0; i < 20; i++) draw();
      const { material } = visibleMeshes().find(({ name }) => name === 'juggler');
      return { facing: drawn('juggler')[0].aTurn, pose: [...material.uniforms.uPoses.value.image.data] };
    };
    run(10, { moveX: 127 });
    expect(looks()).toEqual(looks());
    frame.mode = 'select';
    expect(looks().facing).not.toEqual(looks().facing);
  });
});
