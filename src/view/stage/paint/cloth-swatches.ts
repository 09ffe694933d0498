import type { Mood } from '../../../content/schemas/mood';
import { lerp } from '../../../core/maths';
import { nextBetween, nextUnit } from '../../../core/random';
import { times } from '../build/shapes';
import { type Brush, SHADOW } from './brush';

type Tent = Mood['tent'];

function paintPleats(brush: Brush, tent: Tent): void {
  brush.pleats(tent.stripes, 4, '50');
  brush.flecks(['#ffffff08', '#0000000c'], 300, 0.1, 0.006, 0.1);
  if (!tent.isStarry) return;
  for (let i = 0; i < 8; i++) {
    const x = (i % 2) / 2 + nextBetween(brush.random, 0.07, 0.18);
    brush.star(tent.trim, x, (i + 0.5) / 8, nextBetween(brush.random, 0.02, 0.055));
  }
}

/** The side of a tank: shafts of light and weed behind an arched frame. */
function paintTank(brush: Brush, { stripes, valance, trim }: Tent): void {
  brush.box(brush.fade([stripes[1], stripes[0]], 0, 0, 0, 0.9));
  for (const x of [0.1, 0.42, 0.66]) {
    brush.shape('#ffffff14', [
      [x, 0],
      [x + 0.07, 0],
      [x + 0.3, 0.8],
      [x + 0.1, 0.8],
    ]);
  }
  times(7, (_, x) => {
    const top = nextBetween(brush.random, 0.4, 0.7);
    times(14, (leaf, share) =>
      brush.oval(`${valance}b0`, x + 0.07 + 0.02 * Math.sin(leaf), lerp(top, 1, share), 0.008 + 0.02 * share, 0.03),
    );
  });
  times(18, () => brush.oval('#ffffff40', nextUnit(brush.random), nextBetween(brush.random, 0.1, 0.6), 0.009, 0.006));
  const { canvas } = brush;
  for (const [paint, width] of [
    [valance, 0.1],
    [trim, 0.014],
  ] as const) {
    canvas.strokeStyle = paint;
    canvas.lineWidth = width;
    canvas.beginPath();
    canvas.moveTo(0, 1);
    canvas.ellipse(0.5, 0.3, 0.5, 0.28, 0, Math.PI, 0);
    canvas.lineTo(1, 1);
    canvas.stroke();
  }
}

/** Storeys of boxes, with an eye or two in each. */
function paintBalconies(brush: Brush, { stripes, valance, trim }: Tent): void {
  brush.box(stripes[1]);
  times(4, (_, y) => {
    for (const x of [0.25, 0.75]) {
      brush.box(brush.fade([SHADOW, '#68381c'], 0, y, 0, y + 0.2), x - 0.21, y + 0.025, 0.42, 0.16);
      for (const seat of [-0.09, 0, 0.09].filter(() => nextUnit(brush.random) < 0.7)) {
        brush.oval(SHADOW, x + seat, y + 0.16, 0.04, 0.036);
        brush.oval('#f0d8a0', x + seat, y + 0.147, 0.014, 0.01);
      }
      for (const side of [-1, 1]) {
        brush.shape(valance, [
          [x, y + 0.025],
          [x + side * 0.21, y + 0.025],
          [x + side * 0.21, y + 0.17],
          [x + side * 0.16, y + 0.08],
        ]);
      }
      brush.oval(trim, x, y + 0.17, 0.24, 0.075, 0.5);
      brush.oval(stripes[0], x, y + 0.18, 0.215, 0.055, 0.5);
      brush.star(trim, x, y + 0.205, 0.03, 0.02);
      brush.oval('#fff0c0', x + 0.25, y + 0.09, 0.016, 0.014);
    }
    brush.oval('#fff0c0', 0, y + 0.09, 0.016, 0.014);
  });
}

function paintPanes(brush: Brush, { stripes, valance, trim }: Tent): void {
  brush.box(valance);
  for (const x of [0, 0.5]) {
    brush.box(trim, x + 0.04, 0.04, 0.42, 0.92);
    brush.box(brush.fade(stripes, x, 0, x + 0.5, 1), x + 0.06, 0.06, 0.38, 0.88);
  }
}

const WALL_PAINTERS = { pleats: paintPleats, glass: paintTank, balconies: paintBalconies };

export function paintCloth(brush: Brush, { tent }: Mood): void {
  WALL_PAINTERS[tent.pattern](brush, tent);
}

export function paintRoof(brush: Brush, { tent }: Mood): void {
  (tent.pattern === 'pleats' ? paintPleats : paintPanes)(brush, tent);
}

/** A painted panel with a star, for the barrier, the bleachers and the wagons. */
export function paintBarrier(brush: Brush, { tent, ground }: Mood): void {
  brush.box(ground.tiers[0].stripes[0]);
  brush.shape(ground.tiers[0].stripes[1], [
    [0.5, 0.12],
    [1, 0.5],
    [0.5, 0.88],
    [0, 0.5],
  ]);
  brush.star(ground.tiers[0].stripes[0], 0.5, 0.52, 0.16, 0.24);
  for (const top of [0, 0.9]) brush.band(tent.trim, top, 0.1);
  brush.box(brush.fade([`${SHADOW}00`, `${SHADOW}50`], 0, 0, 0, 1));
}

/** Winds round a pole as a spiral. */
export function paintCandy(brush: Brush, { ground }: Mood): void {
  const [dark, light] = ground.tiers[0].stripes;
  brush.box(light);
  for (const y of [-1, 0])
    brush.shape(dark, [
      [0, y],
      [1, y + 1],
      [1, y + 1.5],
      [0, y + 0.5],
    ]);
}
