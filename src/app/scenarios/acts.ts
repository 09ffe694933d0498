import type { Content } from '../../content/catalog';
import { poseFromAbove } from '../../view/camera/poses';
import type { Scenario } from './scenario';
import { playMidAct, surround } from './scenario-setup';

function scenariosOfAct(id: string, actIndex: number): Scenario[] {
  return [
    {
      name: `act-${id}-eye-level`,
      async stage(driver) {
        await driver.openRun({ actIndex });
        surround(driver.world, 60, 14, 30);
        await driver.play(1.5);
      },
    },
    {
      name: `act-${id}-from-above`,
      async stage(driver) {
        await driver.openRun({ actIndex });
        driver.fixCamera(poseFromAbove(driver.world.terrain.arena.radius));
        await driver.play(0.1);
      },
    },
    {
      name: `act-${id}-play`,
      async stage(driver) {
        await driver.openRun({ actIndex });
        await playMidAct(driver, 16);
      },
    },
  ];
}

const stageDoor: Scenario = {
  name: 'act-stage-door',
  async stage(driver) {
    await driver.openRun();
    const { world } = driver;
    driver.cheat('defeat-headliner');
    driver.cheat('encore');
    await driver.playUntil(({ state }) => state.act.doors.length > 0, 10);
    driver.aimCameraAt(world.state.act.doors[0]);
    await driver.play(2);
  },
};

export function actScenarios(content: Content): Scenario[] {
  return [stageDoor, ...content.config.run.acts.flatMap(scenariosOfAct)];
}
