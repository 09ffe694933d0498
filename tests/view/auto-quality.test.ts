import { expect, it } from 'vitest';
import { AutoQuality } from '../../src/view/render/auto-quality';

const autoScale = () => new AutoQuality({ quality: 'medium', resolutionScale: 'auto' });
const autoBoth = () => new AutoQuality({ quality: 'auto', resolutionScale: 'auto' });

/** The level of every frame over a stretch of play. `costOf` gives a frame's work in seconds. */
function playLevels(seconds, costOf, auto, screenHertz = 60, rateLimit = Infinity) {
  const levels = [];
  for (let time = 0; time < seconds;) {
    const work = costOf(auto.level.scale, levels.length, auto.level.quality);
    const frameSeconds = Math.max(1 / screenHertz, 1 / rateLimit, work);
    auto.record(frameSeconds, rateLimit);
    levels.push(auto.level);
    time += frameSeconds;
  }
  return levels;
}

const play = (seconds, costOf, auto = autoScale(), ...rest) =>
  playLevels(seconds, costOf, auto, ...rest).map(({ scale }) => scale);
const shareAt = (levels, wanted) =>
  levels.filter(({ quality, scale }) => `${quality} ${scale}` === wanted).length / levels.length;

const pixelBound = (fullSizeSeconds) => (scale) => fullSizeSeconds * scale * scale;

it('stays at full size on a fast machine, hitches and all', () => {
  expect(new Set(play(60, (_, frame) => (frame % 100 === 0 ? 0.8 : 0.005)))).toEqual(new Set([1]));
});

it('settles on the sharpest scale that holds the frame rate, and seldom tries for more', () => {
  const scales = play(600, pixelBound(0.03)).slice(600);
  expect(scales.filter((scale) => scale === 0.72).length / scales.length).toBeGreaterThan(0.97);
});

it('returns to full size when the load passes', () => {
  const resolution = autoScale();
  expect(play(15, pixelBound(0.06), resolution).at(-1)).toBe(0.5);
  expect(play(40, pixelBound(0.008), resolution).at(-1)).toBe(1);
});

it('gives the sharpness back when fewer pixels are no faster, as on a 30 Hz screen', () => {
  expect(new Set(play(120, () => 0.001, undefined, 30).slice(600))).toEqual(new Set([1]));
});

it('lowers the scale again once a spell that was not the pixels’ fault is over', () => {
  const resolution = autoScale();
  expect(play(20, () => 0.05, resolution).at(-1)).toBe(1);
  play(5, () => 0.005, resolution);
  expect(play(5, pixelBound(0.03), resolution).at(-1)).toBe(0.72);
});

it.each([50, 53, 56])('returns to full size on a %i Hz screen', (hertz) => {
  const auto = autoScale();
  expect(play(8, pixelBound(0.06), auto, hertz).at(-1)).toBe(0.5);
  const jittery = (_, frame) => 1 / hertz + (frame % 2) * 0.0002;
  expect(new Set(play(120, jittery, auto, hertz).slice(20 * hertz))).toEqual(new Set([1]));
});

it('returns to full size when the processor holds play at 54 frames a second', () => {
  const auto = autoScale();
  expect(play(8, pixelBound(0.06), auto).at(-1)).toBe(0.5);
  expect(new Set(play(120, () => 1 / 54, auto).slice(20 * 54))).toEqual(new Set([1]));
});

it.each([
  ['smooth', 1 / 70],
  ['only faster', 1 / 40],
])('gives a vertex-bound chip the low preset at full size, where that is %s', (_name, lowSeconds) => {
  const costOf = (_scale, _frame, quality) => (quality === 'low' ? lowSeconds : 1 / 25);
  expect(shareAt(playLevels(600, costOf, autoBoth()).slice(1000), 'low 1')).toBeGreaterThan(0.97);
});

it('gives the preset back when the load passes, or when losing it bought nothing', () => {
  const auto = autoBoth();
  expect(playLevels(10, pixelBound(0.06), auto).at(-1)).toEqual({ quality: 'low', scale: 0.5 });
  expect(playLevels(30, () => 0.005, auto).at(-1)).toEqual({ quality: 'medium', scale: 1 });
  expect(shareAt(playLevels(120, () => 1 / 35, auto).slice(800), 'medium 1')).toBe(1);
});

it('does not take a frame cap for slowness', () => {
  expect(
    shareAt(
      playLevels(60, () => 0.025, autoBoth(), 60, 30),
      'medium 1',
    ),
  ).toBe(1);
});

it('never changes what the player chose', () => {
  const auto = autoBoth();
  playLevels(10, pixelBound(0.06), auto);
  auto.applySettings({ quality: 'high', resolutionScale: 0.85 });
  expect(shareAt(playLevels(60, pixelBound(0.2), auto), 'high 0.85')).toBe(1);
  auto.applySettings({ quality: 'auto', resolutionScale: 1 });
  expect(new Set(play(60, pixelBound(0.2), auto))).toEqual(new Set([1]));
});
