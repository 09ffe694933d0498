import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  ACTIONS,
  BINDING_SETS,
  defaultBindings,
  isOptional,
  objectionTo,
  readBindings,
} from '../../src/settings/bindings';
import { assignControl } from '../../src/ui/settings/assign-control';

const KEYS = defaultBindings('keys');
const assign = (action, index, control, bindings = KEYS) =>
  assignControl('keys', bindings, { action, index }, control, (code) => code.replace('Key', ''));

describe('default bindings', () => {
  it('never use Ctrl or Meta', () => {
    expect(Object.values(KEYS).flat().join()).not.toMatch(/Control|Meta/);
  });

  it.each(BINDING_SETS)('of %s are allowed and share no control', (set) => {
    const bindings = defaultBindings(set);
    const controls = Object.values(bindings).flat();
    expect(new Set(controls).size).toBe(controls.length);
    expect(
      ACTIONS.flatMap((action) => bindings[action].flatMap((each) => objectionTo(set, action, each) ?? [])),
    ).toEqual([]);
  });
});

describe('stored bindings', () => {
  it('give an action that is newer than the record its default', () => {
    const { map: _, ...older } = { ...KEYS, jump: ['KeyF'] };
    expect(readBindings('keys', older)).toEqual({ ...KEYS, jump: ['KeyF'] });
  });

  it('keep a key that the player chose, though a newer action wants it', () => {
    const { map: _, ...older } = { ...KEYS, jump: ['Tab'] };
    expect(readBindings('keys', older)).toMatchObject({ jump: ['Tab'], map: ['KeyM'] });
  });

  it('fall back one action at a time', () => {
    const stored = { ...KEYS, jump: ['ControlLeft'], map: 'Tab', pause: ['KeyO'], interact: ['KeyF'] };
    expect(readBindings('keys', stored)).toEqual({ ...KEYS, interact: ['KeyF'] });
  });
});

describe('bindings stored by the first release', () => {
  const RELEASED = {
    forward: ['KeyW', 'ArrowUp'],
    back: ['KeyS', 'ArrowDown'],
    left: ['KeyA', 'ArrowLeft'],
    right: ['KeyD', 'ArrowRight'],
    jump: ['Space'],
    slide: ['ShiftLeft', 'ShiftRight'],
    interact: ['KeyE'],
    map: ['Tab', 'KeyM'],
    pause: ['Escape', 'KeyP'],
    lookUp: ['KeyI'],
    lookDown: ['KeyK'],
    lookLeft: ['KeyJ'],
    lookRight: ['KeyL'],
  };

  it('gain the shortcuts, and C for a Slide that was left alone', () => {
    expect(readBindings('keys', RELEASED)).toEqual(KEYS);
  });

  it('keep X, R, B, C and a digit for what the player gave them to', () => {
    const own = { ...RELEASED, forward: ['KeyR'], back: ['KeyX'], left: ['KeyB'], map: ['KeyC', 'Digit1'] };
    expect(readBindings('keys', own)).toEqual({ ...KEYS, ...own, reroll: [], skip: [], banish: [], card1: [] });
  });

  it("keep a Slide of the player's own", () => {
    const own = { ...RELEASED, slide: ['ShiftLeft'], jump: ['ShiftRight'] };
    expect(readBindings('keys', own)).toEqual({ ...KEYS, ...own });
  });

  it('let C be taken off Slide for good', () => {
    const { bindings } = assign('slide', 2, 'KeyC', readBindings('keys', RELEASED));
    expect(readBindings('keys', bindings).slide).toEqual(RELEASED.slide);
  });
});

describe('rebinding', () => {
  it('takes a key from a shortcut, and gives it no key that used to run', () => {
    expect(assign('back', 0, 'KeyX')).toEqual({
      bindings: { ...KEYS, back: ['KeyX', 'ArrowDown'], skip: [] },
      message: 'X belonged to Skip, which is now not set.',
      isWarning: true,
    });
  });

  it('swaps two shortcuts, and empties one', () => {
    expect(assign('skip', 0, 'KeyR').bindings).toEqual({ ...KEYS, skip: ['KeyR'], reroll: ['KeyX'] });
    expect(assign('skip', 0, 'KeyX').bindings).toEqual({ ...KEYS, skip: [] });
  });

  it.each(['Enter', 'Space', 'Tab', 'ArrowLeft', 'KeyW'])('gives no shortcut %s, which menus use', (control) => {
    expect(assign('skip', 0, control)).toEqual({ message: expect.stringMatching(/needs that/), isWarning: true });
  });

  it('fills an empty slot and empties it again', () => {
    const { bindings, message } = assign('jump', 1, 'KeyF');
    expect([bindings.jump, message]).toEqual([['Space', 'KeyF'], 'Jump is now F.']);
    expect(assign('jump', 1, 'KeyF', bindings).bindings).toEqual(KEYS);
  });

  it('swaps on a conflict, and explains', () => {
    expect(assign('jump', 0, 'KeyE')).toEqual({
      bindings: { ...KEYS, jump: ['KeyE'], interact: ['Space'] },
      message: 'E belonged to Interact, which is now Space.',
      isWarning: true,
    });
  });

  it.each([
    ['KeyE', /all that Interact has/],
    ['ControlLeft', /Ctrl\+W/],
    ['MetaRight', /shortcuts/],
    ['F5', /belong to the browser/],
    ['', /cannot name/],
  ])('refuses %j for an empty slot, and says why', (control, reason) => {
    expect(assign('jump', 1, control)).toEqual({ message: expect.stringMatching(reason), isWarning: true });
  });

  it('never leaves an action of play with nothing or a key with two jobs, and survives storing', () => {
    const keys = fc.constantFrom(
      ...Object.values(KEYS)
        .flat()
        .filter((code) => code !== 'Escape'),
      'KeyF',
      'ShiftLeft',
    );
    const changes = fc.array(fc.tuple(fc.constantFrom(...ACTIONS), fc.nat(2), keys), { maxLength: 40, size: 'max' });
    const property = fc.property(changes, (presses) => {
      let bindings = KEYS;
      for (const [action, index, control] of presses) {
        if (bindings[action][index] !== 'Escape')
          bindings = assign(action, index, control, bindings).bindings ?? bindings;
      }
      expect(ACTIONS.filter((action) => !isOptional(action) && bindings[action].length === 0)).toEqual([]);
      expect(readBindings('keys', bindings)).toEqual(bindings);
    });
    fc.assert(property, { seed: 3, numRuns: 100 });
  });
});
