import { disarm, findNook, placePerformer, surround } from './blocking';
import type { Scenario } from './scenario';

const tower: Scenario = {
  name: 'crowd-tower',
  strip: { frames: 6, ticksApart: 20 },
  async stage(director) {
    await director.openRun();
    const { world } = director;
    const { x, z, heading } = findNook(world, 2);
    disarm(world);
    placePerformer(world, x, z, heading);
    surround(world, 900, 4, 22);
    await director.play(10);
    director.aimCamera(heading + Math.PI, 8);
  },
};

const crush: Scenario = {
  name: 'crowd-crush-5000',
  async stage(director) {
    await director.openRun({ actIndex: director.content.config.run.acts.length - 1 });
    for (const { id } of director.content.weapons.list.slice(0, 4)) director.cheat(id, 3);
    director.cheat('crowd', 5000);
    await director.play(14);
  },
};

const showtime: Scenario = {
  name: 'crowd-showtime',
  async stage(director) {
    await director.openRun();
    director.cheat('showtime');
    await director.play(2);
  },
};

const cameraAtWall: Scenario = {
  name: 'camera-against-wall',
  async stage(director) {
    await director.openRun();
    const { x, z, heading } = findNook(director.world, 1);
    placePerformer(director.world, x, z, heading);
    director.aimCamera(heading, 5);
    await director.play(1);
  },
};

const cameraAtBarrier: Scenario = {
  name: 'camera-against-barrier',
  async stage(director) {
    await director.openRun();
    placePerformer(director.world, 0, 1.5 - director.world.terrain.arena.radius, 0);
    await director.play(1);
  },
};

export function crowdScenarios(): Scenario[] {
  return [tower, showtime, cameraAtWall, cameraAtBarrier, crush];
}
