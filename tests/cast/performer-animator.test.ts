import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { viewRun } from '../../src/sim/read';
import { AnimationClock } from '../../src/view/cast/animation-clock';
import { createRig } from '../../src/view/cast/models/rig';
import { SkeletonPose } from '../../src/view/cast/models/skeleton-pose';
import { PerformerAnimator } from '../../src/view/cast/performer/performer-animator';
import { play, QUIET, stage } from '../support/stage';

function watchStances() {
  const world = stage();
  const { bones, model, clips } = createRig(QUIET, 'juggler');
  const [animator, clock, pose] = [
    new PerformerAnimator(),
    new AnimationClock(),
    new SkeletonPose(bones, model.height),
  ];
  const frame = {
    world: viewRun(world),
    alpha: 1,
    mode: 'play',
    camera: new PerspectiveCamera(),
    playerPosition: new Vector3(),
  };
  const seen = [];
  const run = (ticks, command = {}) =>
    play(world, ticks, command, () => {
      clock.advance(frame);
      animator.update(pose, clips, frame, clock);
      seen.push({ stance: animator.stance, width: animator.width, height: animator.height });
    });
  const stances = () => seen.map(({ stance }) => stance).filter((stance, index, all) => stance !== all[index - 1]);
  return { run, seen, stances };
}

test('a jump stretches to 0.86 x 1.16, and its landing squashes to 1.18 x 0.82', () => {
  const { run, seen, stances } = watchStances();
  run(2);
  run(1, { jumpPressed: true, jumpHeld: true });
  run(90, { jumpHeld: true });
  const byHeight = seen.toSorted((a, b) => a.height - b.height);
  expect(byHeight.at(-1)).toMatchObject({ width: expect.closeTo(0.86), height: expect.closeTo(1.16) });
  expect(byHeight[0]).toMatchObject({ width: expect.closeTo(1.18), height: expect.closeTo(0.82) });
  expect(seen.at(-1)).toMatchObject({ width: 1, height: 1 });
  expect(stances()).toEqual(['idle', 'jump', 'fall', 'idle']);
});

test('turning about at a run skids, and stopping does not', () => {
  const { run, stances } = watchStances();
  run(40, { moveZ: 127 });
  run(40);
  expect(stances()).toEqual(['walk', 'idle']);
  run(40, { moveZ: 127 });
  run(40, { moveZ: -127 });
  expect(stances()).toContain('skid');
  expect(stances().at(-1)).toBe('walk');
});

test('defeat is a fall that lasts', () => {
  const { run, stances } = watchStances();
  run(2);
  run(5, { cheats: [{ name: 'damage', amount: 1000 }] });
  expect(stances()).toEqual(['idle', 'death']);
});
