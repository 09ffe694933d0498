import type { Content } from '../../content/catalog';
import { SECONDS_PER_TICK } from '../../core/time';
import { spawnReward } from '../../sim/rules/rewards';
import { showRunResults } from './career';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import { surround } from './scenario-setup';

/** The last Act, with every slot filled and every item found. */
async function openWithFullBuild(driver: ScenarioDriver): Promise<void> {
  const { weapons, talents, items, config } = driver.content;
  const { weaponSlots, talentSlots, maxWeaponLevel } = config.progression;
  await driver.openRun({ actIndex: config.run.acts.length - 1 });
  const things = [...weapons.list.slice(0, weaponSlots), ...talents.list.slice(0, talentSlots), ...items.list];
  things.forEach(({ id }, index) => driver.cheat(id, maxWeaponLevel - (index % maxWeaponLevel)));
  surround(driver.world, 300, 6, 20);
  await driver.play(1);
}

/** The interface with as much on it as there can be. */
export function interfaceScenarios(content: Content): Scenario[] {
  const chest = content.rewards.list.findLast(({ payout }) => payout.type === 'item' && payout.price > 0);
  return [
    {
      name: 'screen-busy',
      async stage(driver) {
        await openWithFullBuild(driver);
        const { world } = driver;
        const { x, y, z } = driver.player.motor;
        if (chest) spawnReward(world, chest.id, { x: x + 1.8, y, z }, 0);
        driver.cheat('headliner');
        driver.cheat('damage', driver.player.health * 0.8);
        await driver.play(0.25);
        driver.setInterface({
          caption: { text: 'The crowd gasps', secondsLeft: Infinity },
          notices: [{ id: 'storage-full', secondsLeft: 3 }],
        });
      },
    },
    {
      name: 'screen-curtain-call',
      async stage(driver) {
        await openWithFullBuild(driver);
        driver.cheat('next-act');
        await driver.play(SECONDS_PER_TICK);
        showRunResults(driver);
      },
    },
  ];
}
