import type { Content } from '../../content/catalog';
import { NO_ENTITY } from '../../sim/components';
import { poseFromAbove } from '../../view/camera/poses';
import { playMidAct, surround } from './blocking';
import type { Scenario } from './scenario';

function scenariosOfAct(id: string, actIndex: number): Scenario[] {
  return [
    {
      name: `act-${id}-eye-level`,
      async stage(director) {
        await director.openRun({ actIndex });
        surround(director.world, 60, 14, 30);
        await director.play(1.5);
      },
    },
    {
      name: `act-${id}-from-above`,
      async stage(director) {
        await director.openRun({ actIndex });
        director.frame(poseFromAbove(director.world.terrain.arena.radius));
        await director.play(0.1);
      },
    },
    {
      name: `act-${id}-play`,
      async stage(director) {
        await director.openRun({ actIndex });
        await playMidAct(director, 16);
      },
    },
  ];
}

const stageDoor: Scenario = {
  name: 'act-stage-door',
  async stage(director) {
    await director.openRun();
    const { world } = director;
    director.cheat('defeat-headliner');
    director.cheat('encore');
    await director.playUntil(({ state }) => state.act.doorEntity !== NO_ENTITY, 10);
    director.aimCameraAt(world.state.act.doorEntity);
    await director.play(2);
  },
};

export function actScenarios(content: Content): Scenario[] {
  return [stageDoor, ...content.config.run.acts.flatMap(scenariosOfAct)];
}
