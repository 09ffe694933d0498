import { expect, it } from 'vitest';
import { FrameLoop } from '../../src/app/loop/frame-loop';
import { GameLoopRunner } from '../../src/app/loop/game-loop-runner';

/** What the loop does in ten seconds of a display whose timestamps are whole milliseconds, as Safari's are. */
function countOver10Seconds(hertz, screen, frameCap) {
  const counts = { polls: 0, ticks: 0, frames: 0 };
  const flow = { screen, tick: () => counts.ticks++, updateOutro() {} };
  const settings = { getState: () => ({ gameSpeed: 1, frameCap }) };
  const input = { poll: () => counts.polls++ };
  const presenter = { present: () => counts.frames++ };
  let next;
  const display = { requestAnimationFrame: (callback) => (next = callback) };
  const loop = new FrameLoop(input, new GameLoopRunner(), flow, {}, presenter, settings, { record() {} });
  loop.start(display, new AbortController().signal, (error) => expect.unreachable(error));
  for (let refresh = 0; refresh < hertz * 10; refresh++) next(Math.floor((refresh * 1000) / hertz));
  return counts;
}

it.each([
  [240, 'playing', 'off', 240],
  [240, 'playing', 120, 120],
  [144, 'playing', 60, 60],
  [75, 'playing', 60, 60],
  [60, 'playing', 60, 60],
  [60, 'playing', 120, 60],
  [60, 'playing', 30, 30],
  [240, 'title', 'off', 30],
  [144, 'paused', 120, 30],
])('at %i Hz, %s with a cap of %s draws %i frames a second, and loses no tick or poll', (hertz, screen, cap, rate) => {
  const { polls, ticks, frames } = countOver10Seconds(hertz, screen, cap);
  expect(Math.abs(frames - rate * 10)).toBeLessThanOrEqual(1);
  expect(Math.abs(ticks - 600)).toBeLessThanOrEqual(3);
  expect(polls).toBe(hertz * 10);
});
