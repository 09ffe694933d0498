import type { Content } from '../../content/catalog';
import type { SetPiece } from '../../content/schemas/set-piece';
import { SetPieceMap } from '../../content/set-piece-map';
import { CELL_SIZE } from '../../core/ground-grid';
import { length2 } from '../../core/maths';
import { type Arena, cellAt, createFlatArena } from './arena';
import { raisePiece } from './layout/piece';
import { populateSetPiece, pieceOfMap } from './layout/set-pieces';

const RING_RADIUS = 8;
/** The floor kept in front of the set piece and behind it, in u. */
const MARGIN = 10;
const MIN_RADIUS = 60;

/** A bare arena with one set piece straight ahead of the start, facing it. */
export function createSetPieceArena(content: Content, setPieceId: string): Arena {
  return createArenaAround(content, content['set-pieces'].get(setPieceId));
}

/** The same, for one that is not in the content. */
export function createArenaAround(content: Content, setPiece: SetPiece): Arena {
  const map = new SetPieceMap(setPiece);
  const halfDepth = (map.rows * CELL_SIZE) / 2;
  const distance = RING_RADIUS + MARGIN + halfDepth;
  const farCorner = length2((map.columns * CELL_SIZE) / 2, distance + halfDepth);
  const arena = createFlatArena(Math.max(MIN_RADIUS, Math.ceil(farCorner + MARGIN)), RING_RADIUS);
  const placement = { middle: cellAt(arena, 0, distance), turns: 0 };
  raisePiece(arena, pieceOfMap(map), placement.middle);
  populateSetPiece(arena, content, setPiece, placement);
  return arena;
}
