import { Vector3 } from 'three';
import type { Frozen } from '../../core/freeze';
import { length2 } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { cellAt, groundHeightAt, type Terrain } from '../../sim/read';
import { BARRIER_HEIGHT, HEADROOM, STANDS_START } from '../stage/tent-shape';

const STEP = 0.2;
const REFINEMENTS = 5;

/** True when a cube reaching `margin` each way from a point is outside the platforms, the barrier and the tent. */
function isClearOfGround({ arena }: Frozen<Terrain>, { x, y, z }: Point3, margin: number): boolean {
  const pastBarrier = length2(x, z) + margin - arena.radius;
  const bottom = y - margin;
  if (pastBarrier > STANDS_START || y + margin > HEADROOM) return false;
  if (pastBarrier > 0 && bottom < BARRIER_HEIGHT) return false;
  // The cube is narrower than a cell, so its corners meet every cell that it touches.
  return (
    bottom > groundHeightAt(arena, x - margin, z - margin) &&
    bottom > groundHeightAt(arena, x + margin, z - margin) &&
    bottom > groundHeightAt(arena, x - margin, z + margin) &&
    bottom > groundHeightAt(arena, x + margin, z + margin)
  );
}

/** Poles are drawn up to the roof, whatever their collision height. */
function isClearOfProps(terrain: Frozen<Terrain>, { x, y, z }: Point3, margin: number): boolean {
  const cell = cellAt(terrain.arena, x, z);
  for (let i = terrain.propStarts[cell]; i < terrain.propStarts[cell + 1]; i++) {
    const prop = terrain.props[i];
    const isOver = prop.kind !== 'pole' && y - margin > prop.top;
    if (!isOver && length2(x - prop.x, z - prop.z) < prop.radius + margin) return false;
  }
  return true;
}

/** A straight arm from a point near the Performer, and how far along it the lens can go. */
export class Boom {
  readonly from = new Vector3();
  /** A unit vector. */
  readonly direction = new Vector3();
  private readonly probe = new Vector3();

  /** Points it back from a view with this heading and pitch. */
  aim(heading: number, pitch: number): void {
    this.direction.set(-Math.sin(heading) * Math.cos(pitch), Math.sin(pitch), -Math.cos(heading) * Math.cos(pitch));
  }

  pointAt(distance: number, out: Vector3): Vector3 {
    return out.copy(this.from).addScaledVector(this.direction, distance);
  }

  /** How far it runs before ground blocks it. Props do not: they fade instead, so a pole cannot jerk the view. */
  reach(terrain: Frozen<Terrain>, length: number, margin: number): number {
    for (let free = 0; free < length; free += STEP) {
      let blocked = Math.min(free + STEP, length);
      if (isClearOfGround(terrain, this.pointAt(blocked, this.probe), margin)) continue;
      for (let i = 0; i < REFINEMENTS; i++) {
        const middle = (free + blocked) / 2;
        if (isClearOfGround(terrain, this.pointAt(middle, this.probe), margin)) free = middle;
        else blocked = middle;
      }
      return free;
    }
    return length;
  }

  /** The farthest place up to `length` where the lens touches nothing at all; 0 if there is none. */
  restingPlace(terrain: Frozen<Terrain>, length: number, margin: number): number {
    for (let distance = length; distance > 0; distance -= STEP / 4) {
      this.pointAt(distance, this.probe);
      if (isClearOfGround(terrain, this.probe, margin) && isClearOfProps(terrain, this.probe, margin)) return distance;
    }
    return 0;
  }
}
