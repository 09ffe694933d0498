import type { Content } from '../../content/catalog';
import type { Twist } from '../../content/schemas/tier';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { killNow } from '../../sim/kills';
import { playTwistsOnChest } from '../../sim/run/twists';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import { disarm, surround } from './scenario-setup';

/** Brings the run to the moment at which the twist is due. */
export async function provoke(driver: ScenarioDriver, twist: Twist): Promise<void> {
  const { world } = driver;
  switch (twist.type) {
    case 'gatecrashers':
      world.state.act.ticks = ticksOf(twist.everySeconds) - 1;
      return;
    case 'ambush':
      return playTwistsOnChest(world, driver.player);
    case 'boos':
      driver.player.tricks.silentTicks = ticksOf(twist.afterSeconds);
      return;
    case 'second-wind':
      surround(world, 120, 14, 20);
      await driver.play(1);
      for (const enemy of world.members.Enemy.slice()) killNow(world, driver.player, enemy);
      return;
    case 'understudy':
      driver.cheat('headliner');
      return driver.play(twist.afterSeconds);
  }
}

export function tierScenarios({ config, tiers }: Content): Scenario[] {
  return config.run.tiers.flatMap((id, index) =>
    tiers.get(id).twists.map((twist): Scenario => ({
      name: `tier-${id}-${twist.type}`,
      async stage(driver) {
        await driver.openRun({ tier: index + 1 });
        disarm(driver.world);
        await provoke(driver, twist);
        await driver.play(SECONDS_PER_TICK);
        const { Body } = driver.world.components;
        const newcomer = driver.world.members.Enemy.reduce((a, b) => (Body.serial[b] > Body.serial[a] ? b : a));
        driver.aimCamera(Math.atan2(Body.x[newcomer], Body.z[newcomer]));
        await driver.play(1.5);
      },
    })),
  );
}
