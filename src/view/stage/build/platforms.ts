import { FOOTLIGHT } from '../../../content/prop-paints';
import { CELL_SIZE, TIER_HEIGHT } from '../../../core/ground-grid';
import { lerp } from '../../../core/maths';
import { nextWhole } from '../../../core/random';
import { type ArenaView, cellCentreX, cellCentreZ, CellKind, planeHeightAt } from '../../../sim/read';
import { POSTER_ASPECT } from '../paint/poster';
import { Swatch } from '../paint/swatch';
import type { BuildContext } from './build-context';
import { type Edge, findEdges } from './edges';
import type { Corner, MeshWriter } from './mesh-writer';
import { panel, times } from './shapes';

// How many u one repeat of each swatch covers.
const DECK_SPAN = 8;
const WALL_SPAN = 4;
const CHEVRON_SPAN = 2.7;
/** Walls keep their colour on the shaded side, lit by the bulbs above them. */
const WALL_GLOW = 0.34;
const LIP = { inset: 0.16, jut: 0.09, rise: 0.03, drop: 0.2 };
const BULB_GAP = 1;
const POSTER_HEIGHT = 2.3;
const POSTER_GAP = 12;

function tierLookAt({ mood }: BuildContext, height: number): number {
  return Math.max(0, Math.ceil(height / TIER_HEIGHT - 0.01) - 1) % mood.ground.tiers.length;
}

/** How many more cells of the same plane lie in a line from this one. */
function countAlike(arena: ArenaView, cell: number, step: number): number {
  const isAlike = (other: number): boolean =>
    [arena.cellKinds, arena.heights, arena.slopesX, arena.slopesZ].every((field) => field[other] === field[cell]);
  let count = 0;
  while (isAlike(cell + (count + 1) * step)) count++;
  return count;
}

/** The top of a rectangle of cells, from its lowest-numbered cell. */
function topOf(
  arena: ArenaView,
  cell: number,
  columns: number,
  rows: number,
  uvOf: (x: number, z: number) => [number, number],
): Corner[] {
  return [
    [0, 0],
    [0, rows],
    [columns, rows],
    [columns, 0],
  ].map(([column, row]) => {
    const x = cellCentreX(arena, cell) + (column - 0.5) * CELL_SIZE;
    const z = cellCentreZ(arena, cell) + (row - 0.5) * CELL_SIZE;
    return [x, planeHeightAt(arena, cell, x, z), z, ...uvOf(x, z)];
  });
}

function layCarpet({ arena }: BuildContext, ground: MeshWriter, cell: number): void {
  const risesAlongX = Math.abs(arena.slopesX[cell]) > Math.abs(arena.slopesZ[cell]);
  const across = risesAlongX ? arena.cellsPerSide : 1;
  if (countAlike(arena, cell, -across) > 0) return;
  const width = 1 + countAlike(arena, cell, across);
  const uphill = Math.sign(risesAlongX ? arena.slopesX[cell] : arena.slopesZ[cell]);
  const side = (risesAlongX ? cellCentreZ(arena, cell) : cellCentreX(arena, cell)) - CELL_SIZE / 2;
  const uvOf = (x: number, z: number): [number, number] => [
    ((risesAlongX ? z : x) - side) / (width * CELL_SIZE),
    (-uphill * (risesAlongX ? x : z)) / CHEVRON_SPAN,
  ];
  const corners = topOf(arena, cell, risesAlongX ? 1 : width, risesAlongX ? width : 1, uvOf);
  ground.polygon(corners, { swatch: Swatch.carpet, glow: 0.15 });
}

/** A quad for each cell, since longer ones would meet at T-joints, through which the floor would sparkle. */
function layDeck(context: BuildContext, ground: MeshWriter, cell: number): void {
  const corners = topOf(context.arena, cell, 1, 1, (x, z) => [x / DECK_SPAN, z / DECK_SPAN]);
  ground.polygon(corners, { swatch: Swatch.deck + tierLookAt(context, context.arena.heights[cell]) });
}

function hangWall(
  context: BuildContext,
  face: MeshWriter,
  { length, startHeight, endHeight, foot, isRamp }: Edge,
): void {
  const right = length / WALL_SPAN;
  if (isRamp) {
    const corners = [
      [0, startHeight],
      [0, foot - 0.01],
      [length, foot - 0.01],
      [length, endHeight],
    ];
    const style = { swatch: Swatch.timber, glow: WALL_GLOW / 2 };
    return face.polygon(
      corners.map(([x, y]) => [x, y, 0, x / WALL_SPAN, y / TIER_HEIGHT]),
      style,
    );
  }
  for (let top = startHeight; top > foot + 0.01; top -= TIER_HEIGHT) {
    const bottom = top - TIER_HEIGHT;
    // Kept off the swatch's very edges, where its top would bleed into its bottom.
    const corners: Corner[] = [
      [0, top, 0, 0, 0.02],
      [0, bottom, 0, 0, 0.98],
      [length, bottom, 0, right, 0.98],
      [length, top, 0, right, 0.02],
    ];
    face.polygon(corners, { swatch: Swatch.wall + tierLookAt(context, top), glow: WALL_GLOW });
  }
}

function fitLip({ mood }: BuildContext, face: MeshWriter, { length, startHeight, endHeight, isRamp }: Edge): void {
  const { inset, jut, rise, drop } = LIP;
  const overrun = isRamp ? 0 : jut;
  const strip = (far: readonly number[], near: readonly number[], glow: number): void => {
    const start = ([y, z]: readonly number[]): Corner => [-overrun, startHeight + y, z];
    const end = ([y, z]: readonly number[]): Corner => [length + overrun, endHeight + y, z];
    face.polygon([start(far), start(near), end(near), end(far)], { colour: mood.tent.trim, glow });
  };
  strip([rise, -inset], [rise, jut], 0.65);
  strip([rise, jut], [-drop, jut], 0.4);
  if (isRamp) return;
  const count = Math.round(length / BULB_GAP);
  times(count, (order) => {
    const share = (order + 0.5) / count;
    face.bulb([share * length, lerp(startHeight, endHeight, share) - drop / 2, jut + 0.06], {
      colour: FOOTLIGHT,
      size: 0.17,
      order,
    });
  });
}

function pastePosters({ mood, random }: BuildContext, face: MeshWriter, edge: Edge): void {
  if (edge.isRamp || edge.startHeight - edge.highestFoot < TIER_HEIGHT) return;
  const count = Math.floor(edge.length / POSTER_GAP);
  times(count, (index) => {
    const place = face.at(((index + 0.5) / count) * edge.length, edge.highestFoot + 1.42, 0.04);
    const swatch = Swatch.poster + nextWhole(random, 0, mood.posters.length - 1);
    panel(place.rolled(nextWhole(random, -2, 2) * 0.025), POSTER_HEIGHT * POSTER_ASPECT, POSTER_HEIGHT, {
      swatch,
      glow: 0.55,
    });
  });
}

/** Decks, carpeted ramps, and the walls under both. */
export function buildPlatforms(context: BuildContext): void {
  const { arena } = context;
  const ground = context.writer.on('platforms');
  for (const edge of findEdges(arena)) {
    const face = ground.at(edge.x, 0, edge.z, edge.heading);
    fitLip(context, face, edge);
    pastePosters(context, face, edge);
    hangWall(context, face, edge);
  }
  arena.cellKinds.forEach((kind, cell) => {
    if (kind === CellKind.ramp) layCarpet(context, ground, cell);
    else if (arena.heights[cell] > 0) layDeck(context, ground, cell);
  });
}
