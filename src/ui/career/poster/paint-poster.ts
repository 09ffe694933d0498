// Positions are in pixels of the finished PNG, from its top left corner.
import { TAU } from '../../../core/maths';
import { PALETTE } from '../../../core/palette';
import { MOST_STARS } from '../../format';
import { ICONS } from '../../icons';
import { PosterCanvas } from './poster-canvas';
import type { PosterText } from './poster-text';

export const POSTER_SIZE = { width: 1200, height: 1800 };

const { width: WIDTH, height: HEIGHT } = POSTER_SIZE;
const { ink, cream, gold, canvasRed, ringBlue, haze } = PALETTE;
const PAPER = '#f9edd3';
const CLOTH = '#16666d';
const MIDDLE = WIDTH / 2;
const MARGIN = 44;
const RAYS = 20;
const SCALLOPS = 12;
const BULBS = 36;
const PORTRAIT = { y: 700, radiusX: 450, radiusY: 310, frame: 20 };
/** The share of the photograph's height that is shown: the Performer is small, and in the middle. */
const CROP_SHARE = 0.72;
const SUMMARY_TOP = 1300;

function paintBackdrop(poster: PosterCanvas, isVictory: boolean): void {
  const { context } = poster;
  poster.shape(cream, 0, (path) => path.rect(0, 0, WIDTH, HEIGHT));
  const inside = poster.shape(isVictory ? canvasRed : ringBlue, 6, (path) =>
    path.rect(MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN),
  );
  poster.clipped(inside, () => {
    for (let ray = 0; ray < RAYS; ray++) {
      poster.shape(isVictory ? '#e2662f' : '#2c6590', 0, (path) => {
        path.moveTo(MIDDLE, PORTRAIT.y);
        path.arc(MIDDLE, PORTRAIT.y, HEIGHT, (TAU * (ray - 0.25)) / RAYS, (TAU * (ray + 0.25)) / RAYS);
      });
    }
    const dusk = context.createRadialGradient(MIDDLE, PORTRAIT.y, 420, MIDDLE, PORTRAIT.y, 1050);
    dusk.addColorStop(0, `${haze}00`);
    dusk.addColorStop(1, `${haze}cc`);
    context.fillStyle = dusk;
    context.fill(inside);
    const radius = (WIDTH - 2 * MARGIN) / SCALLOPS / 2;
    for (let scallop = 0; scallop < SCALLOPS; scallop++) {
      poster.shape(scallop % 2 ? PAPER : canvasRed, 3, (path) =>
        path.roundRect(MARGIN + 2 * radius * scallop, 0, 2 * radius, MARGIN + 72, [0, 0, radius, radius]),
      );
    }
  });
}

function paintPortrait(poster: PosterCanvas, photo: ImageBitmap): void {
  const { y, radiusX, radiusY, frame } = PORTRAIT;
  const oval = (colour: string, beyond: number): Path2D =>
    poster.shape(colour, 5, (path) => path.ellipse(MIDDLE, y, radiusX + beyond, radiusY + beyond, 0, 0, TAU));
  oval(gold, 2 * frame);
  poster.clipped(oval(haze, 0), () => {
    const scale = Math.max((2 * radiusY) / (photo.height * CROP_SHARE), (2 * radiusX) / photo.width);
    const [width, height] = [photo.width * scale, photo.height * scale];
    poster.context.imageSmoothingQuality = 'high';
    poster.context.drawImage(photo, MIDDLE - width / 2, y - height / 2, width, height);
  });
  for (let bulb = 0; bulb < BULBS; bulb++) {
    const angle = (TAU * bulb) / BULBS;
    poster.disc(
      MIDDLE + Math.sin(angle) * (radiusX + frame + 2),
      y + Math.cos(angle) * (radiusY + frame + 2),
      10,
      'white',
      2,
    );
  }
}

function paintHeadings(poster: PosterCanvas, text: PosterText): void {
  poster.text('Circussy One', MIDDLE, 222, { size: 132, colour: gold, maxWidth: 1000, relief: 10 });
  poster.text('presents, for one night only', MIDDLE, 314, { size: 36, colour: PAPER, maxWidth: 900, relief: 4 });
  poster.ribbon(MIDDLE, 1020, 560, 78, CLOTH);
  poster.text(text.epithet, MIDDLE, 1023, { size: 50, colour: PAPER, maxWidth: 520 });
  poster.text(text.star, MIDDLE, 1148, { size: 140, colour: PAPER, maxWidth: 1000, relief: 10 });
  poster.text(text.deed, MIDDLE, 1254, { size: 44, colour: gold, maxWidth: 1020, relief: 4 });
  poster.medallion(text.starIcon, 170, 440, 78, canvasRed);
  poster.medallion(text.isVictory ? ICONS.laurels : ICONS.masks, WIDTH - 170, 440, 78, CLOTH);
}

function paintSummary(poster: PosterCanvas, text: PosterText): void {
  const left = MARGIN + 36;
  const width = WIDTH - 2 * left;
  const spread = (index: number, count: number): number => MIDDLE + (index - (count - 1) / 2) * (width / 4 - 6);
  poster.shape(PAPER, 5, (path) => path.roundRect(left, SUMMARY_TOP, width, 420, 22));
  poster.shape(canvasRed, 0, (path) => path.rect(left + 40, SUMMARY_TOP + 168, width - 80, 4));
  text.values.forEach(({ label, value }, index) => {
    const x = spread(index, text.values.length);
    poster.text(value, x, SUMMARY_TOP + 66, { size: 72, colour: canvasRed, maxWidth: 225 });
    poster.text(label, x, SUMMARY_TOP + 120, { size: 26, colour: ink, maxWidth: 235, face: 'Fredoka' });
  });
  poster.shape(PAPER, 0, (path) => path.rect(MIDDLE - 150, SUMMARY_TOP + 160, 300, 20));
  for (let star = 0; star < MOST_STARS; star++) {
    poster.icon(
      ICONS.star,
      MIDDLE + (star - (MOST_STARS - 1) / 2) * 56,
      SUMMARY_TOP + 170,
      46,
      star < text.stars ? gold : cream,
      2,
    );
  }
  text.weapons.forEach(({ name, icon }, index) => {
    const x = spread(index, text.weapons.length);
    poster.medallion(icon, x, SUMMARY_TOP + 264, 52, canvasRed);
    poster.text(name, x, SUMMARY_TOP + 344, { size: 28, colour: ink, maxWidth: 235 });
  });
  poster.text(text.smallPrint, MIDDLE, SUMMARY_TOP + 392, {
    size: 23,
    colour: '#5b4038',
    maxWidth: width - 60,
    face: 'Fredoka',
  });
}

/** The canvas is null if its screen has closed meanwhile. The fonts are those that the interface has loaded. */
export function paintPoster(canvas: HTMLCanvasElement | null, text: PosterText, photo: ImageBitmap): void {
  if (canvas) {
    const poster = new PosterCanvas(canvas.getContext('2d')!);
    paintBackdrop(poster, text.isVictory);
    paintPortrait(poster, photo);
    paintHeadings(poster, text);
    paintSummary(poster, text);
  }
  photo.close();
}
