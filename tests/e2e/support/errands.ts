// Getting about a run by gamepad.
import type { Page } from '@playwright/test';
import type { FakePad } from './fake-pad';
import { expect, type Game } from './game';

const STRIDE_TICKS = 8;
const MOST_STRIDES = 60;

/** Cards and results ignore presses for a moment, so that mashing picks nothing. */
export async function whenUnguarded(page: Page) {
  await page.waitForFunction(() => document.querySelector('.guarded')?.ariaDisabled === 'false');
}

/** Plays that many ticks, taking whatever is offered on the way, unless it is the screen to stop at. */
export async function playOn(game: Game, pad: FakePad, ticks: number, stopAt?: string) {
  const lastTick = (await game.state()).tick + ticks;
  for (let left = ticks; left > 0;) {
    const { tick, screen } = await game.advance(left);
    left = lastTick - tick;
    if (screen === stopAt) return;
    if (screen === 'playing') continue;
    expect(['level-up', 'reward']).toContain(screen);
    await whenUnguarded(game.page);
    await pad.press('a');
  }
}

/** Lets the Headliner come to the middle, so that its chest and the Stage Door end up in the open ring. */
export async function defeatHeadliner(game: Game, pad: FakePad) {
  await game.cheat('invulnerable');
  await game.cheat('crowd', 1);
  await game.cheat('headliner');
  await playOn(game, pad, 480);
  await game.cheat('defeat-headliner');
  await playOn(game, pad, 2);
}

export async function walkToStageDoor(game: Game, pad: FakePad) {
  await game.cheat('encore');
  await playOn(game, pad, 2);
  await walkTo(game, pad, 'stage-door', 3.5);
}

/** In a straight line, to the nearest reward of a kind, until it is within `reach`. */
export async function walkTo(game: Game, pad: FakePad, id: string, reach: number) {
  for (let stride = 0; stride < MOST_STRIDES; stride++) {
    const { player } = await game.state();
    const { cameraHeading, rewards } = await game.page.evaluate(() => window.circussy.surroundings());
    const [{ distance, bearing }] = rewards
      .filter((reward) => reward.id === id)
      .map(({ x, z }) => [x - player.x, z - player.z])
      .map(([x, z]) => ({ distance: Math.hypot(x, z), bearing: Math.atan2(x, z) - cameraHeading }))
      .sort((a, b) => a.distance - b.distance);
    if (distance < reach) return pad.tilt(0, 0);
    await pad.tilt(-Math.sin(bearing), -Math.cos(bearing));
    await playOn(game, pad, Math.max(STRIDE_TICKS, Math.floor((distance - reach) * 5)));
  }
  throw new Error(`The ${id} was not reached.`);
}
