import type { Content } from '../../content/catalog';
import type { Reward } from '../../content/schemas/reward';
import { spawnReward } from '../../sim/rules/rewards';
import { closeUp } from '../../view/camera/poses';
import type { Scenario } from './scenario';
import { disarm, placePerformer } from './scenario-setup';

const LINE_UP_GAP = 0.7;
const ORIGIN = { x: 0, y: 0, z: 0 };

const lineUp: Scenario = {
  name: 'reward-line-up',
  async stage(driver) {
    await driver.openRun();
    const { world } = driver;
    disarm(world);
    placePerformer(world, 0, 3.5, 0);
    const rewards = driver.content.rewards.list.toSorted((a, b) => b.radius - a.radius);
    // The largest in the middle, the rest to either side in turn.
    const edges = [rewards[0].radius, rewards[0].radius];
    rewards.forEach(({ id, radius }, index) => {
      const side = index % 2;
      const offset = index === 0 ? 0 : edges[side] + LINE_UP_GAP + radius;
      if (index > 0) edges[side] = offset + radius;
      spawnReward(world, id, { x: side === 0 ? offset : -offset, y: 0, z: -1 }, 0);
    });
    driver.fixCamera({ eye: { x: 0, y: 4, z: 13 }, target: { x: 0, y: 3, z: 0 }, fieldOfViewDegrees: 52 });
    await driver.play(1.5);
  },
};

/** From the game's own camera, across the arena. */
const distantDoor: Scenario = {
  name: 'reward-door-from-afar',
  async stage(driver) {
    await driver.openRun();
    const { world } = driver;
    const z = world.terrain.arena.radius * 0.8;
    const place = { x: 0, y: world.terrain.heightAt(0, z), z };
    world.state.act.doors = [spawnReward(world, world.content.config.run.door, place, Math.PI)];
    driver.aimCamera(0.4);
    await driver.play(2);
  },
};

/** From just before the hold ends. */
function inUse({ id, radius, holdSeconds }: Reward): Scenario {
  return {
    name: `reward-${id}`,
    strip: { frames: 6, ticksApart: 9 },
    async stage(driver) {
      await driver.openRun();
      const { world } = driver;
      disarm(world);
      spawnReward(world, id, ORIGIN, 0);
      placePerformer(world, -radius - 0.8, 0.3, Math.PI / 2);
      driver.cheat('tickets', 200);
      driver.fixCamera(closeUp(ORIGIN, 2 + 1.5 * radius, 0.4));
      await driver.play(1);
      driver.holdInteract();
      await driver.play(holdSeconds - 0.1);
    },
  };
}

export function rewardScenarios({ rewards }: Content): Scenario[] {
  return [lineUp, distantDoor, ...rewards.list.filter(({ payout }) => payout.type !== 'exit').map(inUse)];
}
