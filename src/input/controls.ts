import type { MenuIntent } from '../core/menu-intent';
import { type Action, isShortcut, isTrayPress, RUN_ACTIONS, type Shortcut, type TrayPress } from '../settings/bindings';
import type { SettingsStore } from '../settings/settings-store';
import type { Command } from '../sim/read';
import { ActiveDevice, bindingSetOf } from './active-device';
import { actionOf, bindingsOfPad } from './bound-actions';
import { stopThumbNavigation, watchFullscreen } from './browser-guards';
import { CommandBuilder } from './command-builder';
import { HeldKeys } from './held-keys';
import { codeOfButton, isComposingText, isForBrowser, isTextField } from './key-events';
import { Look } from './look';
import { isBackControl, MenuInput } from './menu-input';
import type { Pad } from './pad';
import { Pads } from './pads';
import { PointerLock } from './pointer-lock';

export type ControlsMode = 'play' | 'map' | 'menu';
export type PadNotice = 'pad-connected' | 'pad-lost' | 'pad-unmapped';

export interface ControlsListener {
  /** Only in play or on the map, and once: the controls are in menu mode by the time it is called. */
  onPause(): void;
  /** A pause control that menus have no other use for was pressed in one. */
  onPauseInMenu(): void;
  onShortcut(shortcut: Shortcut): void;
  /** Only in play, where there may be a tray of cards. */
  onTray(press: TrayPress): void;
  /** Opens the map, or closes it. */
  onMap(): void;
  onMenu(intent: MenuIntent): void;
  onPadNotice(notice: PadNotice): void;
}

/** A smaller mouse move is accidental, and does not switch the prompts from pad to keyboard. */
const DELIBERATE_MOUSE_PIXELS = 6;
/** A touchpad sends dozens of wheel events for one stroke. */
const WHEEL_REST_MS = 90;
/** A stalled frame must not spin the camera. */
const LONGEST_LOOK_SECONDS = 0.1;

/** Routes each press to one place: rebinding if it is active, else the menus, the map or play. */
export class Controls {
  readonly look: Look;
  readonly inputDevices: ActiveDevice;
  readonly devices: ActiveDevice['devices'];
  private mode: ControlsMode = 'menu';
  private looksByKeys = false;
  private looksByDragging = false;
  private wantsLockAfterEscape = false;
  private lastWheelMs = -Infinity;
  private readonly keys: HeldKeys;
  private readonly pads: Pads;
  private readonly lock: PointerLock;
  private readonly commands: CommandBuilder;
  private readonly menu: MenuInput;

  constructor(
    window: Window,
    canvas: HTMLElement,
    private readonly settings: SettingsStore,
    private readonly listener: ControlsListener,
  ) {
    this.keys = new HeldKeys(window);
    this.look = new Look(this.keys);
    this.commands = new CommandBuilder(this.keys);
    this.menu = new MenuInput((intent) => listener.onMenu(intent));
    this.inputDevices = new ActiveDevice(window.navigator, settings);
    this.devices = this.inputDevices.devices;
    this.lock = new PointerLock(window.document, canvas, () => this.pause());
    this.pads = new Pads(window.navigator, {
      onConnected: (pad) => listener.onPadNotice(pad.isStandard ? 'pad-connected' : 'pad-unmapped'),
      onLost: (wasActive) => this.losePad(wasActive),
      onPress: (pad, control) => this.padPress(pad, control),
    });
    window.addEventListener('keydown', (event) => this.keyDown(event), { capture: true });
    window.addEventListener('keyup', (event) => this.keyUp(event), { capture: true });
    window.addEventListener('mousedown', (event) => this.mouseDown(event));
    window.addEventListener('mousemove', (event) => this.mouseMove(event));
    window.addEventListener('blur', () => this.pause());
    window.addEventListener('contextmenu', (event) => this.contextMenu(event), { capture: true });
    window.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    stopThumbNavigation(window);
    watchFullscreen(window, () => this.pause());
  }

  /** The pad to rumble: none while the player's hands are on the keyboard. */
  get activePad(): Gamepad | undefined {
    return this.inputDevices.lastUsed === 'pad' ? this.pads.active?.device : undefined;
  }

  /** The mouse cannot turn the camera until a click, and the player shows no sign of another way to look. */
  get needsClickToLook(): boolean {
    const hasOtherWay =
      this.inputDevices.lastUsed === 'pad' ||
      this.looksByKeys ||
      this.looksByDragging ||
      this.settings.getState().cameraFollows;
    return this.mode === 'play' && !this.lock.isHeld && !hasOtherWay;
  }

  /** A press belongs to the mode in which it was made: the one that picks a card does not also jump. */
  setMode(mode: ControlsMode): void {
    if (mode === this.mode) return;
    this.mode = mode;
    this.forgetPresses();
    this.menu.forgetPresses();
    const wantsLock = mode === 'play' && this.inputDevices.lastUsed === 'keyboard';
    // A lock taken while Escape is down is ended by that same press.
    this.wantsLockAfterEscape = wantsLock && this.keys.level('Escape') > 0;
    // The map frees the pointer too: under a lock, Escape would go to the browser.
    if (mode !== 'play') this.lock.release();
    else if (wantsLock && !this.wantsLockAfterEscape) this.lock.request();
  }

  /** Drops the presses and mouse moves that play has not yet taken. */
  forgetPresses(): void {
    this.commands.forgetPresses();
    this.look.clear();
  }

  /** Once a frame, before its ticks. */
  poll(deltaSeconds: number): void {
    this.pads.poll(deltaSeconds);
    const pad = this.pads.active;
    this.inputDevices.notice(this.inputDevices.lastUsed, pad);
    if (this.mode === 'menu') this.menu.update(deltaSeconds, pad);
    else if (this.mode === 'play')
      this.look.update(Math.min(deltaSeconds, LONGEST_LOOK_SECONDS), this.settings.getState(), pad);
  }

  /** Once a tick. `isHolding` is the simulation's own, and tells a toggled Interact when to let go. */
  fill(command: Command, cameraHeading: number, isHolding: boolean): void {
    this.commands.fill(command, cameraHeading, isHolding, this.settings.getState(), this.pads.active);
  }

  private keyDown(event: KeyboardEvent): void {
    this.inputDevices.notice('keyboard', this.pads.active);
    this.inputDevices.keyNames.learnFrom(event);
    if (!event.repeat && this.inputDevices.offerToRebinding('keys', event.code)) return event.preventDefault();
    // Autofill and on-screen keyboards send events that name no key.
    if (!event.code || isForBrowser(event) || isComposingText(event) || this.lock.wasEndedBy(event)) return;
    const { keyBindings } = this.settings.getState();
    const action = event.repeat ? undefined : actionOf(keyBindings, event.code);
    if (this.mode === 'menu') {
      if (!this.menu.keyDown(event, keyBindings)) this.pressInMenu(action);
      return;
    }
    event.preventDefault();
    if (event.repeat) return;
    if (this.mode === 'map') this.pressOnMap(event.code, action);
    else if (action) this.pressKey(action);
  }

  private keyUp(event: KeyboardEvent): void {
    this.menu.keyUp(event);
    if (event.code !== 'Escape' || !this.wantsLockAfterEscape) return;
    this.wantsLockAfterEscape = false;
    this.lock.request();
  }

  private mouseDown(event: MouseEvent): void {
    this.inputDevices.notice('keyboard', this.pads.active);
    const code = codeOfButton(event);
    // The second click of a double click on a binding slot must not be bound.
    const isSecondClick = code === 'Mouse0' && event.detail > 1;
    if (!isSecondClick && this.inputDevices.offerToRebinding('keys', code)) return;
    const action = actionOf(this.settings.getState().keyBindings, code);
    if (this.mode === 'play') {
      // The click that captures the mouse takes no card.
      if (code === 'Mouse0' && !action && this.lock.isHeld) this.listener.onTray('trayPick');
      this.lock.request();
      if (action) this.pressKey(action);
    } else if (this.mode === 'map') this.pressOnMap(code, action);
    else if (!isTextField(event.target)) this.pressInMenu(action);
  }

  private wheel(event: WheelEvent): void {
    if (this.mode !== 'play') return;
    event.preventDefault();
    if (event.deltaY === 0 || event.timeStamp - this.lastWheelMs < WHEEL_REST_MS) return;
    this.lastWheelMs = event.timeStamp;
    this.listener.onTray(event.deltaY > 0 ? 'trayNext' : 'trayPrevious');
  }

  /** A bound right button may have opened a menu by the time that the browser's context menu fires. */
  private contextMenu(event: MouseEvent): void {
    const isBound = actionOf(this.settings.getState().keyBindings, 'Mouse2') !== undefined;
    if (this.mode !== 'menu' || (isBound && !isTextField(event.target))) event.preventDefault();
  }

  /** Where the pointer cannot be captured, as in a frame that forbids it, a drag turns the camera. */
  private mouseMove({ movementX, movementY, buttons }: MouseEvent): void {
    if (Math.hypot(movementX, movementY) > DELIBERATE_MOUSE_PIXELS)
      this.inputDevices.notice('keyboard', this.pads.active);
    if (this.mode !== 'play' || !(this.lock.isHeld || buttons > 0)) return;
    this.looksByDragging = !this.lock.isHeld;
    this.look.mouse.add(movementX, movementY);
  }

  private pressKey(action: Action): void {
    this.looksByKeys ||= action.startsWith('look');
    if (RUN_ACTIONS.includes(action)) this.pads.active?.muteIfIdle();
    if (!this.passToApp(action)) this.commands.pressKey(action);
  }

  private padPress(pad: Pad, control: string): void {
    this.inputDevices.notice('pad', pad);
    if (this.inputDevices.offerToRebinding(bindingSetOf(pad), control)) return;
    const bindings = bindingsOfPad(this.settings.getState(), pad);
    const action = actionOf(bindings, control);
    if (this.mode === 'play') {
      if (action && !this.passToApp(action)) this.commands.pressPad(action);
    } else if (this.mode === 'map') this.pressOnMap(control, action);
    else if (!this.menu.padPress(pad, control, bindings)) this.pressInMenu(action);
  }

  private pressOnMap(control: string, action: Action | undefined): void {
    if (isBackControl(control) || control === 'Mouse0') this.listener.onMap();
    else if (action) this.passToApp(action);
  }

  /** For a control that neither moves, confirms nor goes back. */
  private pressInMenu(action: Action | undefined): void {
    if (action === 'pause') this.listener.onPauseInMenu();
    else if (action && isShortcut(action)) this.listener.onShortcut(action);
  }

  /** Passes on the actions that are for the app and not for the simulation. */
  private passToApp(action: Action): boolean {
    if (action === 'pause') this.pause();
    else if (action === 'map') this.listener.onMap();
    else if (isTrayPress(action) && this.mode === 'play') this.listener.onTray(action);
    return action === 'pause' || action === 'map' || isTrayPress(action);
  }

  /** Losing a pad pauses only if it was the device in use. */
  private losePad(wasActive: boolean): void {
    this.listener.onPadNotice('pad-lost');
    if (wasActive && this.inputDevices.lastUsed === 'pad') this.pause();
  }

  private pause(): void {
    if (this.mode === 'menu') return;
    this.setMode('menu');
    this.listener.onPause();
  }
}
