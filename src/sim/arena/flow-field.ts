import { CELL_SIZE } from '../../core/ground-grid';
import { type Point2, type Point3, ReusedPoint } from '../../core/vectors';
import { readCellCentre } from './arena';
import { COST_PER_CELL, RouteSearch } from './route-search';
import { NO_CELL, type WalkGraph } from './walk-graph';

/** How far along its route a cell looks for a point to head straight for, in cells. */
const LOOK_AHEAD = 16;

/** Which way to walk to one goal, from anywhere. */
export class FlowField {
  private readonly search: RouteSearch;
  /** The furthest cell of each cell's route that it can walk straight to; worked out when first asked. */
  private readonly waypoints: Int32Array;
  private readonly route = new Int32Array(LOOK_AHEAD);
  private readonly goal: Point2 = new ReusedPoint();
  private readonly bearing: Point2 = new ReusedPoint();
  private readonly centre: Point2 = new ReusedPoint();
  private goalCell = NO_CELL;

  constructor(private readonly graph: WalkGraph) {
    this.search = new RouteSearch(graph);
    this.waypoints = new Int32Array(graph.exits.length);
  }

  aimAt(goal: Point3): void {
    this.goal.x = goal.x;
    this.goal.z = goal.z;
    const cell = this.graph.cellUnder(goal);
    if (cell === this.goalCell) return;
    this.goalCell = cell;
    this.search.restart(cell);
    this.waypoints.fill(NO_CELL);
  }

  /** About how far it is on foot, in u; Infinity where there is no way. */
  distanceFrom(from: Point3): number {
    const cell = this.graph.cellUnder(from);
    return this.search.hasRoute(cell) ? (this.search.costFrom(cell) * CELL_SIZE) / COST_PER_CELL : Infinity;
  }

  /** Writes a unit direction. False, with nothing written, where there is no way or no distance left. */
  steer(from: Point3, outDirection: Point2): boolean {
    const { graph, bearing, centre } = this;
    const cell = graph.cellUnder(from);
    if (!this.search.hasRoute(cell) || !this.computeBearing(from, cell)) return false;
    const ownX = bearing.x;
    const ownZ = bearing.z;
    // Blending with the two nearest neighbours' bearings takes the jolt out of crossing into them.
    readCellCentre(graph.arena, cell, centre);
    const offsetX = (from.x - centre.x) / CELL_SIZE;
    const offsetZ = (from.z - centre.z) / CELL_SIZE;
    let sumX = ownX;
    let sumZ = ownZ;
    for (let axis = 0; axis < 2; axis++) {
      const offset = axis === 0 ? offsetX : offsetZ;
      const direction = axis * 2 + (offset < 0 ? 1 : 0);
      const other = cell + graph.offsets[direction];
      if (!graph.isTwoWay(cell, direction) || !this.search.hasRoute(other) || !this.computeBearing(from, other))
        continue;
      // A neighbour that goes the other way round an obstacle must not cancel this cell's choice.
      const agreement = Math.max(0, bearing.x * ownX + bearing.z * ownZ);
      const weight = Math.min(1, 2 * Math.abs(offset)) * agreement;
      sumX += bearing.x * weight;
      sumZ += bearing.z * weight;
    }
    const length = Math.sqrt(sumX * sumX + sumZ * sumZ);
    outDirection.x = sumX / length;
    outDirection.z = sumZ / length;
    return true;
  }

  private computeBearing(from: Point2, cell: number): boolean {
    const { arena } = this.graph;
    if (this.waypoints[cell] === NO_CELL) this.waypoints[cell] = this.findWaypoint(cell);
    const waypoint = this.waypoints[cell];
    const isLastLeg = waypoint === this.goalCell && (waypoint === cell || this.graph.isRoomy(cell));
    readCellCentre(arena, waypoint, this.centre);
    const aim = isLastLeg ? this.goal : this.centre;
    const x = aim.x - from.x;
    const z = aim.z - from.z;
    const length = Math.sqrt(x * x + z * z);
    if (length === 0) return false;
    this.bearing.x = x / length;
    this.bearing.z = z / length;
    return true;
  }

  private findWaypoint(cell: number): number {
    const { route } = this;
    const { next } = this.search;
    if (this.isStraightWalk(cell, this.goalCell)) return this.goalCell;
    route[0] = next[cell];
    for (let step = 1; step < LOOK_AHEAD; step++) route[step] = next[route[step - 1]];
    for (let step = LOOK_AHEAD - 1; step > 0; step = ((step * 2) / 3) | 0) {
      if (this.isStraightWalk(cell, route[step])) return route[step];
    }
    return route[0];
  }

  /** True when every cell on the line, but for the last, has room all round it. */
  private isStraightWalk(from: number, to: number): boolean {
    const { cellsPerSide } = this.graph.arena;
    const columns = (to % cellsPerSide) - (from % cellsPerSide);
    const rows = ((to / cellsPerSide) | 0) - ((from / cellsPerSide) | 0);
    const steps = Math.max(Math.abs(columns), Math.abs(rows));
    for (let step = 0; step < steps; step++) {
      const cell = from + Math.round((rows * step) / steps) * cellsPerSide + Math.round((columns * step) / steps);
      if (!this.graph.isRoomy(cell)) return false;
    }
    return true;
  }
}
