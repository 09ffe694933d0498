import type { World } from '../world';

const BLOCK_BODIES = 128;

/**
 * Runs a pass over the crowd a block at a time. Given one long loop a tick, V8 optimises the loop alone and not the
 * way into it, whose arithmetic then allocates on every tick.
 */
export function inBlocks(world: World, count: number, pass: (world: World, first: number, end: number) => void): void {
  for (let first = 0; first < count; first += BLOCK_BODIES) pass(world, first, Math.min(count, first + BLOCK_BODIES));
}
