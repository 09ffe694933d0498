// Turns a set piece's text map into an arena's ground, props, rewards and guard posts.
import type { Content } from '../../../content/catalog';
import type { SetPieceGroup } from '../../../content/schemas/layout';
import type { Facing, LegendEntry, SetPiece } from '../../../content/schemas/set-piece';
import { type MapCell, SetPieceMap } from '../../../content/set-piece-map';
import { CELL_SIZE, TIER_HEIGHT } from '../../../core/ground-grid';
import { cos, headingOf, length2, radians, sin, tan, TAU, wrapAngle } from '../../../core/maths';
import { nextBetween, nextUnit, type Random } from '../../../core/random';
import type { Point3 } from '../../../core/vectors';
import { type Arena, cellCentreX, cellCentreZ } from '../arena';
import type { NamedRejection } from '../report';
import { type Piece, type RaisedCell, turnPiece } from './piece';
import type { PiecePlacement, PiecePlacer } from './piece-placer';

const QUARTER = TAU / 4;

/** Seen from the ring, the page's right is -x and its foot is -z. */
function raisedCellOf(map: SetPieceMap, cell: MapCell): RaisedCell {
  const column = (map.columns >> 1) - 1 - cell.column;
  const row = (map.rows >> 1) - 1 - cell.row;
  const slope = map.slopeAt(cell);
  if (!slope) return { column, row, height: (cell.tier ?? 0) * TIER_HEIGHT, slopeX: 0, slopeZ: 0 };
  const { uphill, run, climbed, foot, rise: tiers } = slope;
  const rise = (tiers * TIER_HEIGHT) / (run * CELL_SIZE);
  const height = ((foot.tier ?? 0) + (tiers * (climbed + 0.5)) / run) * TIER_HEIGHT;
  return { column, row, height, slopeX: 0 - uphill[0] * rise, slopeZ: 0 - uphill[1] * rise };
}

/** Its floor is part of it, so that nothing else is built there. */
export function pieceOfMap(map: SetPieceMap): Piece {
  return map.cells.map((cell) => raisedCellOf(map, cell));
}

/** Before the map is turned. */
function headingFor(facing: Facing, map: SetPieceMap, { column, row }: MapCell): number {
  const toMiddle = headingOf(column - (map.columns - 1) / 2, row - (map.rows - 1) / 2);
  const quarters = { back: 0, left: 1, front: 2, right: 3 };
  return facing === 'middle' ? toMiddle : facing === 'round' ? toMiddle + QUARTER : quarters[facing] * QUARTER;
}

function addLegendEntry(arena: Arena, { props }: Content, entry: LegendEntry, place: Point3, heading: number): void {
  switch (entry.type) {
    case 'prop': {
      const { radius, height } = props.get(entry.prop);
      arena.props.push({ x: place.x, y: place.y, z: place.z, kind: entry.prop, radius, height, heading });
      return;
    }
    case 'reward':
      arena.rewardSpots.push({ ...place, reward: entry.reward, heading, isFallback: false });
      return;
    case 'post':
      arena.posts.push({ ...place, enemy: entry.enemy });
  }
}

/** Adds the legend's props, rewards and posts, and the landmark. The piece's ground must already be raised. */
export function populateSetPiece(
  arena: Arena,
  content: Content,
  setPiece: SetPiece,
  { middle, turns }: PiecePlacement,
): void {
  const map = new SetPieceMap(setPiece);
  let piece = pieceOfMap(map);
  for (let turn = 0; turn < turns; turn++) piece = turnPiece(piece);
  const places = piece.map(({ column, row, height }) => {
    const cell = middle + row * arena.cellsPerSide + column;
    return { x: cellCentreX(arena, cell), y: height, z: cellCentreZ(arena, cell) };
  });
  map.cells.forEach((cell, index) => {
    if (!cell.entry) return;
    const heading = headingFor('faces' in cell.entry ? cell.entry.faces : 'front', map, cell);
    addLegendEntry(arena, content, cell.entry, places[index], wrapAngle(heading + turns * QUARTER));
  });
  const [first, last] = [places[0], places[places.length - 1]];
  arena.setPieces.push({
    id: setPiece.id,
    mat: setPiece.mat,
    x: (first.x + last.x) / 2,
    z: (first.z + last.z) / 2,
    width: Math.abs(first.x - last.x) + CELL_SIZE,
    depth: Math.abs(first.z - last.z) + CELL_SIZE,
    heading: wrapAngle((2 + turns) * QUARTER),
  });
}

/** Draws from the pool until the group has its count, spread round the ring. Returns those that were rejected. */
export function raiseSetPieces(
  placer: PiecePlacer,
  group: SetPieceGroup,
  content: Content,
  random: Random,
): NamedRejection[] {
  const { arena } = placer;
  const steepest = tan(radians(content.config.movement.slopeLimitDegrees));
  const drawn = group.pool.map((id) => ({ id, order: nextUnit(random) })).toSorted((a, b) => a.order - b.order);
  const spacing = TAU / group.count;
  const firstBearing = nextBetween(random, 0, TAU);
  const rejections: NamedRejection[] = [];
  let raised = 0;
  for (const { id } of drawn) {
    if (raised === group.count) break;
    if (arena.setPieces.some((standing) => standing.id === id)) continue;
    const setPiece = content['set-pieces'].get(id);
    const piece = pieceOfMap(new SetPieceMap(setPiece));
    const sector = { bearing: firstBearing + raised * spacing, leeway: spacing / 2, distance: group.distance };
    const isSteep = piece.some(({ slopeX, slopeZ }) => length2(slopeX, slopeZ) > steepest);
    const placement = isSteep
      ? undefined
      : (placer.place(piece, sector, random) ?? placer.placeAnywhere(piece, sector));
    if (placement) {
      populateSetPiece(arena, content, setPiece, placement);
      raised++;
    } else {
      const [x, z] = [sin(sector.bearing), cos(sector.bearing)].map((share) => share * group.distance[1]);
      rejections.push({ kind: 'set-piece', id, x, z, reason: isSteep ? 'steep' : 'no-room' });
    }
  }
  return rejections;
}
