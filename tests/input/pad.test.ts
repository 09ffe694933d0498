import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultBindings } from '../../src/settings/bindings';
import { MOVE_STEPS } from '../../src/sim/command';
import { DPAD_DOWN, EAST, NORTH, Rig, SELECT, SOUTH, START, WEST } from './rig';

const UNMAPPED = { id: 'USB Joystick', mapping: '' };
const restingTriggers = () => ({ ...UNMAPPED, axes: [0, 0, -1, -1, 0, 0] });

/** The run that a stick gives, as right and forward from 0 to 1. */
function runOf(x, y, settings = {}) {
  const { rig } = withSticksAt([x, y, 0, 0], { settings });
  const { moveX, moveZ } = rig.tick();
  return { right: -moveX / MOVE_STEPS + 0, forward: moveZ / MOVE_STEPS };
}

function withPad(options = {}, fields = {}) {
  const rig = new Rig(options);
  const pad = rig.plugIn(fields);
  rig.takeHeard();
  return { rig, pad };
}

/** A pad that is in somebody's hands. */
function withSticksAt(axes, options = {}) {
  const { rig, pad } = withPad(options);
  rig.press(pad, NORTH);
  rig.tilt(pad, ...axes);
  return { rig, pad };
}

describe('the sticks', () => {
  it('are still at (0.08, 0.08)', () => {
    expect(runOf(0.08, 0.08)).toEqual({ right: 0, forward: 0 });
    expect(withSticksAt([0, 0, 0.08, 0.08]).rig.frame()).toEqual({ yaw: 0, pitch: 0 });
  });

  it('keep the angle of (0.95, 0.1) within a degree', () => {
    const { right, forward } = runOf(0.95, 0.1);
    expect(Math.abs(Math.atan2(-forward, right) - Math.atan2(0.1, 0.95))).toBeLessThan(Math.PI / 180);
  });

  it('keep any angle and are never faster than full tilt, even in the corners of a square gate', () => {
    const axis = fc.integer({ min: -100, max: 100 }).map((value) => value / 100);
    const property = fc.property(axis, axis, (x, y) => {
      fc.pre(Math.hypot(x, y) > 0.5);
      const { right, forward } = runOf(x, y);
      expect(Math.hypot(right, forward)).toBeLessThan(1.006);
      expect(Math.abs(Math.atan2(right * y + forward * x, right * x - forward * y))).toBeLessThan(Math.PI / 180);
    });
    fc.assert(property, { seed: 5, numRuns: 150 });
  });

  it('rise smoothly from the edge of the dead zone that the player set', () => {
    expect(runOf(0, -0.38, { deadZone: 0.4 }).forward).toBe(0);
    expect(runOf(0, -0.43, { deadZone: 0.4 }).forward).toBeCloseTo(0.05, 1);
    expect(runOf(0, -0.55).forward).toBeCloseTo(0.5, 1);
    expect(runOf(0, -0.96).forward).toBe(1);
  });

  it('turn the camera as far in a second at any frame rate, scaled by sensitivity', () => {
    const yawInASecond = (hertz, settings = {}) => {
      const { rig } = withSticksAt([0, 0, 0.8, 0], { settings });
      return Array.from({ length: hertz }, () => rig.frame(1 / hertz).yaw).reduce((sum, yaw) => sum + yaw);
    };
    expect(yawInASecond(30)).toBeLessThan(-1);
    expect(yawInASecond(240)).toBeCloseTo(yawInASecond(30));
    expect(yawInASecond(60, { stickSensitivity: 2 })).toBeCloseTo(2 * yawInASecond(60));
  });
});

describe('the buttons', () => {
  it('jump, interact, open the map and pause', () => {
    const { rig, pad } = withPad();
    rig.press(pad, SOUTH);
    rig.hold(pad, WEST);
    expect(rig.tick()).toMatchObject({ jumpPressed: true, interactHeld: true });
    expect(rig.tick()).toMatchObject({ jumpPressed: false, interactHeld: true });
    for (const button of [SELECT, START, START, EAST]) rig.press(pad, button);
    expect(rig.heard).toEqual(['map', 'pause', 'unpause', 'back']);
  });

  it('pick a card without jumping, and without asking for the pointer', () => {
    const { rig, pad } = withPad({ mode: 'menu' });
    rig.onMenu = () => rig.controls.setMode('play');
    rig.hold(pad, SOUTH);
    rig.frame();
    expect([rig.heard, rig.tick().jumpPressed]).toEqual([['confirm'], false]);
    expect([rig.lockRequests, rig.controls.needsClickToLook]).toEqual([0, false]);
  });

  it('do nothing in a menu that opened while they were held', () => {
    const { rig, pad } = withSticksAt([1, 0, 0, 0]);
    rig.hold(pad, SOUTH);
    rig.controls.setMode('menu');
    rig.wait(2);
    expect(rig.heard).toEqual([]);
  });

  it('repeat a held direction after a wait, but never a confirm', () => {
    const { rig, pad } = withPad({ mode: 'menu' });
    rig.hold(pad, SOUTH);
    rig.hold(pad, DPAD_DOWN);
    rig.wait(0.3);
    expect(rig.takeHeard()).toEqual(['confirm', 'down']);
    rig.wait(0.5);
    expect(rig.takeHeard()).toEqual(Array(5).fill('down'));
    rig.hold(pad, DPAD_DOWN, false);
    rig.wait(1);
    expect(rig.heard).toEqual([]);
  });

  it('take one step for a diagonal or trembling push of the stick', () => {
    const { rig, pad } = withPad({ mode: 'menu' });
    for (const axes of [
      [0.4, 0.6],
      [0.7, 0.7],
      [0.7, 0.5],
      [0.7, 0.7],
    ]) {
      pad.axes = axes;
      rig.frame();
    }
    expect(rig.heard).toEqual(['down']);
  });
});

describe('pads that come and go', () => {
  it('pause, and give no input, when unplugged with the stick held', () => {
    const { rig } = withSticksAt([1, 0, 1, 0]);
    expect(rig.tick().moveX).not.toBe(0);
    rig.pads[0] = null;
    expect(rig.frame()).toEqual({ yaw: 0, pitch: 0 });
    rig.frame();
    expect(rig.heard).toEqual(['pad-lost', 'pause']);
    rig.controls.setMode('play');
    expect([rig.tick().moveX, rig.labels.jump]).toEqual([0, 'Space']);
  });

  it('do not stop somebody who plays by keyboard', () => {
    const { rig, pad } = withPad();
    rig.press(pad, SOUTH);
    rig.tap('KeyW');
    expect(rig.controls.activePad).toBeUndefined();
    rig.pads[0] = null;
    rig.frame();
    expect(rig.heard).toEqual(['pad-lost']);
  });

  it('hand over to the one last touched', () => {
    const { rig, pad: first } = withPad();
    const second = rig.plugIn({ id: 'DualSense' });
    rig.press(second, SOUTH);
    expect([rig.controls.activePad, rig.labels.jump]).toEqual([second, 'Cross']);
    rig.press(first, SOUTH);
    expect([rig.controls.activePad, rig.labels.jump]).toEqual([first, 'A']);
  });

  it.each([
    ['Xbox Wireless Controller (STANDARD GAMEPAD Vendor: 045e Product: 0b13)', 'A', 'X', 'Menu'],
    ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)', 'Cross', 'Square', 'Options'],
    ['054c-0ce6-Wireless Controller', 'Cross', 'Square', 'Options'],
    ['Pro Controller (STANDARD GAMEPAD Vendor: 057e Product: 2009)', 'B', 'Y', 'Plus'],
  ])('name the buttons of %s, until the mouse really moves', (id, jump, interact, pause) => {
    const { rig, pad } = withPad({}, { id });
    rig.press(pad, SOUTH);
    rig.moveMouse(2);
    expect(rig.labels).toMatchObject({ jump, interact, pause, move: 'Left stick', look: 'Right stick' });
    rig.moveMouse(20);
    expect(rig.labels.jump).toBe('Space');
  });
});

describe('a pad with no standard mapping', () => {
  it('keeps the camera still with its triggers resting at -1, and offers rebinding', () => {
    const rig = new Rig();
    rig.plugIn(restingTriggers());
    expect(rig.frame()).toEqual({ yaw: 0, pitch: 0 });
    expect(rig.heard).toEqual(['pad-unmapped']);
    expect(rig.controls.devices.getState()).toMatchObject({ padSet: 'unmappedPad', lastUsed: 'keyboard' });
  });

  it('gives rebinding the control that moved, never a trigger at rest or on its way back', () => {
    const { rig, pad } = withPad({ mode: 'menu' }, restingTriggers());
    const caught = [];
    for (const [axis, value] of [
      [2, -1],
      [2, 0],
      [2, 1],
      [2, 0],
      [2, -1],
      [5, -1],
    ]) {
      rig.controls.inputDevices.listen('unmappedPad', (control) => caught.push(control));
      pad.axes[axis] = value;
      rig.frame();
    }
    expect([caught, rig.heard]).toEqual([['axis2+', 'axis5-'], []]);
  });

  it('looks by the axes that it is given', () => {
    const unmappedPadBindings = { ...defaultBindings('unmappedPad'), lookRight: ['axis4+'] };
    const { rig, pad } = withPad({ settings: { unmappedPadBindings } }, restingTriggers());
    pad.axes[4] = 1;
    expect(rig.frame().yaw).toBeLessThan(0);
  });

  it('trusts a stick that was held as it woke, once it has been let go', () => {
    const { rig, pad } = withPad({}, { ...UNMAPPED, axes: [0, -1] });
    pad.axes[1] = 0;
    rig.wait(0.5);
    pad.axes[1] = -1;
    rig.frame();
    expect(rig.tick().moveZ).toBe(MOVE_STEPS);
  });
});

describe('a device that nobody touches', () => {
  const switchOn = [{ pressed: true, value: 1 }];

  it.each([
    ['a drifting pad', { axes: [0.3, -0.25, 0.3, 0] }],
    ['a pad lying on its sticks', { axes: [0, 1, -1, 0] }],
    ['a wheel left turned', { ...UNMAPPED, axes: [0.45, 1] }],
    ['a throttle with a switch on', { ...UNMAPPED, axes: [0, -0.5], buttons: switchOn }],
  ])('does nothing in play or in menus: %s', (_, fields) => {
    for (const mode of ['play', 'menu']) {
      const rig = new Rig({ mode });
      const pad = rig.plugIn(fields);
      expect(rig.tilt(pad, ...pad.axes.map((value) => value + 0.12))).toEqual({ yaw: 0, pitch: 0 });
      rig.wait(1);
      expect(rig.tick()).toMatchObject({ moveX: 0, moveZ: 0, jumpHeld: false });
      expect([rig.heard.slice(1), rig.labels.jump]).toEqual([[], 'Space']);
    }
  });

  it('stops drifting once the player runs by keys, until it is picked up again', () => {
    const { rig, pad } = withSticksAt([0.3, 0, 0.3, 0]);
    rig.wait(2);
    expect(rig.tick().moveX).not.toBe(0);
    rig.down('KeyW');
    expect([rig.frame().yaw, rig.tick().moveX]).toEqual([0, 0]);
    rig.tilt(pad, 0.52, 0, 0, 0);
    expect(rig.tick().moveX).not.toBe(0);
  });

  it('is not a stick held steady by somebody who looks by mouse and jumps by key', () => {
    const { rig } = withSticksAt([0, -1, 0, 0]);
    rig.wait(3);
    rig.moveMouse(30);
    rig.tap('Space');
    expect(rig.tick().moveZ).toBe(MOVE_STEPS);
  });
});

describe('one pad seen as two', () => {
  it.each([0, 1, 3])('acts once, with the copy %d frames late', (lateFrames) => {
    const rig = new Rig();
    const pads = [rig.plugIn(), rig.plugIn({ id: 'Steam Virtual Gamepad' })];
    rig.takeHeard();
    for (const button of [START, DPAD_DOWN, SOUTH]) {
      pads[0].buttons[button] = { pressed: true, value: 1 };
      rig.wait(lateFrames / 60);
      rig.hold(pads[1], button);
      for (const pad of pads) rig.hold(pad, button, false);
    }
    expect(rig.heard).toEqual(['pause', 'down', 'confirm']);
  });

  it('goes by the copy whose layout is known', () => {
    const rig = new Rig({ mode: 'menu' });
    const [raw, standard] = [rig.plugIn(UNMAPPED), rig.plugIn()];
    rig.takeHeard();
    raw.buttons[EAST] = { pressed: true, value: 1 };
    rig.hold(standard, SOUTH);
    expect([rig.heard, rig.controls.activePad]).toEqual([['confirm'], standard]);
  });
});

it.each([
  ['missing', undefined],
  [
    'forbidden',
    () => {
      throw new DOMException('Disallowed by permissions policy', 'SecurityError');
    },
  ],
])('the keyboard plays where gamepads are %s', (_, getGamepads) => {
  const rig = new Rig();
  rig.window.navigator.getGamepads = getGamepads;
  rig.down('KeyW');
  rig.wait(0.1);
  expect([rig.tick().moveZ, rig.heard]).toEqual([MOVE_STEPS, []]);
});
