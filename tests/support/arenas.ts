// Generated arenas, and the real controller on them.
import { cellCentreX, cellCentreZ, CellKind } from '../../src/sim/arena/arena';
import { FlowField } from '../../src/sim/arena/flow-field';
import { generateWithPlacements } from '../../src/sim/arena/generate';
import { Terrain } from '../../src/sim/arena/terrain';
import { WalkGraph } from '../../src/sim/arena/walk-graph';
import { createCommand, setMove } from '../../src/sim/command';
import { stepMotor } from '../../src/sim/motor/motor';
import { QUIET } from './stage';

export const ACTS = QUIET.config.run.acts.map((id, index) => ({ id, index, act: QUIET.acts.get(id) }));
export { REVIEW_SEEDS } from '../../src/sim/arena/report';

export const graphOf = (arena, movement = QUIET.config.movement) => new WalkGraph(new Terrain(arena), movement);

export const graphFor = (seed, actIndex, venue?) => generateWithPlacements(QUIET, seed, actIndex, { venue }).graph;

export const centreOf = (arena, cell) => ({
  x: cellCentreX(arena, cell),
  y: arena.heights[cell],
  z: cellCentreZ(arena, cell),
});

export const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

/** The cells of each patch of one kind that lies in one plane. */
export function patchesOf(arena, kind) {
  const { cellKinds, heights, cellsPerSide } = arena;
  const seen = new Set();
  const patches = [];
  cellKinds.forEach((own, first) => {
    if (own !== kind || seen.has(first)) return;
    const patch = new Set([first]);
    for (const cell of patch) {
      seen.add(cell);
      for (const other of [cell + 1, cell - 1, cell + cellsPerSide, cell - cellsPerSide]) {
        if (cellKinds[other] === kind && (kind === CellKind.ramp || heights[other] === heights[first]))
          patch.add(other);
      }
    }
    patches.push([...patch]);
  });
  return patches;
}

/** A place with room round it on each platform, highest first. */
export function platformSpots(graph) {
  return patchesOf(graph.arena, CellKind.platform)
    .map((cells) => cells.filter((cell) => graph.isRoomy(cell)))
    .map((cells) => centreOf(graph.arena, cells[cells.length >> 1]))
    .toSorted((a, b) => b.y - a.y);
}

const UNMODIFIED = { speedMultiplier: 1, extraJumps: 0 };

/** One tick of the real controller. */
export function drive(motor, terrain, { x, z }, buttons = {}, modifiers = UNMODIFIED) {
  const command = Object.assign(createCommand(), buttons);
  setMove(command, x, z);
  stepMotor(motor, command, terrain, QUIET.config.movement, modifiers);
}

/** Walks, never jumping, by the flow field. False if that takes half as long again as the route should. */
export function walkTo(motor, graph, goal, field = new FlowField(graph)) {
  field.aimAt(goal);
  const direction = { x: 0, z: 0 };
  const ticks = 120 + (1.5 * 60 * Math.min(field.distanceFrom(motor), 1000)) / QUIET.config.movement.speed;
  for (let tick = 0; tick < ticks; tick++) {
    if (apart(motor, goal) < 0.75 && Math.abs(motor.y - goal.y) < 0.01) return true;
    field.steer(motor, direction);
    drive(motor, graph.terrain, direction);
  }
  return false;
}
