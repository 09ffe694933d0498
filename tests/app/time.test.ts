import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HitStopTrigger } from '../../src/app/loop/hit-stop-trigger';
import { lerp } from '../../src/core/maths';
import { hashWorld } from '../../src/sim/snapshot';
import { content, playingRig } from './rig';

const RATES = [30, 60, 144, 240];

describe('the frame rate', () => {
  it('leaves the same commands with the same hash', async () => {
    const endings = [];
    for (const hertz of RATES) {
      const { frame, world } = await playingRig();
      for (let i = 0; i < 6 * hertz; i++) frame(1 / hertz);
      endings.push({ tick: world.state.tick, hash: hashWorld(world) });
    }
    expect(endings[0].tick).toBe(360);
    expect(endings).toEqual(RATES.map(() => endings[0]));
  });

  it.each(RATES)('of %i Hz draws even motion on every frame', async (hertz) => {
    const { frame, runner, world } = await playingRig({
      makesOwnChoices: false,
      decide: (_, command) => (command.moveX = 127),
    });
    const drawnX = () => lerp(world.players[0].motor.previousX, world.players[0].motor.x, runner.alpha);
    for (let i = 0; i < hertz / 2; i++) frame(1 / hertz);
    for (let i = 0; i < hertz / 2; i++) {
      const before = drawnX();
      frame(1 / hertz);
      expect((drawnX() - before) * hertz).toBeCloseTo(content.config.movement.speed, 2);
    }
  });

  it('may be ragged without a tick being gained or lost', async () => {
    const { runner } = await playingRig();
    let ticks = 0;
    let seconds = 0;
    fc.assert(
      fc.property(fc.double({ min: 0, max: 0.08, noNaN: true }), (delta) => {
        runner.runFrame(delta, 1, { tick: () => ticks++ });
        seconds += delta;
        expect(ticks + runner.alpha).toBeCloseTo(seconds * 60, 4);
        expect(runner.alpha).toBeGreaterThanOrEqual(0);
        expect(runner.alpha).toBeLessThanOrEqual(1);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

it('a 60 s frame runs 5 ticks, and the rest is not owed', async () => {
  const { frame, world } = await playingRig();
  frame(60);
  expect(world.state.tick).toBe(5);
  frame(1 / 60);
  expect(world.state.tick).toBe(6);
});

it.each([
  [0.5, 30],
  [1.5, 90],
])('a game speed of %f makes %i ticks of a second', async (speed, ticks) => {
  const { frame, world } = await playingRig();
  for (let i = 0; i < 60; i++) frame(1 / 60, speed);
  expect(world.state.tick).toBe(ticks);
});

it.each(['hidden', 'context-lost'] as const)('%s pauses once, changes nothing and waits to be resumed', async (why) => {
  const { frame, flow, world, screens } = await playingRig();
  frame(3 / 60);
  const hash = hashWorld(world);
  flow.setHidden(why, true);
  flow.pause();
  flow.resume();
  frame(60);
  flow.setHidden(why, false);
  frame(60);
  expect(hashWorld(world)).toBe(hash);
  expect(screens).toEqual(['loading', 'playing', 'paused']);
  flow.resume();
  frame(1 / 60);
  expect(world.state.tick).toBe(4);
});

describe('a hit-stop', () => {
  it('freezes play for its length', async () => {
    const { frame, runner, world } = await playingRig();
    runner.hitStop(0.05);
    runner.hitStop(0.02);
    for (let i = 0; i < 3; i++) frame(1 / 60);
    expect(world.state.tick).toBe(0);
    expect(runner.playDeltaSeconds).toBeCloseTo(0, 9);
    frame(1 / 60);
    expect(world.state.tick).toBe(1);
  });

  it('neither ends a pause nor is ended by one', async () => {
    const { frame, runner, flow, world } = await playingRig();
    runner.hitStop(0.05);
    flow.pause();
    for (let i = 0; i < 60; i++) frame(1 / 60);
    expect(flow.screen).toBe('paused');
    flow.resume();
    for (let i = 0; i < 4; i++) frame(1 / 60);
    expect(world.state.tick).toBe(1);
  });

  async function ticksLostTo(eventAt, frames) {
    const { frame, runner, world, run } = await playingRig();
    const cues = new HitStopTrigger(runner, {
      seconds: 0.05,
      headlinerSeconds: 0.2,
      restSeconds: 1,
      heavyShare: 0.15,
      avalancheBodies: 30,
    });
    for (let i = 0; i < frames; i++) {
      frame(1 / 60);
      world.events.length = 0;
      world.events.push({ owner: 0, ...eventAt(i) });
      cues.update(run.runView);
    }
    return frames - world.state.tick;
  }

  it('comes with heavy hits and the kills of specialists, at most once in its rest', async () => {
    expect(await ticksLostTo(() => ({ type: 'enemy-killed', hadBrain: true }), 110)).toBe(6);
    expect(await ticksLostTo(() => ({ type: 'player-hurt', healthLost: 20 }), 30)).toBe(3);
    expect(await ticksLostTo(() => ({ type: 'avalanche', bodies: 40 }), 30)).toBe(3);
    expect(await ticksLostTo(() => ({ type: 'avalanche', bodies: 10 }), 30)).toBe(0);
    expect(await ticksLostTo(() => ({ type: 'weapon-swung', isHeavyHit: true }), 30)).toBe(3);
  });

  it('does not come with ordinary kills and touches', async () => {
    expect(await ticksLostTo(() => ({ type: 'enemy-killed', hadBrain: false }), 30)).toBe(0);
    expect(await ticksLostTo(() => ({ type: 'weapon-swung', isHeavyHit: false }), 30)).toBe(0);
    expect(await ticksLostTo(() => ({ type: 'player-hurt', healthLost: 8 }), 30)).toBe(0);
  });

  it("does not come with another player's hits", async () => {
    expect(await ticksLostTo(() => ({ type: 'player-hurt', healthLost: 20, owner: 1 }), 30)).toBe(0);
  });

  it("marks a Headliner's fall even during its rest", async () => {
    const eventAt = (i) => ({ type: i === 10 ? 'headliner-defeated' : 'enemy-killed', hadBrain: true });
    expect(await ticksLostTo(eventAt, 40)).toBe(15);
  });
});
