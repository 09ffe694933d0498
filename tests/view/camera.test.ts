import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { length2, radians, wrapAngle } from '../../src/core/maths';
import { createRandom, nextBetween } from '../../src/core/random';
import { defaultSettings } from '../../src/settings/settings';
import { createFlatArena, groundHeightAt } from '../../src/sim/arena/arena';
import { generateArena } from '../../src/sim/arena/generate';
import { viewRun } from '../../src/sim/read';
import { emitAtBody } from '../../src/sim/rules/emit';
import { spawnReward } from '../../src/sim/rules/rewards';
import { NO_PLAYER } from '../../src/sim/state/player';
import { CameraRig } from '../../src/view/camera/camera-rig';
import { isBehindGround } from '../../src/view/stage/cutaway';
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

describe('scenery', () => {
  const walled = (wallZ) => stage({ arena: raise(createFlatArena(60), [-20, -30, 20, wallZ], 9) });

  it('never pulls the camera in: it rises gently, sees through what is left, and comes back down', () => {
    const shot = film(walled(-2));
    const isCutAway = () => isBehindGround(shot.world.terrain.arena, shot.eye, shot.motor);
    teleport(shot.world, 0, 12);
    shot.run(0);
    expect(isCutAway()).toBe(false);
    teleport(shot.world, 0, -1.5);
    shot.run(0);
    expect(shot.pitch()).toBeLessThan(22);
    shot.run(3);
    expect(shot.pitch()).toBeGreaterThan(40);
    expect(shot.distance()).toBeGreaterThan(10);
    expect(isCutAway()).toBe(true);
    teleport(shot.world, 0, 12);
    shot.run(6);
    expect(shot.pitch()).toBeCloseTo(20, 1);
  });

  it('never brings it into the head of a Performer who swings it at a wall', () => {
    const shot = film(walled(-2));
    teleport(shot.world, 0, -1.6);
    shot.rig.aim(Math.PI);
    for (let frame = 0; frame < 30; frame++) {
      shot.rig.look(radians(12), 0);
      shot.run(0);
      expect(shot.distance()).toBeGreaterThan(6);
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
    expect(shot.pitch()).toBeCloseTo(20);
    expect(shot.distance()).toBeGreaterThan(11.5);
  });

  it.each([0, 1, 2])(
    'of Act %i never brings it nearer than 6 u, steeper than 55 degrees or into the bleachers',
    (actIndex) => {
      const arena = generateArena(QUIET, '1', actIndex);
      const shot = film(stage({ arena }), { cameraDistance: [7, 12, 18][actIndex] });
      const random = createRandom('camera', actIndex);
      const faults = [];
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
        shot.rig.aim(nextBetween(random, 0, 7));
        shot.rig.settle();
        for (let frame = 0; frame < 3; frame++) {
          shot.run(0);
          const isOutside = length2(shot.eye.x, shot.eye.z) > arena.radius + STANDS_START;
          if (isOutside || shot.distance() < 6 || shot.pitch() > 55)
            faults.push([shot.eye.toArray(), shot.distance(), shot.pitch()]);
        }
      }
      expect(faults).toEqual([]);
    },
  );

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
    const roll = degrees(Math.asin(new Vector3(1, 0, 0).applyQuaternion(shot.rig.lens.quaternion).y));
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
