import type { Action } from '../settings/bindings';
import type { Settings } from '../settings/settings';
import { type Command, setAim, setMove } from '../sim/read';
import { bindingsOfPad, levelOf } from './bound-actions';
import type { HeldKeys } from './held-keys';
import { type Pad, RELEASE_LEVEL } from './pad';
import { shapeTilt, type Tilt } from './tilt';

/** Turns what is held, and what was pressed since the last tick, into that tick's Command. */
export class CommandBuilder {
  /** Kept until a tick takes them, so that a tap between two ticks is never lost. */
  private readonly keyTaps = new Set<Action>();
  private readonly padTaps = new Set<Action>();
  private isSlideDown = false;
  private readonly tilt: Tilt = { x: 0, y: 0 };

  constructor(private readonly keys: HeldKeys) {}

  pressKey(action: Action): void {
    this.keyTaps.add(action);
  }

  pressPad(action: Action): void {
    this.padTaps.add(action);
  }

  forgetPresses(): void {
    if (this.keyTaps.size > 0) this.keyTaps.clear();
    if (this.padTaps.size > 0) this.padTaps.clear();
  }

  /** `isHolding`: the simulation is in the middle of a hold. */
  fill(command: Command, cameraHeading: number, isHolding: boolean, settings: Settings, pad: Pad | undefined): void {
    this.readTilt(settings, pad);
    const sin = Math.sin(cameraHeading);
    const cos = Math.cos(cameraHeading);
    // With y up and forward at (sin, cos), the right of the picture is (-cos, sin).
    setMove(command, this.tilt.y * sin - this.tilt.x * cos, this.tilt.y * cos + this.tilt.x * sin);
    setAim(command, cameraHeading);
    command.jumpPressed = this.wasPressed('jump');
    command.pingPressed = this.wasPressed('ping');
    command.jumpHeld = this.isHeld('jump', settings, pad);
    // A pad's Slide is also its Back: the press that leaves a menu must not throw the Performer forward.
    this.isSlideDown = this.wasPressed('slide') || (this.isSlideDown && this.isHeld('slide', settings, pad));
    command.slideHeld = this.isSlideDown;
    // As a toggle, a press starts a hold or stops it.
    command.interactHeld =
      settings.interactMode === 'toggle'
        ? isHolding !== this.wasPressed('interact')
        : this.isHeld('interact', settings, pad);
    this.forgetPresses();
  }

  private readTilt(settings: Settings, pad: Pad | undefined): void {
    const { tilt } = this;
    tilt.x = this.padLevel('right', settings, pad) - this.padLevel('left', settings, pad);
    tilt.y = this.padLevel('forward', settings, pad) - this.padLevel('back', settings, pad);
    shapeTilt(tilt, settings.deadZone);
    tilt.x += this.keyLevel('right', settings) - this.keyLevel('left', settings);
    tilt.y += this.keyLevel('forward', settings) - this.keyLevel('back', settings);
  }

  private wasPressed(action: Action): boolean {
    return this.keyTaps.has(action) || this.padTaps.has(action);
  }

  private isHeld(action: Action, settings: Settings, pad: Pad | undefined): boolean {
    return (
      this.wasPressed(action) || this.keyLevel(action, settings) + this.padLevel(action, settings, pad) > RELEASE_LEVEL
    );
  }

  private keyLevel(action: Action, settings: Settings): number {
    return this.keyTaps.has(action) ? 1 : levelOf(settings.keyBindings[action], this.keys);
  }

  private padLevel(action: Action, settings: Settings, pad: Pad | undefined): number {
    if (!pad) return 0;
    return levelOf(bindingsOfPad(settings, pad)[action], pad) || Number(this.padTaps.has(action));
  }
}
