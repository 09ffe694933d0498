import { Vector3 } from 'three';
import type { CameraTuning } from '../../content/schemas/config/camera';
import type { Frozen } from '../../core/freeze';
import { clamp, lerp, radians } from '../../core/maths';
import type { Terrain } from '../../sim/read';
import { Boom } from './boom';
import { ease } from './rules';

const RISE_STEPS = 8;
const FINEST_RISE = 0.005;
/** The line of sight may pass closer to a wall than the lens may, since the Performer can stand against one. */
const SIGHT_MARGIN = 0.2;

/** Where the camera would be with no scenery in its way. */
export class DesiredOrbit {
  /** A point inside the Performer, and so known to be free. */
  readonly anchor = new Vector3();
  readonly pivot = new Vector3();
  heading = 0;
  pitch = 0;
  distance = 0;
}

/** Fits the desired orbit to the scenery: it pulls in at once, rises if that is too close, and eases back. */
export class Orbit {
  readonly eye = new Vector3();
  readonly target = new Vector3();
  /** From 0, the desired pitch, to 1, nearly overhead. */
  private rise = 0;
  private distance = 0;
  private readonly boom = new Boom();

  constructor(private readonly tuning: CameraTuning) {}

  place(terrain: Frozen<Terrain>, desired: DesiredOrbit, deltaSeconds: number): void {
    const { tuning, boom } = this;
    const neededRise = this.findRise(terrain, desired, tuning.comfortableDistance);
    const riseSeconds = neededRise > this.rise ? tuning.riseEaseSeconds : tuning.releaseEaseSeconds;
    const easedRise = ease(this.rise, neededRise, riseSeconds, deltaSeconds);
    // Easing must not take the lens through the Performer's head on its way up.
    const isCramped = this.measureRoom(terrain, desired, easedRise) < tuning.leastDistance;
    this.rise = isCramped ? this.findRise(terrain, desired, tuning.leastDistance) : easedRise;
    const room = this.measureRoom(terrain, desired, this.rise);
    const eased = Math.min(room, ease(this.distance, room, tuning.releaseEaseSeconds, deltaSeconds));
    this.distance = boom.restingPlace(terrain, eased, tuning.clearance);
    if (this.distance === 0) this.retreatOverhead(desired);
    else boom.pointAt(this.distance, this.eye);
    this.target.copy(this.eye).addScaledVector(boom.direction, -Math.max(this.distance, 1));
    // From close up, a look past the Performer's head would leave the Performer out of the picture.
    const comfortable = Math.min(tuning.comfortableDistance, desired.distance);
    const closeness = (comfortable - this.distance) / Math.max(1, comfortable - tuning.leastDistance);
    if (this.distance > 0) this.target.lerp(desired.anchor, clamp(closeness, 0, 1));
  }

  /** The space straight above a body is always free, since nothing overhangs. */
  private retreatOverhead(desired: DesiredOrbit): void {
    this.eye.copy(desired.anchor).y += this.tuning.pivotHeight;
  }

  /** The least rise that leaves this distance or, failing that, the one that leaves most. */
  private findRise(terrain: Frozen<Terrain>, desired: DesiredOrbit, distance: number): number {
    const enough = Math.min(distance, desired.distance);
    let bestRise = 0;
    let bestRoom = -1;
    for (let step = 0; step <= RISE_STEPS && bestRoom < enough; step++) {
      const room = this.measureRoom(terrain, desired, step / RISE_STEPS);
      if (room <= bestRoom) continue;
      bestRoom = room;
      bestRise = step / RISE_STEPS;
    }
    // Between the steps too, or the view would climb in jerks.
    for (let gap = 0.5 / RISE_STEPS; bestRise > 0 && bestRoom >= enough && gap > FINEST_RISE; gap /= 2) {
      if (this.measureRoom(terrain, desired, bestRise - gap) >= enough) bestRise -= gap;
    }
    return bestRise;
  }

  /** Leaves the boom where it measured. */
  private measureRoom(terrain: Frozen<Terrain>, desired: DesiredOrbit, rise: number): number {
    const { boom, tuning } = this;
    const lean = rise * tuning.risenLean;
    boom.from.copy(desired.anchor);
    boom.direction.subVectors(desired.pivot, desired.anchor);
    boom.direction.x += Math.sin(desired.heading) * lean;
    boom.direction.z += Math.cos(desired.heading) * lean;
    const offset = boom.direction.length();
    boom.direction.normalize();
    boom.from.addScaledVector(boom.direction, boom.reach(terrain, offset, SIGHT_MARGIN));

    boom.aim(desired.heading, lerp(desired.pitch, radians(tuning.risenPitchDegrees), rise));
    return boom.restingPlace(terrain, boom.reach(terrain, desired.distance, SIGHT_MARGIN), tuning.clearance);
  }
}
