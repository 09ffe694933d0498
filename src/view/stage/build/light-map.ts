import { CELL_SIZE } from '../../../core/ground-grid';
import { clamp, length2, lerp } from '../../../core/maths';
import { createRandom, nextUnit } from '../../../core/random';
import type { Point2, Point3 } from '../../../core/vectors';
import { type ArenaView, groundHeightAt } from '../../../sim/read';
import { MAX_SHADOW_HEIGHT } from '../../shading/glsl';
import { LIGHT_MAP_SIZE as SIZE } from '../scenery-plan';
import { BARRIER_HEIGHT, BARRIER_WIDTH } from '../tent-shape';

export interface Pool extends Point2 {
  radius: number;
  /** Which of the mood's two pool colours. */
  set: number;
}

/** A prop's shade is narrower than the prop, which would otherwise stand in it. */
const PROP_SHADE = 0.8;
/** How far the dark at the foot of a wall spreads, in u. */
const NOOK_REACH = 2.4;
const MOTTLE_CELLS = 48;
const NEIGHBOURS = Int32Array.of(1, SIZE, SIZE - 1, SIZE + 1);
const NEIGHBOUR_DISTANCES = Float64Array.of(1, 1, Math.SQRT2, Math.SQRT2);

/** The square of texels laid over an arena. */
class TexelGrid {
  readonly texel: number;

  constructor(arena: ArenaView) {
    this.texel = (arena.cellsPerSide * CELL_SIZE) / SIZE;
  }

  placeOf(line: number): number {
    return (line + 0.5 - SIZE / 2) * this.texel;
  }

  /** `share` runs from 0 at the centre to 1 at the rim. */
  forDisc({ x, z }: Point2, radius: number, visit: (index: number, share: number) => void): void {
    const lineOf = (place: number): number => clamp(Math.floor(place / this.texel + SIZE / 2), 0, SIZE - 1);
    for (let row = lineOf(z - radius); row <= lineOf(z + radius); row++) {
      for (let column = lineOf(x - radius); column <= lineOf(x + radius); column++) {
        const share = length2(this.placeOf(column) - x, this.placeOf(row) - z) / radius;
        if (share < 1) visit(row * SIZE + column, share);
      }
    }
  }
}

// The loops over texels go a row to a call. They run once, and V8 compiles a short function far sooner than a long loop.
function surveyRow(arena: ArenaView, grid: TexelGrid, row: number, heights: Float32Array): void {
  const z = grid.placeOf(row);
  for (let column = 0; column < SIZE; column++) {
    const x = grid.placeOf(column);
    const beyond = Math.sqrt(x * x + z * z) - arena.radius;
    const barrier = beyond > 0 && beyond < BARRIER_WIDTH ? BARRIER_HEIGHT : 0;
    heights[row * SIZE + column] = Math.max(groundHeightAt(arena, x, z), barrier);
  }
}

function surveyHeights(arena: ArenaView, grid: TexelGrid): Float32Array {
  const heights = new Float32Array(SIZE * SIZE);
  for (let row = 0; row < SIZE; row++) surveyRow(arena, grid, row, heights);
  for (const prop of arena.props) {
    grid.forDisc(
      prop,
      prop.radius * PROP_SHADE,
      (index) => (heights[index] = Math.min(prop.y + prop.height, MAX_SHADOW_HEIGHT)),
    );
  }
  return heights;
}

/** How high the shadow stands over each texel. Each line inherits from the one nearer the light, softening as it goes. */
function castShadows(heights: Float32Array, key: Point3, texel: number): Float32Array {
  const shadows = heights.slice();
  const isAlongX = Math.abs(key.x) > Math.abs(key.z);
  const [major, minor] = isAlongX ? [key.x, key.z] : [key.z, key.x];
  const [majorStride, minorStride] = isAlongX ? [1, SIZE] : [SIZE, 1];
  const drop = (texel * key.y) / Math.abs(major);
  const drift = Math.abs(minor / major);
  const [ahead, aside] = [Math.sign(major) * majorStride, Math.sign(minor) * minorStride];
  for (let step = 1; step < SIZE; step++) {
    const line = major > 0 ? SIZE - 1 - step : step;
    for (let across = 1; across < SIZE - 1; across++) {
      const index = line * majorStride + across * minorStride;
      shadows[index] = Math.max(
        shadows[index],
        lerp(shadows[index + ahead], shadows[index + ahead + aside], drift) - drop,
      );
    }
  }
  return shadows;
}

/** Each texel of the run takes from its four neighbours that come before it, going forward (1) or backward (-1). */
function spreadNooks(nooks: Float32Array, heights: Float32Array, from: number, to: number, fade: number): void {
  const way = Math.sign(to - from);
  for (let index = from; index !== to; index += way) {
    const height = heights[index];
    let nook = nooks[index];
    for (let side = 0; side < NEIGHBOURS.length; side++) {
      const neighbour = index - way * NEIGHBOURS[side];
      const rise = heights[neighbour] - height;
      const offered = rise > 0.3 ? Math.min(0.4 + rise / 4, 1) : nooks[neighbour] - fade * NEIGHBOUR_DISTANCES[side];
      if (rise > -0.3 && offered > nook) nook = offered;
    }
    nooks[index] = nook;
  }
}

/** From 1 against something taller to 0 well away from it. */
function findNooks(heights: Float32Array, texel: number): Float32Array {
  const nooks = new Float32Array(heights.length);
  const fade = texel / NOOK_REACH;
  const last = heights.length - 1;
  for (let at = SIZE + 1; at <= last; at += SIZE) spreadNooks(nooks, heights, at, Math.min(at + SIZE, last + 1), fade);
  for (let at = last - SIZE - 1; at >= 0; at -= SIZE) spreadNooks(nooks, heights, at, Math.max(at - SIZE, -1), fade);
  return nooks;
}

/** Broad, soft blotches from 0 to 1, which hide the repeat of the floor's swatch. */
function createMottle(): (row: number) => Float32Array {
  const random = createRandom('mottle');
  const side = MOTTLE_CELLS + 1;
  const knots = Float32Array.from({ length: side * side }, () => nextUnit(random));
  const mottle = new Float32Array(SIZE);
  return (row) => {
    const z = (row * MOTTLE_CELLS) / SIZE;
    const down = z - Math.floor(z);
    for (let column = 0; column < SIZE; column++) {
      const x = (column * MOTTLE_CELLS) / SIZE;
      const across = x - Math.floor(x);
      const knot = Math.floor(z) * side + Math.floor(x);
      const below = lerp(knots[knot + side], knots[knot + side + 1], across);
      mottle[column] = lerp(lerp(knots[knot], knots[knot + 1], across), below, down);
    }
    return mottle;
  };
}

/** RGBA: the height of the scenery's shadow, how open the ground is, and the two sets of pools. */
export function bakeLightMap(arena: ArenaView, key: Point3, pools: readonly Pool[]): Uint8Array {
  const grid = new TexelGrid(arena);
  const heights = surveyHeights(arena, grid);
  const shadows = castShadows(heights, key, grid.texel);
  const nooks = findNooks(heights, grid.texel);
  const mottle = createMottle();
  const pixels = new Uint8ClampedArray(SIZE * SIZE * 4);
  const paintRow = (row: number, blotches: Float32Array): void => {
    for (let column = 0; column < SIZE; column++) {
      const index = row * SIZE + column;
      pixels[index * 4] = (255 * shadows[index]) / MAX_SHADOW_HEIGHT;
      pixels[index * 4 + 1] = 255 * (1 - 0.6 * nooks[index] * nooks[index]) * lerp(0.78, 1, blotches[column]);
    }
  };
  for (let row = 0; row < SIZE; row++) paintRow(row, mottle(row));
  for (const pool of pools) {
    grid.forDisc(
      pool,
      pool.radius,
      (index, share) => (pixels[index * 4 + 2 + pool.set] += 255 * (1 - share * share) ** 2),
    );
  }
  return new Uint8Array(pixels.buffer);
}
