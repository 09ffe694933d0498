import { describe, expect, it } from 'vitest';
import { Rig } from './rig';

async function lockedRig(settings = {}) {
  const rig = new Rig({ settings });
  await rig.settle();
  expect(rig.isLocked).toBe(true);
  return rig;
}

async function yawOf(moves, settings = {}) {
  const rig = await lockedRig(settings);
  return moves.reduce((yaw, pixels) => (rig.moveMouse(pixels), yaw + rig.frame().yaw), 0);
}

describe('the pointer lock', () => {
  it.each([
    ['with no key event', ['lose']],
    ['after an Escape key event', ['escape', 'lose']],
    ['before an Escape key event', ['lose', 'escape']],
    ['with the window', ['blur', 'lose']],
  ])('pauses exactly once when it ends %s', async (_, steps) => {
    const rig = await lockedRig();
    for (const step of steps) {
      if (step === 'escape') rig.tap('Escape');
      else if (step === 'blur') rig.send('blur');
      else await rig.lockLater(null);
    }
    await rig.settle();
    expect(rig.heard).toEqual(['pause']);
  });

  it('leaves a later Escape to the menu', async () => {
    const rig = await lockedRig();
    await rig.lockLater(null);
    rig.wait(0.3);
    rig.tap('Escape');
    expect(rig.heard).toEqual(['pause', 'back']);
  });

  it('is given up for a menu without pausing, even one that closes before the browser answers', async () => {
    const rig = await lockedRig();
    rig.controls.setMode('menu');
    rig.controls.setMode('play');
    await rig.settle();
    expect([rig.isLocked, rig.heard]).toEqual([true, []]);
  });

  it('is handed back if it arrives after a menu has opened', async () => {
    const rig = new Rig();
    rig.controls.setMode('menu');
    await rig.settle();
    expect([rig.isLocked, rig.heard]).toEqual([false, []]);
  });

  it('prompts when it is refused, and the next click works', async () => {
    const rig = new Rig({ mode: 'menu' });
    rig.refusesLock = true;
    rig.controls.setMode('play');
    await rig.settle();
    rig.moveMouse(40);
    expect([rig.controls.needsClickToLook, rig.frame().yaw, rig.heard]).toEqual([true, 0, []]);
    rig.refusesLock = false;
    rig.send('mousedown', { button: 0 });
    await rig.settle();
    expect([rig.isLocked, rig.controls.needsClickToLook]).toEqual([true, false]);
  });

  it.each([true, false])(
    'is held with raw motion where that is offered (%s), and is asked for it once',
    async (isOffered) => {
      const rig = new Rig({ mode: 'menu' });
      rig.hasRawMotion = isOffered;
      for (const mode of ['play', 'menu', 'play']) {
        rig.controls.setMode(mode);
        await rig.settle();
      }
      expect([rig.isLocked, rig.isMotionRaw, rig.lockRequests]).toEqual([true, isOffered, isOffered ? 2 : 3]);
    },
  );

  it('gives way to dragging where the browser has none', async () => {
    const rig = new Rig({ mode: 'menu' });
    delete rig.canvas.requestPointerLock;
    rig.controls.setMode('play');
    await rig.settle();
    rig.send('mousemove', { movementX: 30, movementY: 0, buttons: 1 });
    expect(rig.frame().yaw).toBeLessThan(0);
    expect(rig.controls.needsClickToLook).toBe(false);
  });

  it('waits for the Escape that resumed play to come up', () => {
    const rig = new Rig({ mode: 'menu' });
    rig.onMenu = () => rig.controls.setMode('play');
    rig.down('Escape');
    expect(rig.lockRequests).toBe(0);
    rig.up('Escape');
    expect(rig.lockRequests).toBe(1);
  });
});

describe('looking by mouse', () => {
  it('turns right and down with the mouse, and uses each move once', async () => {
    const rig = await lockedRig();
    rig.moveMouse(30, 10);
    const { yaw, pitch } = rig.frame();
    expect(yaw).toBeLessThan(0);
    expect(pitch).toBeCloseTo(-yaw / 3);
    expect(rig.frame()).toEqual({ yaw: 0, pitch: 0 });
  });

  it('obeys sensitivity and each inversion', async () => {
    const turn = async (settings) => {
      const rig = await lockedRig(settings);
      rig.moveMouse(30, 10);
      return rig.frame();
    };
    const { yaw, pitch } = await turn({});
    expect(await turn({ mouseSensitivity: 2 })).toEqual({ yaw: yaw * 2, pitch: pitch * 2 });
    expect(await turn({ invertLookX: true })).toEqual({ yaw: -yaw, pitch });
    expect(await turn({ invertLookY: true })).toEqual({ yaw, pitch: -pitch });
  });

  it.each([600, -600])('does not snap at one %d px jump among 5 px moves', async (jump) => {
    expect(await yawOf([5, 5, jump, 5, 5])).toBeCloseTo(await yawOf([5, 5, 5, 5]), 9);
  });

  it.each([[[5, 600, 600, 600, 5]], [[5, 60, 300, 900, 400, 20]], [[400, 120]]])(
    'loses nothing of the flick %j',
    async (moves) => {
      const pixels = moves.reduce((sum, move) => sum + move);
      expect(await yawOf(moves)).toBeCloseTo((await yawOf([1])) * pixels, 9);
    },
  );

  it('can be left to the look keys, which also end the prompt to click', () => {
    const rig = new Rig();
    expect(rig.controls.needsClickToLook).toBe(true);
    rig.down('KeyJ');
    expect(rig.frame().yaw).toBeGreaterThan(0);
    expect(rig.controls.needsClickToLook).toBe(false);
  });
});
