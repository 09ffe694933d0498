import { length2, lerp, TAU } from '../../../core/maths';
import { nextBetween, nextUnit } from '../../../core/random';
import type { Point2 } from '../../../core/vectors';
import { type ArenaView, cellsAround, groundHeightAt } from '../../../sim/read';
import { roofHeightAt } from '../tent-shape';
import type { BuildContext } from './build-context';
import { buildTrapeze, crown, HANGING_BUILDERS, HANGING_SWING } from './hangings';
import type { MeshWriter, Place } from './mesh-writer';
import { inTurn, onCircle, panel, polygon, starOutline, times } from './shapes';
import { hangBulbs, hangBunting, Span } from './trimmings';

/** Where strings are tied. */
interface Mast extends Point2 {
  isPole: boolean;
  /** The height of its lowest knot. */
  y: number;
}

const MAST_GAP = 32;
const LONGEST_SPAN = 50;
const RING_MARGIN = 8;
/** Over the highest ground near it: above the camera's usual place, and low enough to be in its picture. */
const KNOT_HEIGHT = 12;
const LEAST_HEADROOM = 6.5;
const AREA_PER_HANGING = 560;
const HANGINGS_PER_TRAPEZE = 6;

const distanceBetween = (a: Point2, b: Point2): number => length2(a.x - b.x, a.z - b.z);

function highestGroundNear(arena: ArenaView, x: number, z: number, radius: number): number {
  return Math.max(...cellsAround(arena, x, z, radius).map((cell) => arena.heights[cell]));
}

/** Evenly over a disc, like the seeds of a sunflower. */
function spreadOver(radius: number, count: number): [number, number][] {
  return times(count, (index) => onCircle(radius * Math.sqrt((index + 0.5) / count), index * 0.381966));
}

function findMasts(arena: ArenaView): Mast[] {
  const mastAt = (x: number, z: number, isPole: boolean): Mast => ({
    x,
    z,
    isPole,
    y: highestGroundNear(arena, x, z, 5) + KNOT_HEIGHT,
  });
  const masts = arena.props.filter(({ kind }) => kind === 'pole').map(({ x, z }) => mastAt(x, z, true));
  for (const [x, z] of spreadOver(arena.radius, 300)) {
    const isLonely = masts.every((mast) => distanceBetween(mast, { x, z }) > MAST_GAP);
    if (isLonely && length2(x, z) > arena.ringRadius) masts.push(mastAt(x, z, false));
  }
  return masts;
}

/** Pairs with no third mast clearly nearer to both. */
function pairNeighbours(masts: readonly Mast[]): [Mast, Mast][] {
  return masts.flatMap((from, index) =>
    masts.slice(index + 1).flatMap((to): [Mast, Mast][] => {
      const length = distanceBetween(from, to);
      const isCutShort = masts.some(
        (other) => Math.max(distanceBetween(other, from), distanceBetween(other, to)) < length * 0.85,
      );
      return length < LONGEST_SPAN && !isCutShort ? [[from, to]] : [];
    }),
  );
}

/** The ring has both flags and bulbs. Elsewhere a span has one or the other, or the far ones would merge into noise. */
function stringBetween({ arena, mood, writer }: BuildContext, from: Mast, to: Mast, index: number): void {
  const spanOf = (lift: number, sag: number): Span => {
    const knot = ({ x, y, z, isPole }: Mast): Place => [x, y + (isPole ? lift : 0), z];
    return new Span(knot(from), knot(to), sag);
  };
  const isClear = (span: Span): boolean =>
    times(12, (_, share) => span.at(share)).every(([x, y, z]) => y > groundHeightAt(arena, x, z) + LEAST_HEADROOM);
  const sag = lerp(1, 3, distanceBetween(from, to) / LONGEST_SPAN);
  const [flags, bulbs] = [spanOf(0, sag * 1.25), spanOf(1, sag * 0.6)];
  const isRoundRing = [from, to].every(({ x, z }) => length2(x, z) < arena.ringRadius + RING_MARGIN);
  if (isClear(flags) && (isRoundRing || index % 3 === 0)) hangBunting(writer, flags, mood);
  if (isClear(bulbs) && (isRoundRing || index % 3 === 1)) hangBulbs(writer, bulbs, mood);
}

/** A swallow-tailed banner on each side of a pole, under its knot. */
function hangBanners({ mood }: BuildContext, writer: MeshWriter, index: number): void {
  const flutter = ({ y }: { y: number }): number => -y * 0.05;
  panel(writer, 4.4, 0.14, { colour: mood.tent.trim, glow: 0.6 });
  for (const side of [-1, 1]) {
    const banner = writer.at(side * 1.35, 0, 0);
    const cloth = { colour: inTurn(mood.ground.paint, index), glow: 0.6, flutter };
    banner.polygon(
      [
        [0, -2.7, 0],
        [0.7, -3.5, 0],
        [0.7, 0, 0],
        [-0.7, 0, 0],
        [-0.7, -3.5, 0],
      ],
      cloth,
    );
    for (const z of [-0.06, 0.06])
      polygon(banner.at(0, -1.3, z), starOutline(0.52), { colour: mood.tent.trim, glow: 0.8, flutter: 0.065 });
  }
}

function hangFromRoof(context: BuildContext): void {
  const { arena, mood, random, writer } = context;
  const count = Math.round((Math.PI * arena.radius * arena.radius) / AREA_PER_HANGING);
  spreadOver(arena.radius, count).forEach(([x, z], index) => {
    const y = highestGroundNear(arena, x, z, 6) + nextBetween(random, 12, 17);
    const roof = roofHeightAt(arena.radius, x, z);
    const top = writer.at(x, roof, z, nextUnit(random) * TAU);
    if (index % HANGINGS_PER_TRAPEZE === 1) return buildTrapeze(top, mood, roof - y + 2);
    top.rope(
      [
        [0, 0, 0],
        [0, y - roof, 0],
      ],
      (knot) => (knot.y < 0 ? HANGING_SWING : 0),
    );
    HANGING_BUILDERS[mood.hangings](top.at(0, y - roof, 0), mood, random);
  });
}

/** Everything overhead. */
export function buildRigging(context: BuildContext): void {
  const { arena, mood, random, writer } = context;
  const masts = findMasts(arena);
  masts.forEach(({ x, y, z, isPole }, index) => {
    const knot = writer.at(x, y, z, Math.atan2(x, z));
    if (isPole) return hangBanners(context, knot.at(0, -0.7, 0), index);
    crown(knot, mood, random);
    knot.rope([
      [0, 0, 0],
      [0, roofHeightAt(arena.radius, x, z) - y, 0],
    ]);
  });
  pairNeighbours(masts).forEach(([from, to], index) => stringBetween(context, from, to, index));
  hangFromRoof(context);
}
