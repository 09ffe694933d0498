import { DIRECTION_COUNT, NO_CELL, SIDE_COUNT, type WalkGraph } from './walk-graph';

const SIDE_COST = 5;
const CORNER_COST = 7;
/** Added for a cell beside a wall, ledge or prop, so that routes keep to the middle of a lane. */
const CRAMPED_COST = 4;
/** More than the greatest cost of one step, so that no bucket holds cells of two costs. */
const BUCKET_COUNT = 16;
const UNREACHED = 0x7fff_ffff;

/** The cost of walking one cell's width over open ground. */
export const COST_PER_CELL = SIDE_COST;

/**
 * The cheapest routes to one cell: Dijkstra's search with a ring of buckets. It spreads only as far as it is asked
 * to, and always in the same order, so an answer does not depend on what was asked before.
 */
export class RouteSearch {
  /** The next cell on the way, for any cell whose cost has been asked. */
  readonly next: Int32Array;
  private readonly costs: Int32Array;
  private readonly extraCosts: Uint8Array;
  private readonly buckets: Int32Array;
  private readonly bucketSizes = new Int32Array(BUCKET_COUNT);
  private waiting = 0;
  private frontierCost = 0;

  constructor(private readonly graph: WalkGraph) {
    const cellCount = graph.exits.length;
    this.next = new Int32Array(cellCount);
    this.costs = new Int32Array(cellCount).fill(UNREACHED);
    this.extraCosts = graph.exits.map((_, cell) => (graph.isRoomy(cell) ? 0 : CRAMPED_COST));
    this.buckets = new Int32Array(BUCKET_COUNT * cellCount);
  }

  restart(goalCell: number): void {
    this.costs.fill(UNREACHED);
    this.bucketSizes.fill(0);
    this.waiting = 0;
    this.frontierCost = 0;
    if (goalCell !== NO_CELL) this.enqueue(goalCell, goalCell, 0);
  }

  hasRoute(cell: number): boolean {
    return cell !== NO_CELL && this.costFrom(cell) !== UNREACHED;
  }

  costFrom(cell: number): number {
    while (this.waiting > 0 && this.costs[cell] > this.frontierCost) this.spread();
    return this.costs[cell];
  }

  private spread(): void {
    const { costs, extraCosts, buckets, frontierCost } = this;
    const { entries, offsets } = this.graph;
    const bucket = frontierCost % BUCKET_COUNT;
    const start = bucket * costs.length;
    const end = start + this.bucketSizes[bucket];
    for (let i = start; i < end; i++) {
      const cell = buckets[i];
      if (costs[cell] !== frontierCost) continue;
      const links = entries[cell];
      const costSoFar = frontierCost + extraCosts[cell];
      for (let direction = 0; direction < DIRECTION_COUNT; direction++) {
        if ((links & (1 << direction)) === 0) continue;
        const other = cell + offsets[direction];
        const cost = costSoFar + (direction < SIDE_COUNT ? SIDE_COST : CORNER_COST);
        if (cost < costs[other]) this.enqueue(other, cell, cost);
      }
    }
    this.waiting -= end - start;
    this.bucketSizes[bucket] = 0;
    this.frontierCost++;
  }

  private enqueue(cell: number, next: number, cost: number): void {
    const bucket = cost % BUCKET_COUNT;
    this.costs[cell] = cost;
    this.next[cell] = next;
    this.buckets[bucket * this.costs.length + this.bucketSizes[bucket]++] = cell;
    this.waiting++;
  }
}
