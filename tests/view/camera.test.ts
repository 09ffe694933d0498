import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { length2, radians, wrapAngle } from '../../src/core/maths';
import { createRandom, nextBetween } from '../../src/core/random';
import { defaultSettings } from '../../src/settings/settings';
import { createFlatArena, groundHeightAt } from '../../src/sim/arena/arena';
import { generateArena } from '../../src/sim/arena/generate';
import { viewRun } from '../../src/sim/read';
import { emitAtBody } from '../../src/sim/rules/emit';
import { NO_PLAYER } from '../../src/sim/state/player';
import { CameraRig } from '../../src/view/camera/camera-rig';
import { STANDS_START } from '../../src/view/stage/tent-shape';
import { play, put, QUIET, raise, stage, teleport } from '../support/stage';
import { EAST, stageLauncher } from '../tricks/support';

const TUNING = QUIET.config.camera;
const degrees = (angle) => (angle * 180) / Math.PI;

/** A real rig, watching a real world. */
function film(world = stage(), chosen = {}) {
  const rig = new CameraRig(TUNING);
  const settings = { ...defaultSettings({ prefersReducedMotion: false }), ...chosen };
  const { motor } = world.players[0];
  const view = viewRun(world);
  let realSeconds = 0;
  const run = (seconds, { hertz = 60, mode = 'play' } = {}) => {
    for (let frame = 0; frame < Math.max(1, Math.round(seconds * hertz)); frame++) {
      realSeconds += 1 / hertz;
      const playerPosition = new Vector3(motor.x, motor.y, motor.z);
      rig.update({
        world: view,
        settings,
        mode,
        playerPosition,
        realSeconds,
        playDeltaSeconds: 1 / hertz,
        realDeltaSeconds: 1 / hertz,
      });
      world.events.length = 0;
    }
  };
  const facing = () => rig.lens.getWorldDirection(new Vector3());
  world.events.length = 0;
  return {
    world,
    rig,
    motor,
    run,
    eye: rig.lens.position,
    pitch: () => -degrees(Math.asin(facing().y)),
    heading: () => Math.atan2(facing().x, facing().z),
    distance: () => rig.lens.position.distanceTo(new Vector3(motor.x, motor.y + TUNING.pivotHeight, motor.z)),
    onScreen: (x, y, z) => new Vector3(x, y, z).project(rig.lens),
  };
}

describe('the default frame', () => {
  it('orbits at 12 u, 16 degrees down, 62 wide', () => {
    const shot = film();
    shot.run(0);
    expect(shot.distance()).toBeCloseTo(12);
    expect(shot.pitch()).toBeCloseTo(16);
    expect(shot.rig.lens.fov).toBe(62);
  });

  it('gives its top quarter to the tent', () => {
    const shot = film();
    shot.run(0);
    const farthestFloor = shot.onScreen(0, 0, 115);
    expect(farthestFloor.y).toBeLessThan(0.5);
    expect(farthestFloor.y).toBeGreaterThan(0.3);
  });

  it('eases to 30 degrees as the crowd closes in', () => {
    const shot = film();
    shot.run(0);
    for (let i = 0; i < TUNING.crowdedCount; i++) put(shot.world, 'spectator', Math.sin(i) * 5, Math.cos(i) * 5);
    shot.run(0.1);
    expect(shot.pitch()).toBeLessThan(18);
    shot.run(10);
    expect(shot.pitch()).toBeCloseTo(30, 1);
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

describe('scenery', () => {
  const walled = (wallZ) => stage({ arena: raise(createFlatArena(60), [-20, -30, 20, wallZ], 9) });

  it('pulls the camera in at once, and lets it out gently', () => {
    const shot = film(walled(-20));
    shot.run(0);
    teleport(shot.world, 0, -11);
    shot.run(0);
    expect(shot.eye.z).toBeGreaterThan(-20);
    const pulledIn = shot.distance();
    teleport(shot.world, 0, 0);
    shot.run(0);
    expect(shot.distance() - pulledIn).toBeLessThan(0.3);
    shot.run(4);
    expect(shot.distance()).toBeCloseTo(12, 1);
  });

  it('lifts it when the Performer backs against a wall, and keeps the Performer in the picture', () => {
    const shot = film(walled(-2));
    teleport(shot.world, 0, -1.5);
    shot.run(2);
    expect(shot.distance()).toBeGreaterThan(5);
    expect(Math.abs(shot.onScreen(0, 1, -1.5).y)).toBeLessThan(0.7);
  });

  it('never brings it into the head of a Performer who swings it at a wall', () => {
    const shot = film(walled(-2));
    teleport(shot.world, 0, -1.6);
    shot.rig.aim(Math.PI);
    for (let frame = 0; frame < 30; frame++) {
      shot.rig.look(radians(12), 0);
      shot.run(0);
      expect(shot.distance()).toBeGreaterThan(2);
    }
  });

  it('keeps the whole Performer in the picture on every frame of a swing at a wall, and of a dash up to one', () => {
    const shot = film(walled(-2));
    const heights = [];
    const watch = () => {
      shot.run(0);
      heights.push(...[0, 1.8].map((y) => Math.abs(shot.onScreen(shot.motor.x, y, shot.motor.z).y)));
    };
    teleport(shot.world, 0, 12);
    shot.run(2);
    for (let z = 12; z > -1.6; z -= 0.45) {
      teleport(shot.world, 0, z);
      watch();
    }
    for (let frame = 0; frame < 60; frame++) {
      shot.rig.look(radians(12), 0);
      watch();
    }
    expect(Math.max(...heights)).toBeLessThan(0.75);
  });

  it('leaves it alone while the Performer runs along a wall', () => {
    const shot = film(walled(-2));
    teleport(shot.world, 0, -1.6);
    shot.rig.aim(radians(88));
    shot.run(1);
    expect(shot.pitch()).toBeCloseTo(16);
    expect(shot.distance()).toBeGreaterThan(11.5);
  });

  it.each([0, 1, 2])('of Act %i is never entered, wherever the Performer stands or the camera points', (actIndex) => {
    const arena = generateArena(QUIET, '1', actIndex);
    const shot = film(stage({ arena }), { cameraDistance: 18, fieldOfViewDegrees: 100 });
    const random = createRandom('camera', actIndex);
    const entered = [];
    for (let trial = 0; trial < 600; trial++) {
      const [bearing, distance] = [
        nextBetween(random, 0, 7),
        (arena.radius - 0.5) * Math.sqrt(nextBetween(random, 0, 1)),
      ];
      teleport(shot.world, Math.sin(bearing) * distance, Math.cos(bearing) * distance);
      const { x, y, z } = shot.motor;
      const fits = [-0.4, 0, 0.4].every((dx) =>
        [-0.4, 0, 0.4].every((dz) => shot.world.terrain.heightAt(x + dx, z + dz) < y + 0.45),
      );
      if (!fits || y > 20) continue;
      shot.rig.aim(nextBetween(random, 0, 7), nextBetween(random, 0, 40));
      for (let frame = 0; frame < 3; frame++) {
        shot.run(0);
        const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => new Vector3(x, y, -1).unproject(shot.rig.lens)));
        const isInside = ({ x, y, z }) =>
          y < shot.world.terrain.heightAt(x, z) || length2(x, z) > arena.radius + STANDS_START;
        if (corners.some(isInside)) entered.push(shot.eye.toArray());
      }
    }
    expect(entered).toEqual([]);
  });

  it('is clear of the whole flight behind the title', () => {
    const arena = generateArena(QUIET, '1', 0);
    const shot = film(stage({ arena }));
    for (let second = 0; second < 150; second++) {
      shot.run(1, { hertz: 1, mode: 'title' });
      expect(length2(shot.eye.x, shot.eye.z)).toBeLessThan(arena.ringRadius);
      expect(shot.eye.y).toBeGreaterThan(groundHeightAt(arena, shot.eye.x, shot.eye.z) + 2);
    }
  });
});

describe('shake', () => {
  const kickOf = (type, count, settings = {}, owner = 0) => {
    const shot = film(stage({ partners: ['clown'] }), settings);
    shot.run(0);
    const resting = shot.eye.clone();
    for (let i = 0; i < count; i++) shot.world.events.push({ type, owner, x: 0, y: 0, z: 0, radius: 3, healthLost: 3 });
    shot.run(0);
    const kick = Math.abs(shot.pitch() - 16);
    expect(shot.eye).toEqual(resting);
    shot.run(1);
    expect(shot.pitch()).toBeCloseTo(16);
    return kick;
  };

  it('scales with the event, turns the lens without moving it, and dies away', () => {
    expect(kickOf('weapon-blast', 1)).toBeGreaterThan(0.1);
    expect(kickOf('headliner-defeated', 1)).toBeGreaterThan(kickOf('weapon-blast', 1) * 3);
  });

  it('is no worse for forty blasts than for one', () =>
    expect(kickOf('weapon-blast', 40)).toBe(kickOf('weapon-blast', 1)));

  it("comes from the player's own hurt and not a partner's, but from anyone's blast", () => {
    expect(kickOf('player-hurt', 1)).toBeGreaterThan(0.1);
    expect(kickOf('player-hurt', 1, {}, 1)).toBeCloseTo(0);
    expect(kickOf('weapon-blast', 1, {}, 1)).toBe(kickOf('weapon-blast', 1));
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
    expect(degrees(shot.heading())).toBeGreaterThan(10);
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
    expect(degrees(shot.heading())).toBeLessThan(3);
  });

  it.each([30, 60, 144, 240])('give way to a steady turn, and not to a drift, at %i Hz', (hertz) => {
    const glanceAfter = (degreesPerSecond) => {
      const shot = startEntrance();
      for (let frame = 0; frame < hertz; frame++) {
        shot.rig.look(radians(degreesPerSecond) / hertz, 0);
        shot.run(0, { hertz });
      }
      return degrees(shot.heading() - shot.rig.heading);
    };
    expect(glanceAfter(45)).toBeLessThan(4);
    expect(glanceAfter(4)).toBeGreaterThan(15);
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
