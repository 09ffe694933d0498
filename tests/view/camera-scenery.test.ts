import { describe, expect, it } from 'vitest';
import { length2, radians } from '../../src/core/maths';
import { createRandom, nextBetween } from '../../src/core/random';
import { createFlatArena, groundHeightAt } from '../../src/sim/arena/arena';
import { generateArena } from '../../src/sim/arena/generate';
import { isBehindGround } from '../../src/view/stage/cutaway';
import { STANDS_START } from '../../src/view/stage/tent-shape';
import { QUIET, raise, stage, teleport } from '../support/stage';
import { film } from './film';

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
