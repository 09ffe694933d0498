import { Texture } from 'three';
import { type SpriteName, SPRITES } from '../../../content/schemas/flourish';
import { type Brush, INK, paint, TINT } from './brush';
import { PAINTERS } from './painters';

/** A digit's place in this is its value. */
export const GLYPHS = '0123456789!KM';
export const FIRST_GLYPH_CELL = SPRITES.length;
export const SPRITE_CELLS = Object.fromEntries(SPRITES.map((name, cell) => [name, cell])) as Record<SpriteName, number>;

const CELLS_PER_SIDE = Math.ceil(Math.sqrt(SPRITES.length + GLYPHS.length));
const CELL_PIXELS = 192;
/** The rest of a cell stays empty, so that small copies do not pick up their neighbours. */
const PAINTED_SHARE = 0.9;
const GLYPH_FONT = '700 100px Fredoka, sans-serif';

/** For the fragment stage, after `PAINT_GLSL`. `place` runs from -1 to 1, y up. */
export const ATLAS_GLSL = /* glsl */ `
uniform sampler2D uAtlas;

vec4 atlasPaint(float cell, vec2 place, vec3 tint) {
  int index = int(cell + 0.5);
  vec2 within = 0.5 + vec2(0.5, -0.5) * clamp(place * ${PAINTED_SHARE}, -0.98, 0.98);
  vec2 corner = vec2(index % ${CELLS_PER_SIDE}, index / ${CELLS_PER_SIDE});
  vec3 amounts = texture(uAtlas, (corner + within) / ${CELLS_PER_SIDE}.0, -0.5).rgb;
  return vec4(tint * amounts.r + amounts.g + INK * max(amounts.b - amounts.r - amounts.g, 0.0), amounts.b);
}
`;

/** Every sprite and digit on one sheet, painted while the game loads. */
export class Atlas {
  readonly uniform = { value: new Texture() };

  /** Yields after each picture. Does nothing the second time. */
  *paint(): Generator<void> {
    const texture = this.uniform.value;
    if (texture.image) return;
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = CELLS_PER_SIDE * CELL_PIXELS;
    const brush = canvas.getContext('2d', { willReadFrequently: true });
    if (!brush) throw new Error('This browser cannot paint on a canvas.');
    // On opaque black, a soft edge lowers all three amounts. Safari ignores `alpha: false`, which would do the same.
    brush.fillRect(0, 0, canvas.width, canvas.height);
    brush.lineJoin = brush.lineCap = 'round';
    for (const name of SPRITES) {
      paintCell(brush, SPRITE_CELLS[name], () => PAINTERS[name](brush));
      yield;
    }
    const paintGlyphs = (): void => {
      GLYPHS.split('').forEach((glyph, i) => paintCell(brush, FIRST_GLYPH_CELL + i, () => paintGlyph(brush, glyph)));
      texture.needsUpdate = true;
    };
    texture.image = canvas;
    texture.flipY = false;
    // Without the font, the browser's own digits are better than none.
    document.fonts.load(GLYPH_FONT, GLYPHS).then(paintGlyphs, paintGlyphs);
  }
}

function paintCell(brush: Brush, cell: number, painter: () => void): void {
  brush.save();
  brush.translate((cell % CELLS_PER_SIDE) * CELL_PIXELS, Math.floor(cell / CELLS_PER_SIDE) * CELL_PIXELS);
  brush.translate(CELL_PIXELS / 2, CELL_PIXELS / 2);
  brush.scale((CELL_PIXELS * PAINTED_SHARE) / 2, (CELL_PIXELS * PAINTED_SHARE) / 2);
  painter();
  brush.restore();
}

/** A digit stands about 1.4 high and 1.15 wide. */
function paintGlyph(brush: Brush, glyph: string): void {
  const baseline = 32;
  brush.scale(0.02, 0.02);
  brush.font = GLYPH_FONT;
  brush.textAlign = 'center';
  brush.strokeStyle = INK;
  brush.lineWidth = 17;
  brush.strokeText(glyph, 0, baseline);
  brush.strokeText(glyph, 0, baseline + 6);
  const shine = brush.createLinearGradient(0, -40, 0, baseline);
  shine.addColorStop(0, paint(0.5, 0.5));
  shine.addColorStop(0.55, TINT);
  brush.fillStyle = shine;
  brush.fillText(glyph, 0, baseline);
}
