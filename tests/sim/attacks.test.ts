import { describe, expect, test } from 'vitest';
import { createFlatArena } from '../../src/sim/arena/arena';
import { hurtEnemy } from '../../src/sim/combat/damage';
import { BrainState, MarkShape } from '../../src/sim/ecs/components';
import { SHIPPED } from '../support/content';
import {
  attack,
  brainWith,
  distanceTo,
  fieldsOf,
  placeOf,
  ring,
  rulebookWith,
  set,
  ticksOfEvents,
} from '../support/rulebook';
import { cheat, dummy, only, play, playSeconds, playWhile, put, raise, teleport } from '../support/stage';

const attacking = (fields) => set({ touchDamage: 0, brain: brainWith(attack({ range: 12, ...fields })) });
/** Four bodies that differ only in their attack. */
const ATTACKERS = { circle: 'heckler', lane: 'superfan', cone: 'aisle-blocker', lob: 'sugar-tyke' };
const content = rulebookWith({
  'enemies/heckler.json': attacking({}),
  'enemies/superfan.json': attacking({ hitbox: { shape: 'lane', length: 10, width: 2 }, dashSpeed: 20 }),
  'enemies/aisle-blocker.json': attacking({ hitbox: { shape: 'cone', radius: 10, arcDegrees: 90 } }),
  'enemies/sugar-tyke.json': attacking({ hitbox: { shape: 'circle', radius: 2 }, origin: 'target' }),
  'headliners/the-full-house.json': set({
    health: 1000,
    brain: brainWith(attack()),
    sheds: { enemy: 'spectator', count: 40 },
  }),
});

/** The attacker stands at the origin, and has just begun to wind up at a Performer at (0, 5). */
function windingUp(kind, options = {}) {
  const world = ring({ content, ...options });
  teleport(world, 0, 5);
  const attacker = dummy(world, 0, 0, ATTACKERS[kind]);
  playWhile(world, () => world.members.Mark.length === 0);
  return { world, attacker, mark: world.members.Mark[0] };
}

const strike = (world, enemy, damage) =>
  hurtEnemy(world, { owner: world.players[0], weapon: 0, billed: 0, damage, critChance: 0 }, enemy);

describe('marks', () => {
  test.each([
    ['circle', { x: 0, z: 0, shape: MarkShape.circle, reach: 6 }],
    ['lob', { x: 0, z: 5, shape: MarkShape.circle, reach: 2 }],
    ['lane', { x: 0, z: 0, shape: MarkShape.lane, reach: 10, width: 2, facingZ: 1 }],
    ['cone', { x: 0, z: 0, shape: MarkShape.cone, reach: 10, width: expect.closeTo(Math.PI / 2), facingZ: 1 }],
  ])('a %s is marked from its hitbox, and stays put when the Performer moves', (kind, expected) => {
    const { world, mark } = windingUp(kind);
    playSeconds(world, 0.9, { moveX: 127 });
    const fields = Object.entries({ ...world.components.Body, ...world.components.Mark });
    expect(Object.fromEntries(fields.map(([field, values]) => [field, values[mark]]))).toMatchObject(expected);
  });

  test.each([
    [
      'circle',
      [
        [5.9, 0],
        [-4, -4],
      ],
      [
        [6.1, 0],
        [4.4, 4.4],
      ],
    ],
    [
      'lob',
      [
        [1.9, 5],
        [0, 3.1],
      ],
      [
        [2.1, 5],
        [0, 1],
      ],
    ],
    [
      'lane',
      [
        [0.9, 9.9],
        [-0.9, 0.1],
      ],
      [
        [1.1, 5],
        [0, 10.1],
        [0, -1],
      ],
    ],
    [
      'cone',
      [
        [4.9, 5],
        [-4.9, 5],
        [0, 9.9],
      ],
      [
        [5.1, 5],
        [0, 10.1],
        [0, -3],
      ],
    ],
  ])('a %s hurts inside its mark and nowhere else', (kind, inside, outside) => {
    const isHurtAt = ([x, z]) => {
      const { world } = windingUp(kind);
      play(world, 59);
      teleport(world, x, z);
      return only(play(world, 40), 'player-hurt').length > 0;
    };
    expect(inside.filter(isHurtAt)).toEqual(inside);
    expect(outside.filter(isHurtAt)).toEqual([]);
  });

  test('an attack hurts once, when its windup ends; then comes the pause', () => {
    const { world } = windingUp('circle');
    const start = world.state.tick;
    const events = playSeconds(world, 4.5);
    const secondsOf = (type) => ticksOfEvents(events, type).map((tick) => (tick - start) / 60);
    expect([secondsOf('player-hurt'), secondsOf('attack-landed'), secondsOf('attack-windup')]).toEqual([
      [1, 4],
      [1, 4],
      [3],
    ]);
    expect(fieldsOf(events, 'player-hurt', 'healthLost')).toEqual([10, 10]);
    expect(world.players[0].tally.lastHurtBy).toEqual({ enemy: 'heckler', attack: 'Stomp' });
  });

  test.each([
    [89, 1],
    [90, 0],
  ])('stepping in %d ticks after the mark appears takes %d hits', (ticks, hits) => {
    const { world } = windingUp('circle');
    teleport(world, 0, 9);
    play(world, ticks - 1);
    teleport(world, 0, 5);
    expect(only(play(world, 30), 'player-hurt')).toHaveLength(hits);
    expect(world.members.Mark).toEqual([]);
  });

  test('safety from touch is no safety from an attack, and armour counts', () => {
    const { world } = windingUp('circle', { stats: { armour: 100 } });
    play(world, 55);
    dummy(world, 0.5, 5);
    expect(fieldsOf(play(world, 10), 'player-hurt', 'healthLost')).toEqual([4, 5]);
  });

  test('killing the attacker calls it off', () => {
    const { world } = windingUp('lob');
    play(world, 59);
    expect(only([...cheat(world, 'kill-all'), ...play(world, 60)], 'player-hurt')).toEqual([]);
    expect(world.members.Mark).toEqual([]);
  });

  test('a charge runs down its lane, though the Performer has left it', () => {
    const { world, attacker } = windingUp('lane');
    playSeconds(world, 1.48, { moveX: 127 });
    expect(placeOf(world, attacker)).toEqual({ x: expect.closeTo(0), y: 0, z: expect.closeTo(10, 0) });
  });
});

describe('senses', () => {
  /** It has stood long enough to forget why it came. */
  function watching(arena = createFlatArena(60)) {
    const world = ring({ content, arena, isInvulnerable: true });
    teleport(world, 0, -50);
    const watcher = dummy(world, 0, 0, 'heckler');
    playSeconds(world, 4);
    const stateWith = (x, z, seconds = 0.5) => {
      teleport(world, x, z);
      playSeconds(world, seconds);
      return world.components.Brain.state[watcher];
    };
    return { world, watcher, stateWith };
  }

  test('it notices at its sight range, and keeps sight farther than that', () => {
    const { stateWith } = watching();
    const states = [
      stateWith(0, 31),
      stateWith(0, 29),
      stateWith(0, 38, 5),
      stateWith(0, 40, 1.5),
      stateWith(0, 40, 1),
    ];
    expect(states).toEqual(['idle', 'chase', 'chase', 'chase', 'idle'].map((name) => BrainState[name]));
  });

  test('a wall hides the Performer until a hit gives them away', () => {
    const { world, watcher, stateWith } = watching(raise(createFlatArena(60), [-6, 8, 6, 12], 6));
    expect(stateWith(0, 20)).toBe(BrainState.idle);
    strike(world, watcher, 1);
    expect(stateWith(0, 20)).toBe(BrainState.chase);
  });

  test('it hunts the place where it last saw them, not where they are', () => {
    const { world, watcher, stateWith } = watching();
    stateWith(25, 0);
    world.components.Enemy.speed[watcher] = 5;
    stateWith(-45, 0, 1.9);
    expect(placeOf(world, watcher).x).toBeGreaterThan(4);
  });
});

describe('Headliners', () => {
  test.each(SHIPPED.headliners.list)(
    '$id comes up a ramp for the Performer and uses every attack of its first phase',
    ({ id, brain }) => {
      // Wider than the shortest attack of any reaches, so that none can fight from below.
      const arena = raise(raise(createFlatArena(70), [-22, -22, 22, 22], 3), [-30, -4, -22, 4], 0, 3 / 8);
      const world = ring({ arena, isInvulnerable: true });
      const headliner = put(world, id, 45, 0);
      // Some flatten the spectators that they throw, and a level would stop play.
      world.players[0].progress.xp = -1e9;
      const used = new Set();
      const isDone = () => used.size === brain.phases[0].attacks.length && placeOf(world, headliner).y >= 3;
      for (let tick = 0; tick < 180 * 60 && !isDone(); tick += 10) {
        play(world, 10);
        for (const mark of world.members.Mark) used.add(world.components.Mark.attackIndex[mark]);
      }
      expect(used.size).toBe(brain.phases[0].attacks.length);
      if (brain.hoverHeight) expect(placeOf(world, headliner).y).toBeGreaterThanOrEqual(3);
      else expect(placeOf(world, headliner).y).toBe(3);
    },
  );

  test('spectators fall off the giant as it is hurt, and join the fight', () => {
    const world = ring({ content, isInvulnerable: true });
    const giant = put(world, 'the-full-house', 0, 40, { speed: 0 });
    strike(world, giant, 250);
    const fallen = world.members.Enemy.filter((enemy) => enemy !== giant);
    expect(fallen).toHaveLength(10);
    playSeconds(world, 12);
    expect(Math.max(...fallen.map((enemy) => distanceTo(world, enemy)))).toBeLessThan(5);
    strike(world, giant, 1e6);
    play(world, 1);
    expect(world.members.Enemy).toHaveLength(40);
  });
});
