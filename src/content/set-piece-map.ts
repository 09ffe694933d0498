// A set piece's text as cells. Columns run to the right and rows run down the page, both from 0.
import type { LegendEntry, SetPiece } from './schemas/set-piece';
import { MAX_MAP_TIER } from './vocabulary';

export type Step = readonly [columns: number, rows: number];

export const UPHILL: Readonly<Partial<Record<string, Step>>> = { '^': [0, -1], v: [0, 1], '<': [-1, 0], '>': [1, 0] };

export interface MapCell {
  column: number;
  row: number;
  symbol: string;
  /** Of level ground. Undefined on a ramp, and for a character that means nothing. */
  tier: number | undefined;
  entry: LegendEntry | undefined;
}

/** One line of a ramp's cells, from its foot to its head. */
export interface Slope {
  uphill: Step;
  /** In cells: its whole length, and how much of that lies below the cell that was asked about. */
  run: number;
  climbed: number;
  /** In tiers. */
  rise: number;
  /** The cells just beyond its ends. */
  foot: MapCell;
  head: MapCell;
}

export class SetPieceMap {
  readonly columns: number;
  readonly rows: number;
  /** In reading order. */
  readonly cells: readonly MapCell[];

  /** A row that is too short ends in floor. */
  constructor({ map, legend }: SetPiece) {
    this.rows = map.length;
    this.columns = Math.max(...map.map((line) => line.length));
    this.cells = map.flatMap((line, row) =>
      line
        .padEnd(this.columns, '.')
        .split('')
        .map((symbol, column) => {
          const entry = legend.find((each) => each.symbol === symbol);
          return { column, row, symbol, entry, tier: entry ? entry.tier : tierOf(symbol) };
        }),
    );
  }

  /** Beyond the map there is floor. */
  at(column: number, row: number): MapCell {
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? this.cells[row * this.columns + column] : { column, row, symbol: '.', tier: 0, entry: undefined };
  }

  beside({ column, row }: MapCell, [columns, rows]: Step, times = 1): MapCell {
    return this.at(column + columns * times, row + rows * times);
  }

  /** How many more cells with this one's character lie in a line from it. */
  countAlike(cell: MapCell, step: Step, way: 1 | -1): number {
    let count = 0;
    while (this.beside(cell, step, way * (count + 1)).symbol === cell.symbol) count++;
    return count;
  }

  slopeAt(cell: MapCell): Slope | undefined {
    const uphill = UPHILL[cell.symbol];
    if (!uphill) return undefined;
    const climbed = this.countAlike(cell, uphill, -1);
    const left = this.countAlike(cell, uphill, 1);
    const foot = this.beside(cell, uphill, -climbed - 1);
    const head = this.beside(cell, uphill, left + 1);
    return { uphill, run: climbed + 1 + left, climbed, rise: (head.tier ?? 0) - (foot.tier ?? 0), foot, head };
  }
}

function tierOf(symbol: string): number | undefined {
  if (symbol === '.') return 0;
  return symbol >= '0' && symbol <= String(MAX_MAP_TIER) ? Number(symbol) : undefined;
}
