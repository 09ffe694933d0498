// Checks a set piece's map against the generator's rules for ground, and names the offending cell.
import { BROAD, CELL_SIZE, MAX_FOOT_RADIUS, TIER_HEIGHT } from '../../core/ground-grid';
import { length2, radians, tan } from '../../core/maths';
import { MAX_RAMP_DEGREES } from '../schemas/layout';
import { MAX_MAP_TIER } from '../vocabulary';
import { type MapCell, SetPieceMap, type Step, UPHILL } from '../set-piece-map';
import type { Checked, ThingsOf } from './relationships';

/** Of a ramp, in cells for each tier that it climbs. */
export const SHORTEST_RUN = Math.ceil(TIER_HEIGHT / tan(radians(MAX_RAMP_DEGREES)) / CELL_SIZE);
const SIDES = Object.values(UPHILL) as Step[];
const SQUARE = Array.from({ length: BROAD * BROAD }, (_, cell): Step => [cell % BROAD, Math.floor(cell / BROAD)]);
/** Floor to walk round by, wider than any prop at the map's edge can block. In cells. */
const SURROUND = 2;
/** So little of a thing may stand over a ledge, in u. */
const OVERHANG = 0.1;
/** In u. */
const SPECTATOR_WIDTH = 0.9;

/** The floor that whatever stands in a cell takes up, in u. */
type RadiusOf = (cell: MapCell) => number;
type ReportCell = (cell: MapCell, message: string) => void;
/** For someone who sees the map as a picture. Without it, messages go by characters and rows. */
type NameOf = (cell: MapCell) => string;
type Rule = (map: SetPieceMap, reportCell: ReportCell, radiusOf: RadiusOf, nameOf?: NameOf) => void;

const placeOf = ({ row, column }: MapCell): string => `${row + 1}, column ${column + 1}`;
const call = (cell: MapCell, nameOf?: NameOf): string => nameOf?.(cell) ?? `"${cell.symbol}"`;
const locate = (cell: MapCell, nameOf?: NameOf): string => nameOf?.(cell) ?? `${call(cell)} in row ${placeOf(cell)}`;
const apart = (a: MapCell, b: MapCell): number => length2(a.column - b.column, a.row - b.row) * CELL_SIZE;
/** From a cell's centre to the near side of one this many cells away. */
const gapAlong = (cells: number): number => Math.max(0, Math.abs(cells) - 0.5) * CELL_SIZE;

const symbolsAreKnown: Rule = (map, reportCell) => {
  for (const cell of map.cells) {
    if (cell.tier !== undefined || UPHILL[cell.symbol]) continue;
    const ground = `"." is floor, 1 to ${MAX_MAP_TIER} are tiers, and ^ v < > are ramps`;
    reportCell(cell, `${JSON.stringify(cell.symbol)} is not in the legend. Without one, ${ground}.`);
  }
};

const rampsAreValid: Rule = (map, reportCell) => {
  for (const cell of map.cells) {
    const slope = map.slopeAt(cell);
    if (slope?.climbed !== 0) continue;
    const { uphill, run, rise, foot, head } = slope;
    const across: Step = [Math.abs(uphill[1]), Math.abs(uphill[0])];
    const width = map.countAlike(cell, across, -1) + 1 + map.countAlike(cell, across, 1);
    const isAskew = (lane: MapCell, climbed: number): boolean =>
      UPHILL[lane.symbol] !== undefined &&
      (lane.symbol !== cell.symbol || map.slopeAt(lane)?.run !== run || map.slopeAt(lane)?.climbed !== climbed);
    const flanks = (climbed: number): MapCell[] =>
      [-1, 1].map((side) => map.beside(map.beside(cell, uphill, climbed), across, side));
    if (foot.tier === undefined || head.tier === undefined) {
      reportCell(cell, 'This ramp runs into another. A ramp needs level ground at both ends.');
    } else if (rise < 1) {
      reportCell(cell, `This ramp leads from tier ${foot.tier} to tier ${head.tier}. It must point uphill.`);
    } else if (run < SHORTEST_RUN * rise) {
      reportCell(
        cell,
        `This ramp is too steep: its length is ${run}, and it must be ${SHORTEST_RUN * rise} cells or more.`,
      );
    } else if (Array.from({ length: run }).some((_, at) => flanks(at).some((lane) => isAskew(lane, at)))) {
      reportCell(cell, 'This ramp is ragged, or touches another. A ramp is one whole rectangle.');
    } else if (width < BROAD) {
      reportCell(cell, `This ramp is too narrow: its width is ${width}, and it must be ${BROAD} cells or more.`);
    }
  }
};

const groundIsBroad: Rule = (map, reportCell, _, nameOf) => {
  const isInSquare = (cell: MapCell): boolean =>
    SQUARE.some((back) => SQUARE.every((step) => map.beside(map.beside(cell, back, -1), step).tier === cell.tier));
  for (const cell of map.cells) {
    if (cell.tier === undefined || isInSquare(cell)) continue;
    const hint = cell.entry ? ` The legend puts "${cell.symbol}" on tier ${cell.tier}: is that right?` : '';
    const narrow = `The ground of tier ${cell.tier} is narrower than ${BROAD} cells here.${hint}`;
    reportCell(cell, nameOf ? `A platform, a step or a gap must be at least ${BROAD} cells across.` : narrow);
  }
};

const thingsHaveRoom: Rule = (map, reportCell, radiusOf, nameOf) => {
  const things = map.cells.filter(({ entry }) => entry);
  for (const [index, cell] of things.entries()) {
    const gapTo = (other: MapCell): number =>
      length2(gapAlong(other.column - cell.column), gapAlong(other.row - cell.row));
    const reach = Math.ceil(radiusOf(cell) / CELL_SIZE);
    const isOverEdge = cellsWithin(map, cell, reach).some(
      (other) => other.tier !== cell.tier && gapTo(other) < radiusOf(cell) - OVERHANG,
    );
    const rival = things.slice(0, index).find((other) => apart(cell, other) < radiusOf(cell) + radiusOf(other));
    if (isOverEdge) reportCell(cell, `${call(cell, nameOf)} is too wide to stand this near a wall, a ledge or a ramp.`);
    else if (rival) reportCell(cell, `${call(cell, nameOf)} overlaps ${locate(rival, nameOf)}.`);
  }
};

/** Spectators do not find their way round walls of props, so a pocket in one would be a place to stand unhurt. */
const propsLetTheCrowdThrough: Rule = (map, reportCell, radiusOf, nameOf) => {
  const props = map.cells.filter(({ entry }) => entry?.type === 'prop');
  for (const [index, cell] of props.entries()) {
    const gapTo = (other: MapCell): number => apart(cell, other) - radiusOf(cell) - radiusOf(other);
    const rival = props.slice(0, index).find((other) => gapTo(other) < SPECTATOR_WIDTH);
    if (rival)
      reportCell(cell, `${call(cell, nameOf)} leaves no gap for a spectator between it and ${locate(rival, nameOf)}.`);
  }
};

function cellsWithin(map: SetPieceMap, middle: MapCell, reach: number): MapCell[] {
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, index) =>
    map.beside(middle, [(index % side) - reach, Math.floor(index / side) - reach]),
  );
}

/** On the level and by the ends of ramps only, so that every way in is also a way out. */
const groundCanBeWalkedTo: Rule = (map, reportCell, radiusOf, nameOf) => {
  const props = map.cells.filter(({ entry }) => entry?.type === 'prop');
  const isFree = (cell: MapCell): boolean =>
    props.every((prop) => apart(cell, prop) >= radiusOf(prop) + MAX_FOOT_RADIUS);
  const isJoined = (a: MapCell, b: MapCell, step: Step): boolean => {
    const uphill = UPHILL[a.symbol] ?? UPHILL[b.symbol];
    if (!uphill) return a.tier === b.tier;
    return a.symbol === b.symbol || uphill[0] * step[0] + uphill[1] * step[1] !== 0;
  };
  const isNearMap = ({ column, row }: MapCell): boolean =>
    Math.min(column, row, map.columns - 1 - column, map.rows - 1 - row) >= -SURROUND;
  const start = map.at(-SURROUND, -SURROUND);
  const reached = new Map([[placeOf(start), start]]);
  for (const cell of reached.values()) {
    for (const step of SIDES) {
      const next = map.beside(cell, step);
      if (!reached.has(placeOf(next)) && isNearMap(next) && isJoined(cell, next, step) && isFree(next))
        reached.set(placeOf(next), next);
    }
  }
  for (const cell of map.cells) {
    if (reached.has(placeOf(cell))) continue;
    if (isFree(cell)) reportCell(cell, 'Nobody can walk here. It needs a ramp, or a gap between the props round it.');
    else if (cell.entry && cell.entry.type !== 'prop')
      reportCell(cell, `${call(cell, nameOf)} stands too near a prop.`);
  }
};

/** Each rule assumes that the earlier ones passed. */
const RULES = [
  symbolsAreKnown,
  rampsAreValid,
  groundIsBroad,
  thingsHaveRoom,
  propsLetTheCrowdThrough,
  groundCanBeWalkedTo,
];
/** One mistake, such as a missing ramp, can affect many cells. */
const MAX_REPORTS = 3;

/** Every cell that breaks the first rule that any does. */
export function findMapFaults(
  map: SetPieceMap,
  radiusOf: RadiusOf,
  nameOf?: NameOf,
): { cell: MapCell; message: string }[] {
  const faults: ReturnType<typeof findMapFaults> = [];
  for (const rule of RULES)
    if (faults.length === 0) rule(map, (cell, message) => faults.push({ cell, message }), radiusOf, nameOf);
  return faults;
}

export function measureCells(findRadius: (kind: 'props' | 'rewards', id: string) => number | undefined): RadiusOf {
  return ({ entry }) => {
    if (entry?.type === 'prop') return findRadius('props', entry.prop) ?? 0;
    return (entry?.type === 'reward' ? findRadius('rewards', entry.reward) : undefined) ?? MAX_FOOT_RADIUS;
  };
}

function checkMap({ thing, report }: Checked<'set-pieces'>, radiusOf: RadiusOf): void {
  const [{ length }] = thing.map;
  const ragged = thing.map.findIndex((line) => line.length !== length);
  if (ragged >= 0)
    return report(['map', ragged], `Row ${ragged + 1} has ${thing.map[ragged].length} cells, but row 1 has ${length}.`);
  for (const { cell, message } of findMapFaults(new SetPieceMap(thing), radiusOf).slice(0, MAX_REPORTS))
    report(['map', cell.row], `Row ${placeOf(cell)}: ${message}`);
}

function checkLegend({ thing: { legend, map }, report }: Checked<'set-pieces'>, thingsOf: ThingsOf): void {
  legend.forEach((entry, index) => {
    const { symbol } = entry;
    if (legend.findIndex((other) => other.symbol === symbol) < index)
      report(['legend', index, 'symbol'], `"${symbol}" already stands for something else.`);
    else if (!map.some((line) => line.includes(symbol)))
      report(['legend', index, 'symbol'], `"${symbol}" is nowhere in the map.`, 'warning');
    if (entry.type === 'post' && thingsOf('enemies').some(({ thing }) => thing.id === entry.enemy && !thing.brain))
      report(['legend', index, 'enemy'], `"${entry.enemy}" has no brain, so it cannot keep a post.`);
  });
}

export function checkSetPieces(thingsOf: ThingsOf): void {
  const rewardRadii = new Map(thingsOf('rewards').map(({ thing }) => [thing.id, thing.radius]));
  const propRadii = new Map(thingsOf('props').map(({ thing }) => [thing.id, thing.radius]));
  const radiusOf = measureCells((kind, id) => (kind === 'props' ? propRadii : rewardRadii).get(id));
  for (const piece of thingsOf('set-pieces')) {
    checkLegend(piece, thingsOf);
    checkMap(piece, radiusOf);
  }
}
