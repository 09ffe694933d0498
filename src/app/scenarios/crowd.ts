import type { Scenario } from './scenario';
import { disarm, findWallSpot, placePerformer, surround } from './scenario-setup';

const tower: Scenario = {
  name: 'crowd-tower',
  strip: { frames: 6, ticksApart: 20 },
  async stage(driver) {
    await driver.openRun();
    const { world } = driver;
    const { x, z, heading } = findWallSpot(world, 2);
    disarm(world);
    placePerformer(world, x, z, heading);
    surround(world, 900, 4, 22);
    await driver.play(10);
    driver.aimCamera(heading + Math.PI, 8);
  },
};

const crush: Scenario = {
  name: 'crowd-crush-5000',
  async stage(driver) {
    await driver.openRun({ actIndex: driver.content.config.run.acts.length - 1 });
    for (const { id } of driver.content.weapons.list.slice(0, 4)) driver.cheat(id, 3);
    driver.cheat('crowd', 5000);
    await driver.play(14);
  },
};

const showtime: Scenario = {
  name: 'crowd-showtime',
  async stage(driver) {
    await driver.openRun();
    driver.cheat('showtime');
    await driver.play(2);
  },
};

const cameraAtWall: Scenario = {
  name: 'camera-against-wall',
  async stage(driver) {
    await driver.openRun();
    const { x, z, heading } = findWallSpot(driver.world, 1);
    placePerformer(driver.world, x, z, heading);
    driver.aimCamera(heading, 5);
    await driver.play(1);
  },
};

const cameraAtBarrier: Scenario = {
  name: 'camera-against-barrier',
  async stage(driver) {
    await driver.openRun();
    placePerformer(driver.world, 0, 1.5 - driver.world.terrain.arena.radius, 0);
    await driver.play(1);
  },
};

export function crowdScenarios(): Scenario[] {
  return [tower, showtime, cameraAtWall, cameraAtBarrier, crush];
}
