// A working grid for one structure, on which ramps are tried before the structure goes into the arena.
import { BROAD } from '../../../core/ground-grid';
import { findReachability, RAMP, type Reachability } from './reachability';
import { boundsOf, columnsOf, isApart, type Rect, rowsOf, type Side, type Slab } from './rect';

export interface Ramp extends Rect {
  /** The tier at its head. */
  tier: number;
  /** The side of the upper tier that it leads down from. */
  side: Side;
  /** Level ground at each end, as wide as the ramp. */
  foot: Rect;
  head: Rect;
}

export class StructureGrid {
  readonly bounds: Rect;
  readonly columns: number;
  readonly ramps: Ramp[] = [];
  readonly tiers: Int8Array;

  /** `margin` is the floor all round, in cells. */
  constructor(slabs: readonly Slab[], margin: number) {
    const { left, front, right, back } = boundsOf(slabs);
    this.bounds = { left: left - margin, front: front - margin, right: right + margin, back: back + margin };
    this.columns = columnsOf(this.bounds);
    this.tiers = new Int8Array(this.columns * rowsOf(this.bounds));
    for (const slab of slabs.toSorted((a, b) => a.tier - b.tier)) this.fill(slab, slab.tier);
  }

  cellAt(column: number, row: number): number {
    return (row - this.bounds.front) * this.columns + column - this.bounds.left;
  }

  isAll(rect: Rect, tier: number): boolean {
    for (let row = rect.front; row < rect.back; row++) {
      const end = this.cellAt(rect.right, row);
      for (let cell = this.cellAt(rect.left, row); cell < end; cell++) if (this.tiers[cell] !== tier) return false;
    }
    return true;
  }

  /** Keeps the ramp, and returns the new reachability, only if it blocks no landing, leaves no sliver and `accepts` agrees. */
  tryRamp(ramp: Ramp, accepts: (reachability: Reachability) => boolean = () => true): Reachability | undefined {
    // Two that stand on the same level could leave a slot between their corners.
    if (!this.ramps.every((other) => isApart(ramp, other, other.tier === ramp.tier ? BROAD : 1))) return undefined;
    const before = this.tiers.slice();
    this.fill(ramp, RAMP);
    this.ramps.push(ramp);
    if (this.ramps.every(({ foot, head, tier }) => this.isAll(foot, tier - 1) && this.isAll(head, tier))) {
      const reachability = this.findReachable();
      if (reachability && accepts(reachability)) return reachability;
    }
    this.ramps.pop();
    this.tiers.set(before);
    return undefined;
  }

  findReachable(): Reachability | undefined {
    const rampEnds = this.ramps.map(({ foot, head }) =>
      [foot, head].map(({ left, front }) => this.cellAt(left, front)),
    );
    return findReachability(this.tiers, this.columns, rampEnds);
  }

  private fill(rect: Rect, tier: number): void {
    for (let row = rect.front; row < rect.back; row++) {
      this.tiers.fill(tier, this.cellAt(rect.left, row), this.cellAt(rect.right, row));
    }
  }
}
