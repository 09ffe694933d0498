import { describe, expect, test } from 'vitest';
import { PresetTimer } from '../../src/app/benchmark/preset-timer';
import { recommend, writeReport } from '../../src/ui/benchmark/results';

function timesOf(script: number, drawing: number[], framesPerSecond = 60) {
  return ['low', 'medium', 'high'].map((quality, index) => ({
    quality,
    width: 1920,
    height: 1080,
    framesPerSecond,
    scriptMs: { median: script, p95: script * 1.5 },
    drawingMs: { median: drawing[index] / 2, p95: drawing[index] },
  }));
}

describe('the recommendation', () => {
  test.each([
    ['a quick card', 4, [1, 2, 3], 'high', 'none'],
    ['a card whose slow frames miss on high', 4, [4, 9, 20], 'medium', 'none'],
    ['a card that leaves the browser no room on medium', 4, [8, 16, 30], 'low', 'none'],
    ['a card too slow for any preset', 4, [25, 50, 90], 'low', 'card'],
    ['a slow processor, behind which the card hides', 24, [6, 20, 40], 'medium', 'processor'],
    ['a slow processor and a slower card', 24, [30, 60, 90], 'low', 'card'],
    ['a quick high after a slow medium, which is chance', 4, [5, 20, 9], 'low', 'none'],
  ])('for %s', (_, script, drawing, quality, limit) => {
    for (const displayRate of [30, 60, 240])
      expect(recommend(timesOf(script, drawing, displayRate))).toEqual({ quality, limit });
  });

  test('is in the report, with the card and every time', () => {
    const report = writeReport({ card: 'Card 9', browser: 'B', enemies: 3000, presets: timesOf(4, [4, 9, 20]) });
    expect(report).toContain('Graphics: Card 9');
    expect(report).toContain('High, 1920 x 1080: script 4.0 / 6.0, drawing 10.0 / 20.0, 60 frames a second');
    expect(report.split('\n').at(-1)).toMatch(/^Medium is the best/);
  });
});

describe('the timer of a preset', () => {
  const FRAME = { intervalMs: 20, ticks: 1, ticksMs: 2, prepareMs: 3, drawingMs: 4 };
  const STEADY = { scriptMs: { median: 5, p95: 5 }, drawingMs: { median: 4, p95: 4 } };

  function finish(timer: PresetTimer, frameAt: (index: number) => object) {
    let frames = 0;
    while (timer.share < 1) timer.add({ ...FRAME, ...frameAt(frames++) });
    return frames;
  }

  test.each([
    ['a fast display', 4, (index) => Number(index % 4 === 0)],
    ['a 30 Hz display', 1000 / 30, () => 2],
  ])('takes ten seconds, and gives the same times, on %s', (_, intervalMs, ticksAt) => {
    const timer = new PresetTimer();
    const frames = finish(timer, (index) => ({ intervalMs, ticks: ticksAt(index), ticksMs: 2 * ticksAt(index) }));
    expect((frames * intervalMs) / 1000).toBeCloseTo(10, 0);
    expect(timer.summarise()).toMatchObject(STEADY);
  });

  test('leaves out a hidden spell, and the slow second after it', () => {
    const timer = new PresetTimer();
    for (let frame = 0; frame < 200; frame++) timer.add(FRAME);
    const { share } = timer;
    timer.interrupt();
    timer.add({ ...FRAME, intervalMs: 60_000 });
    for (let frame = 0; frame < 45; frame++) timer.add({ ...FRAME, drawingMs: 99 });
    expect(timer.share).toBe(share);
    finish(timer, () => ({}));
    expect(timer.summarise()).toEqual({ ...STEADY, framesPerSecond: 50 });
  });

  test('waits for five frames where each takes longer than the whole time', () => {
    expect(finish(new PresetTimer(), () => ({ intervalMs: 12_000 }))).toBe(3 + 5);
  });
});
