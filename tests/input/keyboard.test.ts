import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { defaultBindings } from '../../src/settings/bindings';
import { aimHeadingOf, MOVE_STEPS } from '../../src/sim/command';
import { startRun, stepRun } from '../../src/sim/headless';
import { loadContentFolder } from '../../tools/lib/content-folder';
import { Rig } from './rig';

describe('keys in play', () => {
  it.each([0, 1, 2.5, -2])('run the way that the picture shows, with the camera at heading %d', (heading) => {
    const camera = new PerspectiveCamera();
    camera.lookAt(Math.sin(heading), 0, Math.cos(heading));
    const onScreen = { KeyW: [0, -1], ArrowUp: [0, -1], KeyS: [0, 1], KeyA: [-1, 0], KeyD: [1, 0], ArrowRight: [1, 0] };
    for (const [code, [x, z]] of Object.entries(onScreen)) {
      const rig = new Rig();
      rig.down(code);
      const command = rig.tick({ heading });
      const expected = new Vector3(x, 0, z).applyQuaternion(camera.quaternion);
      expect(new Vector3(command.moveX, 0, command.moveZ).divideScalar(MOVE_STEPS).distanceTo(expected)).toBeLessThan(
        0.01,
      );
      expect(aimHeadingOf(command)).toBeCloseTo(heading, 2);
    }
  });

  it('are no faster on a diagonal, and cancel when opposed', () => {
    const rig = new Rig();
    rig.down('KeyW');
    rig.down('KeyD');
    expect(rig.tick()).toMatchObject({ moveX: -90, moveZ: 90 });
    rig.down('KeyS');
    expect(rig.tick()).toMatchObject({ moveX: -MOVE_STEPS, moveZ: 0 });
  });

  it('go by place, not by the letter printed', () => {
    const rig = new Rig();
    rig.down('KeyW', { key: 'z' });
    expect(rig.tick().moveZ).toBe(MOVE_STEPS);
  });

  it('give a tap between two ticks to exactly one tick', () => {
    const rig = new Rig();
    for (const code of ['KeyW', 'Space', 'KeyE']) rig.tap(code);
    rig.wait(0.1);
    expect(rig.tick()).toMatchObject({ moveZ: MOVE_STEPS, jumpPressed: true, interactHeld: true });
    expect(rig.tick()).toMatchObject({ moveZ: 0, jumpPressed: false, jumpHeld: false, interactHeld: false });
  });

  it('make 100 jumps of 100 one-frame taps at 240 Hz', () => {
    const world = startRun(loadContentFolder(), {
      seed: '1',
      performer: 'juggler',
      tier: 1,
      pool: 'full',
      isInvulnerable: true,
    });
    const { motor } = world.players[0];
    const rig = new Rig();
    let frames = 0;
    let jumps = 0;
    const frame = () => {
      rig.frame(1 / 240);
      if (++frames % 4 !== 0) return;
      stepRun(world, [rig.tick()]);
      jumps += Number(motor.didJump);
      while (['level-up', 'reward'].includes(world.state.phase)) stepRun(world, [{ ...rig.tick(), choice: 0 }]);
    };
    for (let tap = 0; tap < 100; tap++) {
      for (let offset = 0; offset < tap % 4; offset++) frame();
      rig.down('Space');
      frame();
      rig.up('Space');
      for (let rest = 0; rest < 4 || !motor.isGrounded; rest++) frame();
    }
    expect(jumps).toBe(100);
  });

  it('do not jump again on auto-repeat', () => {
    const rig = new Rig();
    rig.down('Space');
    rig.tick();
    rig.down('Space', { repeat: true });
    expect(rig.tick()).toMatchObject({ jumpPressed: false, jumpHeld: true });
  });

  it.each([
    ['the window loses focus', (rig) => rig.send('blur')],
    ['Command is let go, having hidden the key-up', (rig) => rig.up('MetaLeft', { key: 'Meta' })],
  ])('do not stick when %s', (_, loseKeyUp) => {
    const rig = new Rig();
    rig.down('KeyW');
    rig.tick();
    loseKeyUp(rig);
    rig.controls.setMode('play');
    expect(rig.tick().moveZ).toBe(0);
  });

  it('never scroll the page or move its focus, but leave the browser its shortcuts', () => {
    const rig = new Rig();
    for (const code of ['Space', 'Tab', 'ArrowDown', 'PageDown', 'End'])
      expect(rig.tap(code).defaultPrevented).toBe(true);
    expect(rig.down('Tab', { repeat: true }).defaultPrevented).toBe(true);
    expect(rig.send('wheel').defaultPrevented).toBe(true);
    expect(rig.tap('F11').defaultPrevented).toBe(false);
    expect(rig.down('KeyD', { ctrlKey: true }).defaultPrevented).toBe(false);
    expect(rig.tick().moveX).toBe(0);
  });

  it('ask for the map and the pause once for each press', () => {
    const rig = new Rig();
    rig.down('Tab');
    rig.down('Tab', { repeat: true });
    rig.down('Escape');
    rig.down('Escape', { repeat: true });
    expect(rig.heard).toEqual(['map', 'pause']);
  });

  it('follow a rebinding at once, to a mouse button too', () => {
    const rig = new Rig();
    rig.settings.change({ keyBindings: { ...defaultBindings('keys'), jump: ['Mouse2'] } });
    rig.tap('Space');
    expect(rig.tick().jumpPressed).toBe(false);
    rig.send('mousedown', { button: 2 });
    expect(rig.tick()).toMatchObject({ jumpPressed: true, jumpHeld: true });
    expect(rig.labels.jump).toBe('Right click');
  });
});

describe('Interact as a toggle', () => {
  const started = () => {
    const rig = new Rig({ settings: { interactMode: 'toggle' } });
    rig.tap('KeyE');
    expect(rig.tick().interactHeld).toBe(true);
    return rig;
  };

  it('holds with the key up, until a second press', () => {
    const rig = started();
    expect(rig.tick({ isHolding: true }).interactHeld).toBe(true);
    rig.tap('KeyE');
    expect(rig.tick({ isHolding: true }).interactHeld).toBe(false);
  });

  it('keeps up a hold that a continued run is in the middle of', () => {
    expect(new Rig({ settings: { interactMode: 'toggle' } }).tick({ isHolding: true }).interactHeld).toBe(true);
  });

  it('lets go when the hold ends or never begins, so that the next press starts another', () => {
    const rig = started();
    expect(rig.tick({ isHolding: false }).interactHeld).toBe(false);
    rig.tap('KeyE');
    expect(rig.tick().interactHeld).toBe(true);
  });
});

describe('keys in menus', () => {
  it('steer by arrows and WASD, and repeat', () => {
    const rig = new Rig({ mode: 'menu' });
    for (const code of ['KeyW', 'ArrowLeft', 'Escape', 'KeyP']) rig.tap(code);
    rig.down('KeyS');
    rig.down('KeyS', { repeat: true });
    expect(rig.heard).toEqual(['up', 'left', 'back', 'unpause', 'down', 'down']);
  });

  it('neither steer nor click if they were held as the menu opened', () => {
    const rig = new Rig();
    rig.down('KeyD');
    rig.down('Space');
    rig.controls.setMode('menu');
    rig.down('KeyD', { repeat: true });
    expect(rig.heard).toEqual([]);
    expect(rig.down('Space', { repeat: true }).defaultPrevented).toBe(true);
    expect(rig.up('Space').defaultPrevented).toBe(true);
    expect(rig.down('Space').defaultPrevented).toBe(false);
    expect(rig.up('Space').defaultPrevented).toBe(false);
  });

  it('pick a card without jumping, while a run key carries on into play', () => {
    const rig = new Rig({ mode: 'menu' });
    rig.down('KeyW');
    rig.down('Space');
    rig.controls.setMode('play');
    rig.down('Space', { repeat: true });
    expect(rig.tick()).toMatchObject({ jumpPressed: false, moveZ: MOVE_STEPS });
  });

  it('type in a text field, and leave it at its ends', () => {
    const rig = new Rig({ mode: 'menu' });
    const target = { value: 'wasp', selectionStart: 4, selectionEnd: 4 };
    for (const code of ['KeyW', 'KeyP', 'ArrowLeft']) expect(rig.tap(code, { target }).defaultPrevented).toBe(false);
    for (const code of ['ArrowRight', 'ArrowDown']) rig.tap(code, { target });
    expect(rig.heard).toEqual(['right', 'down']);
  });
});

describe('keys that an input method has taken', () => {
  const target = { value: 'さ', selectionStart: 1, selectionEnd: 1 };

  it.each([{ isComposing: true }, { isComposing: false, keyCode: 229 }])('stay in the text field: %j', (fields) => {
    const rig = new Rig({ mode: 'menu' });
    for (const code of ['Escape', 'ArrowDown', 'ArrowRight'])
      expect(rig.tap(code, { target, ...fields }).defaultPrevented).toBe(false);
    expect(rig.heard).toEqual([]);
  });

  it('are not left held when their key-up is swallowed', () => {
    const rig = new Rig({ mode: 'menu' });
    rig.down('KeyA', { target, key: 'Process', keyCode: 229 });
    rig.controls.setMode('play');
    expect(rig.tick().moveX).toBe(0);
  });

  it('still run in play', () => {
    const rig = new Rig();
    rig.down('KeyW', { key: 'Process', keyCode: 229 });
    expect(rig.tick().moveZ).toBe(MOVE_STEPS);
  });
});

describe('names of keys', () => {
  it.each([
    ['Russian', { KeyW: 'ц', KeyA: 'ф', KeyS: 'ы', KeyD: 'в' }],
    ['Hebrew', { KeyW: "'", KeyA: 'ש', KeyS: 'ד', KeyD: 'ג' }],
    ['Thai', { KeyW: 'ไ', KeyA: 'ฟ', KeyS: 'ห', KeyD: 'ก' }],
  ])('stay Latin in a %s layout', async (_, layout) => {
    const rig = new Rig({ layout });
    await rig.settle();
    for (const code of ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyW']) rig.tap(code, { key: layout[code] });
    expect(rig.labels.move).toBe('W A S D');
  });

  it('show a shortcut by its own sign, and a digit as a digit', async () => {
    const rig = new Rig({ layout: { KeyR: 'p', Digit1: '&' } });
    await rig.settle();
    expect(rig.labels).toMatchObject({ reroll: 'P', card1: '1' });
  });

  it('follow the layout that the browser tells', async () => {
    const rig = new Rig({ layout: { KeyW: 'z', KeyA: 'q' } });
    await rig.settle();
    expect(rig.labels).toMatchObject({ move: 'Z Q S D', look: 'Mouse', jump: 'Space', interact: 'E', pause: 'Esc' });
  });

  it('are learnt from presses where it tells none', () => {
    const rig = new Rig();
    rig.tap('KeyE', { key: '.' });
    rig.tap('KeyE', { key: '>', shiftKey: true });
    expect(rig.labels.interact).toBe('.');
  });
});
