import type { Content } from '../../content/catalog';
import type { Launcher } from '../../content/schemas/launcher';
import { SECONDS_PER_TICK } from '../../core/time';
import { setMove } from '../../sim/command';
import { FULL_APPLAUSE, NO_LAUNCHER } from '../../sim/state/tricks';
import { gainApplause } from '../../sim/tricks/applause';
import { closeUp } from '../../view/camera/poses';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import { disarm, placePerformer, surround } from './scenario-setup';

const RUN_UP = 3;

async function openInCrowd(
  driver: ScenarioDriver,
  count: number,
  innerRadius: number,
  outerRadius: number,
): Promise<void> {
  await driver.openRun();
  disarm(driver.world);
  surround(driver.world, count, innerRadius, outerRadius);
  await driver.play(1.2);
}

const slide: Scenario = {
  name: 'trick-slide',
  strip: { frames: 6, ticksApart: 5 },
  async stage(driver) {
    await openInCrowd(driver, 50, 7, 9);
    driver.fixCamera({ eye: { x: 7, y: 3, z: 2 }, target: { x: 0, y: 0.8, z: 3.5 } });
    driver.setScript((command) => {
      setMove(command, 0, 1);
      command.slideHeld = true;
    });
    await driver.play(0.3);
  },
};

const headBounce: Scenario = {
  name: 'trick-head-bounce',
  strip: { frames: 6, ticksApart: 7 },
  async stage(driver) {
    await openInCrowd(driver, 300, 3, 14);
    driver.setScript((command, _, { motor }) => {
      setMove(command, 0, 0.6);
      command.jumpPressed = motor.isGrounded;
      command.jumpHeld = true;
    });
    await driver.playUntil(({ player }) => player.motor.headBounces === 2, 6);
    await driver.play(0.12);
  },
};

function ovation(name: string, isClose: boolean): Scenario {
  return {
    name,
    strip: { frames: 6, ticksApart: 4 },
    async stage(driver) {
      await openInCrowd(driver, isClose ? 60 : 500, 6, isClose ? 9 : 20);
      gainApplause(driver.world, driver.player, FULL_APPLAUSE);
      if (isClose) driver.fixCamera({ eye: { x: 0, y: 2, z: 1 }, target: { x: 0, y: 0.6, z: 5 } });
      // A long play shows only its last events.
      await driver.play(SECONDS_PER_TICK);
      await driver.play(isClose ? 2.5 : 1.1);
    },
  };
}

/** Runs at the arena's first launcher of the kind, from outside toward the middle of the ring. */
async function approach(driver: ScenarioDriver, { id, launch }: Launcher): Promise<void> {
  await driver.openRun();
  const { world } = driver;
  const spot = world.terrain.arena.launcherSpots.find(({ launcher }) => launcher === id);
  if (!spot) throw new Error(`The first Act has no "${id}".`);
  const [towardX, towardZ] = [Math.sin(spot.heading), Math.cos(spot.heading)];
  placePerformer(world, spot.x - towardX * RUN_UP, spot.z - towardZ * RUN_UP, spot.heading);
  driver.aimCamera(spot.heading);
  driver.setScript((command) => {
    if (driver.player.motor.isGrounded || launch.type === 'trapeze') setMove(command, towardX, towardZ);
    command.jumpPressed = launch.type === 'trapeze' && driver.player.motor.isGrounded;
    command.jumpHeld = true;
  });
  await driver.playUntil(
    ({ state }) =>
      state.act.launchers.some(({ threwTick }) => threwTick > 0) || driver.player.tricks.ride.cannon !== NO_LAUNCHER,
    2,
  );
}

function scenariosOfLauncher(launcher: Launcher): Scenario[] {
  const close: Scenario = {
    name: `launcher-${launcher.id}`,
    async stage(driver) {
      await approach(driver, launcher);
      const { motor } = driver.player;
      const floor = { x: motor.x, y: driver.world.terrain.heightAt(motor.x, motor.z), z: motor.z };
      driver.fixCamera(closeUp(floor, launcher.launch.type === 'trapeze' ? 6.5 : 5, motor.heading + 1.1));
      await driver.play(launcher.launch.type === 'cannon' ? 0.6 : 0.2);
    },
  };
  const fromBehind = (suffix: string, seconds: number): Scenario => ({
    name: `launcher-${launcher.id}-${suffix}`,
    strip: { frames: 6, ticksApart: 12 },
    async stage(driver) {
      await approach(driver, launcher);
      await driver.play(seconds);
    },
  });
  if (launcher.launch.type !== 'cannon') return [close, fromBehind('flight', 0.6)];
  return [close, fromBehind('aim', 1), fromBehind('flight', launcher.launch.fuseSeconds + 0.4)];
}

const soldOut: Scenario = {
  name: 'sold-out-house',
  async stage(driver) {
    await driver.openRun({ mode: 'sold-out' });
    driver.cheat('crowd', 3000);
    await driver.play(4);
  },
};

export function trickScenarios({ acts, config, launchers }: Content): Scenario[] {
  const placed = acts.get(config.run.acts[0]).launchers.filter(({ count }) => count > 0);
  return [
    slide,
    headBounce,
    ovation('trick-ovation', false),
    ovation('trick-ovation-clapping', true),
    ...placed.flatMap(({ launcher }) => scenariosOfLauncher(launchers.get(launcher))),
    soldOut,
  ];
}
