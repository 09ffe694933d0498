// The poster over a Stage Door. Positions are in its pixels, from the top left corner.
import { TAU } from '../../core/maths';
import { PALETTE } from '../../core/palette';
import type { Bill, RunView } from '../../sim/read';
import { PosterCanvas } from '../career/poster/poster-canvas';
import { ICONS } from '../icons';

const WIDTH = 768;
const HEIGHT = 512;
const MIDDLE = WIDTH / 2;
const FRAME = 26;
const RAYS = 14;
const BULB_GAP = 46;
const STAR = { x: 138, y: 218, radius: 84 };
const RULE_TOP = 326;
const PAPER = '#f9edd3';
/** The ground and the rays. A venue always has the same pair. */
const INKS = [
  ['#b8202f', '#dc5a2c'],
  ['#1d4f86', '#2f78b0'],
  ['#0f6068', '#1c8c86'],
  ['#26205e', '#453a94'],
  ['#7a3d16', '#b0661e'],
  ['#27602a', '#4a8a34'],
] as const;

function paintGround(poster: PosterCanvas, [ground, rays]: readonly [string, string]): void {
  poster.shape(PALETTE.gold, 4, (path) => path.roundRect(4, 4, WIDTH - 8, HEIGHT - 8, 26));
  const inside = poster.shape(ground, 4, (path) =>
    path.roundRect(FRAME, FRAME, WIDTH - 2 * FRAME, HEIGHT - 2 * FRAME, 10),
  );
  poster.clipped(inside, () => {
    for (let ray = 0; ray < RAYS; ray++) {
      poster.shape(rays, 0, (path) => {
        path.moveTo(STAR.x, STAR.y);
        path.arc(STAR.x, STAR.y, WIDTH, (TAU * ray) / RAYS, (TAU * (ray + 0.5)) / RAYS);
      });
    }
    poster.shape(PAPER, 4, (path) => path.rect(0, RULE_TOP, WIDTH, HEIGHT));
    poster.shape(PALETTE.ink, 0, (path) => path.rect(0, 0, WIDTH, 112));
  });
  const edge = FRAME / 2 + 1;
  for (let x = MIDDLE % BULB_GAP; x < WIDTH; x += BULB_GAP)
    for (const y of [edge, HEIGHT - edge]) poster.disc(x, y, 6, 'white', 1);
  for (let y = HEIGHT / 2 - 4 * BULB_GAP; y < HEIGHT - BULB_GAP; y += BULB_GAP)
    for (const x of [edge, WIDTH - edge]) poster.disc(x, y, 6, 'white', 1);
}

/** As two lines of about the same length, or one if it is a single word. */
function breakInTwo(text: string): string[] {
  const words = text.split(' ');
  const splits = words
    .slice(1)
    .map((_, index) => [words.slice(0, index + 1).join(' '), words.slice(index + 1).join(' ')]);
  const widthOf = (lines: string[]): number => Math.max(...lines.map(({ length }) => length));
  return splits.sort((a, b) => widthOf(a) - widthOf(b)).at(0) ?? [text];
}

function paint(context: CanvasRenderingContext2D, { content }: RunView, bill: Bill): void {
  const poster = new PosterCanvas(context);
  const venue = content.venues.get(bill.venue);
  const headliner = content.headliners.get(bill.headliner);
  const rule = bill.houseRule === null ? undefined : content['house-rules'].get(bill.houseRule);
  paintGround(poster, INKS[content.venues.indexOf(venue.id) % INKS.length]);

  poster.icon(venue.icon, 84, 70, 66, PALETTE.gold);
  poster.icon(venue.icon, WIDTH - 84, 70, 66, PALETTE.gold);
  poster.text(venue.name, MIDDLE, 72, { size: 66, colour: PALETTE.gold, maxWidth: 510 });

  poster.medallion(headliner.icon, STAR.x, STAR.y, STAR.radius, PALETTE.enemyViolet);
  breakInTwo(headliner.name).forEach((line, index, { length }) => {
    const y = STAR.y + (index - (length - 1) / 2) * 88;
    poster.text(line, 482, y, { size: 84, colour: PAPER, maxWidth: 480, relief: 7 });
  });

  poster.medallion(rule?.icon ?? ICONS.masks, 100, 406, 58, PALETTE.teal);
  poster.text(rule?.name ?? 'No house rule', 450, rule ? 374 : 406, { size: 66, colour: '#a81c2b', maxWidth: 540 });
  if (rule) poster.text(rule.reward, 450, 446, { size: 44, colour: PALETTE.ink, maxWidth: 550, face: 'Fredoka' });
}

export const DOOR_POSTER = { size: { width: WIDTH, height: HEIGHT }, paint };
