// What each brush does to the cells of a stroke. They keep to the rules for ground wherever they can.
import { SHORTEST_RUN } from '../../content/checks/set-pieces';
import { type Step, UPHILL } from '../../content/set-piece-map';
import { BROAD } from '../../core/ground-grid';
import { cellAt, type Dab, FLOOR, type Grid, listBox, type Occupant, type Spot } from './grid';

export type Tip = 'broad' | 'fine' | 'box';

export type Brush =
  | { type: 'ground'; tier: number; tip: Tip }
  | { type: 'erase'; tip: Tip }
  | { type: 'ramp' }
  | { type: 'place'; occupant: Occupant };

/** A ramp is built against a ledge this near, in cells. */
const LEDGE_REACH = 4;
const HALF_BROAD = BROAD >> 1;

const stepped = ({ column, row }: Spot, [columns, rows]: Step, times = 1): Spot => ({
  column: column + columns * times,
  row: row + rows * times,
});

/** A fast pointer skips cells, so its path is joined up. */
function joinUp(stroke: readonly Spot[]): Spot[] {
  return stroke.flatMap((to, index) => {
    const from = stroke[index - 1] ?? to;
    const steps = Math.max(1, Math.abs(to.column - from.column), Math.abs(to.row - from.row));
    return Array.from({ length: steps }, (_, step) => ({
      column: Math.round(from.column + ((to.column - from.column) * (step + 1)) / steps),
      row: Math.round(from.row + ((to.row - from.row) * (step + 1)) / steps),
    }));
  });
}

function listCovered(stroke: readonly Spot[], tip: Tip): Spot[] {
  if (tip === 'box') return listBox(stroke[0], stroke.at(-1)!);
  const reach = tip === 'broad' ? HALF_BROAD : 0;
  const all = joinUp(stroke).flatMap((spot) => listBox(stepped(spot, [-1, -1], reach), stepped(spot, [1, 1], reach)));
  return [...new Map(all.map((spot) => [`${spot.column} ${spot.row}`, spot])).values()];
}

/** Of the ground at a spot, or for a ramp, at its foot. */
function tierAt(grid: Grid, spot: Spot): number {
  const { ground } = cellAt(grid, spot);
  if (typeof ground === 'number') return ground;
  const uphill = UPHILL[ground];
  let foot = spot;
  while (uphill && cellAt(grid, foot).ground === ground) foot = stepped(foot, uphill, -1);
  return Number(cellAt(grid, foot).ground) || 0;
}

/** `head` is the middle of the ledge that it leads up to. `flaws` counts the cells that are not as a ramp needs them. */
function rampTo(grid: Grid, head: Spot, symbol: string, low: number, high: number): { dabs: Dab[]; flaws: number } {
  const uphill = UPHILL[symbol]!;
  const run = SHORTEST_RUN * (high - low);
  const across: Step = [uphill[1], uphill[0]];
  const lines = (from: number, to: number): Spot[] =>
    listBox(
      stepped(stepped(head, uphill, -from), across, -HALF_BROAD),
      stepped(stepped(head, uphill, -to), across, HALF_BROAD),
    );
  const countOther = (spots: readonly Spot[], ...grounds: unknown[]): number =>
    spots.filter((spot) => !grounds.includes(cellAt(grid, spot).ground)).length;
  return {
    dabs: lines(1, run).map((spot) => ({ ...spot, cell: { ground: symbol } })),
    flaws:
      countOther(lines(0, 0), high) + countOther(lines(1, run), low, symbol) + countOther(lines(run + 1, run + 1), low),
  };
}

/** A whole ramp, as broad and as long as the rules ask, up to the nearest ledge where one fits. */
function planRamp(grid: Grid, spot: Spot): Dab[] {
  const ramps = Object.entries(UPHILL).flatMap(([symbol, uphill]) =>
    Array.from({ length: 2 * LEDGE_REACH }, (_, index) => index - LEDGE_REACH + 1).flatMap((ahead) => {
      const head = stepped(spot, uphill!, ahead);
      const [high, below] = [cellAt(grid, head).ground, stepped(head, uphill!, -1)];
      const low = tierAt(grid, below);
      if (typeof high !== 'number' || high <= low) return [];
      return [0, -1, 1].map((aside) => {
        const { dabs, flaws } = rampTo(grid, stepped(head, [uphill![1], uphill![0]], aside), symbol, low, high);
        return { dabs, flaws, apart: Math.abs(ahead - 0.6) + Math.abs(aside) / 4 };
      });
    }),
  );
  return ramps.sort((a, b) => a.flaws - b.flaws || a.apart - b.apart).at(0)?.dabs ?? [];
}

/** Part of a ramp is never valid, so all of it goes. */
function eraseRamps(grid: Grid, spots: readonly Spot[]): Dab[] {
  const found = new Map(spots.map((spot) => [`${spot.column} ${spot.row}`, spot]));
  // A map visits what is added to it on the way.
  for (const spot of found.values()) {
    for (const next of Object.values(UPHILL).map((step) => stepped(spot, step!))) {
      if (cellAt(grid, next).ground === cellAt(grid, spot).ground) found.set(`${next.column} ${next.row}`, next);
    }
  }
  return [...found.values()].map((spot) => ({ ...spot, cell: { ground: tierAt(grid, spot) } }));
}

/** Whatever stands there goes first, and the ground only where nothing does. */
function erase(grid: Grid, spots: readonly Spot[]): Dab[] {
  const occupied = spots.filter((spot) => cellAt(grid, spot).occupant);
  if (occupied.length > 0) return occupied.map((spot) => ({ ...spot, cell: { ground: cellAt(grid, spot).ground } }));
  const sloped = spots.filter((spot) => typeof cellAt(grid, spot).ground === 'string');
  return sloped.length > 0 ? eraseRamps(grid, sloped) : spots.map((spot) => ({ ...spot, cell: FLOOR }));
}

/** `stroke` is the pointer's path. Empty where the brush can do nothing. */
export function listDabs(grid: Grid, brush: Brush, stroke: readonly Spot[]): Dab[] {
  const last = stroke.at(-1)!;
  switch (brush.type) {
    case 'ground':
      return listCovered(stroke, brush.tip).map((spot) => ({
        ...spot,
        cell: { ...cellAt(grid, spot), ground: brush.tier },
      }));
    case 'erase':
      return erase(grid, listCovered(stroke, brush.tip));
    case 'ramp':
      return planRamp(grid, last);
    case 'place': {
      const { ground } = cellAt(grid, last);
      return typeof ground === 'number' ? [{ ...last, cell: { ground, occupant: brush.occupant } }] : [];
    }
  }
}
