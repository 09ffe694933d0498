// The crowd's moments, through the game's own camera.
import type { Content } from '../../content/catalog';
import { SECONDS_PER_TICK } from '../../core/time';
import { setMove } from '../../sim/command';
import { fallWarningOf } from '../../sim/crowd/warnings';
import { spawnReward } from '../../sim/rules/rewards';
import { closeUp } from '../../view/camera/poses';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import { disarm, surround } from './scenario-setup';

/** A surfer circles at this rate, in radians a second, and so stays on the crowd. */
const SURF_TURN_RATE = 2;
const PRIZE_DISTANCE = 7;
/** No moment takes longer than this to come. */
const LIMIT_SECONDS = 90;

async function openInCrowd(driver: ScenarioDriver, count: number, innerRadius: number): Promise<void> {
  await driver.openRun();
  disarm(driver.world);
  surround(driver.world, count, innerRadius, 20);
}

function surf(name: string, grip: number): Scenario {
  return {
    name,
    strip: { frames: 6, ticksApart: 8 },
    async stage(driver) {
      await openInCrowd(driver, 700, 5);
      await driver.play(1);
      driver.setScript((command, _, { motor }) => {
        const heading = motor.isSurfing ? motor.slideTicks * SECONDS_PER_TICK * SURF_TURN_RATE : 0;
        setMove(command, Math.sin(heading), Math.cos(heading));
        command.slideHeld = true;
      });
      await driver.playUntil(({ player }) => player.tricks.grip >= grip, LIMIT_SECONDS);
    },
  };
}

const surge: Scenario = {
  name: 'moment-surge',
  strip: { frames: 6, ticksApart: 12 },
  async stage(driver) {
    await driver.openRun();
    driver.cheat('crowd', 500);
    await driver.playUntil(({ state }) => state.act.surge !== null, LIMIT_SECONDS);
    const { x, z } = driver.world.state.act.surge!;
    driver.aimCamera(Math.atan2(x - driver.player.motor.x, z - driver.player.motor.z));
    await driver.play(0.4);
  },
};

const towerFall: Scenario = {
  name: 'moment-tower-fall',
  strip: { frames: 6, ticksApart: 16 },
  async stage(driver) {
    await openInCrowd(driver, 250, 12);
    await driver.playUntil(
      (run) => run.state.act.towers.some((tower) => fallWarningOf(run, tower) > 0.6),
      LIMIT_SECONDS,
    );
  },
};

const avalanche: Scenario = {
  name: 'moment-avalanche',
  strip: { frames: 6, ticksApart: 10 },
  async stage(driver) {
    await driver.openRun();
    driver.handToBot();
    await driver.playUntil(({ player }) => player.tricks.avalanche !== null, LIMIT_SECONDS);
    const { x, z } = driver.player.tricks.avalanche!;
    driver.aimCamera(Math.atan2(x - driver.player.motor.x, z - driver.player.motor.z));
    await driver.play(0.25);
  },
};

function ladder(id: string): Scenario {
  return {
    name: `moment-ladder-${id}`,
    async stage(driver) {
      await openInCrowd(driver, 150, 9);
      spawnReward(driver.world, id, { x: 2, y: 0, z: PRIZE_DISTANCE }, 0);
      await driver.play(5);
    },
  };
}

const wornItems: Scenario = {
  name: 'moment-worn-items',
  async stage(driver) {
    await driver.openRun();
    disarm(driver.world);
    for (const { id, worn } of driver.content.items.list) if (worn) driver.cheat(id);
    driver.fixCamera(closeUp(driver.player.motor, 2.4, Math.PI - 0.5));
    await driver.play(0.3);
  },
};

export function momentScenarios({ rewards, config }: Content): Scenario[] {
  return [
    surf('moment-surf', 0.1),
    surf('moment-surf-gripped', (1 + config.tricks.surf.pinchGrip) / 2),
    surge,
    towerFall,
    avalanche,
    ...rewards.list.filter(({ hangHeight }) => hangHeight > 0).map(({ id }) => ladder(id)),
    wornItems,
  ];
}
