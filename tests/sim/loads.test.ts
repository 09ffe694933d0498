// Enemies that are built from the crowd, and blows that use it.
import { describe, expect, test } from 'vitest';
import { loadContent } from '../../src/content/load';
import { createFlatArena } from '../../src/sim/arena/arena';
import { findSeat, Seat } from '../../src/sim/brains/loads/seats';
import { hurtEnemy } from '../../src/sim/combat/damage';
import { hitOfStats } from '../../src/sim/combat/hit';
import { toss } from '../../src/sim/combat/throws';
import { Gait } from '../../src/sim/ecs/components';
import { MAX_STEP } from '../../src/sim/kernel/layout';
import { burn, isBurning } from '../../src/sim/rules/ailments';
import { hashWorld, restoreWorld, takeSnapshot } from '../../src/sim/snapshot';
import { apart } from '../support/arenas';
import { filesWith, SHIPPED } from '../support/content';
import { attack, brainWith, distanceTo, kill, placeOf, rulebookWith } from '../support/rulebook';
import { dummy, only, play, playSeconds, playWhile, put, raise, stage, teleport } from '../support/stage';
import { throughJson } from '../support/through-json';

const CARRIES = {
  enemy: 'sugar-tyke',
  crowdShare: 0.5,
  leastBodies: 10,
  mostBodies: 40,
  lastShare: 0,
  shapes: {
    drum: {
      outline: [
        [3, 0],
        [3, 2],
      ],
    },
    mast: {
      outline: [
        [1, 6],
        [1, 9],
      ],
    },
  },
};
const THROWS = { enemy: 'sugar-tyke', count: 3, from: [0, 2], flightSeconds: 0.5, arcHeight: 3 };
const NEVER_IN_RANGE = attack({ range: 0.5 });
const FAR = { range: 25, recoverySeconds: 8 };
const BRAINS = {
  carrier: { ...brainWith(NEVER_IN_RANGE), carries: CARRIES },
  rearer: { ...brainWith(attack({ ...FAR, windupSeconds: 3, windupShape: 'mast', fitsLoad: true })), carries: CARRIES },
  thrower: brainWith(attack({ ...FAR, origin: 'target', hitbox: { shape: 'circle', radius: 2 }, throws: THROWS })),
  driver: brainWith(
    attack({ ...FAR, hitbox: { shape: 'lane', length: 12, width: 3 }, drivesCrowd: { way: 'along', speed: 20 } }),
  ),
  wire: brainWith(
    attack({ ...FAR, hitbox: { shape: 'circle', radius: 1.5 }, volley: { count: 6, gapSeconds: 0.1, hopReach: 4 } }),
  ),
  hook: brainWith(attack({ ...FAR, origin: 'target', flings: { speed: -15, height: 2 } })),
  ramp: { ...brainWith(NEVER_IN_RANGE), springHeight: 6 },
  stomper: brainWith(attack({ ...FAR, origin: 'target', windupSeconds: 3 })),
};
const content = rulebookWith(
  Object.fromEntries(
    Object.entries(BRAINS).map(([id, brain]) => [
      `enemies/${id}.json`,
      JSON.stringify({ ...SHIPPED.enemies.get('superfan'), id, touchDamage: 0, brain }),
    ]),
  ),
);

/** One of those, standing 12 u ahead of the Performer, with a still crowd beyond it. */
function face(id, crowd = 0, arena = createFlatArena(40)) {
  const world = stage({ content, arena });
  const bodies = Array.from({ length: crowd }, (_, i) => dummy(world, (i % 10) - 4.5, 15 + Math.floor(i / 10)));
  return { world, bodies, enemy: dummy(world, 0, 12, id), ...world.components };
}

function built(crowd, id = 'carrier', arena?) {
  const scene = face(id, crowd, arena);
  playSeconds(scene.world, 2.5);
  return { ...scene, load: scene.world.state.act.loads[0] };
}

const hitOf = ({ players: [owner] }, damage) => ({
  ...hitOfStats(owner, { arm: 0, billed: 0, critChance: 0, knockbackMultiplier: 1 }),
  damage,
});

describe('a load', () => {
  test.each([
    [0, 10],
    [50, 25],
    [100, 40],
  ])('in a crowd of %d takes %d, and calls up only those that it lacks', (crowd, taken) => {
    const { world, load, bodies, Enemy } = built(crowd);
    expect(load.bodies.map((body) => Enemy.gait[body])).toEqual(Array(taken).fill(Gait.carried));
    expect(load.bodies.filter((body) => bodies.includes(body))).toHaveLength(Math.min(crowd, taken));
    expect(world.members.Enemy).toHaveLength(1 + Math.max(crowd, taken));
  });

  test('holds its shape at a size that follows from its bodies, and changes it for an attack', () => {
    const { world, load, enemy } = built(50);
    for (const body of load.bodies)
      expect(distanceTo(world, body, placeOf(world, enemy))).toBeCloseTo(3 * Math.sqrt(25 / 40), 1);
    const reared = built(0, 'rearer');
    expect(Math.min(...reared.load.bodies.map((body) => reared.Body.y[body]))).toBeGreaterThan(6 * 0.6);
    expect(reared.Mark.reach[reared.world.members.Mark[0]]).toBeCloseTo(6 * 0.6);
  });

  test('never moves a body farther in a tick than the grids allow for, nor into a wall or past the barrier', () => {
    const { world, Body } = face('carrier', 100, raise(createFlatArena(26), [2, 8, 6, 14], 3));
    playSeconds(world, 2.5, {}, () => {
      for (const body of world.state.act.loads[0].bodies) {
        const { x, y, z } = placeOf(world, body);
        expect(Math.hypot(x - Body.previousX[body], z - Body.previousZ[body])).toBeLessThan(MAX_STEP + 1e-4);
        expect(y).toBeGreaterThanOrEqual(world.terrain.heightAt(x, z));
      }
    });
    expect(world.state.act.loads[0].bodies.some((body) => Body.y[body] === 3)).toBe(true);
  });

  test('passes a hit on to its carrier, and loses the body that was hit', () => {
    const { world, load, enemy, Enemy } = built(100);
    const [body] = load.bodies;
    hurtEnemy(world, hitOf(world, 250_000), body);
    expect([Enemy.health[enemy], Enemy.health[body], Enemy.gait[body]]).toEqual([750_000, 1e6, Gait.falling]);
    playSeconds(world, 0.5);
    expect(load.bodies).toHaveLength(30);
    expect(load.bodies).not.toContain(body);
  });

  test('counts the nth hit of a tick as one nth, is frailer when small, and burns as one', () => {
    for (const [crowd, size] of [
      [100, 1],
      [0, 0.6],
    ]) {
      const { world, load, enemy, Enemy } = built(crowd);
      for (const body of load.bodies.slice(0, 3)) hurtEnemy(world, hitOf(world, 60), body);
      expect(1e6 - Enemy.health[enemy]).toBeCloseTo((60 + 30 + 20) / size);
      burn(world, load.bodies[0], 5, 60, { owner: world.players[0], billed: 0 });
      expect([isBurning(world, enemy), isBurning(world, load.bodies[0])]).toEqual([true, false]);
    }
  });

  test('is not tossed, does not touch, and replaces a body that dies by other means', () => {
    const { world, load, Enemy } = built(0);
    const [tossed, killed] = load.bodies;
    toss(world, { speed: 15 }, hitOf(world, 0), tossed, { directionX: 1, directionZ: 0 });
    expect(Enemy.gait[tossed]).toBe(Gait.carried);
    kill(world, killed);
    teleport(world, placeOf(world, tossed).x, placeOf(world, tossed).z);
    expect(only(playSeconds(world, 0.5), 'player-hurt')).toEqual([]);
    expect(load.bodies.filter((body) => Enemy.health[body] > 0)).toHaveLength(10);
  });

  test('bursts when its carrier dies, and its bodies fight on', () => {
    const { world, load, enemy, Enemy } = built(20);
    const bodies = [...load.bodies];
    kill(world, enemy);
    playSeconds(world, 1.5);
    expect(world.state.act.loads).toEqual([]);
    expect(new Set(bodies.map((body) => Enemy.gait[body]))).toEqual(new Set([Gait.walking]));
  });

  test('plays on exactly from a snapshot, with bodies on their way to it and others in the air', () => {
    const { world } = face('carrier', 30);
    dummy(world, 6, 14, 'thrower');
    play(world, 45);
    expect([world.state.act.loads.length, world.state.act.throws.length]).toEqual([1, 1]);
    const copy = restoreWorld(content, throughJson(takeSnapshot(world)));
    for (const each of [world, copy]) play(each, 90);
    expect(hashWorld(copy)).toBe(hashWorld(world));
  });
});

test.each(SHIPPED.bestiary.list.filter(({ brain }) => brain?.carries))(
  'every shape of $id is above the floor and within its own outline',
  ({ brain }) => {
    const seat = new Seat();
    for (const shape of Object.values(brain.carries.shapes)) {
      const top = Math.max(...shape.outline.map(([, up]) => up));
      for (let index = 0; index < 30; index++) {
        findSeat(shape, index, 30, 1, 0.3, seat);
        expect(seat.up > -0.1 && seat.up < top + 0.1 && Number.isFinite(seat.left + seat.ahead)).toBe(true);
      }
    }
  },
);

describe('a throw', () => {
  test('takes the nearest bodies, makes up the number, and lands them on its mark', () => {
    const { world, bodies, Body, Enemy } = face('thrower', 2);
    playWhile(world, () => world.state.act.throws.length === 0);
    const thrown = world.state.act.throws[0].bodies;
    expect(thrown).toEqual([bodies[1], bodies[0], expect.any(Number)]);
    let highest = 0;
    playWhile(
      world,
      () => Enemy.gait[thrown[0]] === Gait.carried,
      {},
      () => (highest = Math.max(highest, Body.y[thrown[0]])),
    );
    expect(world.state.tick - Body.bornTick[world.members.Mark[0]]).toBe(60);
    expect(distanceTo(world, thrown[0])).toBeLessThan(2);
    expect(highest).toBeGreaterThan(3);
  });

  test('drops them where they are when the thrower dies', () => {
    const { world, enemy, Enemy } = face('thrower');
    play(world, 25);
    const thrown = world.state.act.throws[0].bodies;
    kill(world, enemy);
    play(world, 3);
    expect(world.state.act.throws).toEqual([]);
    for (const body of thrown) expect([Enemy.gait[body], distanceTo(world, body) > 8]).toEqual([Gait.falling, true]);
  });
});

test('a blow that drives the crowd halts those in its mark, then sends them down it, and no others', () => {
  const { world } = face('driver');
  const [inside, outside] = [put(world, 'spectator', 0.5, 9), dummy(world, 5, 9)];
  play(world, 55);
  expect(placeOf(world, inside).z).toBeGreaterThan(8);
  play(world, 30);
  expect(placeOf(world, inside).z).toBeLessThan(6);
  expect(placeOf(world, outside).z).toBe(9);
});

test.each([
  ['an unbroken line', [8.5, 5, 1.3], 1],
  ['a line with a gap', [8.5, 1.3], 0],
])('a volley that hops follows %s of bodies as far as it goes', (_, places, hits) => {
  const { world } = face('wire');
  for (const z of places) dummy(world, 0, z);
  expect(only(playSeconds(world, 2.5), 'player-hurt')).toHaveLength(hits);
});

test('a hook pulls the Performer through the air', () => {
  const { world } = face('hook');
  playSeconds(world, 2);
  expect(world.players[0].motor.z).toBeGreaterThan(6);
});

test('a Performer who runs into a springy enemy is thrown up, and one who stands by it is not', () => {
  const { world } = face('ramp');
  const { motor } = world.players[0];
  teleport(world, 0, 10.7);
  expect(only(play(world, 20), 'player-bounced')).toEqual([]);
  play(world, 30, { moveZ: 127, jumpHeld: true });
  expect(motor.y).toBeGreaterThan(4.5);
});

test('in a mark, neither bodies nor heavy ground slow the Performer', () => {
  const toffee = {
    shape: 'ring',
    ground: 'spilt-toffee',
    x: 0,
    z: 0,
    inner: 0,
    outer: 30,
    pace: 0.5,
    grip: 0.3,
    speed: 0,
  };
  const run = (id, isHindered) => {
    const { world } = face(id, 0, { ...createFlatArena(40), patches: isHindered ? [toffee] : [] });
    play(world, 12);
    play(world, 30, { moveX: 127 }, () => (world.players[0].touchingBodies = isHindered ? 9 : 0));
    return apart(world.players[0].motor, { x: 0, z: 0 });
  };
  expect(run('stomper', true)).toBe(run('stomper', false));
  expect(run('ramp', true)).toBeLessThan(run('ramp', false) / 2);
});

test('a shape that is not there, too many bodies at the least, and a body with a brain are each reported', () => {
  const { problems } = loadContent(
    filesWith({
      'enemies/bandwagon.json'({ brain }) {
        Object.assign(brain.carries, { enemy: 'heckler', leastBodies: 800 });
        brain.phases[0].attacks[0].strikeShape = 'heep';
      },
    }),
  );
  expect(problems.map(({ message }) => message).join('\n')).toMatch(/mostBodies.*\n.*"heep".*heap.*\n.*no brain/);
});
