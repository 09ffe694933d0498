// Joins neighbouring structures into a high road. The gap in each catwalk is a leap above and a passage below.
import type { Layout } from '../../../content/schemas/layout';
import { BROAD, CELL_SIZE, TIER_HEIGHT } from '../../../core/ground-grid';
import { length2 } from '../../../core/maths';
import { nextUnit, pickOne, type Random } from '../../../core/random';
import { type Arena, cellCentreX, cellCentreZ, CellKind } from '../arena';
import { landmarkAt } from '../footprints';
import { cellsOf, LEAP } from './rect';

/** Between the middles of two catwalks, in u. */
const CATWALK_SPACING = 26;
/** The bare floor on each side of a catwalk, in cells. */
const VERGE = BROAD + 1;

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
    if (!hasBareVerges(arena, crossing, layout.clearingRadius)) continue;
    middles.push(middle);
    const span = crossing.length - LEAP;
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

function hasBareVerges(arena: Arena, { first, along, across, length }: Crossing, clearingRadius: number): boolean {
  const isBare = (cell: number): boolean => {
    if (arena.cellKinds[cell] !== CellKind.floor) return false;
    const [x, z] = [cellCentreX(arena, cell), cellCentreZ(arena, cell)];
    return length2(x, z) > clearingRadius && !landmarkAt(arena, x, z, CELL_SIZE);
  };
  return strip(first, along, 0, length).every((cell) => strip(cell, across, -VERGE, BROAD + VERGE).every(isBare));
}

function raise(arena: Arena, { first, along, across, length }: Crossing, gapStart: number): void {
  const walk = [...strip(first, along, 0, gapStart), ...strip(first, along, gapStart + LEAP, length)];
  for (const cell of walk.flatMap((start) => strip(start, across, 0, BROAD))) {
    arena.cellKinds[cell] = CellKind.platform;
    arena.heights[cell] = TIER_HEIGHT;
  }
}
