import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { degreesOf, radians, wrapAngle } from '../../src/core/maths';
import { defaultSettings } from '../../src/settings/settings';
import { emitAtBody } from '../../src/sim/rules/emit';
import { NO_PLAYER } from '../../src/sim/state/player';
import { play, put, QUIET, stage } from '../support/stage';
import { EAST, stageLauncher } from '../tricks/support';
import { film } from './film';

describe('shake', () => {
  const kickOf = (type, count, settings = {}, owner = 0, healthLost = 10) => {
    const shot = film(stage({ partners: ['clown'] }), settings);
    shot.run(0);
    const resting = shot.eye.clone();
    for (let i = 0; i < count; i++) shot.world.events.push({ type, owner, x: 0, y: 0, z: 0, radius: 3, healthLost });
    shot.run(0);
    const kick = Math.abs(shot.pitch() - 20);
    expect(shot.eye).toEqual(resting);
    shot.run(1);
    expect(shot.pitch()).toBeCloseTo(20);
    return kick;
  };

  it('scales with the event, turns the lens without moving it, and dies away', () => {
    expect(kickOf('weapon-blast', 1)).toBeGreaterThan(0.1);
    expect(kickOf('headliner-defeated', 1)).toBeGreaterThan(kickOf('weapon-blast', 1) * 3);
  });

  it('is no worse for forty blasts than for one', () =>
    expect(kickOf('weapon-blast', 40)).toBe(kickOf('weapon-blast', 1)));

  it('leaves the view still for most of a barrage', () => {
    const shot = film();
    let shaken = 0;
    for (let frame = 0; frame < 300; frame++) {
      shot.world.events.push({ type: 'weapon-blast', owner: 0, x: 0, y: 0, z: 0, radius: 4 });
      shot.run(0);
      shaken += Number(Math.abs(shot.pitch() - 20) > 0.001);
    }
    expect(shaken).toBeGreaterThan(0);
    expect(shaken).toBeLessThan(30);
  });

  it("comes from the player's own hurt and not a partner's, but from anyone's blast", () => {
    expect(kickOf('player-hurt', 1)).toBeGreaterThan(0.1);
    expect(kickOf('player-hurt', 1, {}, 1)).toBeCloseTo(0);
    expect(kickOf('weapon-blast', 1, {}, 1)).toBe(kickOf('weapon-blast', 1));
  });

  it('is slight for a touch, and strong for a heavy blow', () => {
    expect(kickOf('player-hurt', 1, {}, 0, 2)).toBeLessThan(0.15);
    expect(kickOf('player-hurt', 1, {}, 0, 30)).toBeGreaterThan(1);
  });

  it('can be turned off', () => expect(kickOf('headliner-defeated', 1, { shake: 0 })).toBeCloseTo(0));
});

describe('ceremonies', () => {
  function startEntrance(settings = {}) {
    const shot = film(stage(), { shake: 0, ...settings });
    shot.run(0);
    emitAtBody(shot.world, NO_PLAYER, put(shot.world, 'spectator', 30, 0), {
      type: 'headliner-arrived',
      enemy: 'spectator',
    });
    shot.run(1.5);
    return shot;
  }

  it("glance at an arriving Headliner and come back, leaving the player's heading alone", () => {
    const shot = startEntrance();
    expect(degreesOf(shot.heading())).toBeGreaterThan(10);
    expect(shot.rig.heading).toBe(0);
    shot.run(6);
    expect(shot.heading()).toBeCloseTo(0);
  });

  it.each([
    ['a turn of the mouse', (shot) => shot.rig.look(0, radians(3))],
    ['danger', (shot) => (shot.world.players[0].health = 5)],
  ])('give way to %s', (_, interrupt) => {
    const shot = startEntrance();
    interrupt(shot);
    shot.run(1);
    expect(degreesOf(shot.heading())).toBeLessThan(3);
  });

  it.each([30, 60, 144, 240])('give way to a steady turn, and not to a drift, at %i Hz', (hertz) => {
    const glanceAfter = (degreesPerSecond) => {
      const shot = startEntrance();
      for (let frame = 0; frame < hertz; frame++) {
        shot.rig.look(radians(degreesPerSecond) / hertz, 0);
        shot.run(0, { hertz });
      }
      return degreesOf(shot.heading() - shot.rig.heading);
    };
    expect(glanceAfter(45)).toBeLessThan(4);
    expect(glanceAfter(4)).toBeGreaterThan(15);
  });

  it('hold an arriving Headliner in the picture, and the Performer above its banner', () => {
    const shot = film(stage(), { shake: 0 });
    shot.run(0);
    const { id, height } = QUIET.headliners.list[0];
    const giant = (shot.world.state.act.headlinerEntity = put(shot.world, id, 0, 15));
    emitAtBody(shot.world, NO_PLAYER, giant, { type: 'headliner-arrived', enemy: id });
    shot.run(2);
    expect(shot.rig.lens.fov).toBeLessThan(50);
    expect(shot.onScreen(0, height, 15).y).toBeLessThan(0.68);
    expect(shot.onScreen(0, 0, 0).y).toBeGreaterThan(-0.27);
    expect(Math.abs(shot.onScreen(0, 0, 15).x - shot.onScreen(0, 0, 0).x)).toBeGreaterThan(0.12);
  });

  it('draw back for an Ovation, unless they are turned off', () => {
    const growth = (skipCeremonies) => {
      const shot = film(stage(), { skipCeremonies });
      shot.run(0);
      const before = shot.distance();
      shot.world.players[0].tricks.ovationTicksLeft = 1;
      shot.run(3);
      return shot.distance() / before;
    };
    expect(growth(false)).toBeGreaterThan(1.1);
    expect(growth(true)).toBeCloseTo(1);
  });

  it('can be turned off', () => expect(startEntrance({ skipCeremonies: true }).heading()).toBeCloseTo(0));

  it('face the Performer for the Curtain Call', () => {
    const shot = film();
    shot.run(0);
    shot.motor.heading = 1;
    shot.world.state.phase = 'victory';
    shot.run(8);
    expect(Math.abs(wrapAngle(shot.heading() - 1))).toBeCloseTo(Math.PI);
  });
});

it('from inside a cannon, the Performer does not hide the landing place', () => {
  const world = stageLauncher('human-cannon');
  play(world, 40, EAST);
  const shot = film(world);
  shot.run(1);
  const [body, landing] = [shot.motor, world.players[0].tricks.ride.arc.to].map(({ x, y, z }) =>
    shot.onScreen(x, y, z),
  );
  expect(Math.abs(body.x - landing.x)).toBeGreaterThan(0.12);
  for (const { x, y } of [body, landing]) expect(Math.max(Math.abs(x), Math.abs(y))).toBeLessThan(0.6);
});

it('a fast slide widens the view, unless shake is off', () => {
  const viewAt = (shake) => {
    const shot = film(stage(), { shake });
    Object.assign(shot.motor, { isSliding: true, velocityZ: 25 });
    shot.run(1);
    return shot.rig.lens.fov;
  };
  expect(viewAt(0)).toBe(62);
  expect(viewAt(1)).toBeGreaterThan(70);
});

describe('a surf', () => {
  function surf(settings, move) {
    const shot = film(stage(), settings);
    Object.assign(shot.motor, { isSurfing: true, isSliding: true, isGrounded: false, y: 1, velocityZ: 12 });
    const heights = [];
    for (let frame = 0; frame < 180; frame++) {
      move(shot.motor, frame);
      shot.run(0);
      if (frame > 150) heights.push(shot.eye.y);
    }
    const roll = degreesOf(Math.asin(new Vector3(1, 0, 0).applyQuaternion(shot.rig.lens.quaternion).y));
    return { roll, fov: shot.rig.lens.fov, bump: Math.max(...heights) - Math.min(...heights) };
  }
  const turn = (way) => (motor) => (motor.heading += way * radians(4));

  it('widens the view and banks with a turn, but not with reduced motion', () => {
    expect(surf({}, turn(1)).fov).toBeGreaterThan(70);
    expect(surf({}, turn(1)).roll).toBeGreaterThan(3);
    expect(surf({}, turn(-1)).roll).toBeLessThan(-3);
    expect(surf(defaultSettings({ prefersReducedMotion: true }), turn(1))).toMatchObject({
      roll: expect.closeTo(0),
      fov: 62,
    });
  });

  it('passes on less than a fifth of the bumps of the heads', () =>
    expect(surf({}, (motor, frame) => (motor.y = 1 + 0.5 * Math.sin(frame / 3))).bump).toBeLessThan(0.2));
});
