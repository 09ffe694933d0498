// Where a cannon may send the Performer: only onto open ground with a way back, along an arc that meets nothing.
import type { Cannon } from '../../content/schemas/launcher';
import { CELL_SIZE } from '../../core/ground-grid';
import { cos, length2, lerp, radians, sin } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { cellAt } from '../arena/arena';
import type { Terrain } from '../arena/terrain';
import type { WalkGraph } from '../arena/walk-graph';
import type { Arc } from '../state/tricks';

/** A tent pole in the way is passed to one side, by the least of these turns that does. */
const SWERVES = [0, 2, -2, 5, -5].map(radians);
const SAMPLE_SPACING = 0.5;
/** The feet pass this far above scenery, except at the very ends of the arc. In u. */
const CLEARANCE = 1;
const LOWEST_LOFT = 4;

export interface Aim {
  heading: number;
  range: number;
  ceilingHeight: number;
}

export function pointOnArc({ from, to, loft }: Arc, share: number, into: Point3): void {
  into.x = lerp(from.x, to.x, share);
  into.y = lerp(from.y, to.y, share) + 4 * loft * share * (1 - share);
  into.z = lerp(from.z, to.z, share);
}

/** Straight up, and down on the floor that the cannon itself stands on. */
export function aimOverhead(arc: Arc, floor: Point3): void {
  arc.to.x = floor.x;
  arc.to.y = floor.y;
  arc.to.z = floor.z;
  arc.loft = LOWEST_LOFT;
}

/** Ends the arc at the safe place nearest to the aim: shorter if it can be, or else longer. False if there is none. */
export function aimArc(arc: Arc, graph: WalkGraph, cannon: Cannon, aim: Aim): boolean {
  for (let range = aim.range; range >= cannon.shortestRange / 2; range -= CELL_SIZE) {
    if (aimAtRange(arc, graph, cannon, aim, range)) return true;
  }
  for (let range = aim.range + CELL_SIZE; range <= cannon.longestRange; range += CELL_SIZE) {
    if (aimAtRange(arc, graph, cannon, aim, range)) return true;
  }
  return false;
}

function aimAtRange(arc: Arc, graph: WalkGraph, cannon: Cannon, aim: Aim, range: number): boolean {
  const { from } = arc;
  const { arena, terrain } = graph;
  for (let i = 0; i < SWERVES.length; i++) {
    const x = from.x + sin(aim.heading + SWERVES[i]) * range;
    const z = from.z + cos(aim.heading + SWERVES[i]) * range;
    const cell = cellAt(arena, x, z);
    if (terrain.isOpen[cell] === 0 || graph.isConnected[cell] === 0) continue;
    const y = arena.heights[cell];
    const highestLoft = aim.ceilingHeight - Math.max(from.y, y);
    const needed = loftToClear(terrain, from, x, y, z);
    if (needed > highestLoft) continue;
    arc.to.x = x;
    arc.to.y = y;
    arc.to.z = z;
    arc.loft = Math.min(highestLoft, Math.max(needed, LOWEST_LOFT, range * cannon.loftShare));
    return true;
  }
  return false;
}

function loftToClear(terrain: Terrain, from: Point3, toX: number, toY: number, toZ: number): number {
  const length = length2(toX - from.x, toZ - from.z);
  let loft = 0;
  for (let along = SAMPLE_SPACING; along < length - SAMPLE_SPACING; along += SAMPLE_SPACING) {
    const share = along / length;
    const top = terrain.heightAt(lerp(from.x, toX, share), lerp(from.z, toZ, share));
    const clearance = Math.min(CLEARANCE, (length - along) / (2 * CELL_SIZE));
    loft = Math.max(loft, (top + clearance - lerp(from.y, toY, share)) / (4 * share * (1 - share)));
  }
  return loft;
}
