import { expect, it } from 'vitest';
import { AutoResolution } from '../../src/view/render/auto-resolution';

/** The scale of every frame over a stretch of play. `costOf` gives a frame's work in seconds. */
function play(seconds, costOf, resolution = new AutoResolution(), screenHertz = 60) {
  const scales = [];
  for (let time = 0; time < seconds;) {
    const frameSeconds = Math.max(1 / screenHertz, costOf(resolution.scale, scales.length));
    resolution.record(frameSeconds);
    scales.push(resolution.scale);
    time += frameSeconds;
  }
  return scales;
}

const pixelBound = (fullSizeSeconds) => (scale) => fullSizeSeconds * scale * scale;

it('stays at full size on a fast machine, hitches and all', () => {
  expect(new Set(play(60, (_, frame) => (frame % 100 === 0 ? 0.8 : 0.005)))).toEqual(new Set([1]));
});

it('settles on the sharpest scale that holds the frame rate, and seldom tries for more', () => {
  const scales = play(600, pixelBound(0.03)).slice(600);
  expect(scales.filter((scale) => scale === 0.72).length / scales.length).toBeGreaterThan(0.97);
});

it('returns to full size when the load passes', () => {
  const resolution = new AutoResolution();
  expect(play(15, pixelBound(0.06), resolution).at(-1)).toBe(0.5);
  expect(play(40, pixelBound(0.008), resolution).at(-1)).toBe(1);
});

it('gives the sharpness back when fewer pixels are no faster, as on a 30 Hz screen', () => {
  expect(new Set(play(120, () => 0.001, undefined, 30).slice(600))).toEqual(new Set([1]));
});

it('lowers the scale again once a spell that was not the pixels’ fault is over', () => {
  const resolution = new AutoResolution();
  expect(play(20, () => 0.05, resolution).at(-1)).toBe(1);
  play(5, () => 0.005, resolution);
  expect(play(5, pixelBound(0.03), resolution).at(-1)).toBe(0.72);
});
