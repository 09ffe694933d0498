import { length2 } from '../../core/maths';
import type { Point2, Point3 } from '../../core/vectors';
import { cellAt, cellCentreX, cellCentreZ } from './arena';
import type { WalkGraph } from './walk-graph';

/** For every cell, the next cell on the way to a goal. */
export class FlowField {
  private goal = -1;
  private readonly next: Int32Array;
  private readonly queue: Int32Array;

  constructor(private readonly graph: WalkGraph) {
    this.next = new Int32Array(graph.terrain.arena.heights.length);
    this.queue = new Int32Array(this.next.length);
  }

  aimAt(goal: Point3): void {
    const { arena } = this.graph.terrain;
    const cell = cellAt(arena, goal.x, goal.z);
    if (cell === this.goal) return;
    this.next.fill(-1);
    this.goal = this.next[cell] = this.queue[0] = cell;
    const steps = [1, -1, arena.cellsPerSide, -arena.cellsPerSide];
    for (let head = 0, tail = 1; head < tail; head++) {
      const to = this.queue[head];
      for (const step of steps) {
        if (this.next[to + step] !== -1 || !this.graph.canWalk(to + step, to)) continue;
        this.next[to + step] = to;
        this.queue[tail++] = to + step;
      }
    }
  }

  steer(from: Point3, direction: Point2): boolean {
    const { arena } = this.graph.terrain;
    const cell = cellAt(arena, from.x, from.z);
    if (cell === this.goal || this.next[cell] < 0) return false;
    const dx = cellCentreX(arena, this.next[cell]) - from.x;
    const dz = cellCentreZ(arena, this.next[cell]) - from.z;
    direction.x = dx / length2(dx, dz);
    direction.z = dz / length2(dx, dz);
    return true;
  }
}
