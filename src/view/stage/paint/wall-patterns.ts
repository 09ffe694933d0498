// One storey of a platform's wall, 4 u wide and 3 u high.
import type { TierLook } from '../../../content/schemas/mood';
import { nextBetween, nextUnit } from '../../../core/random';
import { times } from '../build/shapes';
import { type Brush, SHADOW } from './brush';

type Pattern = (brush: Brush, look: TierLook, trim: string) => void;

/** A circle's height over its width, since the swatch is stretched. */
const ROUND = 4 / 3;

function shade(brush: Brush): void {
  brush.box(brush.fade([`${SHADOW}00`, `${SHADOW}08`, `${SHADOW}70`], 0, 0.2, 0, 0.9));
}

function skirting(brush: Brush, trim: string): void {
  brush.band('#3a1c28', 0.89, 0.11);
  brush.band(trim, 0.88, 0.018);
}

/** Every other course is set half a block along. */
function courses(brush: Brush, [first, second]: readonly string[], columns: number, rows: number, joint: string): void {
  brush.box(first);
  times(rows, (row, y) => {
    const mixes = times(columns, () => nextUnit(brush.random));
    times(columns + 1, (column) => {
      const x = (column - (row % 2) / 2) / columns;
      brush.canvas.globalAlpha = mixes[column % columns];
      brush.box(second, x, y, 1 / columns, 1 / rows);
      brush.canvas.globalAlpha = 1;
      brush.box(joint, x, y, 0.01, 1 / rows);
    });
    brush.band(joint, y, 0.012);
  });
}

const PATTERNS: Record<TierLook['walls'], Pattern> = {
  drapes(brush, { stripes, valance }, trim) {
    brush.pleats(stripes, 6, '48');
    shade(brush);
    for (const x of [0.25, 0.75]) {
      brush.oval(`${SHADOW}58`, x, 0.15, 0.265, 0.29, 0.5);
      brush.oval(trim, x, 0.12, 0.255, 0.27, 0.5);
      for (const size of [1, 0.72, 0.42]) {
        brush.oval(`${SHADOW}50`, x, 0.12, 0.235 * size + 0.005, 0.23 * size + 0.014, 0.5);
        brush.oval(valance, x, 0.12, 0.235 * size, 0.23 * size, 0.5);
      }
    }
    brush.band(valance, 0, 0.125);
    for (const x of [0, 0.5, 1]) {
      brush.box(trim, x - 0.005, 0.1, 0.01, 0.26);
      brush.shape(trim, [
        [x, 0.31],
        [x + 0.022, 0.43],
        [x - 0.022, 0.43],
      ]);
      brush.star(trim, x, 0.14, 0.045, 0.06);
    }
    skirting(brush, trim);
  },
  stalls(brush, { stripes, valance }, trim) {
    brush.box(valance);
    brush.box(brush.fade(['#f0b860', '#a05828'], 0, 0.25, 0, 0.65), 0.07, 0.2, 0.86, 0.44);
    times(6, (prize) => {
      const [x, size] = [0.17 + prize * 0.132, prize % 2 ? 0.03 : 0.042];
      brush.oval('#50281c', x, 0.62, size * 1.15, size * 2);
      brush.oval('#50281c', x, 0.6 - size * 2.6, size * 0.8, size * 0.8 * ROUND);
    });
    brush.band(valance, 0.64, 0.36);
    times(8, (_, x) => brush.box(`${SHADOW}50`, x, 0.64, 0.008, 0.36));
    brush.star(trim, 0.5, 0.79, 0.05, 0.05 * ROUND);
    brush.box(trim, 0.04, 0.63, 0.92, 0.03);
    times(8, (stripe, x) => {
      brush.oval(`${SHADOW}58`, x + 1 / 16, 0.27, 1 / 16, 0.08, 0.5);
      brush.box(stripes[stripe % 2], x, 0, 1 / 8, 0.245);
      brush.oval(stripes[stripe % 2], x + 1 / 16, 0.24, 1 / 16, 0.08, 0.5);
    });
    shade(brush);
  },
  ice(brush, { stripes, valance }) {
    courses(brush, stripes, 2, 3, '#d8f0ff58');
    brush.flecks(['#ffffff1c'], 26, 0.12, 0.012, 0.8);
    shade(brush);
    times(12, (icicle, x) => {
      const length = nextBetween(brush.random, 0.22, icicle % 2 ? 0.32 : 0.52);
      brush.shape(`${valance}d0`, [
        [x + 0.012, 0.1],
        [x + 0.072, 0.1],
        [x + 0.042, length],
      ]);
    });
    times(4, (_, x) => brush.oval(valance, x + 0.125, 0.11, 0.14, 0.08, 0.5));
    brush.band(valance, 0, 0.12);
  },
  portholes(brush, { stripes, valance }, trim) {
    courses(brush, stripes, 6, 8, `${SHADOW}38`);
    brush.band(valance, 0, 0.2);
    times(6, (_, x) => brush.oval(valance, x + 1 / 12, 0.19, 1 / 12, 0.07, 0.5));
    shade(brush);
    for (const [paint, size] of [
      [`${SHADOW}70`, 0.185],
      [trim, 0.17],
      [SHADOW, 0.135],
      [brush.fade(['#58a0b8', '#10305c'], 0, 0.4, 0, 0.72), 0.125],
    ] as const)
      brush.oval(paint, 0.5, 0.56, size, size * ROUND);
    brush.oval('#ffffff60', 0.455, 0.49, 0.025, 0.025 * ROUND);
    skirting(brush, trim);
  },
  panels(brush, { stripes, valance }, trim) {
    brush.box(stripes[0]);
    for (const x of [0, 0.5]) {
      brush.box(trim, x + 0.07, 0.25, 0.36, 0.55);
      brush.box(stripes[1], x + 0.082, 0.266, 0.336, 0.518);
      brush.oval(trim, x + 0.25, 0.525, 0.075, 0.15);
      brush.oval(valance, x + 0.25, 0.525, 0.062, 0.132);
      brush.star(trim, x + 0.25, 0.53, 0.04, 0.04 * ROUND);
    }
    brush.band(valance, 0, 0.16);
    times(16, (_, x) => brush.box(trim, x + 0.016, 0.14, 0.03, 0.045));
    brush.band(trim, 0.13, 0.014);
    shade(brush);
    skirting(brush, trim);
  },
  boxcars(brush, { stripes, valance }, trim) {
    brush.box(SHADOW);
    for (const x of [0.22, 0.78]) {
      for (const [paint, size] of [
        ['#686070', 0.125],
        ['#282030', 0.1],
        [trim, 0.03],
      ] as const)
        brush.oval(paint, x, 0.82, size, size * ROUND);
    }
    times(12, (_, x) => {
      brush.box(stripes[0], x, 0, 1 / 12, 0.74);
      brush.box(`${SHADOW}${nextUnit(brush.random) < 0.5 ? '18' : '00'}`, x, 0, 1 / 12, 0.74);
      brush.box(`${SHADOW}58`, x, 0, 0.006, 0.74);
    });
    for (const [from, to] of [
      [0.14, 0.68],
      [0.68, 0.14],
    ])
      brush.shape(stripes[1], [
        [0, from - 0.025],
        [1, to - 0.025],
        [1, to + 0.025],
        [0, from + 0.025],
      ]);
    brush.oval(stripes[1], 0.5, 0.41, 0.11, 0.11 * ROUND);
    brush.star(valance, 0.5, 0.42, 0.085, 0.085 * ROUND);
    for (const x of [0, 0.975]) brush.box(valance, x, 0, 0.025, 0.74);
    brush.band(valance, 0, 0.13);
    brush.band(valance, 0.69, 0.07);
    shade(brush);
  },
};

export function paintWall(brush: Brush, look: TierLook, trim: string): void {
  PATTERNS[look.walls](brush, look, trim);
}
