import { expect, test } from 'vitest';
import { ticksOf } from '../../src/core/time';
import { currentAct, showtimeApproachOf, viewRun } from '../../src/sim/read';
import { LightCues, lightCueOf } from '../../src/view/stage/light-cues';
import { StageUniforms } from '../../src/view/stage/materials/stage-uniforms';
import { SHIPPED } from '../support/content';
import { cheat, stage } from '../support/stage';

test('the ring lies at the edge of the light, and warms with the multiplier', () => {
  const world = stage({ content: SHIPPED });
  const uniforms = new StageUniforms();
  const cues = new LightCues(uniforms);
  const ringAt = (nearness) => {
    world.players[0].tricks.nearness = nearness;
    cues.update({ world: viewRun(world), mode: 'play', realDeltaSeconds: 10 });
    return uniforms.uRingLight.value.clone();
  };
  const [cold, warm] = [ringAt(0), ringAt(1)];
  expect(uniforms.uRingRadius.value).toBe(SHIPPED.config.tricks.riskRadius);
  expect(warm.r).toBeGreaterThan(cold.r * 2);
  expect(warm.b / warm.r).toBeLessThan(cold.b / cold.r / 2);
});

test("a Showtime's side shows from its warning until it has arrived, and its tint until it ends", () => {
  const world = stage({ content: SHIPPED });
  const { showtimeWarningSeconds, showtimeSeconds } = SHIPPED.config.run;
  const lightsAt = (seconds) => {
    world.state.act.ticks = ticksOf(currentAct(world).showtimes[0].atSeconds + seconds);
    return [showtimeApproachOf(world), lightCueOf(viewRun(world))?.cue];
  };
  expect(lightsAt(-showtimeWarningSeconds - 0.1)).toEqual([0, undefined]);
  expect(lightsAt(-showtimeWarningSeconds + 0.5)).toEqual([1, 'showtime']);
  expect(lightsAt(showtimeSeconds - 1)).toEqual([0, 'showtime']);
  expect(lightsAt(showtimeSeconds + 1)).toEqual([0, undefined]);
});

test("the house goes dark for a Headliner's entrance, and comes back", () => {
  const world = stage();
  cheat(world, 'headliner');
  expect(lightCueOf(viewRun(world)).cue).toBe('entrance');
  world.state.act.ticks += ticksOf(4);
  expect(lightCueOf(viewRun(world))).toBeUndefined();
});
