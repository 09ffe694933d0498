// Who hears a press in a menu or on the map.
import { describe, expect, it } from 'vitest';
import { defaultBindings } from '../../src/settings/bindings';
import { EAST, NORTH, Rig, SELECT, SOUTH, START } from './rig';

const withKeys = (changes, mode = 'menu') =>
  new Rig({ mode, settings: { keyBindings: { ...defaultBindings('keys'), ...changes } } });

describe('shortcuts', () => {
  it('are heard once for each press, in menus only, and not while typing', () => {
    const rig = new Rig();
    rig.down('KeyX');
    rig.controls.setMode('menu');
    rig.down('KeyX', { repeat: true });
    rig.tap('KeyR', { target: { value: '', selectionStart: 0 } });
    rig.tap('KeyR', { ctrlKey: true });
    for (const code of ['Digit2', 'KeyR', 'KeyX', 'KeyB']) rig.tap(code);
    expect(rig.heard).toEqual(['card2', 'reroll', 'skip', 'banish']);
  });

  it('work the tray in play, with the wheel, and never on the map', () => {
    const rig = new Rig();
    for (const code of ['Digit2', 'KeyR', 'KeyG']) rig.tap(code);
    rig.send('wheel', { deltaY: -100 });
    expect(rig.tick().pingPressed).toBe(true);
    rig.controls.setMode('map');
    rig.tap('Digit1');
    expect(rig.trayPresses).toEqual(['card2', 'reroll', 'trayPrevious']);
  });

  it('give way to a key that runs', () => {
    const rig = withKeys({ forward: ['KeyR'], back: ['KeyX'], left: ['KeyB'], right: ['Digit1'] });
    for (const code of ['KeyR', 'KeyX', 'KeyB', 'Digit1']) rig.tap(code);
    expect(rig.heard).toEqual(['up', 'down', 'left', 'right']);
  });

  it('can be on the mouse or a pad', () => {
    const rig = withKeys({ skip: ['Mouse1'] });
    rig.settings.change({ padBindings: { ...defaultBindings('pad'), reroll: ['button3'] } });
    rig.send('mousedown', { button: 1 });
    rig.press(rig.plugIn(), NORTH);
    expect(rig.heard).toEqual(['skip', 'pad-connected', 'reroll']);
  });
});

describe('Pause', () => {
  it.each([
    ['Enter', []],
    ['Space', []],
    ['Tab', []],
    ['ArrowDown', ['down']],
    ['KeyO', ['unpause']],
  ])('on %s leaves menus their own use of it', (code, heard) => {
    const rig = withKeys({ jump: ['KeyF'], map: ['KeyM'], back: ['KeyS'], pause: ['Escape', code] }, 'play');
    rig.tap(code);
    rig.tap(code);
    expect(rig.heard).toEqual(['pause', ...heard]);
  });

  it("on the right button keeps the browser's menu shut, except in a text field", () => {
    const rig = withKeys({ pause: ['Escape', 'Mouse2'] }, 'play');
    rig.send('mousedown', { button: 2 });
    expect([rig.heard, rig.send('contextmenu').defaultPrevented]).toEqual([['pause'], true]);
    expect(rig.send('contextmenu', { target: { selectionStart: 0 } }).defaultPrevented).toBe(false);
    expect(new Rig({ mode: 'menu' }).send('contextmenu').defaultPrevented).toBe(false);
  });
});

describe('the map', () => {
  it('closes by its own control, Escape, Back or a click, and can be paused', () => {
    const rig = new Rig({ mode: 'map' });
    const pad = rig.plugIn();
    rig.takeHeard();
    for (const code of ['Tab', 'Escape']) rig.tap(code);
    rig.send('mousedown', { button: 0 });
    for (const button of [SELECT, EAST, START]) rig.press(pad, button);
    expect(rig.heard).toEqual([...Array(5).fill('map'), 'pause']);
  });

  it('stores no press for play', () => {
    const rig = new Rig({ mode: 'map' });
    const pad = rig.plugIn();
    for (const code of ['Space', 'KeyC', 'KeyE']) rig.tap(code);
    rig.press(pad, SOUTH);
    rig.hold(pad, EAST);
    rig.controls.setMode('play');
    expect(rig.tick()).toMatchObject({ jumpPressed: false, slideHeld: false, interactHeld: false });
  });

  it('frees the pointer without pausing, so that Escape is heard', async () => {
    const rig = new Rig();
    await rig.settle();
    rig.controls.setMode('map');
    await rig.settle();
    expect([rig.isLocked, rig.heard]).toEqual([false, []]);
  });
});
