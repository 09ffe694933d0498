// The real Controls in a stand-in for the browser: a window, a pointer lock that answers late, and pads to plug in.
import { Controls } from '../../src/input/controls';
import { LocalRecords } from '../../src/settings/local-records';
import { defaultSettings } from '../../src/settings/settings';
import { createSettingsStore } from '../../src/settings/settings-store';
import { createCommand } from '../../src/sim/command';
import { MemoryStore } from '../support/memory-store';

export const SOUTH = 0;
export const EAST = 1;
export const WEST = 2;
export const NORTH = 3;
export const SELECT = 8;
export const START = 9;
export const DPAD_DOWN = 13;

export function createSettings(patch = {}) {
  const records = new LocalRecords(new MemoryStore(), () => {});
  const settings = createSettingsStore(records, defaultSettings({ prefersReducedMotion: false }));
  settings.change(patch);
  return settings;
}

export class Rig {
  /** Everything that the listener has been told, in order. */
  heard = [];
  trayPresses = [];
  milliseconds = 1000;
  refusesLock = false;
  hasRawMotion = true;
  isMotionRaw = false;
  lockRequests = 0;
  pads = [];
  window = Object.assign(new EventTarget(), {
    navigator: { getGamepads: () => this.pads },
    history: {
      state: null,
      length: 1,
      pushState(state) {
        this.state = state;
        this.length++;
      },
    },
    document: Object.assign(new EventTarget(), {
      pointerLockElement: null,
      exitPointerLock: () => this.lockLater(null),
    }),
  });
  canvas = {
    requestPointerLock: ({ unadjustedMovement }) => {
      this.lockRequests++;
      if (unadjustedMovement && !this.hasRawMotion) return Promise.reject(new DOMException('', 'NotSupportedError'));
      this.isMotionRaw = unadjustedMovement;
      return this.refusesLock ? Promise.reject(new Error('Too soon after Escape')) : this.lockLater(this.canvas);
    },
  };

  constructor({ mode = 'play', settings = {}, layout } = {}) {
    if (layout)
      this.window.navigator.keyboard = { getLayoutMap: () => Promise.resolve(new Map(Object.entries(layout))) };
    this.settings = createSettings(settings);
    this.controls = new Controls(this.window, this.canvas, this.settings, {
      onPause: () => this.heard.push('pause'),
      onShortcut: (shortcut) => this.heard.push(shortcut),
      onPauseInMenu: () => this.heard.push('unpause'),
      onTray: (press) => this.trayPresses.push(press),
      onMap: () => this.heard.push('map'),
      onMenu: (intent) => {
        this.heard.push(intent);
        this.onMenu?.(intent);
      },
      onPadNotice: (notice) => this.heard.push(notice),
    });
    this.controls.setMode(mode);
  }

  get isLocked() {
    return this.window.document.pointerLockElement === this.canvas;
  }

  get labels() {
    return this.controls.devices.getState().glyphs.labels;
  }

  async lockLater(element) {
    await Promise.resolve();
    this.window.document.pointerLockElement = element;
    this.send('pointerlockchange', {}, this.window.document);
  }

  /** Lets the browser answer what it has been asked. */
  settle() {
    return new Promise((resolve) => setImmediate(resolve));
  }

  send(type, fields = {}, target = this.window) {
    const event = new Event(type, { cancelable: true });
    for (const [name, value] of Object.entries({ timeStamp: this.milliseconds, ...fields })) {
      Object.defineProperty(event, name, { value });
    }
    target.dispatchEvent(event);
    return event;
  }

  down(code, fields = {}) {
    return this.send('keydown', { code, key: code, repeat: false, ...fields });
  }

  up(code, fields = {}) {
    return this.send('keyup', { code, key: code, ...fields });
  }

  tap(code, fields = {}) {
    const event = this.down(code, fields);
    this.up(code, fields);
    return event;
  }

  moveMouse(movementX, movementY = 0) {
    this.send('mousemove', { movementX, movementY });
  }

  plugIn(fields = {}) {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = {
      id: 'Xbox Wireless Controller',
      mapping: 'standard',
      connected: true,
      axes: [0, 0, 0, 0],
      buttons,
      ...fields,
    };
    this.pads.push(pad);
    this.frame();
    return pad;
  }

  tilt(pad, ...axes) {
    pad.axes = axes;
    return this.frame();
  }

  hold(pad, button, isDown = true) {
    pad.buttons[button] = { pressed: isDown, value: Number(isDown) };
    this.frame();
  }

  press(pad, button) {
    this.hold(pad, button);
    this.hold(pad, button, false);
  }

  /** Returns how far the camera is to turn. */
  frame(seconds = 1 / 60) {
    this.milliseconds += seconds * 1000;
    this.controls.poll(seconds);
    return { yaw: this.controls.look.yaw + 0, pitch: this.controls.look.pitch + 0 };
  }

  wait(seconds) {
    for (let frame = 0; frame < Math.round(seconds * 60); frame++) this.frame();
  }

  tick({ heading = 0, isHolding = false } = {}) {
    const command = createCommand();
    this.controls.fill(command, heading, isHolding);
    return command;
  }

  takeHeard() {
    return this.heard.splice(0);
  }
}
