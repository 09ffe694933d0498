// The drawing primitives of the poster.
import paths from 'virtual:game-icons';
import { TAU } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import { ICON_BOX } from '../../icons';

export interface TextStyle {
  size: number;
  colour: string;
  /** Text that would be wider is set smaller. */
  maxWidth: number;
  face?: 'Rye' | 'Fredoka';
  /** Gives it an ink edge and a shadow this deep. */
  relief?: number;
}

export class PosterCanvas {
  constructor(readonly context: CanvasRenderingContext2D) {
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
  }

  text(words: string, x: number, y: number, { size, colour, maxWidth, face = 'Rye', relief = 0 }: TextStyle): void {
    const { context } = this;
    const font = (pixels: number): string => `${face === 'Rye' ? 400 : 600} ${pixels}px ${face}, serif`;
    context.font = font(size);
    context.font = font(size * Math.min(1, maxWidth / context.measureText(words).width));
    context.strokeStyle = PALETTE.ink;
    context.lineWidth = relief * 1.4;
    for (let drop = relief; relief > 0 && drop >= 0; drop -= 2) context.strokeText(words, x + drop / 2, y + drop);
    context.fillStyle = colour;
    context.fillText(words, x, y);
  }

  /** Fills what `trace` draws, inside an ink edge. */
  shape(colour: string, edge: number, trace: (path: Path2D) => void): Path2D {
    const { context } = this;
    const path = new Path2D();
    trace(path);
    context.strokeStyle = PALETTE.ink;
    context.lineWidth = edge * 2;
    if (edge > 0) context.stroke(path);
    context.fillStyle = colour;
    context.fill(path);
    return path;
  }

  disc(x: number, y: number, radius: number, colour: string, edge = 0): void {
    this.shape(colour, edge, (path) => path.arc(x, y, radius, 0, TAU));
  }

  icon(name: string, x: number, y: number, size: number, colour: string, edge = 0): void {
    const place = new DOMMatrix().translate(x - size / 2, y - size / 2).scale(size / ICON_BOX);
    this.shape(colour, edge, (path) => path.addPath(new Path2D(paths[name]), place));
  }

  medallion(icon: string, x: number, y: number, radius: number, enamel: string): void {
    this.disc(x, y, radius, PALETTE.gold, 4);
    this.disc(x, y, radius * 0.84, enamel, 2);
    this.icon(icon, x, y, radius * 1.2, '#fffaf0');
  }

  /** A band with forked ends. */
  ribbon(x: number, y: number, width: number, height: number, colour: string): void {
    const half = height / 2;
    for (const side of [-1, 1]) {
      const tip = x + side * (width / 2 + height * 0.8);
      const top = y - half + 16;
      this.shape(`color-mix(in srgb, ${colour} 65%, ${PALETTE.ink})`, 4, (path) => {
        path.moveTo(x, top);
        path.lineTo(tip, top);
        path.lineTo(tip - side * half * 0.8, top + half);
        path.lineTo(tip, top + height);
        path.lineTo(x + side * (width / 2 - half), top + height);
        path.closePath();
      });
    }
    this.shape(PALETTE.gold, 4, (path) => path.rect(x - width / 2, y - half, width, height));
    this.shape(colour, 0, (path) => path.rect(x - width / 2, y - half + 6, width, height - 12));
  }

  clipped(path: Path2D, paint: () => void): void {
    this.context.save();
    this.context.clip(path);
    paint();
    this.context.restore();
  }
}
