import { TAU } from '../../../core/maths';
import { nextBetween, nextUnit, pickOne, type Random } from '../../../core/random';
import { starOutline } from '../build/shapes';
import { SWATCH_SIZE } from './swatch';

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
export type Paint = string | CanvasGradient;
export const SHADOW = '#1c0f26';

/** Paints one swatch. Both axes run from 0 to 1, with y downward. */
export class Brush {
  constructor(
    readonly canvas: Pen,
    readonly random: Random,
  ) {
    // Setting the size clears the pixels and every setting. Safari gained `reset()` only in 17.2.
    canvas.canvas.width = canvas.canvas.height = SWATCH_SIZE;
    canvas.scale(SWATCH_SIZE, SWATCH_SIZE);
  }

  box(paint: Paint, x = 0, y = 0, width = 1, height = 1): void {
    this.canvas.fillStyle = paint;
    this.canvas.fillRect(x, y, width, height);
  }

  band(paint: Paint, top: number, height: number): void {
    this.box(paint, 0, top, 1, height);
  }

  /** `arc` is the share of a turn, clockwise from the right: 0.5 is the lower half. */
  oval(paint: Paint, x: number, y: number, radiusX: number, radiusY = radiusX, arc = 1): void {
    this.canvas.fillStyle = paint;
    this.canvas.beginPath();
    this.canvas.ellipse(x, y, radiusX, radiusY, 0, 0, TAU * arc);
    this.canvas.fill();
  }

  shape(paint: Paint, corners: readonly (readonly [number, number])[]): void {
    this.canvas.fillStyle = paint;
    this.canvas.beginPath();
    for (const [x, y] of corners) this.canvas.lineTo(x, y);
    this.canvas.fill();
  }

  star(paint: Paint, x: number, y: number, radiusX: number, radiusY = radiusX): void {
    this.shape(
      paint,
      starOutline(1).map(([across, up]) => [x + across * radiusX, y - up * radiusY]),
    );
  }

  /** Evenly spaced colours from one point to another. */
  fade(stops: readonly string[], fromX: number, fromY: number, toX: number, toY: number): CanvasGradient {
    const gradient = this.canvas.createLinearGradient(fromX, fromY, toX, toY);
    stops.forEach((stop, index) => gradient.addColorStop(index / (stops.length - 1), stop));
    return gradient;
  }

  /** Stripes that hang in folds. */
  pleats(colours: readonly string[], count: number, depth: string): void {
    for (let i = 0; i < count; i++) {
      const [left, right] = [i / count, (i + 1) / count];
      this.box(colours[i % colours.length], left, 0, right - left);
      const fold = this.fade([SHADOW + depth, `${SHADOW}00`, `${SHADOW}00`, `${SHADOW}18`], left, 0, right, 0);
      this.box(fold, left, 0, right - left);
    }
  }

  /** Short strokes at random, carried over the edges so that the swatch still tiles. `turn` is in radians. */
  flecks(colours: readonly string[], count: number, length: number, width: number, turn = TAU): void {
    const { canvas, random } = this;
    canvas.lineWidth = width;
    for (let i = 0; i < count; i++) {
      const [x, y, angle] = [nextUnit(random), nextUnit(random), nextBetween(random, -turn, turn) / 2];
      const reach = length * nextBetween(random, 0.5, 1);
      canvas.strokeStyle = pickOne(random, colours);
      canvas.beginPath();
      for (const fromX of x > 1 - length - width ? [x, x - 1] : x < length + width ? [x, x + 1] : [x]) {
        for (const fromY of y > 1 - length - width ? [y, y - 1] : y < length + width ? [y, y + 1] : [y]) {
          canvas.moveTo(fromX, fromY);
          canvas.lineTo(fromX + Math.cos(angle) * reach, fromY + Math.sin(angle) * reach);
        }
      }
      canvas.stroke();
    }
  }
}
