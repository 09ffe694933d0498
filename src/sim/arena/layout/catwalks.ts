// Joins neighbouring structures with catwalks. Each has a gap, which is jumped on top and walked through on the floor.
import type { Layout } from '../../../content/schemas/layout';
import { BROAD, CELL_SIZE, TIER_HEIGHT } from '../../../core/ground-grid';
import { length2 } from '../../../core/maths';
import { nextUnit, pickOne, type Random } from '../../../core/random';
import { type Arena, cellCentreX, cellCentreZ, CellKind } from '../arena';
import { isOnMovingGround, landmarkAt } from '../footprints';
import { cellsOf, JUMP_GAP_CELLS } from './rect';

/** Between the middles of two catwalks, in u. */
const CATWALK_SPACING = 26;
/** The bare floor on each side of a catwalk, in cells. */
const SIDE_CLEARANCE = BROAD + 1;

/** A strip of floor BROAD cells wide between two decks. `along` and `across` are steps of a cell's index. */
interface Crossing {
  first: number;
  along: number;
  across: number;
  length: number;
}

export function raiseCatwalks(arena: Arena, layout: Layout, random: Random): void {
  const crossings = listCrossings(arena, layout)
    .map((crossing) => ({ crossing, order: crossing.length * (1 + nextUnit(random)) }))
    .toSorted((a, b) => a.order - b.order);
  const middles: number[] = [];
  for (const { crossing } of crossings) {
    if (middles.length === layout.catwalks.count) return;
    const middle = crossing.first + (crossing.length >> 1) * crossing.along;
    if (middles.some((other) => distanceBetween(arena, middle, other) < CATWALK_SPACING)) continue;
    if (!hasClearSides(arena, crossing, layout.clearingRadius)) continue;
    middles.push(middle);
    const span = crossing.length - JUMP_GAP_CELLS;
    raise(arena, crossing, pickOne(random, span < 2 * BROAD ? [0, span] : [span >> 1]));
  }
}

function distanceBetween(arena: Arena, a: number, b: number): number {
  return length2(cellCentreX(arena, a) - cellCentreX(arena, b), cellCentreZ(arena, a) - cellCentreZ(arena, b));
}

function listCrossings(arena: Arena, layout: Layout): Crossing[] {
  const { cellKinds, heights, cellsPerSide } = arena;
  const isDeck = (cell: number): boolean => cellKinds[cell] === CellKind.platform && heights[cell] === TIER_HEIGHT;
  const isDeckEdge = (cell: number, across: number): boolean => strip(cell, across, 0, BROAD).every(isDeck);
  const crossings: Crossing[] = [];
  const tryFrom = (cell: number, along: number, across: number): void => {
    const first = cell + along;
    let length = 0;
    while (cellKinds[first + length * along] === CellKind.floor) length++;
    if (length < cellsOf(layout.laneWidth) || length > cellsOf(layout.catwalks.longest)) return;
    if (!isDeckEdge(cell, across) || !isDeckEdge(first + length * along, across)) return;
    crossings.push({ first, along, across, length });
  };
  for (let cell = 0; cell < heights.length; cell++) {
    if (!isDeck(cell)) continue;
    tryFrom(cell, 1, cellsPerSide);
    tryFrom(cell, cellsPerSide, 1);
  }
  return crossings;
}

function strip(origin: number, step: number, from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => origin + (from + index) * step);
}

function hasClearSides(arena: Arena, { first, along, across, length }: Crossing, clearingRadius: number): boolean {
  const isBare = (cell: number): boolean => {
    if (arena.cellKinds[cell] !== CellKind.floor) return false;
    const [x, z] = [cellCentreX(arena, cell), cellCentreZ(arena, cell)];
    return (
      length2(x, z) > clearingRadius &&
      !landmarkAt(arena, x, z, CELL_SIZE) &&
      !isOnMovingGround(arena, { x, z, radius: 0 })
    );
  };
  return strip(first, along, 0, length).every((cell) =>
    strip(cell, across, -SIDE_CLEARANCE, BROAD + SIDE_CLEARANCE).every(isBare),
  );
}

function raise(arena: Arena, { first, along, across, length }: Crossing, gapStart: number): void {
  const walk = [...strip(first, along, 0, gapStart), ...strip(first, along, gapStart + JUMP_GAP_CELLS, length)];
  for (const cell of walk.flatMap((start) => strip(start, across, 0, BROAD))) {
    arena.cellKinds[cell] = CellKind.platform;
    arena.heights[cell] = TIER_HEIGHT;
  }
}
