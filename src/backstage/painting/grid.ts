// A set piece's text map as cells that can be painted, and back again. The legend's characters are chosen here.
import type { Unchecked } from '../../content/fields';
import { isSameValue } from '../../content/json-values';
import { type Facing, type LegendEntry, MAX_MAP_SIDE, type SetPiece } from '../../content/schemas/set-piece';
import { SetPieceMap } from '../../content/set-piece-map';

export const OCCUPANT_KINDS = { prop: 'props', reward: 'rewards', post: 'enemies' } as const;

/** What stands in a cell. */
export interface Occupant {
  type: LegendEntry['type'];
  id: string;
  faces: Facing;
}

export interface Cell {
  /** A tier, or the character of a ramp. */
  ground: number | string;
  occupant?: Occupant;
}

/** Rows of equal length. */
export type Grid = readonly (readonly Cell[])[];

/** It may lie outside the grid. */
export interface Spot {
  column: number;
  row: number;
}

export const FLOOR: Cell = { ground: 0 };

const SPARE_SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUWXYZabcdefghijklmnopqrstuwxyz';

export function occupantOf(entry: LegendEntry): Occupant {
  if (entry.type === 'post') return { type: 'post', id: entry.enemy, faces: 'front' };
  return { type: entry.type, id: entry.type === 'prop' ? entry.prop : entry.reward, faces: entry.faces };
}

export function readGrid(piece: SetPiece): Grid {
  const map = new SetPieceMap(piece);
  return piece.map.map((_, row) =>
    Array.from({ length: map.columns }, (__, column) => {
      const { symbol, tier, entry } = map.at(column, row);
      return { ground: tier ?? symbol, ...(entry && { occupant: occupantOf(entry) }) };
    }),
  );
}

export function cellAt(grid: Grid, { column, row }: Spot): Cell {
  return grid[row]?.[column] ?? FLOOR;
}

function entryFor({ type, id, faces }: Occupant, symbol: string, tier: number): Unchecked {
  return {
    type,
    symbol,
    [type === 'post' ? 'enemy' : type]: id,
    ...(tier > 0 && { tier }),
    ...(type !== 'post' && faces !== 'front' && { faces }),
  };
}

/** Entries of the old legend that are still used keep their character and their place. `written` is as its file has it. */
export function writeGrid(
  grid: Grid,
  before: SetPiece['legend'],
  written: readonly unknown[],
): { map: string[]; legend: unknown[] } {
  const known = before.map((entry, index) => ({
    symbol: entry.symbol,
    cell: { ground: entry.tier, occupant: occupantOf(entry) } as Cell,
    entry: written[index],
  }));
  const isUsed = ({ cell }: (typeof known)[number]): boolean => grid.flat().some((other) => isSameValue(cell, other));
  const legend = known.filter(isUsed);
  const symbolOf = (cell: Cell): string => {
    const { ground, occupant } = cell;
    if (!occupant) return ground === 0 ? '.' : String(ground);
    const found = legend.find((each) => isSameValue(each.cell, cell));
    if (found) return found.symbol;
    const initials = [occupant.id[0].toUpperCase(), occupant.id[0]].filter((each) => SPARE_SYMBOLS.includes(each));
    const isFree = (each: string): boolean => legend.every((other) => other.symbol !== each);
    const symbol = [...initials, ...SPARE_SYMBOLS.split('')].find(isFree)!;
    legend.push({ symbol, cell, entry: entryFor(occupant, symbol, Number(ground)) });
    return symbol;
  };
  const map = grid.map((cells) => cells.map(symbolOf).join(''));
  return {
    map,
    legend: legend.filter(({ symbol }) => map.some((line) => line.includes(symbol))).map(({ entry }) => entry),
  };
}

export type Dab = Spot & { cell: Cell };

/** A new grid, and where the old one's first cell is in it. */
export interface Regridded {
  grid: Grid;
  shift: Spot;
}

const isBare = ({ ground, occupant }: Cell): boolean => ground === 0 && !occupant;

function cut(first: Spot, last: Spot, read: (spot: Spot) => Cell): Regridded {
  const grid = Array.from({ length: last.row - first.row + 1 }, (_, row) =>
    Array.from({ length: last.column - first.column + 1 }, (__, column) =>
      read({ column: first.column + column, row: first.row + row }),
    ),
  );
  return { grid, shift: { column: 0 - first.column, row: 0 - first.row } };
}

function cornersOf(spots: readonly Spot[]): [first: Spot, last: Spot] {
  const pick = (most: typeof Math.min): Spot => ({
    column: most(...spots.map(({ column }) => column)),
    row: most(...spots.map(({ row }) => row)),
  });
  return [pick(Math.min), pick(Math.max)];
}

/** The grid grows to hold all but bare floor. Undefined if it would then be too large. */
export function withDabs(grid: Grid, dabs: readonly Dab[]): Regridded | undefined {
  const own = [
    { column: 0, row: 0 },
    { column: grid[0].length - 1, row: grid.length - 1 },
  ];
  const [first, last] = cornersOf([...own, ...dabs.filter(({ cell }) => !isBare(cell))]);
  if (Math.max(last.column - first.column, last.row - first.row) >= MAX_MAP_SIDE) return undefined;
  const painted = new Map(dabs.map(({ column, row, cell }) => [`${column} ${row}`, cell]));
  return cut(first, last, (spot) => painted.get(`${spot.column} ${spot.row}`) ?? cellAt(grid, spot));
}

/** Without the bare floor round its edges. */
export function trimmed(grid: Grid): Regridded {
  const used = grid.flatMap((cells, row) => cells.flatMap((cell, column) => (isBare(cell) ? [] : { column, row })));
  return cut(...cornersOf(used.length > 0 ? used : [{ column: 0, row: 0 }]), (spot) => cellAt(grid, spot));
}

export function listBox(from: Spot, to: Spot): Spot[] {
  const [first, last] = cornersOf([from, to]);
  const columns = last.column - first.column + 1;
  return Array.from({ length: columns * (last.row - first.row + 1) }, (_, index) => ({
    column: first.column + (index % columns),
    row: first.row + Math.floor(index / columns),
  }));
}
