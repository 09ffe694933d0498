import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { UPHILL } from '../../content/set-piece-map';
import { CELL_SIZE } from '../../core/ground-grid';
import { clamp } from '../../core/maths';
import { ICON_BOX } from '../../ui/icons';
import { RAMP_COLOUR, TIER_COLOURS } from '../../ui/map/ground-picture';
import { useIconPath } from '../../ui/pieces/use-icon-path';
import { followDrag, pointIn } from '../widgets/drag';
import { type Brush, listDabs } from './brushes';
import { type Cell, cellAt, type Dab, type Grid, type Occupant, type Spot } from './grid';

export interface OccupantLook {
  name: string;
  icon: string | undefined;
  /** In u. */
  radius: number;
}

export interface BoardProps {
  grid: Grid;
  brush: Brush;
  faults: readonly Spot[];
  lookOf: (occupant: Occupant) => OccupantLook;
  /** Returns how far the old cells have moved, if the grid has grown. */
  paint: (dabs: readonly Dab[]) => Spot | undefined;
}

/** Cells round the map, into which it can be painted. */
const MARGIN = 4;
const ARROWS: Partial<Record<string, string>> = { ArrowUp: '^', ArrowDown: 'v', ArrowLeft: '<', ArrowRight: '>' };
const RAMP_DEGREES: Partial<Record<string, number>> = { '^': 0, '>': 90, v: 180, '<': 270 };
const COLOURS = [...TIER_COLOURS, '#f8ecd0', '#ffffff'];

const colourOfTier = (tier: number): string => COLOURS[tier];

function IconMark({ name }: { name: string }): VNode {
  return <path d={useIconPath(name)} transform={`translate(-0.36 -0.36) scale(${0.72 / ICON_BOX})`} />;
}

function Cells({ dabs, lookOf }: { dabs: readonly Dab[]; lookOf: BoardProps['lookOf'] }): VNode {
  const middleOf = ({ column, row }: Spot): string => `translate(${column + 0.5} ${row + 0.5})`;
  return (
    <>
      {dabs.map((dab) => {
        const { ground } = dab.cell;
        const isLevel = typeof ground === 'number';
        return (
          <g transform={middleOf(dab)} class="bs-cell">
            <rect x={-0.5} y={-0.5} width={1} height={1} fill={isLevel ? colourOfTier(ground) : RAMP_COLOUR} />
            {isLevel && ground > 0 && <text y={0.18}>{ground}</text>}
            {!isLevel && <path d="M-.25 .12 0-.15.25 .12" transform={`rotate(${RAMP_DEGREES[ground] ?? 0})`} />}
          </g>
        );
      })}
      {dabs.map(({ cell: { occupant }, ...spot }) => {
        if (!occupant) return null;
        const { name, icon, radius } = lookOf(occupant);
        return (
          <g transform={middleOf(spot)} class={`bs-occupant bs-occupant-${occupant.type}`}>
            <circle r={Math.max(0.45, radius / CELL_SIZE)} />
            {icon ? <IconMark name={icon} /> : <text y={0.18}>{name.slice(0, 2)}</text>}
          </g>
        );
      })}
    </>
  );
}

function describeCell({ ground, occupant }: Cell, lookOf: BoardProps['lookOf']): string {
  const under = typeof ground === 'string' ? 'ramp' : ground === 0 ? 'floor' : `platform, ${ground} high`;
  return occupant ? `${lookOf(occupant).name} on ${under}` : under;
}

/** The map from above. A stroke is shown as it is made, and painted when it ends. */
export function Board({ grid, brush, faults, lookOf, paint }: BoardProps): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const [columns, rows] = [grid[0].length, grid.length];
  const [cursor, setCursor] = useState<Spot>({ column: columns >> 1, row: rows >> 1 });
  const [stroke, setStroke] = useState<readonly Spot[]>();
  const [isAiming, setAiming] = useState(false);
  const within = (column: number, row: number): Spot => ({
    column: clamp(Math.floor(column), -MARGIN, columns + MARGIN - 1),
    row: clamp(Math.floor(row), -MARGIN, rows + MARGIN - 1),
  });
  const spotOf = (event: PointerEvent): Spot => {
    const { x, y } = pointIn(svg.current!, event);
    return within(x, y);
  };
  const aim = (spot: Spot): void => {
    setAiming(true);
    if (spot.column !== cursor.column || spot.row !== cursor.row) setCursor(spot);
  };
  const finish = (spots: readonly Spot[]): void => {
    const { column = 0, row = 0 } = paint(listDabs(grid, brush, spots)) ?? {};
    setCursor({ column: spots.at(-1)!.column + column, row: spots.at(-1)!.row + row });
    setStroke(undefined);
    setAiming(false);
  };
  const press = (event: PointerEvent): void => {
    let spots = [spotOf(event)];
    followDrag(event, {
      move: (_right, _down, moved) => setStroke((spots = [...spots, spotOf(moved)])),
      end: (how) => (how === 'cancelled' ? setStroke(undefined) : finish(spots)),
    });
  };
  const pressKey = (event: KeyboardEvent): void => {
    const step = UPHILL[ARROWS[event.key] ?? ''];
    if (step && !event.altKey) {
      const next = within(cursor.column + step[0], cursor.row + step[1]);
      if (event.shiftKey || stroke) setStroke([...(stroke ?? [cursor]), next]);
      aim(next);
    } else if (event.key === ' ' || event.key === 'Enter') finish(stroke ?? [cursor]);
    else if (event.key === 'Escape') setStroke(undefined);
    else return;
    event.preventDefault();
  };
  const cells = useMemo(
    () => (
      <Cells dabs={grid.flatMap((line, row) => line.map((cell, column) => ({ column, row, cell })))} lookOf={lookOf} />
    ),
    [grid, lookOf],
  );
  const board = { x: -MARGIN, y: -MARGIN, width: columns + 2 * MARGIN, height: rows + 2 * MARGIN };
  return (
    <div class="bs-board">
      <svg
        ref={svg}
        viewBox={Object.values(board).join(' ')}
        role="application"
        tabindex={0}
        aria-label="The map. Arrow keys move the brush, Shift with them draws a stroke, and Space paints."
        onPointerDown={press}
        onPointerMove={(event) => aim(spotOf(event))}
        onPointerLeave={() => setAiming(false)}
        onKeyDown={pressKey}
        onBlur={() => setStroke(undefined)}
      >
        <pattern id="bs-board-lines" width={1} height={1} patternUnits="userSpaceOnUse">
          <path d="M0 1V0H1" />
        </pattern>
        <rect {...board} fill="url(#bs-board-lines)" />
        {cells}
        <rect class="bs-board-edge" width={columns} height={rows} />
        {faults.map(({ column, row }) => (
          <rect class="bs-board-fault" x={column + 0.08} y={row + 0.08} width={0.84} height={0.84} />
        ))}
        {(isAiming || stroke) && (
          <g class="bs-board-ghost">
            <Cells dabs={listDabs(grid, brush, stroke ?? [cursor])} lookOf={lookOf} />
          </g>
        )}
        <rect class="bs-board-cursor" x={cursor.column} y={cursor.row} width={1} height={1} />
      </svg>
      <small class="bs-board-front">↓ This side faces the start</small>
      <small class="bs-keys">Arrows move · Shift draws a stroke · Space paints</small>
      <small role="status">
        Row {cursor.row + 1}, column {cursor.column + 1}: {describeCell(cellAt(grid, cursor), lookOf)}
      </small>
    </div>
  );
}
