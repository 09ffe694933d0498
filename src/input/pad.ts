import { clamp } from '../core/maths';

const MAX_BUTTONS = 32;
const MAX_AXES = 16;

/** Each button is a control, and so is each half of each axis. */
const CONTROLS: readonly string[] = [
  ...Array.from({ length: MAX_BUTTONS }, (_, button) => `button${button}`),
  ...Array.from({ length: MAX_AXES }, (_, axis) => [`axis${axis}-`, `axis${axis}+`]).flat(),
];
const INDEX_OF_CONTROL: ReadonlyMap<string, number> = new Map(CONTROLS.map((control, index) => [control, index]));

/** The gap between the two keeps a trembling stick or trigger from pressing again and again. */
const PRESS_LEVEL = 0.55;
export const RELEASE_LEVEL = 0.35;
/** A stick stays at its centre, whereas a trigger on an axis only passes through. */
const CENTRED_SECONDS_OF_A_STICK = 0.4;

/** One connected gamepad, as controls that each have a level from 0 to 1. */
export class Pad {
  readonly isStandard: boolean;
  private readonly levels = new Float64Array(CONTROLS.length);
  private readonly down = new Uint8Array(CONTROLS.length);
  /** For each axis, the side on which it seems to rest (-1 or 1), which is ignored; 0 for a stick. */
  private readonly restingSides = new Int8Array(MAX_AXES);
  private readonly centredSeconds = new Float64Array(MAX_AXES);

  constructor(public device: Gamepad) {
    this.isStandard = device.mapping === 'standard';
    if (this.isStandard) return;
    device.axes.forEach((value, axis) => {
      if (Math.abs(value) > PRESS_LEVEL) this.restingSides[axis] = Math.sign(value);
    });
  }

  level(control: string): number {
    return this.levels[INDEX_OF_CONTROL.get(control) ?? -1] ?? 0;
  }

  isDown(control: string): boolean {
    return this.down[INDEX_OF_CONTROL.get(control) ?? -1] === 1;
  }

  /** Takes the browser's latest reading, and reports each control that has just gone down. */
  update(device: Gamepad, deltaSeconds: number, onPress: (pad: Pad, control: string) => void): void {
    this.device = device;
    const { buttons, axes } = device;
    for (let button = 0; button < Math.min(buttons.length, MAX_BUTTONS); button++) {
      this.levels[button] = buttons[button].value || Number(buttons[button].pressed);
    }
    for (let axis = 0; axis < Math.min(axes.length, MAX_AXES); axis++) this.readAxis(axis, axes[axis], deltaSeconds);
    for (let index = 0; index < CONTROLS.length; index++) {
      const wasDown = this.down[index] === 1;
      const isDown = this.levels[index] > (wasDown ? RELEASE_LEVEL : PRESS_LEVEL);
      this.down[index] = Number(isDown);
      if (isDown && !wasDown) onPress(this, CONTROLS[index]);
    }
  }

  private readAxis(axis: number, value: number, deltaSeconds: number): void {
    this.centredSeconds[axis] = Math.abs(value) < RELEASE_LEVEL ? this.centredSeconds[axis] + deltaSeconds : 0;
    if (this.centredSeconds[axis] > CENTRED_SECONDS_OF_A_STICK) this.restingSides[axis] = 0;
    const live = Math.sign(value) === this.restingSides[axis] ? 0 : value;
    this.levels[MAX_BUTTONS + axis * 2] = clamp(-live, 0, 1);
    this.levels[MAX_BUTTONS + axis * 2 + 1] = clamp(live, 0, 1);
  }
}
