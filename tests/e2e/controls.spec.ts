// What only the assembled game shows. tests/input has the same faults in detail.
import { whenUnguarded } from './support/errands';
import { FakePad } from './support/fake-pad';
import { expect, type Game, test } from './support/game';
import { skipPainting } from './support/painting';

const OFTEN = { intervals: [50] };

test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.beforeEach(({ page }) => skipPainting(page));

const heading = async ({ page }: Game) => (await page.evaluate(() => window.circussy.surroundings())).cameraHeading;
const isLocked = ({ page }: Game) => page.evaluate(() => document.pointerLockElement !== null);

/** Invulnerable, so that the opening wave changes nothing about a Performer who stands still. */
async function begin(game: Game) {
  await game.startRun('invulnerable');
}

/** How far the camera turns for these sideways moves of the mouse, one a frame. */
async function turnBy(game: Game, moves: number[]) {
  const before = await heading(game);
  await game.page.evaluate(async (pixels) => {
    for (const movementX of pixels) {
      dispatchEvent(new MouseEvent('mousemove', { movementX }));
      await new Promise(requestAnimationFrame);
    }
  }, moves);
  await game.waitFrames();
  return Math.abs((await heading(game)) - before);
}

test('mouse and keys', async ({ game, page }) => {
  await begin(game);
  const clickToLook = page.getByText('Click to look');

  await test.step('a lock that ends pauses, and stays paused', async () => {
    await page.mouse.click(320, 180);
    await expect.poll(() => isLocked(game), OFTEN).toBe(true);
    await page.evaluate(async () => {
      // Made first, because a real key event bears the time of the press.
      const press = new KeyboardEvent('keydown', { code: 'Escape' });
      document.exitPointerLock();
      await new Promise((resolve) => document.addEventListener('pointerlockchange', resolve));
      dispatchEvent(press);
      dispatchEvent(new KeyboardEvent('keyup', { code: 'Escape' }));
    });
    await game.waitFrames(5);
    expect((await game.state()).screen).toBe('paused');
  });

  await test.step('a refused lock prompts, and the next click works', async () => {
    await page.evaluate(() => {
      const canvas = document.querySelector('#stage');
      canvas.requestPointerLock = () => {
        delete canvas.requestPointerLock;
        return Promise.reject(new DOMException('Too soon', 'SecurityError'));
      };
    });
    await page.getByRole('button', { name: 'Resume' }).click();
    await expect(clickToLook).toBeVisible();
    await page.mouse.down();
    await page.mouse.up();
    await expect.poll(() => isLocked(game), OFTEN).toBe(true);
    await expect(clickToLook).toBeHidden();
  });

  await test.step('one wild jump does not snap the camera, yet a flick turns it', async () => {
    const steady = await turnBy(game, [5, 5, 5, 5, 5]);
    expect(steady).toBeGreaterThan(0);
    expect(await turnBy(game, [5, 5, 600, 5, 5])).toBeLessThan(steady * 3);
    expect(await turnBy(game, [60, 150, 200, 150, 60])).toBeGreaterThan(steady * 15);
  });

  await test.step('a key that is held or mashed as the cards open picks nothing', async () => {
    await page.keyboard.down('Space');
    await game.cheat('xp');
    await game.advance(1);
    await whenUnguarded(page);
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    expect((await game.state()).screen).toBe('level-up');
    await page.keyboard.press('Enter');
    await game.expectScreen('playing');

    await game.cheat('xp');
    // From within the page, where a slow machine cannot put a pause between two presses.
    await page.evaluate(async () => {
      await window.circussy.advance(2);
      for (let frame = 0; frame < 60; frame++) {
        await new Promise(requestAnimationFrame);
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { code: 'Enter', bubbles: true }));
        document.activeElement.click();
      }
    });
    expect((await game.state()).screen).toBe('level-up');
  });
});

test('gamepads come and go, and prompts follow the device, the bindings and the layout', async ({ game, page }) => {
  const pad = await FakePad.plugInto(page, { id: 'DualSense Wireless Controller', connected: false });
  await page.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z']])));
  await begin(game);
  const mapGlyph = page.getByRole('dialog', { name: 'Map' }).locator('kbd');

  await test.step('P resumes from the pause menu, but not from a question over it', async () => {
    await page.keyboard.press('KeyP');
    for (const name of ['Restart', 'Quit']) {
      await page.getByRole('button', { name }).click();
      await page.keyboard.press('KeyP');
      expect((await game.state()).screen).toBe('paused');
      await page.getByRole('button', { name: 'Keep playing' }).click();
    }
    await page.keyboard.press('KeyP');
    await game.expectScreen('playing');
  });

  await test.step('a key is rebound, and a conflict is explained', async () => {
    await page.keyboard.press('KeyP');
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('tab', { name: 'Keys' }).click();
    await expect(page.getByRole('button', { name: 'Run forward, slot 1: Z' })).toBeVisible();
    await page.getByRole('button', { name: 'Map, slot 1' }).click();
    await page.keyboard.press('KeyE');
    await expect(page.getByText('E belonged to Interact, which is now Tab.')).toBeVisible();
    await page.keyboard.press('Enter');
    await page.keyboard.press('ControlLeft');
    await expect(page.getByText('Ctrl+W would close the tab')).toBeVisible();
    await page.getByRole('button', { name: 'Reset page' }).click();
    await expect(page.getByRole('button', { name: 'Interact, slot 1: E' })).toBeVisible();
    await page.getByRole('button', { name: 'Map, slot 1' }).click();
    await page.keyboard.press('KeyQ');
    for (const key of ['Escape', 'KeyP', 'KeyQ']) await page.keyboard.press(key);
    await expect(mapGlyph).toHaveText('Q');
  });

  await test.step('a pad takes over the prompts', async () => {
    await pad.change({ connected: true });
    await expect(page.getByText('Gamepad connected')).toBeVisible();
    await pad.press('y');
    await expect(mapGlyph).toHaveText('Share');
    await pad.press('select');
  });

  await test.step('a stick at rest is still; unplugged while it is held, play pauses', async () => {
    const { player } = await game.state();
    await pad.tilt(0.08, 0.08);
    expect((await game.advance(30)).player).toEqual(player);
    await pad.tilt(0.95, 0.1);
    expect((await game.advance(20)).player).not.toEqual(player);
    await pad.change({ connected: false });
    await game.expectScreen('paused');
    await page.keyboard.press('KeyP');
    const stopped = (await game.advance(30)).player;
    expect((await game.advance(30)).player).toEqual(stopped);
  });

  await test.step('an unknown pad leaves the camera still, and can be taught to look', async () => {
    const before = await heading(game);
    await pad.change({ id: 'Bargain pad', mapping: '', axes: [0, 0, -1, 0, 0, -1], connected: true });
    await expect(page.getByText('This gamepad is unfamiliar')).toBeVisible();
    await pad.press('y');
    await game.waitFrames(10);
    expect(await heading(game)).toBe(before);

    await pad.press('start');
    await expect(page.getByRole('button', { name: 'Resume' })).toBeFocused();
    await pad.change({ axes: [0, 1, -1, 0, 0, -1] });
    await pad.change({ axes: [0, 0, -1, 0, 0, -1] });
    await pad.press('a');
    await page.getByRole('button', { name: 'Look right, slot 1' }).focus();
    await pad.press('a');
    await pad.change({ axes: [0, 0, -1, 1, 0, -1] });
    await expect(page.getByText('Look right is now Axis 4 +.')).toBeVisible();
    await pad.press('b', 'b');
    await expect.poll(() => heading(game), OFTEN).not.toBe(before);
  });
});
