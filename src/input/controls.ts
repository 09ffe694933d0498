import type { MenuIntent } from '../core/menu-intent';
import type { Action } from '../save/settings/bindings';
import type { SettingsStore } from '../save/settings/settings-store';
import type { Command } from '../sim/command';
import { actionOf, bindingsOfPad } from './bound-actions';
import { stopThumbNavigation, watchFullscreen } from './browser-guards';
import { CommandMaker } from './command-maker';
import { bindingSetOf, DeviceDesk } from './device-desk';
import { codeOfButton, HeldKeys, isShortcut } from './held-keys';
import { Look } from './look';
import { isForTextField, MenuInput } from './menu-input';
import type { Pad } from './pad';
import { Pads } from './pads';
import { PointerLock } from './pointer-lock';

export type ControlsMode = 'play' | 'menu';
export type PadNotice = 'pad-connected' | 'pad-lost' | 'pad-unmapped';

export interface ControlsListener {
  /** Only in play, and once: the controls are in menu mode by the time it is called. */
  onPause(): void;
  /** A pause control other than Escape was pressed in a menu. */
  onUnpause(): void;
  onMap(): void;
  onMenu(intent: MenuIntent): void;
  onPadNotice(notice: PadNotice): void;
}

/** A nudged desk moves a mouse less than this, and must not take the prompts away from a pad. */
const DELIBERATE_MOUSE_PIXELS = 6;
/** A stalled frame must not spin the camera. */
const LONGEST_LOOK_SECONDS = 0.1;

/** Routes every press to one place: to whoever is rebinding, else to the menus or to play. */
export class Controls {
  readonly look: Look;
  readonly bindingDesk: DeviceDesk;
  readonly devices: DeviceDesk['devices'];
  private mode: ControlsMode = 'menu';
  private looksByKeys = false;
  private wantsLockAfterEscape = false;
  private readonly keys: HeldKeys;
  private readonly pads: Pads;
  private readonly lock: PointerLock;
  private readonly commands: CommandMaker;
  private readonly menu: MenuInput;

  constructor(
    window: Window,
    canvas: HTMLElement,
    private readonly settings: SettingsStore,
    private readonly listener: ControlsListener,
  ) {
    this.keys = new HeldKeys(window);
    this.look = new Look(this.keys);
    this.commands = new CommandMaker(this.keys);
    this.menu = new MenuInput((intent) => listener.onMenu(intent));
    this.bindingDesk = new DeviceDesk(window.navigator, settings);
    this.devices = this.bindingDesk.devices;
    this.lock = new PointerLock(window.document, canvas, () => this.pause());
    this.pads = new Pads(window.navigator, {
      onConnected: (pad) => listener.onPadNotice(pad.isStandard ? 'pad-connected' : 'pad-unmapped'),
      onLost: (wasActive) => this.losePad(wasActive),
      onPress: (pad, control) => this.padPress(pad, control),
    });
    const preventInPlay = (event: Event): void => {
      if (this.mode === 'play') event.preventDefault();
    };
    window.addEventListener('keydown', (event) => this.keyDown(event), { capture: true });
    window.addEventListener('keyup', (event) => this.keyUp(event), { capture: true });
    window.addEventListener('mousedown', (event) => this.mouseDown(event));
    window.addEventListener('mousemove', (event) => this.mouseMove(event));
    window.addEventListener('blur', () => this.pause());
    window.addEventListener('contextmenu', preventInPlay, { capture: true });
    window.addEventListener('wheel', preventInPlay, { passive: false });
    stopThumbNavigation(window);
    watchFullscreen(window, () => this.pause());
  }

  /** The pad to rumble: none while the player's hands are on the keyboard. */
  get activePad(): Gamepad | undefined {
    return this.bindingDesk.lastUsed === 'pad' ? this.pads.active?.device : undefined;
  }

  /** The mouse cannot turn the camera until a click, and the player shows no sign of another way to look. */
  get needsClickToLook(): boolean {
    const hasOtherWay =
      this.bindingDesk.lastUsed === 'pad' || this.looksByKeys || this.settings.getState().cameraFollows;
    return this.mode === 'play' && !this.lock.isHeld && !hasOtherWay;
  }

  /** A press belongs to the mode in which it was made: the one that picks a card does not also jump. */
  setMode(mode: ControlsMode): void {
    if (mode === this.mode) return;
    this.mode = mode;
    this.commands.forgetPresses();
    this.menu.forgetPresses();
    this.look.clear();
    const wantsLock = mode === 'play' && this.bindingDesk.lastUsed === 'keyboard';
    // A lock taken while Escape is down is ended by that same press.
    this.wantsLockAfterEscape = wantsLock && this.keys.level('Escape') > 0;
    if (mode === 'menu') this.lock.release();
    else if (wantsLock && !this.wantsLockAfterEscape) this.lock.request();
  }

  /** Once a frame, before its ticks. */
  poll(deltaSeconds: number): void {
    this.pads.poll(deltaSeconds);
    const pad = this.pads.active;
    this.bindingDesk.notice(this.bindingDesk.lastUsed, pad);
    if (this.mode === 'menu') this.menu.update(deltaSeconds, pad);
    else this.look.update(Math.min(deltaSeconds, LONGEST_LOOK_SECONDS), this.settings.getState(), pad);
  }

  /** Once a tick. `isHolding` is the simulation's own, and tells a toggled Interact when to let go. */
  fill(command: Command, cameraHeading: number, isHolding: boolean): void {
    this.commands.fill(command, cameraHeading, isHolding, this.settings.getState(), this.pads.active);
  }

  private keyDown(event: KeyboardEvent): void {
    this.bindingDesk.notice('keyboard', this.pads.active);
    this.bindingDesk.keyNames.learnFrom(event);
    if (!event.repeat && this.bindingDesk.offer('keys', event.code)) return event.preventDefault();
    if (isShortcut(event) || this.lock.wasEndedBy(event)) return;
    const { keyBindings } = this.settings.getState();
    const action = event.repeat ? undefined : actionOf(keyBindings, event.code);
    if (this.mode === 'play') {
      event.preventDefault();
      if (action) this.pressKey(action);
    } else if (action === 'pause' && event.code !== 'Escape' && !isForTextField(event)) this.listener.onUnpause();
    else this.menu.keyDown(event, keyBindings);
  }

  private keyUp(event: KeyboardEvent): void {
    this.menu.keyUp(event);
    if (event.code !== 'Escape' || !this.wantsLockAfterEscape) return;
    this.wantsLockAfterEscape = false;
    this.lock.request();
  }

  private mouseDown(event: MouseEvent): void {
    this.bindingDesk.notice('keyboard', this.pads.active);
    if (this.bindingDesk.offer('keys', codeOfButton(event)) || this.mode === 'menu') return;
    this.lock.request();
    const action = actionOf(this.settings.getState().keyBindings, codeOfButton(event));
    if (action) this.pressKey(action);
  }

  private mouseMove({ movementX, movementY }: MouseEvent): void {
    if (Math.hypot(movementX, movementY) > DELIBERATE_MOUSE_PIXELS)
      this.bindingDesk.notice('keyboard', this.pads.active);
    if (this.mode === 'play' && this.lock.isHeld) this.look.mouse.add(movementX, movementY);
  }

  private pressKey(action: Action): void {
    this.looksByKeys ||= action.startsWith('look');
    if (!this.request(action)) this.commands.pressKey(action);
  }

  private padPress(pad: Pad, control: string): void {
    this.bindingDesk.notice('pad', pad);
    if (this.bindingDesk.offer(bindingSetOf(pad), control)) return;
    const bindings = bindingsOfPad(this.settings.getState(), pad);
    const action = actionOf(bindings, control);
    if (this.mode === 'play') {
      if (action && !this.request(action)) this.commands.pressPad(action);
    } else if (!this.menu.padPress(pad, control, bindings) && action === 'pause') this.listener.onUnpause();
  }

  /** Passes on the actions that are for the app and not for the simulation. */
  private request(action: Action): boolean {
    if (action === 'pause') this.pause();
    else if (action === 'map') this.listener.onMap();
    return action === 'pause' || action === 'map';
  }

  /** A pad that falls asleep on the desk of somebody who plays by keyboard stops nothing. */
  private losePad(wasActive: boolean): void {
    this.listener.onPadNotice('pad-lost');
    if (wasActive && this.bindingDesk.lastUsed === 'pad') this.pause();
  }

  private pause(): void {
    if (this.mode === 'menu') return;
    this.setMode('menu');
    this.listener.onPause();
  }
}
