import { CELL_SIZE } from '../../../core/ground-grid';
import { TAU } from '../../../core/maths';
import { nextBetween, nextUnit, pickOne } from '../../../core/random';
import { cellAt, CellKind, type Landmark } from '../../../sim/read';
import { Swatch } from '../paint/swatch';
import { WALL_DISTANCE } from '../tent-shape';
import type { BuildContext } from './build-context';
import type { Clearing } from './clearings';
import type { FaceStyle, MeshWriter } from './mesh-writer';
import { hoop, inTurn, onCircle, panel, polygon, starOutline, times } from './shapes';

/** Each coat of paint lies this far above the last, in u. */
const COAT = 0.004;
const BOARDS = ['#7c5c44', '#6c4e3a', '#84644c'];
/** Under an open sky the floor runs this far beyond the barrier, in u. */
const HORIZON_DISTANCE = 260;
const CONFETTI_PER_BURST = 26;
const AREA_PER_BURST = 280;

/** Lying on the ground, face up. */
function coat(writer: MeshWriter, layer: number): MeshWriter {
  return writer.at(0, layer * COAT, 0).tipped(-Math.PI / 2);
}

function paint(colour: string): FaceStyle {
  return { colour, swatch: Swatch.scuffs };
}

function starsRound(writer: MeshWriter, radius: number, count: number, size: number, colour: string): void {
  times(count, (_, share) => polygon(writer.rolled(share * TAU).at(0, radius, 0), starOutline(size), paint(colour)));
}

function paintCentreRing({ arena: { ringRadius }, mood }: BuildContext, floor: MeshWriter): void {
  const {
    ring,
    paint: [accent],
    chalk,
  } = mood.ground;
  const [upper, lower] = [coat(floor, 2), coat(floor, 1)];
  polygon(coat(floor, 4), starOutline(4.4), paint(ring[1]));
  polygon(coat(floor, 3), starOutline(4.7), paint(chalk));
  polygon(upper, starOutline(5.5), paint(ring[0]));
  hoop(
    upper,
    7.4,
    ringRadius * 0.78,
    ring.toReversed().map((colour) => paint(colour)),
    32,
  );

  times(5, (_, share) =>
    polygon(
      coat(floor, 3)
        .rolled((share + 0.1) * TAU)
        .at(0, 5, 0),
      starOutline(0.7),
      paint(chalk),
    ),
  );
  starsRound(coat(floor, 3), 3.7 + ringRadius * 0.39, 16, 0.85, chalk);
  // A saw-toothed border, then a kerb in two colours.
  times(48, (_, share) => {
    const [tip, left, right] = [
      [2.9, 0],
      [1.5, -0.5],
      [1.5, 0.5],
    ].map(([inset, turn]) => onCircle(ringRadius - inset, share + turn / 48));
    upper.polygon(
      [
        [...tip, 0],
        [...left, 0],
        [...right, 0],
      ],
      paint(chalk),
    );
  });
  hoop(coat(floor, 3), ringRadius - 1.55, ringRadius - 1.25, [paint(chalk)], 96);
  hoop(upper, ringRadius - 1.3, ringRadius - 0.2, [paint(accent)], 96);
  hoop(coat(floor, 3), ringRadius - 0.25, ringRadius, [paint(chalk)], 96);
  starsRound(coat(floor, 3), ringRadius - 0.75, 48, 0.34, chalk);
  times(32, (ray, share) => {
    const [left, right] = [share, share + 1 / 32].map((turn) => onCircle(ringRadius - 1, turn));
    lower.polygon(
      [
        [0, 0, 0],
        [...left, 0],
        [...right, 0],
      ],
      paint(inTurn(ring, ray)),
    );
  });
}

function paintSideRing({ mood, random }: BuildContext, floor: MeshWriter, radius: number): void {
  const colour = pickOne(random, mood.ground.paint);
  const { chalk } = mood.ground;
  const [upper, lower] = [coat(floor, 2), coat(floor, 1)];
  if (radius < 4) {
    polygon(upper, starOutline(radius * 0.72), paint(colour));
    polygon(lower, starOutline(radius * 0.8), paint(chalk));
    return;
  }
  const band = 0.7 + radius * 0.07;
  polygon(coat(floor, 3), starOutline(radius * 0.2), paint(chalk));
  polygon(upper, starOutline(radius * 0.5, 8, 0.55), paint(colour));
  polygon(lower, starOutline(radius * 0.54, 8, 0.56), paint(chalk));
  starsRound(coat(floor, 3), radius - band / 2, Math.round(radius * 1.4), band * 0.36, chalk);
  hoop(upper, radius - band + 0.1, radius - 0.1, [paint(colour)], 40);
  hoop(lower, radius - band - 0.06, radius + 0.06, [paint(chalk)], 40);
}

/** Under a set piece. Where its ground is raised, the platform hides the mat. */
function layMat(context: BuildContext, floor: MeshWriter, { mat, width, depth }: Landmark): void {
  const tile = (columns: number, rows: number, colourAt: (column: number, row: number) => string): void => {
    times(columns * rows, (index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const middle = coat(floor, 2).at(((column + 0.5) / columns - 0.5) * width, ((row + 0.5) / rows - 0.5) * depth, 0);
      panel(middle, width / columns, depth / rows, paint(colourAt(column, row)));
    });
    panel(coat(floor, 1), width + 0.7, depth + 0.7, paint(context.mood.ground.chalk));
  };
  const chequers = [context.mood.ground.paint[0], context.mood.ground.ring[0]];
  if (mat === 'ring') paintSideRing(context, floor, Math.min(width, depth) / 2);
  if (mat === 'boards') tile(width, 3, (column, row) => inTurn(BOARDS, column + row * 2));
  if (mat === 'chequers') tile(width / CELL_SIZE, depth / CELL_SIZE, (column, row) => inTurn(chequers, column + row));
}

function scatterConfetti({ arena, mood, random }: BuildContext, floor: MeshWriter): void {
  times(Math.round((Math.PI * arena.radius * arena.radius) / AREA_PER_BURST), () => {
    const [burstX, burstZ] = onCircle(arena.radius * nextUnit(random) ** 0.7, nextUnit(random));
    times(CONFETTI_PER_BURST, () => {
      const [aside, ahead] = onCircle(nextBetween(random, 0.3, 4.5), nextUnit(random));
      const cell = cellAt(arena, burstX + aside, burstZ + ahead);
      if (arena.cellKinds[cell] === CellKind.ramp) return;
      const scrap = coat(floor.at(burstX + aside, arena.heights[cell], burstZ + ahead, nextUnit(random) * TAU), 5);
      panel(
        scrap,
        nextBetween(random, 0.14, 0.26),
        0.12,
        paint(pickOne(random, [mood.ground.chalk, ...mood.ground.paint])),
      );
    });
  });
}

/** What lies on the ground, topmost first, so that what it hides is never shaded. */
export function paintGround(context: BuildContext, clearings: readonly Clearing[]): void {
  const floor = context.writer.on('floor');
  scatterConfetti(context, floor);
  paintCentreRing(context, floor);
  for (const landmark of context.arena.setPieces) layMat(context, floor.at(landmark.x, 0, landmark.z), landmark);
  if (!context.shell.hasPaintedRings) return;
  for (const { x, y, z, radius } of clearings)
    paintSideRing(context, floor.at(x, y, z, nextUnit(context.random) * TAU), radius);
}

export function spreadFloor({ arena, shell, writer }: BuildContext): void {
  const radius = arena.radius + (shell.canopy ? WALL_DISTANCE + 4 : HORIZON_DISTANCE);
  const floor = coat(writer.on('floor'), 0);
  // In rings: one vast triangle would lose the precision that keeps the paint above it.
  times(8, (_, share) =>
    hoop(floor, Math.max(0.01, radius * share * share), radius * (share + 1 / 8) ** 2, [{ swatch: Swatch.floor }], 24),
  );
}
