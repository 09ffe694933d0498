import { Vector3 } from 'three';
import type { Trapeze } from '../../content/schemas/launcher';
import { radians } from '../../core/maths';
import { TICKS_PER_SECOND } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { type ArenaView, barPlaceOf, groundHeightAt, swingAngleOf } from '../../sim/read';
import { roofHeightAt } from '../stage/tent-shape';
import { FloorSpot } from './drawing/floor-spots';
import type { ModelInstance } from './drawing/model-batch';
import type { ModelBatches } from './drawing/model-batches';
import { Ropes } from './drawing/ropes';

/** In u. */
const ROPE_RADIUS = 0.055;
const CROSSBAR_RADIUS = 0.14;
/** The ropes hang this share of a trapeze's radius to either side of its middle. */
const BAR_HALF_SHARE = 0.6;
/** Of a free swing, in radians a second. It is quicker than a true pendulum, so that it is seen to die away. */
const SWING_RATE = 2.6;

/** The angle of a trapeze's ropes this long after a catch: the ride, and then a free swing that ends as it is ready. */
export function trapezeAngleAfter(trapeze: Trapeze, seconds: number): number {
  const release = radians(trapeze.releaseDegrees);
  const rate = swingAngleOf(trapeze, TICKS_PER_SECOND);
  const free = seconds - release / rate;
  if (free <= 0) return rate * seconds;
  const left = Math.max(0, 1 - free / Math.max(1, trapeze.reloadSeconds - release / rate));
  return left * left * (release * Math.cos(free * SWING_RATE) + (rate / SWING_RATE) * Math.sin(free * SWING_RATE));
}

/** What a trapeze or a prize hangs by, and the ring on the floor under it. */
export class Hangings {
  private readonly ropes: Ropes;
  private readonly spot = new FloorSpot();
  private readonly low = new Vector3();
  private readonly high = new Vector3();

  constructor(private readonly batches: ModelBatches) {
    this.ropes = batches.add(new Ropes(batches.shading));
    this.spot.shadow = 0.5;
  }

  /** Moves the instance from the floor to where the bar is. */
  swing(bar: ModelInstance, arena: ArenaView, trapeze: Trapeze, radius: number, heading: number, angle: number): void {
    const { low, high, ropes } = this;
    const { x, z } = bar;
    const top = bar.y + trapeze.barHeight + trapeze.ropeLength;
    Object.assign(bar, barPlaceOf(bar, trapeze, heading, angle));
    bar.pitch = -angle;
    const asideX = Math.cos(heading) * radius * BAR_HALF_SHARE;
    const asideZ = -Math.sin(heading) * radius * BAR_HALF_SHARE;
    for (let side = -1; side <= 1; side += 2) {
      high.set(x + asideX * side, top, z + asideZ * side);
      ropes.add(low.set(bar.x + asideX * side, bar.y, bar.z + asideZ * side), high, ROPE_RADIUS);
      ropes.add(high, low.set(x, roofHeightAt(arena.radius, x, z), z), ROPE_RADIUS);
    }
    ropes.add(low.set(x - asideX, top, z - asideZ), high, CROSSBAR_RADIUS);
  }

  hang({ x, y, z }: Point3, height: number, arena: ArenaView): void {
    this.ropes.add(this.low.set(x, y + height, z), this.high.set(x, roofHeightAt(arena.radius, x, z), z), ROPE_RADIUS);
  }

  /** Returns the place on the floor, which the next call reuses. */
  markFloor({ x, z }: Point3, arena: ArenaView, radius: number, strength: number): Point3 {
    const { spot } = this;
    spot.x = x;
    spot.y = groundHeightAt(arena, x, z);
    spot.z = z;
    spot.radius = radius;
    spot.goldRing = strength;
    this.batches.floorSpots.add(spot);
    return spot;
  }
}
