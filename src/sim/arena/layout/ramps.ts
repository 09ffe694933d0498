// Gives a structure its ramps: first those needed to reach every deck, then more to make loops.
import type { MovementTuning } from '../../../content/schemas/config/movement';
import type { Layout } from '../../../content/schemas/layout';
import { BROAD, CELL_SIZE, TIER_HEIGHT } from '../../../core/ground-grid';
import { length2, radians, tan } from '../../../core/maths';
import { nextUnit, type Random } from '../../../core/random';
import type { Reachability } from './reachability';
import { beside, cellsOf, columnsOf, lengthOf, outFrom, type Rect, rowsOf, type Side, SIDES, type Slab } from './rect';
import { type Ramp, StructureGrid } from './structure-grid';

/** A ramp cut into a deck takes no more than this share of it. */
const MAX_CUT_SHARE = 0.22;

/** In cells. */
export interface RampRules {
  run: number;
  minWidth: number;
  maxWidth: number;
  spacing: number;
}

export function rampRulesOf({ ramps }: Layout, movement: MovementTuning): RampRules {
  const slope = tan(radians(Math.min(ramps.degrees, movement.slopeLimitDegrees)));
  return {
    run: Math.ceil(TIER_HEIGHT / slope / CELL_SIZE),
    minWidth: cellsOf(ramps.width[0]),
    maxWidth: cellsOf(ramps.width[1]),
    spacing: cellsOf(ramps.spacing),
  };
}

/** Undefined when the slabs leave a cramped place, or a deck or yard that no ramp can serve. */
export function addRamps(slabs: readonly Slab[], rules: RampRules, random: Random): StructureGrid | undefined {
  const grid = new StructureGrid(slabs, rules.run + BROAD);
  const listed = listSites(grid, slabs, rules);
  const scores = listed.map((site) => priorityOf(site, rules) + nextUnit(random));
  if (!slabs.every((slab) => listed.some(({ tier }) => tier === slab.tier))) return undefined;
  let reachability = grid.findReachable();
  if (!reachability) return undefined;
  const order = listed.map((_, index) => index).sort((a, b) => scores[b] - scores[a]);
  const sites = new Set(order.map((index) => listed[index]));
  while (reachability && !reachability.isComplete) reachability = extendReach(grid, sites, reachability);
  if (!reachability) return undefined;
  for (const site of sites) {
    if (grid.ramps.some((other) => other.tier === site.tier && distanceBetween(site, other) < rules.spacing)) continue;
    grid.tryRamp(site, ({ isComplete }) => isComplete);
  }
  return grid;
}

function extendReach(grid: StructureGrid, sites: Set<Ramp>, { isReached }: Reachability): Reachability | undefined {
  const isLandingReached = ({ left, front }: Rect): boolean => isReached[grid.cellAt(left, front)] === 1;
  for (const site of sites) {
    if (isLandingReached(site.foot) === isLandingReached(site.head)) continue;
    sites.delete(site);
    const reachability = grid.tryRamp(site);
    if (reachability) return reachability;
  }
  return undefined;
}

function distanceBetween(a: Rect, b: Rect): number {
  return length2(a.left + a.right - b.left - b.right, a.front + a.back - b.front - b.back) / 2;
}

/** Every ramp that fits the slabs while they have no other ramps. */
function listSites(grid: StructureGrid, slabs: readonly Slab[], rules: RampRules): Ramp[] {
  const sites: Ramp[] = [];
  for (const slab of slabs) for (const side of SIDES) sites.push(...sitesOnSide(grid, slab, side, rules));
  return sites;
}

/** Broad ones, and those that face the ring, tend to be tried first. */
function priorityOf(site: Ramp, { maxWidth }: RampRules): number {
  return lengthOf(site, site.side) / maxWidth + (site.side === 'front' ? 0.2 : 0);
}

function canCutInto(slab: Slab, rampCells: number): boolean {
  return rampCells <= MAX_CUT_SHARE * columnsOf(slab) * rowsOf(slab);
}

/** At either end of the side or in its middle; standing out from the wall or cut into it. */
function sitesOnSide(grid: StructureGrid, slab: Slab, side: Side, { run, minWidth, maxWidth }: RampRules): Ramp[] {
  const { tier } = slab;
  const sites: Ramp[] = [];
  for (let length = minWidth; length <= Math.min(maxWidth, lengthOf(slab, side)); length++) {
    const spare = lengthOf(slab, side) - length;
    for (const offset of spare > 1 ? [0, spare >> 1, spare] : spare > 0 ? [0, spare] : [0]) {
      const edge = beside(slab, side, { offset, gap: 0, length, depth: 0 });
      for (const cut of canCutInto(slab, length * run) ? [0, run] : [0]) {
        if (!grid.isAll(outFrom(edge, side, -cut - BROAD, 0), tier)) continue;
        if (!grid.isAll(outFrom(edge, side, 0, run - cut + BROAD), tier - 1)) continue;
        const { left, front, right, back } = outFrom(edge, side, -cut, run - cut);
        const foot = outFrom(edge, side, run - cut, run - cut + BROAD);
        sites.push({ left, front, right, back, tier, side, foot, head: outFrom(edge, side, -cut - BROAD, -cut) });
      }
    }
  }
  return sites;
}
