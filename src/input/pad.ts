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
/** An axis that stays centred this long is a stick. A trigger on an axis only passes through the centre. */
const CENTRED_SECONDS_OF_A_STICK = 0.4;
/** A control that strays less than this from where it lay is only drifting. */
const TOUCH_LEVEL = 0.2;
const STILL_SECONDS_OF_AN_IDLE_PAD = 1;

/**
 * One connected gamepad, as controls that each have a level from 0 to 1. Until somebody touches it they are all at 0,
 * since a worn stick, a wheel or a throttle does not rest at its centre.
 */
export class Pad {
  readonly isStandard: boolean;
  private readonly levels = new Float64Array(CONTROLS.length);
  private readonly levelsAtLastTouch = new Float64Array(CONTROLS.length);
  private isInUse = false;
  private stillSeconds = 0;
  private readonly down = new Uint8Array(CONTROLS.length);
  /** For each axis, the side on which it seems to rest (-1 or 1), which is ignored; 0 for a stick. */
  private readonly restingSides = new Int8Array(MAX_AXES);
  private readonly centredSeconds = new Float64Array(MAX_AXES);

  constructor(public device: Gamepad) {
    this.isStandard = device.mapping === 'standard';
    device.axes.forEach((value, axis) => {
      if (!this.isStandard && Math.abs(value) > PRESS_LEVEL) this.restingSides[axis] = Math.sign(value);
    });
    this.readLevels(0);
    // On a standard pad, a button that is down is the press that made it known. On another it may be a switch.
    if (this.isStandard) this.levels.fill(0, 0, MAX_BUTTONS);
    this.levelsAtLastTouch.set(this.levels);
    this.down.set(this.levels.map((level) => Number(level > PRESS_LEVEL)));
  }

  level(control: string): number {
    return this.isInUse ? (this.levels[INDEX_OF_CONTROL.get(control) ?? -1] ?? 0) : 0;
  }

  isDown(control: string): boolean {
    return this.down[INDEX_OF_CONTROL.get(control) ?? -1] === 1;
  }

  /** Ignores an idle pad until it is next touched. */
  muteIfIdle(): void {
    if (this.stillSeconds > STILL_SECONDS_OF_AN_IDLE_PAD) this.isInUse = false;
  }

  /** Takes the browser's latest reading, and reports each control that has just gone down. */
  update(device: Gamepad, deltaSeconds: number, onPress: (pad: Pad, control: string) => void): void {
    this.device = device;
    this.readLevels(deltaSeconds);
    this.noticeTouch(deltaSeconds);
    for (let index = 0; index < CONTROLS.length; index++) {
      const wasDown = this.down[index] === 1;
      const isDown = this.levels[index] > (wasDown ? RELEASE_LEVEL : PRESS_LEVEL);
      this.down[index] = Number(isDown);
      if (isDown && !wasDown && this.isInUse) onPress(this, CONTROLS[index]);
    }
  }

  private readLevels(deltaSeconds: number): void {
    const { buttons, axes } = this.device;
    for (let button = 0; button < Math.min(buttons.length, MAX_BUTTONS); button++) {
      this.levels[button] = buttons[button].value || Number(buttons[button].pressed);
    }
    for (let axis = 0; axis < Math.min(axes.length, MAX_AXES); axis++) this.readAxis(axis, axes[axis], deltaSeconds);
  }

  private noticeTouch(deltaSeconds: number): void {
    this.stillSeconds += deltaSeconds;
    for (let index = 0; index < CONTROLS.length; index++) {
      if (Math.abs(this.levels[index] - this.levelsAtLastTouch[index]) <= TOUCH_LEVEL) continue;
      this.levelsAtLastTouch.set(this.levels);
      this.isInUse = true;
      this.stillSeconds = 0;
      return;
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
