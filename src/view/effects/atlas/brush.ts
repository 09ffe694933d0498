// The atlas holds amounts, not colours: red is how much tint, green how much white and blue how much it covers.
// Whatever is covered but neither tinted nor white is ink. So one picture serves any colour, solid or glowing.

export type Brush = CanvasRenderingContext2D;
/** Paints within -1 to 1, y down. */
export type Painter = (brush: Brush) => void;

export function paint(tint: number, white: number, cover = 1): string {
  return `rgb(${tint * 255} ${white * 255} ${cover * 255})`;
}

export const INK = paint(0, 0);
export const TINT = paint(1, 0);
export const SHADE = paint(0.5, 0);
export const PALE = paint(0.55, 0.45);
export const WHITE = paint(0, 1);

export function circle(x: number, y: number, radius: number, path = new Path2D()): Path2D {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, Math.PI * 2);
  return path;
}

/** `reachOf` gives the radius of each corner, tips and notches in turn, from the top. */
export function starPath(points: number, reachOf: (corner: number) => number): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < points * 2; corner++) {
    const angle = (corner * Math.PI) / points;
    path.lineTo(Math.sin(angle) * reachOf(corner), -Math.cos(angle) * reachOf(corner));
  }
  path.closePath();
  return path;
}

export function fill(brush: Brush, shape: Path2D | string, style: string | CanvasGradient): void {
  brush.fillStyle = style;
  brush.fill(new Path2D(shape));
}

export function line(brush: Brush, shape: Path2D | string, style: string, width: number): void {
  brush.strokeStyle = style;
  brush.lineWidth = width;
  brush.stroke(new Path2D(shape));
}

/** A flat shape with an ink edge outside it. */
export function inked(brush: Brush, shape: Path2D | string, style: string, edge = 0.1): void {
  line(brush, shape, INK, edge * 2);
  fill(brush, shape, style);
}

/** Fills a shape in two tones, as if lit from the upper left. */
export function shaded(brush: Brush, shape: Path2D | string, lit: string, shade: string): void {
  brush.save();
  fill(brush, shape, shade);
  brush.clip(new Path2D(shape));
  brush.translate(-0.1, -0.17);
  fill(brush, shape, lit);
  brush.restore();
}

export function softLight(brush: Brush, radius: number, strength: number): void {
  const gradient = brush.createRadialGradient(0, 0, 0, 0, 0, radius);
  for (let stop = 0; stop <= 8; stop++) {
    const amount = strength * (1 - stop / 8) ** 2;
    gradient.addColorStop(stop / 8, paint(amount, 0, amount * 0.6));
  }
  fill(brush, circle(0, 0, radius), gradient);
}
