import { Pad } from './pad';

export interface PadListener {
  onConnected(pad: Pad): void;
  onLost(wasActive: boolean): void;
  onPress(pad: Pad, control: string): void;
}

/** The gamepads that come and go. Browsers only offer them for polling. */
export class Pads {
  /** The one last touched: the only one that steers and rumbles. */
  active: Pad | undefined;
  private readonly bySlot: (Pad | undefined)[] = [];

  constructor(
    private readonly navigator: Navigator,
    private readonly listener: PadListener,
  ) {}

  poll(deltaSeconds: number): void {
    // Some browsers leave the function out on a page that is not served securely.
    const devices = this.navigator.getGamepads?.() ?? [];
    for (let slot = 0; slot < Math.max(devices.length, this.bySlot.length); slot++) {
      const device = devices[slot]?.connected ? devices[slot] : null;
      const known = this.bySlot[slot];
      if (known && known.device.id !== device?.id) this.remove(slot);
      if (device) (this.bySlot[slot] ?? this.add(slot, device)).update(device, deltaSeconds, this.press);
    }
  }

  private readonly press = (pad: Pad, control: string): void => {
    this.active = pad;
    this.listener.onPress(pad, control);
  };

  private add(slot: number, device: Gamepad): Pad {
    const pad = new Pad(device);
    this.bySlot[slot] = pad;
    this.active ??= pad;
    this.listener.onConnected(pad);
    return pad;
  }

  private remove(slot: number): void {
    const wasActive = this.bySlot[slot] === this.active;
    this.bySlot[slot] = undefined;
    if (wasActive) this.active = this.bySlot.find((pad) => pad !== undefined);
    this.listener.onLost(wasActive);
  }
}
