import { describe, expect, test } from 'vitest';
import { CELL_SIZE, TIER_HEIGHT } from '../../src/core/ground-grid';
import { createRandom, nextBetween, nextChance } from '../../src/core/random';
import { createFlatArena, groundHeightAt } from '../../src/sim/arena/arena';
import { FlowField } from '../../src/sim/arena/flow-field';
import { JUMP_GAP_CELLS } from '../../src/sim/arena/layout/rect';
import { Terrain } from '../../src/sim/arena/terrain';
import { createMotor } from '../../src/sim/motor/motor';
import { ACTS, apart, drive, graphFor, platformSpots, REVIEW_SEEDS, walkTo } from '../support/arenas';
import { QUIET, raise } from '../support/stage';

const { radius, stepHeight } = QUIET.config.movement;
const START = { x: 0, y: 0, z: 0 };

function findTrespass({ x, y, z, previousY, velocityY }, arena) {
  if (!(Math.hypot(x, z) <= arena.radius - radius + 0.02)) return 'past the barrier';
  if (y < groundHeightAt(arena, x, z) - 1e-4) return 'in a wall';
  if (velocityY <= 0 && y - previousY > stepHeight + 0.25) return 'lifted up a wall';
  const isInProp = arena.props.some((prop) => y < prop.y + prop.height - 1e-4 && apart({ x, z }, prop) < prop.radius);
  return isInProp ? 'in a prop' : undefined;
}

describe.each(ACTS.flatMap((act) => REVIEW_SEEDS.map((seed) => ({ ...act, seed }))))('$id, seed $seed', (review) => {
  const graph = graphFor(review.seed, review.index);
  const { arena, terrain } = graph;
  const platforms = platformSpots(graph);

  test('without a jump, the controller walks to every platform and reward, and home again', () => {
    const motor = createMotor();
    const field = new FlowField(graph);
    const left = [...platforms, ...arena.rewardSpots];
    expect(platforms.length).toBeGreaterThan(8);
    while (left.length > 0) {
      left.sort((a, b) => apart(b, motor) - apart(a, motor));
      const goal = left.pop();
      expect(walkTo(motor, graph, goal, field), JSON.stringify({ goal, motor })).toBe(true);
    }
    expect(walkTo(motor, graph, START, field)).toBe(true);
  });

  test('running and jumping blindly at up to five times the speed, it passes no wall, prop or barrier', () => {
    const random = createRandom(review.seed, 'blind');
    const trespasses = [];
    let ticksAtBarrier = 0;
    for (const from of [START, ...platforms]) {
      const motor = createMotor(from.x, from.y, from.z);
      const modifiers = { speedMultiplier: nextBetween(random, 1, 5), extraJumps: 0 };
      for (let leg = 0; leg < 4; leg++) {
        const bearing = nextBetween(random, 0, 7);
        for (let tick = 0; tick < 100; tick++) {
          const buttons = { jumpPressed: nextChance(random, 0.02), jumpHeld: true };
          drive(motor, terrain, { x: Math.sin(bearing), z: Math.cos(bearing) }, buttons, modifiers);
          const fault = findTrespass(motor, arena);
          if (fault) trespasses.push({ fault, ...motor });
          if (apart(motor, START) > arena.radius - 1) ticksAtBarrier++;
        }
      }
    }
    expect(trespasses.slice(0, 1)).toEqual([]);
    expect(ticksAtBarrier).toBeGreaterThan(0);
  });
});

describe('jumping', () => {
  /** Runs along x, jumps on passing each mark, and gives the height at which it reaches x = 30. */
  function runAndJump(arena, motor, marks, speedMultiplier = 1) {
    const terrain = new Terrain(arena);
    for (let tick = 0; tick < 300 && motor.x < 30; tick++) {
      const jumpPressed = motor.isGrounded && motor.x >= marks[0];
      if (jumpPressed) marks.shift();
      drive(motor, terrain, { x: 1, z: 0 }, { jumpPressed, jumpHeld: true }, { speedMultiplier, extraJumps: 0 });
    }
    return motor.y;
  }
  const stageAt = (x) => raise(createFlatArena(60), [x, -10, 40, 10], TIER_HEIGHT);

  test('a gap between decks is cleared even when 5% slower and jumping early', () => {
    const arena = raise(stageAt(10 + JUMP_GAP_CELLS * CELL_SIZE), [0, -10, 10, 10], TIER_HEIGHT);
    expect(runAndJump(arena, createMotor(1, TIER_HEIGHT, 0), [9.5], 0.95)).toBe(TIER_HEIGHT);
  });

  test('a tier is too high for one jump, but not from the lowest drum that serves as a leg-up', () => {
    const legUps = QUIET.layouts.list.flatMap(({ clusters }) => clusters.filter(({ isLegUp }) => isLegUp));
    const height = Math.min(...legUps.map((cluster) => cluster.height[0]));
    const arena = stageAt(20);
    expect(runAndJump(arena, createMotor(), [16])).toBe(0);
    arena.props.push({ kind: 'drum', x: 14.8, y: 0, z: 0, radius: 1.2, height });
    expect(runAndJump(arena, createMotor(), [9, 15.5])).toBe(TIER_HEIGHT);
  });
});
