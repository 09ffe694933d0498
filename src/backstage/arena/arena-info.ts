// One generated arena, and what the overlays show of it.
import type { Content } from '../../content/catalog';
import { CELL_SIZE } from '../../core/ground-grid';
import { degreesOf, TAU } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { type Arena, cellCentreX, cellCentreZ, CellKind, groundHeightAt, planeHeightAt } from '../../sim/arena/arena';
import { isSloped } from '../../sim/arena/footprints';
import { type GeneratedArena, generateWithPlacements } from '../../sim/arena/generate';
import type { NamedFootprint } from '../../sim/arena/report';
import { WalkGraph } from '../../sim/arena/walk-graph';
import { runningOrderOf } from '../../sim/rules/running-order';
import type { ArenaChoice } from './arena-choice';

export type Reach = 'connected' | 'cut-off' | 'no-footing';
export type Steepness = 'gentle' | 'steep' | 'too-steep';

export interface ArenaInfo extends GeneratedArena {
  content: Content;
  /** The corners of patches of ground. */
  reach: Record<Reach, Point3[][]>;
  slopes: Record<Steepness, Point3[][]>;
  ramps: { at: Point3; uphill: Point3; degrees: number }[];
  /** One for each of the footprints. */
  outlines: Point3[][];
}

const HALF_CELL = CELL_SIZE / 2;
const CIRCLE_POINTS = 20;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export function onGround(arena: Arena, { x, z }: { x: number; z: number }): Point3 {
  return { x, y: groundHeightAt(arena, x, z), z };
}

export function reachOf({ isConnected, isStandable }: WalkGraph, cell: number): Reach {
  return isConnected[cell] ? 'connected' : isStandable[cell] ? 'cut-off' : 'no-footing';
}

export function slopeDegreesOf({ slopesX, slopesZ }: Arena, cell: number): number {
  return degreesOf(Math.atan(Math.hypot(slopesX[cell], slopesZ[cell])));
}

/** From one cell to another of the same row. */
function cornersOf(arena: Arena, first: number, last = first): Point3[] {
  return CORNERS.map(([alongX, alongZ]) => {
    const cell = alongX < 0 ? first : last;
    const [x, z] = [cellCentreX(arena, cell) + alongX * HALF_CELL, cellCentreZ(arena, cell) + alongZ * HALF_CELL];
    return { x, y: planeHeightAt(arena, cell, x, z), z };
  });
}

function outlineOf(arena: Arena, footprint: NamedFootprint): Point3[] {
  const { x, y, z } = onGround(arena, footprint);
  const { radius, width, depth } = footprint;
  if (width && depth)
    return CORNERS.map(([alongX, alongZ]) =>
      onGround(arena, { x: x + (alongX * width) / 2, z: z + (alongZ * depth) / 2 }),
    );
  return Array.from({ length: CIRCLE_POINTS }, (_, index) => {
    const angle = (TAU * index) / CIRCLE_POINTS;
    return { x: x + Math.sin(angle) * radius, y, z: z + Math.cos(angle) * radius };
  });
}

export function inspectGround(graph: WalkGraph, limitDegrees: number): Pick<ArenaInfo, 'reach' | 'slopes' | 'ramps'> {
  const { arena } = graph;
  const reach: ArenaInfo['reach'] = { connected: [], 'cut-off': [], 'no-footing': [] };
  const slopes: ArenaInfo['slopes'] = { gentle: [], steep: [], 'too-steep': [] };
  const ramps: ArenaInfo['ramps'] = [];
  let runStart = 0;
  arena.cellKinds.forEach((kind, cell) => {
    if (kind === CellKind.outside) return;
    // Nearly all ground is connected, so that is kept as runs along a row.
    if (!graph.isConnected[cell]) reach[reachOf(graph, cell)].push(cornersOf(arena, cell));
    else {
      if (!graph.isConnected[cell - 1]) runStart = cell;
      if (!graph.isConnected[cell + 1]) reach.connected.push(cornersOf(arena, runStart, cell));
    }
    if (!isSloped(arena, cell)) return;
    const degrees = slopeDegreesOf(arena, cell);
    slopes[degrees > limitDegrees ? 'too-steep' : degrees > limitDegrees / 2 ? 'steep' : 'gentle'].push(
      cornersOf(arena, cell),
    );
    const at = onGround(arena, { x: cellCentreX(arena, cell), z: cellCentreZ(arena, cell) });
    const share = (HALF_CELL * 0.8) / Math.hypot(arena.slopesX[cell], arena.slopesZ[cell]);
    ramps.push({
      at,
      degrees,
      uphill: onGround(arena, { x: at.x + arena.slopesX[cell] * share, z: at.z + arena.slopesZ[cell] * share }),
    });
  });
  return { reach, slopes, ramps };
}

export function inspectArena(content: Content, { seed, actIndex, venue, show }: ArenaChoice): ArenaInfo {
  const act = runningOrderOf(content, { challenge: show })[actIndex];
  const generated = generateWithPlacements(content, seed, actIndex, { act, venue });
  const { arena, graph, footprints } = generated;
  const { movement } = content.config;
  const outlines = footprints.map((footprint) => outlineOf(arena, footprint));
  return { ...generated, content, outlines, ...inspectGround(graph, movement.slopeLimitDegrees) };
}
