import { Pad } from './pad';

export interface PadListener {
  onConnected(pad: Pad): void;
  onLost(wasActive: boolean): void;
  onPress(pad: Pad, control: string): void;
}

/** Steam Input and its kind show one pad as two, and the copy may lag by a few frames. */
const ECHO_SECONDS = 0.1;
/** One slow frame must not outlast the wait for an echo. */
const LONGEST_STEP_SECONDS = 0.03;

/** The gamepads that come and go. Browsers only offer them for polling. */
export class Pads {
  /** The one last touched: the only one that steers and rumbles. */
  active: Pad | undefined;
  private readonly bySlot: (Pad | undefined)[] = [];
  private isForbidden = false;
  private lastControl = '';
  private secondsSincePress = Infinity;

  constructor(
    private readonly navigator: Navigator,
    private readonly listener: PadListener,
  ) {}

  poll(deltaSeconds: number): void {
    const devices = this.readDevices();
    this.secondsSincePress += Math.min(deltaSeconds, LONGEST_STEP_SECONDS);
    for (let slot = 0; slot < Math.max(devices.length, this.bySlot.length); slot++) {
      const device = devices[slot]?.connected ? devices[slot] : null;
      const known = this.bySlot[slot];
      if (known && known.device.id !== device?.id) this.remove(slot);
      if (device && !this.bySlot[slot]) this.add(slot, device);
    }
    // Standard pads go first, so that one wins over its unmapped duplicate.
    this.update(devices, deltaSeconds, true);
    this.update(devices, deltaSeconds, false);
  }

  /** A page that is not served securely may lack the function, and one under a permissions policy may not call it. */
  private readDevices(): readonly (Gamepad | null)[] {
    try {
      return this.isForbidden ? [] : this.navigator.getGamepads();
    } catch {
      this.isForbidden = true;
      return [];
    }
  }

  private update(devices: readonly (Gamepad | null)[], deltaSeconds: number, isStandard: boolean): void {
    for (let slot = 0; slot < this.bySlot.length; slot++) {
      const pad = this.bySlot[slot];
      if (pad?.isStandard === isStandard) pad.update(devices[slot]!, deltaSeconds, this.press);
    }
  }

  private readonly press = (pad: Pad, control: string): void => {
    const isEcho =
      pad !== this.active && this.secondsSincePress < ECHO_SECONDS && this.active?.isDown(this.lastControl);
    if (isEcho) return;
    this.active = pad;
    this.lastControl = control;
    this.secondsSincePress = 0;
    this.listener.onPress(pad, control);
  };

  private add(slot: number, device: Gamepad): void {
    const pad = new Pad(device);
    this.bySlot[slot] = pad;
    this.active ??= pad;
    this.listener.onConnected(pad);
  }

  private remove(slot: number): void {
    const wasActive = this.bySlot[slot] === this.active;
    this.bySlot[slot] = undefined;
    if (wasActive) this.active = this.bySlot.find((pad) => pad !== undefined);
    this.listener.onLost(wasActive);
  }
}
