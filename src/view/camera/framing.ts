// Keeps a second thing in the picture with the Performer, by standing back and sliding. It never turns the view.
import { MathUtils, Vector3 } from 'three';
import type { CameraTuning } from '../../content/schemas/config/camera';
import { clamp, length2, lerp, radians } from '../../core/maths';
import type { Point3 } from '../../core/vectors';
import { NO_ENTITY, type RunView } from '../../sim/read';
import { ease } from '../ease';
import { type DesiredOrbit, forwardOf } from './orbit';

/** Where something may stand in the picture, whose edges are at -1 and 1. */
interface ScreenBox {
  side: number;
  bottom: number;
  top: number;
}

const PERFORMER_WINDOW: ScreenBox = { side: 0.45, bottom: -0.42, top: 0.42 };
/** An entrance's banner lies below this. */
const ENTRANCE_BOTTOM = -0.2;
/** The HUD lies above and below this. */
const SUBJECT_WINDOW: ScreenBox = { side: 0.72, bottom: -0.68, top: 0.62 };
/** What must show of the subject runs from this share of its height to its top. */
const LOWEST_SHOWN = 0.35;
/** The lens keeps this many of the subject's heights from it, or it would fill the picture. */
const LEAST_HEIGHTS_AWAY = 1.1;
/** In u ahead of the Performer: a subject here or farther back gets the whole of the pitch for one behind. */
const WHOLLY_BEHIND = -12;
const WHOLLY_AHEAD = 5;
/** In u. */
const PRIZE_HEIGHT = 1.5;
const FEET_TO_HEAD = 2;
/** The height of a door with its poster. */
const DOOR_RADII = 3.7;

/** What shares the picture with the Performer. */
export class Subject {
  readonly feet = new Vector3();
  height = 0;
  /** From 0, none, to 1. */
  weight = 0;
  isGiant = false;

  /** A Headliner that is near, or else a hanging prize with a tower under it, or the Stage Doors with their posters. */
  find({ state: { act }, components: { Body, Enemy }, content }: RunView, from: Point3, tuning: CameraTuning): void {
    const weigh = (entity: number, near: number, far: number): number => {
      this.feet.set(Body.x[entity], Body.y[entity], Body.z[entity]);
      return 1 - MathUtils.smoothstep(length2(this.feet.x - from.x, this.feet.z - from.z), near, far);
    };
    const { giant, framing } = tuning;
    const headliner = act.headlinerEntity;
    this.weight = headliner === NO_ENTITY ? 0 : weigh(headliner, giant.nearDistance, giant.farDistance);
    this.isGiant = this.weight > 0;
    this.height = this.isGiant ? content.bestiary.list[Enemy.kind[headliner]].height : PRIZE_HEIGHT;
    for (const { prize } of act.towers) {
      if (this.weight > 0 || prize === NO_ENTITY) continue;
      this.weight = weigh(prize, framing.prizeDistance * 0.7, framing.prizeDistance);
    }
    if (this.weight > 0) return;
    const distanceTo = (door: number): number => length2(Body.x[door] - from.x, Body.z[door] - from.z);
    let nearest = NO_ENTITY;
    for (const door of act.doors) if (nearest === NO_ENTITY || distanceTo(door) < distanceTo(nearest)) nearest = door;
    if (nearest === NO_ENTITY) return;
    this.weight = weigh(nearest, framing.prizeDistance, framing.prizeDistance * 1.5);
    this.height = DOOR_RADII * Body.radius[nearest];
  }
}

/** A point in the camera's axes, with the slopes of the sides of the window that it must stay in. */
class Bound {
  readonly at = new Vector3();
  side = 0;
  bottom = 0;
  top = 0;
}

export class Framing {
  /** Rightward, upward and back from the desired lens, eased. */
  private readonly shift = new Vector3();
  private readonly goal = new Vector3();
  private pitchChange = 0;
  private readonly right = new Vector3();
  private readonly up = new Vector3();
  private readonly forward = new Vector3();
  /** The Performer's feet and head; then the subject's waist and top. */
  private readonly bounds = [new Bound(), new Bound(), new Bound(), new Bound()];

  constructor(private readonly tuning: CameraTuning['framing']) {}

  /** What to add to the resting pitch: it looks up at a subject ahead, and down on one behind. */
  tilt(subject: Subject, from: Point3, heading: number, restingPitch: number, deltaSeconds: number): number {
    const { aheadPitchDegrees, behindPitchDegrees, easeSeconds } = this.tuning;
    const ahead = (subject.feet.x - from.x) * Math.sin(heading) + (subject.feet.z - from.z) * Math.cos(heading);
    const aheadShare = subject.isGiant ? MathUtils.smoothstep(ahead, WHOLLY_BEHIND, WHOLLY_AHEAD) : 1;
    const change = radians(lerp(behindPitchDegrees, aheadPitchDegrees, aheadShare)) - restingPitch;
    return (this.pitchChange = ease(this.pitchChange, change * subject.weight, easeSeconds * 2, deltaSeconds));
  }

  fit(subject: Subject, desired: DesiredOrbit, aspect: number, deltaSeconds: number): void {
    const { shift, goal, right, up, forward, tuning } = this;
    forwardOf(desired.heading, desired.pitch, forward);
    right.set(-Math.cos(desired.heading), 0, Math.sin(desired.heading));
    up.crossVectors(right, forward);
    goal.set(0, 0, 0);
    if (subject.weight > 0) this.solve(subject, desired, aspect).multiplyScalar(subject.weight);
    const seconds = goal.lengthSq() > shift.lengthSq() ? tuning.easeSeconds : tuning.releaseEaseSeconds;
    shift.lerp(goal, ease(0, 1, seconds, deltaSeconds));
    desired.pivot.addScaledVector(right, shift.x).addScaledVector(up, shift.y);
    desired.distance += shift.z;
  }

  /** The least shift that holds both. Where none within reach does, the Performer comes first. */
  private solve({ feet, height, isGiant }: Subject, desired: DesiredOrbit, aspect: number): Vector3 {
    const { bounds, goal } = this;
    const slope = Math.tan(radians(desired.fieldOfViewDegrees / 2));
    const set = (bound: Bound, place: Vector3, lift: number, window: ScreenBox): void => {
      const { at } = bound;
      at.copy(place).sub(desired.pivot).y += lift;
      at.set(at.dot(this.right), at.dot(this.up), at.dot(this.forward) + desired.distance);
      bound.side = window.side * slope * aspect;
      bound.bottom = window.bottom * slope;
      bound.top = window.top * slope;
    };
    set(bounds[0], desired.anchor, -FEET_TO_HEAD / 2, PERFORMER_WINDOW);
    set(bounds[1], desired.anchor, FEET_TO_HEAD / 2, PERFORMER_WINDOW);
    bounds[0].bottom = lerp(PERFORMER_WINDOW.bottom, ENTRANCE_BOTTOM, desired.entranceShare) * slope;
    set(bounds[2], feet, height * LOWEST_SHOWN, SUBJECT_WINDOW);
    set(bounds[3], feet, height, SUBJECT_WINDOW);

    // Each pair of points sets a least distance, at which the one is at its window's edge and the other at the far edge.
    let back = isGiant ? height * LEAST_HEIGHTS_AWAY - bounds[3].at.z : 0;
    for (const a of bounds) {
      for (const b of bounds) {
        const across = (a.at.x - b.at.x - a.side * a.at.z - b.side * b.at.z) / (a.side + b.side);
        const upright = (a.at.y - b.at.y - a.top * a.at.z + b.bottom * b.at.z) / (a.top - b.bottom);
        back = Math.max(back, across, upright);
      }
    }
    goal.z = clamp(back, 0, Math.max(0, this.tuning.mostDistance - desired.distance));
    for (let i = bounds.length - 1; i >= 0; i--) {
      const { at, side, bottom, top } = bounds[i];
      const depth = Math.max(0, at.z + goal.z);
      goal.x = clamp(goal.x, at.x - side * depth, at.x + side * depth);
      goal.y = clamp(goal.y, at.y - top * depth, at.y - bottom * depth);
    }
    return goal;
  }
}
