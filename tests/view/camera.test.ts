import { describe, expect, it } from 'vitest';
import { radians } from '../../src/core/maths';
import { spawnReward } from '../../src/sim/rules/rewards';
import { put, QUIET, stage } from '../support/stage';
import { film, TUNING } from './film';

it("turns with a bot's aim the short way round, and lets the player look elsewhere for a moment", () => {
  const shot = film();
  shot.world.players[0].aimHeading = 3;
  shot.run(1);
  expect(shot.heading()).toBeCloseTo(0);
  shot.rig.followsAim = true;
  shot.run(0.5);
  expect(shot.heading()).toBeCloseTo(3);
  shot.world.players[0].aimHeading = -3;
  shot.run(0.05);
  expect(Math.abs(shot.heading())).toBeGreaterThan(3);
  shot.run(0.5);
  shot.rig.look(1, 0);
  shot.run(TUNING.followDelaySeconds - 0.1);
  expect(shot.heading()).toBeCloseTo(-2);
  shot.run(1);
  expect(shot.heading()).toBeCloseTo(-3);
});

describe('the default frame', () => {
  it('orbits at 12 u, 20 degrees down, 62 wide', () => {
    const shot = film();
    shot.run(0);
    expect(shot.distance()).toBeCloseTo(12);
    expect(shot.pitch()).toBeCloseTo(20);
    expect(shot.rig.lens.fov).toBe(62);
  });

  it('gives its top fifth to the tent', () => {
    const shot = film();
    shot.run(0);
    const farthestFloor = shot.onScreen(0, 0, 115);
    expect(farthestFloor.y).toBeLessThan(0.6);
    expect(farthestFloor.y).toBeGreaterThan(0.4);
  });

  it('rises to 33 degrees, stands back and widens as the crowd closes in', () => {
    const shot = film();
    shot.run(0);
    for (let i = 0; i < TUNING.crowdedCount; i++) put(shot.world, 'spectator', Math.sin(i) * 5, Math.cos(i) * 5);
    shot.run(0.1);
    expect(shot.pitch()).toBeLessThan(22);
    shot.run(12);
    expect(shot.pitch()).toBeCloseTo(33, 1);
    expect(shot.distance()).toBeGreaterThan(13);
    expect(shot.rig.lens.fov).toBeGreaterThan(64);
  });

  it.each(QUIET.headliners.list.map(({ id }) => id))('makes room for all of %s, even in a crush', (id) => {
    const shot = film();
    const giant = (shot.world.state.act.headlinerEntity = put(shot.world, id, 0, 6));
    for (let i = 0; i < TUNING.crowdedCount; i++) put(shot.world, 'spectator', Math.sin(i) * 3, Math.cos(i) * 3);
    shot.run(0);
    expect(shot.onScreen(0, QUIET.bestiary.list[shot.world.components.Enemy.kind[giant]].height, 6).y).toBeLessThan(
      0.8,
    );
    expect(shot.onScreen(0, 0, 0).y).toBeGreaterThan(-0.55);
  });

  it.each(QUIET.headliners.list)(
    'keeps the top half of $id in the picture, under the HUD, on any side',
    ({ id, height }) => {
      const shot = film();
      const giant = (shot.world.state.act.headlinerEntity = put(shot.world, id, 0, 6));
      const { Body } = shot.world.components;
      for (const distance of [4, 10, 17, 24]) {
        for (let bearing = 0; bearing < 360; bearing += 30) {
          const [x, z] = [Math.sin(radians(bearing)) * distance, Math.cos(radians(bearing)) * distance];
          [Body.x[giant], Body.z[giant]] = [x, z];
          shot.run(4, { hertz: 10 });
          const [waist, top, performer] = [
            shot.onScreen(x, height / 2, z),
            shot.onScreen(x, height, z),
            shot.onScreen(0, 1, 0),
          ];
          const place = `${distance} u at ${bearing} degrees`;
          expect(Math.max(Math.abs(waist.x), -waist.y, waist.z), place).toBeLessThan(1);
          expect(top.y, place).toBeLessThan(0.68);
          expect(Math.max(Math.abs(performer.x), Math.abs(performer.y)), place).toBeLessThan(0.5);
          expect(shot.heading(), place).toBeCloseTo(0);
        }
      }
    },
  );

  it('looks up to a hanging prize once a tower is under it', () => {
    const shot = film();
    for (let i = 0; i < TUNING.crowdedCount; i++) put(shot.world, 'spectator', Math.sin(i) * 5, Math.cos(i) * 5);
    const prize = spawnReward(shot.world, 'hanging-chest', { x: 0, y: 0, z: 6 }, 0);
    const heightOnScreen = () => (shot.run(5), shot.onScreen(0, shot.world.components.Body.y[prize], 6).y);
    expect(heightOnScreen()).toBeGreaterThan(0.9);
    shot.world.state.act.towers = [{ x: 0, y: 0, z: 6, row: 4, tick: 0, prize }];
    expect(heightOnScreen()).toBeLessThan(0.65);
  });

  it('lets the player choose from 0 to 65 degrees, with no dead travel past either end', () => {
    const shot = film();
    const look = (by) => (shot.rig.look(0, radians(by)), shot.run(0), shot.pitch());
    expect([look(500), look(-5), look(-500), look(5)].map(Math.round).map(Math.abs)).toEqual([65, 60, 0, 5]);
  });

  it('looks ahead of a run, by as much at 30 Hz as at 240', () => {
    const leads = [30, 240].map((hertz) => {
      const shot = film();
      shot.run(0);
      shot.motor.velocityX = 9;
      shot.run(0.5, { hertz });
      return shot.eye.x;
    });
    expect(leads[0]).toBeGreaterThan(0.5);
    expect(leads[0]).toBeCloseTo(leads[1], 5);
  });
});

it('a camera that follows by itself swings behind a sideways run, and not for a run toward it', () => {
  const headingAfter = (velocity) => {
    const shot = film(stage(), { cameraFollows: true });
    Object.assign(shot.motor, velocity);
    shot.run(1.5);
    return shot.rig.heading;
  };
  expect(headingAfter({ velocityX: 9 })).toBeGreaterThan(0.5);
  expect(headingAfter({ velocityZ: -9 })).toBeCloseTo(0);
});
