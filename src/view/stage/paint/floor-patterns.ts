// What a floor, a deck or a patch may be painted with. Each tiles. Those of a lane run from left to right.
import type { GroundPattern } from '../../../content/vocabulary';
import { TAU } from '../../../core/maths';
import { nextBetween, nextUnit } from '../../../core/random';
import { times } from '../build/shapes';
import { type Brush, SHADOW } from './brush';

/** The ground's colour is already laid. */
type Pattern = (brush: Brush, marking: string) => void;

const hex = (share: number): string =>
  Math.round(share * 255)
    .toString(16)
    .padStart(2, '0');

/** At random places, and again beyond each edge that it crosses. */
function scatter(
  brush: Brush,
  count: number,
  reach: number,
  draw: (x: number, y: number, chance: number) => void,
): void {
  const copiesOf = (place: number): number[] =>
    [place - 1, place, place + 1].filter((each) => each > -reach && each < 1 + reach);
  times(count, () => {
    const [x, y, chance] = times(3, () => nextUnit(brush.random));
    for (const column of copiesOf(x)) for (const row of copiesOf(y)) draw(column, row, chance);
  });
}

function stroke({ canvas }: Brush, paint: string, width: number, trace: () => void): void {
  canvas.strokeStyle = paint;
  canvas.lineWidth = width;
  canvas.beginPath();
  trace();
  canvas.stroke();
}

function grid(count: number, draw: (x: number, y: number, isOdd: boolean) => void): void {
  times(count, (column, x) => times(count, (row, y) => draw(x, y, (column + row) % 2 === 1)));
}

const PATTERNS: Record<GroundPattern, Pattern> = {
  sawdust(brush) {
    brush.flecks(['#ffffff07', '#30100008'], 160, 0.2, 0.07, 1.2);
    brush.flecks(['#fff0c824', '#40180020'], 5000, 0.009, 0.004);
    brush.flecks(['#fff0c850', '#40180034'], 420, 0.022, 0.005);
  },
  grass(brush, marking) {
    brush.flecks([`${marking}10`, '#00101010'], 120, 0.2, 0.09);
    brush.flecks([`${marking}38`, '#00101030'], 3000, 0.018, 0.004);
    scatter(brush, 46, 0.04, (x, y, chance) =>
      stroke(brush, `${marking}90`, 0.004, () => {
        for (const lean of [-1, 0, 1]) {
          brush.canvas.moveTo(x, y);
          brush.canvas.lineTo(
            x + Math.sin(chance * TAU + lean * 0.6) * 0.028,
            y + Math.cos(chance * TAU + lean * 0.6) * 0.028,
          );
        }
      }),
    );
  },
  snow(brush, marking) {
    scatter(brush, 30, 0.25, (x, y, chance) => {
      brush.oval('#1020500a', x, y + 0.014, 0.1 + 0.12 * chance, 0.05);
      brush.oval(`${marking}16`, x, y, 0.1 + 0.12 * chance, 0.05);
    });
    brush.flecks([`${marking}50`, '#10205018'], 1600, 0.004, 0.004);
    brush.flecks(['#ffffff90'], 90, 0.002, 0.005);
  },
  gravel(brush, marking) {
    brush.flecks(['#ffffff05', '#0000000c'], 100, 0.2, 0.08);
    scatter(brush, 1500, 0.02, (x, y, chance) => {
      const size = 0.003 + 0.009 * chance ** 3;
      brush.oval(`${SHADOW}38`, x + 0.002, y + 0.003, size * 1.3, size);
      brush.oval(marking + hex(0.2 + 0.4 * ((chance * 37) % 1)), x, y, size * 1.3, size);
    });
  },
  tiles(brush, marking) {
    grid(6, (x, y) => {
      brush.box(marking + hex(0.22 * nextUnit(brush.random)), x, y, 1 / 6, 1 / 6);
      brush.box(`${SHADOW}38`, x, y, 1 / 6, 0.004);
      brush.box(`${SHADOW}38`, x, y, 0.004, 1 / 6);
    });
    times(4, (column) =>
      times(4, (row) => {
        const [x, y, size] = [column / 3, row / 3, 0.035];
        brush.shape(`${marking}c0`, [
          [x, y - size],
          [x + size, y],
          [x, y + size],
          [x - size, y],
        ]);
      }),
    );
  },
  parquet(brush, marking) {
    grid(4, (x, y, isOdd) =>
      times(5, (_, share) => {
        const [left, top, width, height] = isOdd ? [x + share / 4, y, 0.05, 0.25] : [x, y + share / 4, 0.25, 0.05];
        brush.box(marking + hex(nextBetween(brush.random, 0, 0.5) + (isOdd ? 0.25 : 0)), left, top, width, height);
        brush.box(`${SHADOW}48`, left, top, width, 0.003);
        brush.box(`${SHADOW}48`, left, top, 0.003, height);
      }),
    );
  },
  boards(brush, marking) {
    times(10, (_, x) => {
      brush.box(marking + hex(nextUnit(brush.random)), x, 0, 0.1);
      brush.box(`${SHADOW}70`, x, 0, 0.007);
      brush.box('#ffffff18', x + 0.007, 0, 0.006);
      brush.box(`${SHADOW}60`, x, nextUnit(brush.random) * 0.99, 0.1, 0.006);
      for (const y of [0.06, 0.94]) brush.oval(`${SHADOW}70`, x + 0.05, y, 0.006);
    });
  },
  ice(brush, marking) {
    brush.flecks([`${marking}0c`, '#0010300e'], 60, 0.3, 0.1, 0.5);
    scatter(brush, 22, 0.5, (x, y, chance) =>
      stroke(brush, marking + hex(0.14 + 0.2 * chance), 0.003, () =>
        brush.canvas.arc(x, y, 0.1 + 0.35 * chance, chance * 90, chance * 90 + 1.5),
      ),
    );
    brush.flecks([`${marking}30`], 300, 0.003, 0.005);
  },
  water(brush, marking) {
    brush.flecks([`${marking}0a`, '#00082012'], 70, 0.2, 0.12);
    // A net of light, like that on the bottom of a pool.
    for (const isUpright of [false, true]) {
      times(5, (line, across) => {
        const trace = (): void =>
          void times(41, (step) => {
            const along = step / 40;
            const aside =
              across +
              0.1 +
              0.04 * Math.sin(TAU * (along * 2 + line * 0.37)) +
              0.02 * Math.sin(TAU * (along * 5 + line * 0.71));
            brush.canvas.lineTo(isUpright ? aside : along, isUpright ? along : aside);
          });
        stroke(brush, `${marking}14`, 0.04, trace);
        stroke(brush, `${marking}38`, 0.01, trace);
      });
    }
  },
  syrup(brush, marking) {
    scatter(brush, 12, 0.3, (x, y, chance) =>
      times(3, (ring) =>
        stroke(brush, `${marking}40`, 0.016, () =>
          brush.canvas.arc(x, y, 0.05 + ring * 0.05 + chance * 0.05, chance * 50 + ring, chance * 50 + ring + 3.4),
        ),
      ),
    );
    scatter(brush, 26, 0.04, (x, y, chance) => {
      brush.oval(`${SHADOW}40`, x, y, 0.01 + 0.016 * chance);
      brush.oval(`${marking}b0`, x - 0.003, y - 0.003, 0.007 + 0.014 * chance);
    });
  },
  arrows(brush, marking) {
    times(8, (_, x) => brush.box(`${SHADOW}40`, x, 0, 0.006));
    brush.box('#ffffff06', 0, 0, 0.5);
    brush.shape(marking, [
      [0.62, 0.5],
      [0.44, 0.74],
      [0.34, 0.74],
      [0.5, 0.5],
      [0.34, 0.26],
      [0.44, 0.26],
    ]);
    times(4, (_, x) => [0.08, 0.92].forEach((y) => brush.oval(marking, x + 0.125, y, 0.014)));
  },
  rails(brush, marking) {
    PATTERNS.gravel(brush, '#585058');
    times(4, (_, x) => {
      brush.box(`${SHADOW}70`, x + 0.07, 0.13, 0.125, 0.76);
      brush.box('#5c4430', x + 0.06, 0.12, 0.12, 0.76);
    });
    for (const y of [0.26, 0.7]) {
      brush.band(`${SHADOW}a0`, y - 0.012, 0.07);
      brush.band(marking, y, 0.035);
    }
  },
};

export function paintPattern(brush: Brush, pattern: GroundPattern, [ground, marking]: readonly string[]): void {
  brush.box(ground);
  brush.canvas.lineCap = 'round';
  PATTERNS[pattern](brush, marking);
}
