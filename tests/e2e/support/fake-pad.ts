import type { Page } from '@playwright/test';

export const BUTTONS = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  lb: 4,
  rb: 5,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
type ButtonName = keyof typeof BUTTONS;

/** Runs in the page before the game. */
function addPad(facts) {
  const frames = async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  };
  const pad = {
    id: 'Xbox Wireless Controller',
    mapping: 'standard',
    connected: true,
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
    pulses: [],
    vibrationActuator: { playEffect: async (_, pulse) => void pad.pulses.push(pulse), reset: async () => {} },
    /** The game polls once a frame, and its callback was asked for before this one. */
    change: (values) => frames(1, Object.assign(pad, values)),
    hold: (button, pressed) => frames(1, (pad.buttons[button] = { pressed, value: Number(pressed) })),
    press: (button) => pad.hold(button, true).then(() => pad.hold(button, false)),
    ...facts,
  };
  window.pad = pad;
  navigator.getGamepads = () => [pad.connected ? pad : null];
}

/** A gamepad, as the browser would report one. */
export class FakePad {
  private constructor(private readonly page: Page) {}

  static async plugInto(page: Page, facts = {}) {
    await page.addInitScript(addPad, facts);
    return new FakePad(page);
  }

  async press(...names: ButtonName[]) {
    for (const name of names) await this.page.evaluate((button) => window.pad.press(button), BUTTONS[name]);
  }

  async hold(name: ButtonName, isDown = true) {
    await this.page.evaluate(([button, down]) => window.pad.hold(button, down), [BUTTONS[name], isDown]);
  }

  async change(values) {
    await this.page.evaluate((changed) => window.pad.change(changed), values);
  }

  async tilt(x: number, y: number, lookX = 0, lookY = 0) {
    await this.change({ axes: [x, y, lookX, lookY] });
  }

  pulses() {
    return this.page.evaluate(() => window.pad.pulses);
  }
}
