import { radians } from '../core/maths';
import type { Bindings } from '../settings/bindings';
import type { Settings } from '../settings/settings';
import { bindingsOfPad, levelOf } from './bound-actions';
import type { HeldKeys } from './held-keys';
import { MouseMotion } from './mouse-motion';
import type { Pad } from './pad';
import { shapeTilt, type Tilt } from './tilt';

const MOUSE_RADIANS_PER_PIXEL = radians(0.14);
const STICK_YAW_RADIANS_PER_SECOND = radians(190);
/** Pitch has a third of yaw's room, so it moves more slowly. */
const STICK_PITCH_SHARE = 0.45;
const STICK_CURVE = 1.7;
/** Keys have no half tilt, so they turn at less than a stick's full speed. */
const KEY_TILT = 0.7;

/** How far to turn the camera in this frame, from the mouse, the stick and the look keys together. */
export class Look {
  /** Radians to add to the heading: turning right is negative. */
  yaw = 0;
  /** Radians by which to look further down. */
  pitch = 0;
  readonly mouse = new MouseMotion();
  private readonly tilt: Tilt = { x: 0, y: 0 };

  constructor(private readonly keys: HeldKeys) {}

  update(deltaSeconds: number, settings: Settings, pad: Pad | undefined): void {
    const { tilt } = this;
    const turn = STICK_YAW_RADIANS_PER_SECOND * settings.stickSensitivity * deltaSeconds;
    this.yaw = this.pitch = 0;
    this.mouse.take(tilt);
    this.add(MOUSE_RADIANS_PER_PIXEL * settings.mouseSensitivity, 1, settings);
    this.readTilt(settings.keyBindings, this.keys);
    this.add(turn * KEY_TILT, STICK_PITCH_SHARE, settings);
    if (!pad) return;
    this.readTilt(bindingsOfPad(settings, pad), pad);
    shapeTilt(tilt, settings.deadZone, STICK_CURVE);
    this.add(turn, STICK_PITCH_SHARE, settings);
  }

  clear(): void {
    this.yaw = this.pitch = 0;
    this.mouse.clear();
  }

  private readTilt(bindings: Bindings, source: HeldKeys | Pad): void {
    this.tilt.x = levelOf(bindings.lookRight, source) - levelOf(bindings.lookLeft, source);
    this.tilt.y = levelOf(bindings.lookDown, source) - levelOf(bindings.lookUp, source);
  }

  private add(radiansPerUnit: number, pitchShare: number, { invertLookX, invertLookY }: Settings): void {
    this.yaw -= this.tilt.x * radiansPerUnit * (invertLookX ? -1 : 1);
    this.pitch += this.tilt.y * radiansPerUnit * pitchShare * (invertLookY ? -1 : 1);
  }
}
