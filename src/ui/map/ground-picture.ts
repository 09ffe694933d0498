import { CELL_SIZE, TIER_HEIGHT } from '../../core/ground-grid';
import { TAU } from '../../core/maths';
import { PALETTE } from '../../core/palette';
import { type ArenaView, cellCentreX, cellCentreZ, CellKind, isBusy, type Patch, planeHeightAt } from '../../sim/read';
import { createRestorableCanvas } from './restorable-canvas';

const PIXELS_PER_UNIT = 4;
/** From the floor upward: the higher, the paler. */
export const TIER_COLOURS = ['#38204a', '#8a6258', '#b58a62', '#d6b27e', '#f0dcae'];
export const RAMP_COLOUR = '#8498d0';
const MAT_COLOUR = '#2c6470';
const PATCH_COLOURS = { busy: '#5c5868', slow: '#1c3458', quick: '#486484' };
/** In u. A smaller drop than this is a seam, not a ledge. */
const LEDGE_HEIGHT = 0.6;
const HALF_CELL = CELL_SIZE / 2;

const pictures = new WeakMap<ArenaView, HTMLCanvasElement>();

/** The arena's whole grid from above, with x across and z down. Painted once for each arena. */
export function groundPictureOf(arena: ArenaView): HTMLCanvasElement {
  const side = arena.cellsPerSide * CELL_SIZE * PIXELS_PER_UNIT;
  const picture = pictures.get(arena) ?? createRestorableCanvas(side, (context) => paintGround(context, arena, side));
  pictures.set(arena, picture);
  return picture;
}

function paintGround(context: CanvasRenderingContext2D, arena: ArenaView, side: number): void {
  context.setTransform(PIXELS_PER_UNIT, 0, 0, PIXELS_PER_UNIT, side / 2, side / 2);
  const disc = (x: number, z: number, radius: number, colour: string): void => {
    context.beginPath();
    context.arc(x, z, radius, 0, TAU);
    context.fillStyle = colour;
    context.fill();
  };
  disc(0, 0, arena.radius + 1, PALETTE.cream);
  disc(0, 0, arena.radius, TIER_COLOURS[0]);
  context.clip();
  disc(0, 0, arena.ringRadius, PALETTE.gold);
  disc(0, 0, arena.ringRadius - 0.6, PALETTE.ringBlue);

  for (const patch of arena.patches) paintPatch(context, patch);

  context.fillStyle = MAT_COLOUR;
  for (const { x, z, width, depth } of arena.setPieces) context.fillRect(x - width / 2, z - depth / 2, width, depth);

  const ledges = new Path2D();
  arena.cellKinds.forEach((kind, cell) => {
    if (kind !== CellKind.platform && kind !== CellKind.ramp) return;
    const tier = Math.min(TIER_COLOURS.length - 1, Math.round(arena.heights[cell] / TIER_HEIGHT));
    context.fillStyle = kind === CellKind.ramp ? RAMP_COLOUR : TIER_COLOURS[tier];
    context.fillRect(cellCentreX(arena, cell) - HALF_CELL, cellCentreZ(arena, cell) - HALF_CELL, CELL_SIZE, CELL_SIZE);
    traceLedges(arena, cell, ledges);
  });
  context.strokeStyle = PALETTE.ink;
  context.lineWidth = 0.7;
  context.lineCap = 'square';
  context.stroke(ledges);
  for (const { x, z, radius } of arena.props) disc(x, z, radius, PALETTE.haze);
}

function paintPatch(context: CanvasRenderingContext2D, patch: Patch): void {
  const { x, z } = patch;
  context.strokeStyle = PATCH_COLOURS[isBusy(patch) ? 'busy' : patch.pace < 1 ? 'slow' : 'quick'];
  context.lineCap = 'butt';
  context.beginPath();
  if (patch.shape === 'ring') {
    context.lineWidth = patch.outer - patch.inner;
    context.arc(x, z, (patch.inner + patch.outer) / 2, 0, TAU);
  } else {
    context.lineWidth = patch.width;
    for (const end of [-0.5, 0.5])
      context.lineTo(x + patch.alongX * patch.length * end, z + patch.alongZ * patch.length * end);
  }
  context.stroke();
}

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

function traceLedges(arena: ArenaView, cell: number, path: Path2D): void {
  for (const [stepX, stepZ] of SIDES) {
    const x = cellCentreX(arena, cell) + stepX * HALF_CELL;
    const z = cellCentreZ(arena, cell) + stepZ * HALF_CELL;
    const beyond = cell + stepX + stepZ * arena.cellsPerSide;
    if (planeHeightAt(arena, cell, x, z) - planeHeightAt(arena, beyond, x, z) < LEDGE_HEIGHT) continue;
    path.moveTo(x - stepZ * HALF_CELL, z - stepX * HALF_CELL);
    path.lineTo(x + stepZ * HALF_CELL, z + stepX * HALF_CELL);
  }
}
