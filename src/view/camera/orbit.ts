import { Vector3 } from 'three';
import type { CameraTuning } from '../../content/schemas/config/camera';
import { clamp, length2, lerp, radians } from '../../core/maths';
import { type ArenaView, groundHeightAt } from '../../sim/read';
import { ease } from '../ease';
import { HEADROOM, STANDS_START } from '../stage/tent-shape';

const RISE_STEPS = 16;
/** In u. The lens rises for ground that is this near below it, so that it skims no deck. */
const GROUND_ROOM = 1.5;

/** Where the camera would be with no scenery in its way. */
export class DesiredOrbit {
  /** The middle of the Performer. */
  readonly anchor = new Vector3();
  readonly pivot = new Vector3();
  heading = 0;
  pitch = 0;
  distance = 0;
  fieldOfViewDegrees = 0;
  /** From 0 to 1, during a Headliner's entrance. */
  entranceShare = 0;
}

/** The unit vector along which a view with this heading and pitch looks. */
export function forwardOf(heading: number, pitch: number, out: Vector3): Vector3 {
  return out.set(Math.sin(heading) * Math.cos(pitch), -Math.sin(pitch), Math.cos(heading) * Math.cos(pitch));
}

/**
 * Fits the desired orbit to the scenery. It rises over a platform as far as the risen pitch, and past that looks
 * through it: see `stage/cutaway.ts`. Only the bleachers and the roof pull it in.
 */
export class Orbit {
  readonly eye = new Vector3();
  readonly target = new Vector3();
  /** From 0, the desired pitch, to 1, the risen pitch. */
  private rise = 0;
  private readonly forward = new Vector3();

  constructor(private readonly tuning: CameraTuning) {}

  /** Before the scenery is met, so that what is framed at this pitch stays framed. */
  riseOver(arena: ArenaView, desired: DesiredOrbit, deltaSeconds: number): void {
    const { tuning } = this;
    let step = 0;
    while (step < RISE_STEPS && !this.hasRoom(arena, desired, step / RISE_STEPS)) step++;
    const needed = step / RISE_STEPS;
    const seconds = needed > this.rise ? tuning.riseEaseSeconds : tuning.releaseEaseSeconds;
    this.rise = ease(this.rise, needed, seconds, deltaSeconds);
    desired.pitch = this.pitchAt(desired, this.rise);
    desired.pivot.x += Math.sin(desired.heading) * this.rise * tuning.risenLean;
    desired.pivot.z += Math.cos(desired.heading) * this.rise * tuning.risenLean;
  }

  place(arena: ArenaView, desired: DesiredOrbit): void {
    const { eye, forward, tuning } = this;
    const { anchor } = desired;
    eye.copy(desired.pivot).addScaledVector(forwardOf(desired.heading, desired.pitch, forward), -desired.distance);
    // Along the line to the Performer, who therefore keeps the same place in the picture.
    const distance = eye.sub(anchor).length();
    eye.normalize();
    const room = Math.min(distance, this.roomInTent(arena, anchor, eye));
    eye.multiplyScalar(Math.max(room, tuning.leastDistance + tuning.pivotHeight / 2)).add(anchor);
    this.target.copy(eye).add(forward);
  }

  private pitchAt({ pitch }: DesiredOrbit, rise: number): number {
    return lerp(pitch, Math.max(pitch, radians(this.tuning.risenPitchDegrees)), rise);
  }

  private hasRoom(arena: ArenaView, desired: DesiredOrbit, rise: number): boolean {
    const { pivot, distance } = desired;
    const back = forwardOf(desired.heading, this.pitchAt(desired, rise), this.forward).negate();
    // Under the roof a rise would only bring it nearer.
    if (pivot.y + back.y * distance > HEADROOM) return true;
    const room = this.roomInTent(arena, pivot, back);
    if (room < Math.min(distance, this.tuning.comfortableDistance)) return false;
    const lens = back.multiplyScalar(Math.min(room, distance)).add(pivot);
    return lens.y - Math.min(GROUND_ROOM, this.tuning.pivotHeight / 2) > groundHeightAt(arena, lens.x, lens.z);
  }

  /** How far a unit vector runs from a place before it meets the bleachers or the roof. */
  private roomInTent({ radius }: ArenaView, from: Vector3, way: Vector3): number {
    const { clearance } = this.tuning;
    const level = length2(way.x, way.z);
    const outward = (from.x * way.x + from.z * way.z) / level;
    const slack = (radius + STANDS_START - clearance) ** 2 - from.x ** 2 - from.z ** 2;
    const toStands = (Math.sqrt(Math.max(0, outward ** 2 + slack)) - outward) / level;
    return clamp((HEADROOM - clearance - from.y) / Math.max(way.y, 1e-6), 0, toStands);
  }
}
