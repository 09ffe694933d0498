import type { Mood, TierLook } from '../../../content/schemas/mood';
import { nextUnit } from '../../../core/random';
import { type Brush, SHADOW } from './brush';
import { paintPattern } from './floor-patterns';

/** White, to be tinted: paint that feet have worn. */
export function paintScuffs(brush: Brush): void {
  brush.box('#f4f4f4');
  brush.canvas.lineCap = 'round';
  brush.flecks(['#ffffff20', '#00000006'], 140, 0.22, 0.05, 1);
  brush.flecks(['#ffffff', '#00000016'], 1500, 0.012, 0.004);
}

/** The whole width of a ramp, with one chevron that points up it. */
export function paintCarpet(brush: Brush, { ground }: Mood): void {
  brush.box(ground.carpet);
  brush.flecks(['#ffffff0c', '#00000016'], 2500, 0.012, 0.006);
  for (const [paint, drop] of [
    [`${SHADOW}70`, 0.05],
    [`${ground.chalk}b0`, 0],
  ] as const) {
    const corners = [
      [0.5, 0.14],
      [0.72, 0.56],
      [0.72, 0.78],
      [0.5, 0.36],
      [0.28, 0.78],
      [0.28, 0.56],
    ];
    brush.shape(
      paint,
      corners.map(([x, y]) => [x, y + drop]),
    );
  }
  for (const [edge, inward] of [
    [0, 1],
    [1, -1],
  ]) {
    brush.box(`${SHADOW}60`, edge, 0, inward * 0.13);
    brush.box(ground.chalk, edge + inward * 0.115, 0, inward * 0.018);
    for (let i = 0; i < 3; i++) brush.oval(ground.chalk, edge + inward * 0.07, (i + 0.5) / 3, 0.014, 0.035);
  }
}

function paintBoards(brush: Brush, colours: readonly string[], count: number): void {
  for (let i = 0; i < count; i++) {
    brush.band(colours[0], i / count, 1 / count);
    brush.canvas.globalAlpha = nextUnit(brush.random);
    brush.band(colours[1], i / count, 1 / count);
    brush.canvas.globalAlpha = 1;
    brush.band(`${SHADOW}70`, i / count, 0.006);
    brush.band('#ffffff18', i / count + 0.006, 0.006);
    brush.box(`${SHADOW}60`, nextUnit(brush.random) * 0.99, i / count, 0.006, 1 / count);
  }
  brush.flecks(['#ffffff10', '#20080018'], 400, 0.14, 0.004, 0.03);
}

/** The side of a ramp: bare boards behind a painted trellis, like no ledge. */
export function paintTimber(brush: Brush, { ground }: Mood): void {
  paintBoards(brush, ground.timber, 6);
  for (const [paint, drop] of [
    [`${SHADOW}70`, 0.04],
    [ground.carpet, 0],
  ] as const) {
    for (const y of [-1, 0, 1]) {
      for (const [from, to] of [
        [0, 1],
        [1, 0],
      ]) {
        brush.shape(paint, [
          [from, y - 0.06 + drop],
          [to, y + 0.94 + drop],
          [to, y + 1.06 + drop],
          [from, y + 0.06 + drop],
        ]);
      }
    }
  }
  brush.star(ground.chalk, 0.5, 0.5, 0.1, 0.13);
}

export function paintDeck(brush: Brush, { deck, pattern }: TierLook): void {
  if (pattern === 'boards') return paintBoards(brush, deck, 10);
  if (pattern !== 'chequers' && pattern !== 'harlequin') return paintPattern(brush, pattern, deck);
  brush.box(deck[0]);
  // The second colour is thinned, so that the crowd stands out against it.
  const paint = `${deck[1]}70`;
  for (let column = 0; column < 4; column++) {
    for (let row = 0; row < 4; row++) {
      const [x, y] = [column / 4, row / 4];
      if (pattern === 'chequers' && (row + column) % 2 === 0) brush.box(paint, x, y, 0.25, 0.25);
      if (pattern !== 'harlequin' || row % 2 === 1) continue;
      brush.shape(paint, [
        [x + 0.125, y],
        [x + 0.25, y + 0.25],
        [x + 0.125, y + 0.5],
        [x, y + 0.25],
      ]);
    }
  }
  for (let board = 0; board < 12; board++) brush.band(`${SHADOW}24`, board / 12, 0.004);
  brush.flecks(['#ffffff12', '#00000014'], 700, 0.05, 0.004, 0.2);
}

export function paintStraw(brush: Brush): void {
  brush.box('#d0a040');
  brush.flecks(['#f8dc80', '#a87428', '#e8c060', '#8c5c20'], 1600, 0.16, 0.012, 0.5);
}
