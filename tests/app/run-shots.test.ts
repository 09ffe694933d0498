import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { countShares } from '../../src/app/debug/frame-shares';
import { createBot } from '../../src/bots/create-bot';
import { playUntil } from '../../src/bots/play';
import { startRun } from '../../src/sim/headless';
import { hashWorld, restoreWorld } from '../../src/sim/snapshot';
import { planFrames } from '../../tools/shots/frame-plan';
import { readKeyframe, recordRun } from '../../tools/shots/recording';
import { measureFrames } from '../../tools/shots/run-measures';
import { SHIPPED } from '../support/content';

describe('a recording', () => {
  const setup = { performer: 'juggler', seed: '1', tier: 1, mode: 'show', pool: 'full', isInvulnerable: false };
  const makeFolder = () => {
    const folder = mkdtempSync(join(tmpdir(), 'circussy-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    return folder;
  };

  it('made in two goes plays on from a keyframe as the unbroken run does', () => {
    const folder = makeFolder();
    expect(recordRun(SHIPPED, setup, folder, 100).lastTick).toBe(180);
    const { keyframes, events } = recordRun(SHIPPED, setup, folder, 480);
    expect(keyframes.map(({ tick }) => tick)).toEqual([0, 180, 480]);
    expect(events.filter(({ kind }) => kind === 'opening')).toHaveLength(1);

    const { snapshot, botMemory } = readKeyframe(folder, 480);
    const [restored, unbroken] = [restoreWorld(SHIPPED, snapshot), startRun(SHIPPED, setup)];
    playUntil(restored, [createBot('expert', '1', botMemory)], 600);
    playUntil(unbroken, [createBot('expert', '1')], 600);
    expect(hashWorld(restored)).toBe(hashWorld(unbroken));
    expect(() => recordRun(SHIPPED, { ...setup, seed: '2' }, folder, 480)).toThrow('holds the run juggler:1');
  });
});

describe('the plan of frames', () => {
  const keyframes = [...Array.from({ length: 30 }, (_, i) => 240 * i), 3550]
    .sort((a, b) => a - b)
    .map((tick) => ({ tick, actIndex: Number(tick >= 3550) }));
  const plan = (...events) =>
    planFrames({ lastTick: 7000, keyframes, events: events.map(([kind, tick]) => ({ kind, tick })) }, 30);
  const ticksOf = (frames, wanted) => frames.filter(({ kind }) => kind === wanted).map(({ tick }) => tick);

  it('starts each frame two seconds early, but never in the Act before', () => {
    expect(plan().map(({ tick, keyframeTick, actIndex }) => [tick, keyframeTick, actIndex])).toEqual([
      [1800, 1680, 0],
      [3600, 3550, 1],
      [5400, 5280, 1],
    ]);
  });

  it('thins frequent events, keeps every Showtime, and ends with the run', () => {
    const frames = plan(...[100, 900, 6990].flatMap((tick) => ['avalanche', 'showtime'].map((kind) => [kind, tick])));
    expect([ticksOf(frames, 'avalanche'), ticksOf(frames, 'showtime')]).toEqual([[130], [280, 1080]]);
  });

  it('follows a fight until the Headliner falls', () => {
    const frames = plan(['entrance', 1000], ['fight-over', 2000]);
    expect([ticksOf(frames, 'entrance'), ticksOf(frames, 'fight')]).toEqual([[1060], [1200, 1800]]);
  });
});

describe('the shares of a frame', () => {
  const rgba = (colours, letters) => Uint8Array.from([...letters].flatMap((letter) => [...colours[letter], 255]));
  const IDS = { '.': [0, 0, 0], c: [255, 0, 0], e: [0, 255, 0], f: [185, 70, 0], H: [0, 0, 255] };
  const PAINTS = { '.': [90, 60, 40], w: [240, 235, 230], y: [255, 240, 60] };
  const pixels = {
    frame: rgba(IDS, 'ccfeHHHce...........'),
    headlinerAlone: rgba(IDS, '....HHHHH...........'),
    headlinerWhole: rgba(IDS, '.H..................'),
    picture: rgba(PAINTS, '..........wwwy......'),
    window: rgba(PAINTS, 'y...y.....yywy......'),
  };

  it('leave out what is under the HUD, and count a veiled enemy as both', () => {
    expect(countShares(pixels, false)).toEqual({
      enemies: 5 / 20,
      effects: 3 / 16,
      nearWhite: 1 / 16,
      headliner: 2 / 9,
    });
  });

  it("do not count a Headliner's riders as cover", () => {
    expect(countShares(pixels, true).headliner).toBe(3 / 9);
  });
});

it('the measures of a run judge each target by the frames that bear on it', () => {
  const frame = (kind, shares, headlinerDistance = null) => ({
    kind,
    actIndex: 0,
    headlinerDistance,
    shares: { enemies: 0.9, effects: 0.1, nearWhite: 0.01, headliner: 0, ...shares },
    camera: { steepestDegrees: kind === 'fight' ? 60 : 30, nearestDistance: 9 },
  });
  const measures = measureFrames([
    ...[0.02, 0.07, 0.3].map((enemies) => frame('clock', { enemies })),
    frame('fight', { headliner: 0.6, effects: 0.3 }, 12),
    frame('fight', {}, 31),
  ]);
  expect(measures.map(({ value, frames, isMet }) => [value, frames, isMet])).toEqual([
    [7, 3, false],
    [null, 0, null],
    [80, 5, false],
    [30, 5, true],
    [1, 5, true],
    [100, 1, true],
    [60, 5, false],
    [9, 5, true],
  ]);
});

it('the median of two frames lies between them', () => {
  const frames = [0.04, 0.1].map((enemies) => ({ kind: 'clock', actIndex: 0, shares: { enemies }, camera: {} }));
  expect(measureFrames(frames)[0]).toMatchObject({ value: 7, isMet: false });
});
