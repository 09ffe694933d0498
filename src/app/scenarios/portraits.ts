import { actIndexOfHeadliner } from '../../content/bill-choices';
import type { Content } from '../../content/catalog';
import type { Enemy } from '../../content/schemas/enemy';
import type { Point3 } from '../../core/vectors';
import { setMove } from '../../sim/command';
import { closeUp, type Pose } from '../../view/camera/poses';
import type { Scenario } from './scenario';
import { disarm, placePerformer, spawnById, surround } from './scenario-setup';

const THREE_QUARTER_TURN = 0.45;
const HAT_HEIGHT = 0.4;
const PERFORMER_FRAME_HEIGHT = 2.1;
const GIANT_HEIGHT = 4;

/** Near and wide, so that the camera stays inside the ring and under the bunting. */
function fromBelow(feet: Point3, height: number, heading: number): Pose {
  const { eye, target } = closeUp(feet, height * 0.62, heading);
  return { eye: { ...eye, y: feet.y + 3 }, target: { ...target, y: feet.y + height * 0.56 }, fieldOfViewDegrees: 54 };
}

function performerPortrait(performer: string): Scenario {
  return {
    name: `performer-${performer}`,
    async stage(driver) {
      await driver.openRun({ performer });
      disarm(driver.world);
      driver.fixCamera(closeUp(driver.player.motor, PERFORMER_FRAME_HEIGHT, THREE_QUARTER_TURN));
      await driver.play(0.5);
    },
  };
}

const runAndJump: Scenario = {
  name: 'performer-run-and-jump',
  strip: { frames: 9, ticksApart: 7 },
  async stage(driver) {
    await driver.openRun();
    const { world } = driver;
    disarm(world);
    placePerformer(world, -8, 0, Math.PI / 2);
    const jumpTick = world.state.tick + 36;
    driver.setScript((command, { state }) => {
      setMove(command, 1, 0);
      command.jumpPressed = state.tick === jumpTick;
      command.jumpHeld = state.tick >= jumpTick;
    });
    driver.fixCamera({ eye: { x: 0, y: 2.6, z: 10 }, target: { x: 0, y: 1.9, z: 0 }, fieldOfViewDegrees: 35 });
    await driver.play(0.5);
  },
};

/** On its way to the Performer, who stands behind the camera. */
function enemyPortrait(group: string, { id, height, speed }: Enemy): Scenario {
  return {
    name: `${group}-${id}`,
    async stage(driver) {
      await driver.openRun();
      const { world } = driver;
      disarm(world);
      placePerformer(world, 0, -12, 0);
      const enemy = spawnById(world, id, 0, speed);
      await driver.play(2);
      const { Body } = world.components;
      const feet = { x: Body.x[enemy], y: Body.y[enemy], z: Body.z[enemy] };
      const heading = Math.PI - THREE_QUARTER_TURN;
      driver.fixCamera(
        height > GIANT_HEIGHT ? fromBelow(feet, height, heading) : closeUp(feet, height + HAT_HEIGHT, heading),
      );
      driver.idle(0.1);
    },
  };
}

/** From the game's own camera, halfway through a windup. */
function attack(group: string, { id }: Enemy, actIndex: number): Scenario {
  return {
    name: `${group}-${id}-attack`,
    strip: { frames: 6, ticksApart: 12 },
    async stage(driver) {
      await driver.openRun({ actIndex });
      const { world } = driver;
      disarm(world);
      spawnById(world, id, 3, 13);
      surround(world, 40, 16, 24);
      await driver.playUntil(({ members }) => members.Mark.length > 0, 20);
      await driver.play(0.4);
    },
  };
}

export function portraitScenarios(content: Content): Scenario[] {
  return [
    ...content.performers.list.map(({ id }) => performerPortrait(id)),
    runAndJump,
    ...content.enemies.list.map((enemy) => enemyPortrait('enemy', enemy)),
    ...content.enemies.list.filter(({ brain }) => brain).map((enemy) => attack('enemy', enemy, 0)),
    ...content.elites.list.map((elite) => enemyPortrait('elite', elite)),
    ...content.headliners.list.map((headliner) => enemyPortrait('headliner', headliner)),
    ...content.headliners.list.map((headliner) =>
      attack('headliner', headliner, actIndexOfHeadliner(content, headliner.id)),
    ),
  ];
}
