import type { Content } from '../../../content/catalog';
import type { Layout, PatchGroup } from '../../../content/schemas/layout';
import { cos, length2, radians, sin, TAU } from '../../../core/maths';
import { nextBetween, type Random } from '../../../core/random';
import type { Arena } from '../arena';
import { isBusy, isOnPatch, type Patch, type RingPatch, type StripPatch } from '../patches';
import type { PiecePlacer } from './piece-placer';

type Rules = Pick<Patch, 'ground' | 'pace' | 'grip' | 'speed'>;
type Shape<Type> = Extract<PatchGroup['shape'], { type: Type }>;

/** Floor between a patch that is kept clear and anything built, in u. */
const VERGE = 3;
/** Still floor between the end of a moving strip and the barrier, so that nobody is pinned there. In u. */
const RUN_OFF = 8;
const POOL_GAP = 4;
const POOL_TRIES = 30;

/** Comes before the structures, which keep off moving ground. */
export function layPatches(placer: PiecePlacer, layout: Layout, content: Content, random: Random): void {
  const { arena } = placer;
  const keptClear: Patch[] = [];
  for (const { ground, shape, speed, isKeptClear } of layout.patches) {
    const { pace, grip, train } = content.grounds.get(ground);
    const rules = { ground, pace, grip, speed };
    const first = arena.patches.length;
    if (shape.type === 'ring') layRing(arena, shape, rules, train !== undefined);
    else if (shape.type === 'pools') layPools(arena, shape, rules, keptClear, random);
    else layStrips(arena, shape, rules);
    keptClear.push(...arena.patches.slice(first).filter((patch) => isKeptClear || isBusy(patch)));
  }
  for (const patch of keptClear) placer.keepOff((x, z) => isOnPatch(patch, x, z, VERGE));
}

function layRing(arena: Arena, { distance: [near, far], from }: Shape<'ring'>, rules: Rules, hasTrains: boolean): void {
  const [inner, outer] = from === 'start' ? [near, far] : [arena.radius - far, arena.radius - near];
  const ring: RingPatch = {
    ...rules,
    shape: 'ring',
    x: 0,
    z: 0,
    inner: Math.max(0, inner),
    outer: Math.min(arena.radius, outer),
    hasTrains,
  };
  if (ring.inner < ring.outer) arena.patches.push(ring);
}

/** Spread round the start, apart from their like and from what is kept clear. Neighbours turn opposite ways. */
function layPools(
  arena: Arena,
  { count, radius, distance }: Shape<'pools'>,
  rules: Rules,
  keptClear: readonly Patch[],
  random: Random,
): void {
  const firstBearing = nextBetween(random, 0, TAU);
  const others = arena.patches.filter((patch) => patch.ground === rules.ground || keptClear.includes(patch));
  for (let index = 0; index < count; index++) {
    for (let tries = 0; tries < POOL_TRIES; tries++) {
      const bearing = firstBearing + ((index + nextBetween(random, -0.4, 0.4)) * TAU) / count;
      const [outer, out] = [nextBetween(random, ...radius), nextBetween(random, ...distance)];
      const [x, z] = [sin(bearing) * out, cos(bearing) * out];
      if (length2(x, z) + outer + POOL_GAP > arena.radius) continue;
      if (others.some((other) => isOnPatch(other, x, z, outer + POOL_GAP))) continue;
      const speed = index % 2 === 0 ? rules.speed : 0 - rules.speed;
      const pool: RingPatch = { ...rules, speed, shape: 'ring', x, z, inner: 0, outer, hasTrains: false };
      others.push(pool);
      arena.patches.push(pool);
      break;
    }
  }
}

/** Right across the arena. Neighbours run opposite ways. */
function layStrips(arena: Arena, { headingDegrees, offsets, width }: Shape<'strips'>, rules: Rules): void {
  const heading = radians(headingDegrees);
  offsets.forEach((offset, index) => {
    const reach = arena.radius - (rules.speed === 0 ? 0 : RUN_OFF);
    const aside = Math.abs(offset) + (rules.speed === 0 ? 0 : width / 2);
    if (aside + width >= reach) return;
    const way = index % 2 === 0 ? 1 : -1;
    const strip: StripPatch = {
      ...rules,
      shape: 'strip',
      x: cos(heading) * offset,
      z: 0 - sin(heading) * offset,
      alongX: sin(heading) * way,
      alongZ: cos(heading) * way,
      length: 2 * Math.sqrt(reach * reach - aside * aside),
      width,
    };
    arena.patches.push(strip);
  });
}
