import type { Poster } from '../../../content/schemas/mood';
import { TAU } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import type { Brush } from './brush';

export const POSTER_FONT = 'Rye';
/** Width over height where it hangs. The swatch is square, so everything is painted this much too wide. */
export const POSTER_ASPECT = 0.75;
/** The side of the square that an icon's path fills, and the scale at which lettering is set. */
const UNITS = 512;
const RAYS = 14;

function paintRays(brush: Brush): void {
  const tip = (share: number): [number, number] => [0.5 + Math.cos(share * TAU), 0.5 + Math.sin(share * TAU)];
  for (let i = 0; i < RAYS; i++) brush.shape('#ffffff30', [[0.5, 0.5], tip(i / RAYS), tip((i + 0.5) / RAYS)]);
}

export function paintPoster(brush: Brush, poster: Poster, iconPath: string): void {
  const { canvas } = brush;
  brush.box(poster.colour);
  paintRays(brush);
  brush.oval(PALETTE.gold, 0.5, 0.5, 0.39, 0.39 * POSTER_ASPECT);
  brush.oval(PALETTE.cream, 0.5, 0.5, 0.36, 0.36 * POSTER_ASPECT);
  brush.band(PALETTE.ink, 0.8, 0.2);
  canvas.strokeStyle = PALETTE.cream;
  canvas.lineWidth = 0.07;
  canvas.strokeRect(0, 0, 1, 1);

  canvas.translate(0.5, 0.5);
  canvas.scale(1 / UNITS, POSTER_ASPECT / UNITS);
  canvas.textAlign = 'center';
  const letter = (line: string, paint: string, size: number, y: number): void => {
    canvas.font = `${size}px ${POSTER_FONT}`;
    canvas.fillStyle = paint;
    canvas.fillText(line, 0, y, UNITS * 0.84);
  };
  letter(poster.heading, PALETTE.ink, 92, -214);
  letter(poster.heading, PALETTE.cream, 92, -221);
  letter(poster.caption, PALETTE.gold, 62, 282);

  canvas.scale(0.56, 0.56);
  canvas.translate(-UNITS / 2, -UNITS / 2);
  canvas.fillStyle = PALETTE.ink;
  canvas.fill(new Path2D(iconPath));
}
