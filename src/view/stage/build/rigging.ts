import { length2, lerp, TAU } from '../../../core/maths';
import { nextBetween, nextUnit } from '../../../core/random';
import type { Point2, Point3 } from '../../../core/vectors';
import { type ArenaView, cellsAround, groundHeightAt } from '../../../sim/read';
import { roofHeightAt } from '../tent-shape';
import type { BuildContext } from './build-context';
import { drawProp } from './draw-prop';
import type { Place } from './mesh-writer';
import { onCircle, times } from './shapes';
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
const HANGINGS_PER_RARITY = 6;
/** Of the end of a hanging's rope, in u. */
const HANGING_SWING = 0.45;

const distanceBetween = (a: Point2, b: Point2): number => length2(a.x - b.x, a.z - b.z);

function highestGroundNear(arena: ArenaView, x: number, z: number, radius: number): number {
  return Math.max(...cellsAround(arena, x, z, radius).map((cell) => arena.heights[cell]));
}

/** Evenly over a disc, like the seeds of a sunflower. */
function spreadOver(radius: number, count: number): [number, number][] {
  return times(count, (index) => onCircle(radius * Math.sqrt((index + 0.5) / count), index * 0.381966));
}

function findMasts({ arena, props, shell }: BuildContext): Mast[] {
  const mastAt = (x: number, z: number, isPole: boolean, top = Infinity): Mast => ({
    x,
    z,
    isPole,
    y: Math.min(highestGroundNear(arena, x, z, 5) + KNOT_HEIGHT, top - 2),
  });
  const masts = arena.props
    .filter(({ kind }) => props[kind].isMast)
    .map(({ x, y, z, height }) => mastAt(x, z, true, y + height));
  if (!shell.canopy || !shell.rigging.crown) return masts;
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
function stringBetween({ arena, mood, shell, writer }: BuildContext, from: Mast, to: Mast, index: number): void {
  const spanOf = (lift: number, sag: number): Span => {
    const knot = ({ x, y, z, isPole }: Mast): Place => [x, y + (isPole ? lift : 0), z];
    return new Span(knot(from), knot(to), sag);
  };
  const isClear = (span: Span): boolean =>
    times(12, (_, share) => span.at(share)).every(([x, y, z]) => y > groundHeightAt(arena, x, z) + LEAST_HEADROOM);
  const sag = lerp(1, 3, distanceBetween(from, to) / LONGEST_SPAN);
  const [flags, bulbs] = [spanOf(0, sag * 1.25), spanOf(1, sag * 0.6)];
  const isRoundRing = [from, to].every(({ x, z }) => length2(x, z) < arena.ringRadius + RING_MARGIN);
  // With no crowns there are fewer spans, and every one is used.
  const kinds = shell.rigging.crown ? 3 : 2;
  if (isClear(flags) && (isRoundRing || index % kinds === 0)) hangBunting(writer, flags, mood);
  if (isClear(bulbs) && (isRoundRing || index % kinds === 1)) hangBulbs(writer, bulbs, mood);
}

function spreadHangings(context: BuildContext): void {
  const { arena, mood, shell, random, writer } = context;
  const { areaPerHanging, rarity = mood.hangings } = shell.rigging;
  const count = Math.round((Math.PI * arena.radius * arena.radius) / areaPerHanging);
  spreadOver(arena.radius, count).forEach(([x, z], index) => {
    const y = highestGroundNear(arena, x, z, 6) + nextBetween(random, 12, 17);
    const place = writer.at(x, y, z, nextUnit(random) * TAU);
    drawProp(context, place, index % HANGINGS_PER_RARITY === 1 ? rarity : mood.hangings);
    if (shell.canopy) ropeToRoof(context, { x, y, z }, HANGING_SWING);
  });
}

function ropeToRoof({ arena, writer }: BuildContext, { x, y, z }: Point3, swing: number): void {
  const ends: Place[] = [
    [x, y, z],
    [x, roofHeightAt(arena.radius, x, z), z],
  ];
  writer.rope(ends, (knot) => (knot.y === y ? swing : 0));
}

/** Everything overhead. */
export function buildRigging(context: BuildContext): void {
  const { banner, crown } = context.shell.rigging;
  const masts = findMasts(context);
  for (const mast of masts) {
    const { x, y, z, isPole } = mast;
    const prop = isPole ? banner : crown;
    if (prop) drawProp(context, context.writer.at(x, y, z, Math.atan2(x, z)), prop);
    if (!isPole) ropeToRoof(context, mast, 0);
  }
  pairNeighbours(masts).forEach(([from, to], index) => stringBetween(context, from, to, index));
  spreadHangings(context);
}
