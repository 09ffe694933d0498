import { expect, test } from 'vitest';
import { EAST, Rig } from './rig';

test('Slide answers to either Shift, to the shortest tap, and to the east button', () => {
  const rig = new Rig();
  for (const code of ['ShiftLeft', 'ShiftRight']) {
    rig.tap(code);
    expect([rig.tick().slideHeld, rig.tick().slideHeld]).toEqual([true, false]);
  }
  expect(rig.labels.slide).toMatch(/Shift/);
  rig.hold(rig.plugIn(), EAST);
  expect([rig.tick().slideHeld, rig.tick().slideHeld]).toEqual([true, true]);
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
