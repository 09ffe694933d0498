import { type PerspectiveCamera, Vector3 } from 'three';
import { clamp, lerp, radians } from '../../core/maths';
import { type Command, MOVE_STEPS } from '../../sim/command';
import { type ArenaView, groundHeightAt } from '../../sim/read';
import { forwardOf } from '../../view/camera/orbit';
import type { Pose } from '../../view/camera/poses';
import { HEADROOM, STANDS_START } from '../../view/stage/tent-shape';

/** In u/s. */
const SPEED = 14;
const EASE_RATE = 9;
const STEEPEST = radians(88);
/** In u. */
const GROUND_CLEARANCE = 0.4;

/** Flies by the controls that run and jump, and stays inside the tent. */
export class FreeCamera implements Pose {
  readonly eye: Vector3;
  readonly target = new Vector3();
  fieldOfViewDegrees: number;
  heading: number;
  private pitch: number;
  private readonly velocity = new Vector3();

  /** It sets out from where the lens is. */
  constructor(lens: PerspectiveCamera) {
    const forward = lens.getWorldDirection(new Vector3());
    this.eye = lens.position.clone();
    this.fieldOfViewDegrees = Math.round(lens.fov);
    this.heading = Math.atan2(forward.x, forward.z);
    this.pitch = -Math.asin(forward.y);
    this.look(0, 0);
  }

  /** A positive pitch looks further down. */
  look(yawRadians: number, pitchRadians: number): void {
    this.heading += yawRadians;
    this.pitch = clamp(this.pitch + pitchRadians, -STEEPEST, STEEPEST);
    forwardOf(this.heading, this.pitch, this.target).add(this.eye);
  }

  /** Jump rises and Slide sinks. */
  fly({ moveX, moveZ, jumpHeld, slideHeld }: Command, arena: ArenaView, seconds: number): void {
    const { eye, velocity } = this;
    const wanted = new Vector3(moveX / MOVE_STEPS, 0.6 * (Number(jumpHeld) - Number(slideHeld)), moveZ / MOVE_STEPS);
    eye.addScaledVector(velocity.lerp(wanted.multiplyScalar(SPEED), 1 - Math.exp(-EASE_RATE * seconds)), seconds);
    const inward = Math.min(1, (arena.radius + STANDS_START - 1) / Math.hypot(eye.x, eye.z));
    eye.x *= inward;
    eye.z *= inward;
    const lowest = groundHeightAt(arena, eye.x, eye.z) + GROUND_CLEARANCE;
    if (eye.y < lowest) eye.y = lerp(eye.y, lowest, Math.min(1, 2 * EASE_RATE * seconds));
    eye.y = clamp(eye.y, GROUND_CLEARANCE, HEADROOM - 1);
    this.look(0, 0);
  }
}
