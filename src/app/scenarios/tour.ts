import type { Content } from '../../content/catalog';
import type { HouseRule } from '../../content/schemas/house-rule';
import { ticksOf } from '../../core/time';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import { placePerformer, surround } from './scenario-setup';
import { provoke } from './tiers';

/** Long enough for the doors' banner to be gone. */
const BANNER_SECONDS = 4;

/** Stands the Performer this far before the middle door, in u. */
async function approachDoors(driver: ScenarioDriver, distance: number): Promise<void> {
  await driver.openRun({ drawsBills: true });
  const { world } = driver;
  driver.cheat('defeat-headliner');
  driver.cheat('encore');
  await driver.playUntil(({ state }) => state.act.doors.length > 0, 10);
  const { Body } = world.components;
  const door = world.state.act.doors[world.state.act.doors.length >> 1];
  placePerformer(world, Body.x[door] + Body.facingX[door] * distance, Body.z[door] + Body.facingZ[door] * distance, 0);
  driver.aimCameraAt(door);
  await driver.play(BANNER_SECONDS);
}

/** In a crowd, at the moment when most of it shows. */
function underRule({ id, zone, freeze, twists }: HouseRule): Scenario {
  return {
    name: `house-rule-${id}`,
    strip: { frames: 6, ticksApart: 12 },
    async stage(driver) {
      await driver.openRun({ bill: { houseRule: id } });
      const { world } = driver;
      if (zone) world.state.act.ticks = ticksOf(zone.cycleSeconds * 0.45);
      surround(world, 220, 9, 26);
      for (const twist of twists.slice(0, 1)) await provoke(driver, twist);
      await driver.play(2);
      if (!freeze) return;
      world.state.act.ticks = ticksOf(freeze.everySeconds - freeze.seconds) - 1;
      await driver.play(freeze.seconds * 0.4);
    },
  };
}

export function tourScenarios(content: Content): Scenario[] {
  return [
    { name: 'tour-doors', stage: (driver) => approachDoors(driver, 12) },
    { name: 'tour-door-prompt', stage: (driver) => approachDoors(driver, 3) },
    ...content['house-rules'].list.map(underRule),
  ];
}
