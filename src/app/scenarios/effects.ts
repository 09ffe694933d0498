import type { Content } from '../../content/catalog';
import { setMove } from '../../sim/command';
import { PickupKind } from '../../sim/ecs/components';
import { dropPickup } from '../../sim/rules/drops';
import { spawnRewardNear } from '../../sim/rules/rewards';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import { disarm, spawnById, surround } from './scenario-setup';

/** An effects scenario with an unarmed Performer. */
export function effectScenario(
  name: string,
  ticksApart: number,
  act: (driver: ScenarioDriver) => Promise<void>,
): Scenario {
  return {
    name: `effects-${name}`,
    strip: { frames: 6, ticksApart },
    async stage(driver) {
      await driver.openRun();
      disarm(driver.world);
      await act(driver);
    },
  };
}

export function effectScenarios({ weapons, enemies, rewards, config }: Content): Scenario[] {
  const arm = (driver: ScenarioDriver, level: number): void => {
    for (const { id } of weapons.list.slice(-config.progression.weaponSlots)) driver.cheat(id, level);
  };
  const specialists = enemies.list.filter(({ brain }) => brain);
  return [
    effectScenario('entrances', 9, async (driver) => {
      surround(driver.world, 24, 4, 12);
      await driver.play(0.12);
    }),
    effectScenario('pops', 7, async (driver) => {
      surround(driver.world, 14, 7, 12);
      await driver.play(1.2);
      driver.cheat('kill-all');
      await driver.play(0.05);
    }),
    effectScenario('pickups', 8, async (driver) => {
      const { world } = driver;
      const { x, z } = driver.player.motor;
      const drops = [
        ...[...config.pickups.gemValues, 600].map((value) => [PickupKind.gem, value]),
        [PickupKind.treat, 1],
        [PickupKind.ticket, 1],
      ];
      for (let i = 0; i < 24; i++) {
        const [kind, value] = drops[i % drops.length];
        const source = spawnById(world, enemies.list[0].id, x + 6.8 * Math.sin(0.26 * i), z + 6.8 * Math.cos(0.26 * i));
        dropPickup(world, source, kind, value);
        world.entities.removeLater(source);
      }
      await driver.play(1.5);
      driver.setScript((command) => setMove(command, 1, 0));
      await driver.play(0.2);
    }),
    effectScenario('deposit', 10, async (driver) => {
      const { world } = driver;
      const { x, y, z } = driver.player.motor;
      const deposit = rewards.list.find(({ payout }) => payout.type === 'tickets' && payout.instalments > 1)!;
      spawnRewardNear(world, driver.player, deposit.id, { x: x + 1.8, y, z: z + 0.5 });
      driver.holdInteract();
      await driver.playUntil(({ player }) => player.progress.tickets > 0, 5);
      await driver.play(0.2);
    }),
    effectScenario('chest', 8, async (driver) => {
      const { world } = driver;
      const { x, y, z } = driver.player.motor;
      const chest = rewards.list.find(({ payout }) => payout.type === 'item' && payout.price === 0)!;
      spawnRewardNear(world, driver.player, chest.id, { x: x + 1.8, y, z: z + 0.5 });
      driver.holdInteract();
      await driver.playUntil(({ player }) => player.build.items.length > 0, 5);
      await driver.play(0.15);
    }),
    effectScenario('level-up', 6, async (driver) => {
      driver.cheat('xp');
      await driver.play(0.1);
    }),
    effectScenario('headliner-entrance', 16, async (driver) => {
      driver.cheat('headliner');
      await driver.play(0.25);
    }),
    effectScenario('headliner-defeat', 14, async (driver) => {
      driver.cheat('headliner');
      await driver.play(4.5);
      driver.cheat('defeat-headliner');
      await driver.play(0.15);
    }),
    effectScenario('door-opens', 16, async (driver) => {
      driver.cheat('defeat-headliner');
      await driver.play(6);
      driver.cheat('encore');
      await driver.play(0.3);
    }),
    effectScenario('marks-in-a-crush', 8, async (driver) => {
      const { world } = driver;
      const { x, z } = driver.player.motor;
      surround(world, 700, 4, 22);
      await driver.play(1.5);
      for (let i = 0; i < 6; i++) spawnById(world, specialists[i % specialists.length].id, x + 4 * i - 10, z + 8);
      for (const enemy of world.members.Enemy) {
        world.components.Enemy.health[enemy] = world.components.Enemy.maxHealth[enemy] = 1500;
      }
      arm(driver, config.progression.maxWeaponLevel);
      await driver.playUntil(({ members }) => members.Mark.length > 1, 8);
      await driver.play(0.5);
    }),
  ];
}
