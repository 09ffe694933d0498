import { describe, expect, test } from 'vitest';
import { cellAt, createFlatArena } from '../../src/sim/arena/arena';
import { FlowField } from '../../src/sim/arena/flow-field';
import { createMotor } from '../../src/sim/motor/motor';
import { centreOf, graphFor, graphOf, platformSpots, walkTo } from '../support/arenas';
import { QUIET, raise } from '../support/stage';

const START = { x: 0, y: 0, z: 0 };
const DECK = [20, -10, 40, 10];
const ON_DECK = { x: 31, y: 3, z: -7 };

const withDeck = (height = 3) => raise(createFlatArena(60), DECK, height);
/** Its foot is at x = 48, on the far side from the start. */
const withFarRamp = () => raise(withDeck(), [40, 4, 48, 10], 3, -3 / 8);
const isConnectedAt = (graph, { x, z }) => graph.isConnected[cellAt(graph.arena, x, z)] === 1;
const movementWith = (changes) => ({ ...QUIET.config.movement, ...changes });

describe('the walk graph', () => {
  test('reaches a deck only by a ramp', () => {
    expect(isConnectedAt(graphOf(withDeck()), ON_DECK)).toBe(false);
    expect(isConnectedAt(graphOf(withFarRamp()), ON_DECK)).toBe(true);
  });

  test("goes by the controller's step height and slope limit", () => {
    expect(isConnectedAt(graphOf(withDeck(0.5), movementWith({ stepHeight: 0.55 })), ON_DECK)).toBe(true);
    expect(isConnectedAt(graphOf(withDeck(0.5), movementWith({ stepHeight: 0.45 })), ON_DECK)).toBe(false);
    expect(isConnectedAt(graphOf(withFarRamp(), movementWith({ slopeLimitDegrees: 21 })), ON_DECK)).toBe(true);
    expect(isConnectedAt(graphOf(withFarRamp(), movementWith({ slopeLimitDegrees: 20 })), ON_DECK)).toBe(false);
  });

  test('does not count a pit that one can drop into but not leave', () => {
    const graph = graphOf(raise(withFarRamp(), [24, -4, 30, 2], 0));
    expect(isConnectedAt(graph, ON_DECK)).toBe(true);
    expect(isConnectedAt(graph, { x: 27, z: -1 })).toBe(false);
  });

  test('does not pass props that bar a ramp', () => {
    const arena = withFarRamp();
    arena.props.push({ kind: 'drum', x: 41, y: 3, z: 7, radius: 2, height: 2 });
    expect(isConnectedAt(graphOf(arena), ON_DECK)).toBe(false);
  });

  test('counts a body held up by a lip as on the ledge, and one below it as on the floor', () => {
    const graph = graphOf(withFarRamp());
    expect(centreOf(graph.arena, graph.cellUnder({ x: 19.8, y: 3, z: 1 }))).toEqual({ x: 21, y: 3, z: 1 });
    expect(centreOf(graph.arena, graph.cellUnder({ x: 19.5, y: 0, z: 1 }))).toEqual({ x: 19, y: 0, z: 1 });
  });
});

describe('the flow field', () => {
  function fieldTo(graph, goal) {
    const field = new FlowField(graph);
    field.aimAt(goal);
    return field;
  }

  function wayFrom(field, from) {
    const direction = { x: 0, z: 0 };
    return field.steer(from, direction) ? direction : undefined;
  }

  test('points straight at a goal across open floor', () => {
    const field = fieldTo(graphOf(createFlatArena(60)), { x: 30, y: 0, z: -40 });
    expect(wayFrom(field, START)).toEqual({ x: expect.closeTo(0.6), z: expect.closeTo(-0.8) });
    expect(Math.abs(field.distanceFrom(START) - 50)).toBeLessThan(5);
  });

  test('goes up by the ramp, and down over the ledge', () => {
    const graph = graphOf(withFarRamp());
    const motor = createMotor();
    expect(fieldTo(graph, ON_DECK).distanceFrom(START)).toBeGreaterThan(65);
    expect(fieldTo(graph, START).distanceFrom(ON_DECK)).toBeLessThan(40);
    expect(walkTo(motor, graph, ON_DECK)).toBe(true);
    expect(walkTo(motor, graph, START)).toBe(true);
  });

  test('says when there is no way', () => {
    const field = fieldTo(graphOf(withDeck()), ON_DECK);
    expect(wayFrom(field, START)).toBeUndefined();
    expect(field.distanceFrom(START)).toBe(Infinity);
  });

  test('answers the same whatever it was asked before, so a restored run stays in step', () => {
    const graph = graphFor('1', 2);
    const [summit, ...others] = platformSpots(graph);
    const used = fieldTo(graph, START);
    wayFrom(used, summit);
    used.aimAt(summit);
    const answers = others.map((place) => wayFrom(used, place));
    expect(answers).not.toContain(undefined);
    expect(answers).toEqual(others.map((place) => wayFrom(fieldTo(graph, summit), place)));
  });
});
