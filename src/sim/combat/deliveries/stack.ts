import type { DeliveryOf } from '../../../content/schemas/delivery';
import { clamp, cos, sin } from '../../../core/maths';
import { ticksOf } from '../../../core/time';
import { NO_ENTITY } from '../../ecs/components';
import { placeBody, placeOf } from '../../rules/bodies';
import type { World } from '../../state/world';
import type { Volley } from '../aim';
import { explode } from '../areas';
import { carry, findLoose, release, seize } from '../captives';
import { hitOfShot } from '../hit';
import {
  ageTicksOf,
  type DeliveryRules,
  deriveVelocity,
  facingOf,
  fanOut,
  floorUnder,
  launchEach,
  launchOne,
  placeOnFloor,
  setLifeTicks,
} from './delivery';

const MOST_PIECES = 16;
/** In u: from one piece to the next, and the radius of each at its plain size. */
const PIECE_HEIGHT = 1.25;
const PIECE_RADIUS = 0.55;
/** While it rises, a piece goes this share of the way to its place in a tick. */
const GATHER_SHARE = 0.16;

export const STACK: DeliveryRules<DeliveryOf<'stack'>> = { fire: buildStacks, fly: movePiece };

/** Each piece is a projectile, which starts under its captive or else at the foot. */
function buildStacks(world: World, delivery: DeliveryOf<'stack'>, volley: Volley): void {
  const { Body, Projectile } = world.components;
  const { hit, stats, from } = volley;
  const pieces = clamp(Math.round(delivery.pieces * stats.reachMultiplier), 1, MOST_PIECES);
  launchEach(world, volley, (lowest, index) => {
    fanOut(world, volley, lowest, index);
    const facing = facingOf(world, lowest);
    const site = { x: from.x + facing.x * delivery.distance, z: from.z + facing.z * delivery.distance };
    placeOnFloor(world, lowest, site, PIECE_RADIUS);
    const foot = placeOf(world, lowest);
    const captives = findLoose(world, foot, delivery.gatherRadius * stats.reachMultiplier);
    for (let storey = 0; storey < pieces; storey++) {
      const piece = storey === 0 ? lowest : launchOne(world, hit, foot, facing);
      if (piece === NO_ENTITY) return;
      ({ x: Projectile.originX[piece], y: Projectile.originY[piece], z: Projectile.originZ[piece] } = foot);
      Body.radius[piece] = PIECE_RADIUS * Math.sqrt(hit.sizeMultiplier);
      Projectile.reach[piece] = storey * PIECE_HEIGHT;
      Projectile.windupTicks[piece] = ticksOf(delivery.riseSeconds);
      setLifeTicks(world, piece, ticksOf(delivery.riseSeconds) + ticksOf(delivery.fallSeconds));
      if (storey >= captives.length) continue;
      const enemy = captives[storey];
      seize(world, piece, enemy);
      placeBody(world, piece, Body.x[enemy], Body.y[enemy], Body.z[enemy]);
    }
  });
}

function movePiece(world: World, delivery: DeliveryOf<'stack'>, piece: number): boolean {
  const { Body, Projectile } = world.components;
  const riseTicks = Projectile.windupTicks[piece];
  const fallen = Math.max(0, ageTicksOf(world, piece) - riseTicks) / (Projectile.lifeTicks[piece] - riseTicks);
  const lean = (fallen * fallen * Math.PI) / 2;
  const out = Projectile.reach[piece] * sin(lean);
  const share = Math.max(GATHER_SHARE, Math.sqrt(fallen));
  Body.x[piece] += (Projectile.originX[piece] + Body.facingX[piece] * out - Body.x[piece]) * share;
  Body.y[piece] += (Projectile.originY[piece] + Projectile.reach[piece] * cos(lean) - Body.y[piece]) * share;
  Body.z[piece] += (Projectile.originZ[piece] + Body.facingZ[piece] * out - Body.z[piece]) * share;
  deriveVelocity(world, piece);
  if (Projectile.ticksLeft[piece] > 0) {
    carry(world, piece);
    return true;
  }
  release(world, piece);
  const y = (floorUnder(world, piece) ?? Body.y[piece]) + PIECE_RADIUS;
  explode(world, hitOfShot(world, piece), { x: Body.x[piece], y, z: Body.z[piece] }, delivery.radius);
  return false;
}
