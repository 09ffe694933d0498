// One structure on a patch of floor of its own, where ramps can be tried before it goes into the arena.
import { boundsOf, BROAD, columnsOf, isApart, type Rect, rowsOf, type Side, type Slab } from './rect';

export interface Ramp extends Rect {
  /** The tier at its head. */
  tier: number;
  /** The side of the upper tier that it leads down from. */
  side: Side;
  /** Level ground at each end, as wide as the ramp. */
  foot: Rect;
  head: Rect;
}

/** Stands in `tiers` for a cell of a ramp. */
const RAMP = -1;

/** Where a square of BROAD cells can slide to from the surrounding floor. */
export interface Survey {
  /** By the square's first cell. */
  isReached: Uint8Array;
  isComplete: boolean;
}

export class Draft {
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

  /** Keeps the ramp, and returns the new survey, only if it spoils no landing, leaves no sliver and `accepts` agrees. */
  tryRamp(ramp: Ramp, accepts: (survey: Survey) => boolean = () => true): Survey | undefined {
    if (!this.ramps.every((other) => isApart(ramp, other, 1))) return undefined;
    const before = this.tiers.slice();
    this.fill(ramp, RAMP);
    this.ramps.push(ramp);
    if (this.ramps.every(({ foot, head, tier }) => this.isAll(foot, tier - 1) && this.isAll(head, tier))) {
      const survey = this.survey();
      if (survey && accepts(survey)) return survey;
    }
    this.ramps.pop();
    this.tiers.set(before);
    return undefined;
  }

  /** Undefined when there is a sliver: a level cell that no square covers. */
  survey(): Survey | undefined {
    const squareSizes = this.measureSquares();
    if (this.hasSlivers(squareSizes)) return undefined;
    const isReached = this.slideFromOutside(squareSizes);
    let isComplete = true;
    for (let cell = 0; cell < isReached.length; cell++)
      isComplete &&= squareSizes[cell] < BROAD || isReached[cell] === 1;
    return { isReached, isComplete };
  }

  private fill(rect: Rect, tier: number): void {
    for (let row = rect.front; row < rect.back; row++) {
      this.tiers.fill(tier, this.cellAt(rect.left, row), this.cellAt(rect.right, row));
    }
  }

  /** The side of the largest level square that starts at each cell, up to BROAD. Rows wrap, but only floor onto floor. */
  private measureSquares(): Uint8Array {
    const { tiers, columns } = this;
    const sizes = new Uint8Array(tiers.length).fill(1);
    for (let cell = tiers.length - columns - 2; cell >= 0; cell--) {
      const tier = tiers[cell];
      const next = cell + columns;
      if (tier === RAMP) continue;
      if (tiers[cell + 1] !== tier || tiers[next] !== tier || tiers[next + 1] !== tier) continue;
      sizes[cell] = Math.min(BROAD, 1 + Math.min(sizes[cell + 1], sizes[next], sizes[next + 1]));
    }
    return sizes;
  }

  private slideFromOutside(squareSizes: Uint8Array): Uint8Array {
    const isReached = new Uint8Array(squareSizes.length);
    const pending: number[] = [];
    const reach = (cell: number): void => {
      if (cell < 0 || squareSizes[cell] !== BROAD || isReached[cell] === 1) return;
      isReached[cell] = 1;
      pending.push(cell);
    };
    reach(0);
    while (pending.length > 0) {
      for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
        reach(cell + 1);
        reach(cell - 1);
        reach(cell + this.columns);
        reach(cell - this.columns);
      }
      for (const { foot, head } of this.ramps) {
        const ends = [this.cellAt(foot.left, foot.front), this.cellAt(head.left, head.front)];
        if (ends.some((cell) => isReached[cell] === 1)) ends.forEach(reach);
      }
    }
    return isReached;
  }

  private hasSlivers(squareSizes: Uint8Array): boolean {
    const { tiers, columns } = this;
    const isCovered = new Uint8Array(tiers.length);
    for (let cell = 0; cell < tiers.length; cell++) {
      if (squareSizes[cell] === BROAD) {
        for (let row = 0; row < BROAD; row++) {
          for (let column = 0; column < BROAD; column++) isCovered[cell + row * columns + column] = 1;
        }
      }
      if (isCovered[cell] === 0 && tiers[cell] !== RAMP) return true;
    }
    return false;
  }
}
