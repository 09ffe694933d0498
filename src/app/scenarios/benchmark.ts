// The scenes that the benchmark measures.
import type { Content } from '../../content/catalog';
import { setMove } from '../../sim/command';
import { poseFromAbove } from '../../view/camera/poses';
import { FINALE_GATHERING_SECONDS, openFinale } from '../benchmark/finale';
import type { Scenario } from './scenario';
import type { ScenarioDriver, Script } from './scenario-driver';
import { spawnById } from './scenario-setup';

const CROWD_SIZES = [2500, 10_000, 20_000];
const GATHERING_SECONDS = 15;
const LAP_RADIUS = 11;
const GUEST_RADIUS = 16;
const UNKILLABLE_HEALTH = 1e9;
/** No tick's gems are worth a level this high, so the build stays as it is. */
const UNCHANGING_LEVEL = 99;

const runLaps: Script = (command, _, { motor, progress }) => {
  const { x, z } = motor;
  const heading = Math.atan2(x, z) + Math.PI / 2 + Math.atan((Math.hypot(x, z) - LAP_RADIUS) / 3);
  setMove(command, Math.sin(heading), Math.cos(heading));
  progress.level = UNCHANGING_LEVEL;
  progress.xp = 0;
};

/** The last Act with a held crowd, one of every other kind in it, and every weapon slot filled at the top level. */
async function fillHouse(driver: ScenarioDriver, enemies: number, venue?: string): Promise<void> {
  const { config, weapons, bestiary } = driver.content;
  await driver.openRun({ actIndex: config.run.acts.length - 1, bill: venue ? { venue } : undefined });
  const { world } = driver;
  const { weaponSlots, maxWeaponLevel } = config.progression;
  const held = driver.player.build.weapons.map(({ id }) => id);
  const weaponIds = [...new Set([...held, ...weapons.list.map(({ id }) => id)])].slice(0, weaponSlots);
  for (const id of weaponIds) driver.cheat(id, maxWeaponLevel);
  bestiary.list.forEach(({ id }, index) => {
    const angle = (2 * Math.PI * index) / bestiary.list.length;
    const guest = spawnById(world, id, Math.sin(angle) * GUEST_RADIUS, Math.cos(angle) * GUEST_RADIUS);
    world.components.Enemy.health[guest] = world.components.Enemy.maxHealth[guest] = UNKILLABLE_HEALTH;
  });
  driver.cheat('crowd', enemies);
  driver.setScript(runLaps);
  await driver.play(GATHERING_SECONDS);
}

export function benchmarkScenarios({ venues }: Content): Scenario[] {
  const largest = Math.max(...CROWD_SIZES);
  return [
    ...CROWD_SIZES.map((enemies): Scenario => ({
      name: `crowd-full-house-${enemies}`,
      stage: (driver) => fillHouse(driver, enemies),
    })),
    ...venues.list.map(({ id }): Scenario => ({
      name: `crowd-full-house-in-${id}`,
      stage: (driver) => fillHouse(driver, largest, id),
    })),
    ...CROWD_SIZES.slice(1).map((enemies): Scenario => ({
      name: `crowd-full-house-${enemies}-from-above`,
      async stage(driver) {
        await fillHouse(driver, enemies);
        driver.fixCamera(poseFromAbove(driver.world.terrain.arena.radius));
        await driver.play(0.5);
      },
    })),
    {
      name: 'crowd-finale-peak',
      async stage(driver) {
        await openFinale(driver);
        await driver.play(FINALE_GATHERING_SECONDS);
      },
    },
  ];
}
