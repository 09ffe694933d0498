import { expect, test } from 'vitest';
import { EAST, Rig } from './rig';

test('Slide answers to either Shift, to C, to the shortest tap, and to the east button', () => {
  const rig = new Rig();
  for (const code of ['ShiftLeft', 'ShiftRight', 'KeyC']) {
    rig.tap(code);
    expect([rig.tick().slideHeld, rig.tick().slideHeld]).toEqual([true, false]);
  }
  expect(rig.labels.slide).toMatch(/Shift/);
  rig.hold(rig.plugIn(), EAST);
  expect([rig.tick().slideHeld, rig.tick().slideHeld]).toEqual([true, true]);
});

test('one key-up releases both Shifts, unless the other is still down', () => {
  const rig = new Rig();
  const slidesAfterKeyUp = (shiftKey) => {
    for (const code of ['ShiftLeft', 'ShiftRight']) rig.down(code, { key: 'Shift', shiftKey: true });
    rig.tick();
    rig.up('ShiftRight', { key: 'Shift', shiftKey });
    return rig.tick().slideHeld;
  };
  expect([true, false].map(slidesAfterKeyUp)).toEqual([true, false]);
});

test('the Back that leaves a menu is not also a slide', () => {
  const rig = new Rig({ mode: 'menu' });
  rig.hold(rig.plugIn(), EAST);
  rig.controls.setMode('play');
  expect(rig.tick().slideHeld).toBe(false);
});

test.each(['play', 'menu'])('in %s, a thumb button is kept from the browser and the left one is not', (mode) => {
  const rig = new Rig({ mode });
  const isKept = (button) => rig.send('mouseup', { button }).defaultPrevented;
  expect([0, 3, 4].map(isKept)).toEqual([false, true, true]);
});

test('a thumb button finds one spare entry in the history each time, for a browser that goes back regardless', () => {
  const rig = new Rig();
  const { history } = rig.window;
  const lengthAfter = (button) => (rig.send('mousedown', { button }), history.length);
  expect([0, 3, 4, 3].map(lengthAfter)).toEqual([1, 2, 2, 2]);
  Object.assign(history, { state: null, length: 1 });
  expect(lengthAfter(3)).toBe(2);
});

test('fullscreen asks for Escape, and leaving it pauses once', () => {
  const rig = new Rig();
  const { document, navigator } = rig.window;
  const asked = [];
  navigator.keyboard = { lock: (codes) => Promise.resolve(asked.push(...codes)) };
  const change = (fullscreenElement) =>
    rig.send('fullscreenchange', {}, Object.assign(document, { fullscreenElement }));
  change({});
  expect([asked, rig.takeHeard()]).toEqual([['Escape'], []]);
  change(null);
  rig.send('blur');
  expect(rig.takeHeard()).toEqual(['pause']);
});
