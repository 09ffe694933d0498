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

function surveyHeights(arena: ArenaView, grid: TexelGrid): Float32Array {
  const heights = new Float32Array(SIZE * SIZE);
  for (let index = 0; index < heights.length; index++) {
    const x = grid.placeOf(index % SIZE);
    const z = grid.placeOf(Math.floor(index / SIZE));
    const beyond = length2(x, z) - arena.radius;
    heights[index] = Math.max(groundHeightAt(arena, x, z), beyond > 0 && beyond < BARRIER_WIDTH ? BARRIER_HEIGHT : 0);
  }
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

/** From 1 against something taller to 0 well away from it. */
function findNooks(heights: Float32Array, texel: number): Float32Array {
  const nooks = new Float32Array(heights.length);
  const fade = texel / NOOK_REACH;
  const spread = (index: number, from: number, distance: number): void => {
    const rise = heights[from] - heights[index];
    if (rise > 0.3) nooks[index] = Math.max(nooks[index], Math.min(0.4 + rise / 4, 1));
    else if (rise > -0.3) nooks[index] = Math.max(nooks[index], nooks[from] - fade * distance);
  };
  for (const way of [1, -1]) {
    for (let step = SIZE + 1; step < heights.length; step++) {
      const index = way > 0 ? step : heights.length - 1 - step;
      spread(index, index - way, 1);
      spread(index, index - way * SIZE, 1);
      spread(index, index - way * (SIZE - 1), Math.SQRT2);
      spread(index, index - way * (SIZE + 1), Math.SQRT2);
    }
  }
  return nooks;
}

/** Broad, soft blotches from 0 to 1, which hide the repeat of the floor's swatch. */
function createMottle(): (index: number) => number {
  const random = createRandom('mottle');
  const side = MOTTLE_CELLS + 1;
  const knots = Float32Array.from({ length: side * side }, () => nextUnit(random));
  return (index) => {
    const x = ((index % SIZE) * MOTTLE_CELLS) / SIZE;
    const z = (Math.floor(index / SIZE) * MOTTLE_CELLS) / SIZE;
    const knot = Math.floor(z) * side + Math.floor(x);
    return lerp(
      lerp(knots[knot], knots[knot + 1], x % 1),
      lerp(knots[knot + side], knots[knot + side + 1], x % 1),
      z % 1,
    );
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
  for (let index = 0; index < heights.length; index++) {
    pixels[index * 4] = (255 * shadows[index]) / MAX_SHADOW_HEIGHT;
    pixels[index * 4 + 1] = 255 * (1 - 0.6 * nooks[index] * nooks[index]) * lerp(0.78, 1, mottle(index));
  }
  for (const pool of pools) {
    grid.forDisc(
      pool,
      pool.radius,
      (index, share) => (pixels[index * 4 + 2 + pool.set] += 255 * (1 - share * share) ** 2),
    );
  }
  return new Uint8Array(pixels.buffer);
}
