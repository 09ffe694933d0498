import type { Content } from '../../content/catalog';
import { SECONDS_PER_TICK } from '../../core/time';
import { spawnReward } from '../../sim/rewards/spawn-reward';
import { surround } from './blocking';
import { showAftermath } from './career';
import type { Director } from './director';
import type { Scenario } from './scenario';

/** The last Act, with every slot filled and every item found. */
async function openWithFullBuild(director: Director): Promise<void> {
  const { weapons, talents, items, config } = director.content;
  const { weaponSlots, talentSlots, maxWeaponLevel } = config.progression;
  await director.openRun({ actIndex: config.run.acts.length - 1 });
  const things = [...weapons.list.slice(0, weaponSlots), ...talents.list.slice(0, talentSlots), ...items.list];
  things.forEach(({ id }, index) => director.cheat(id, maxWeaponLevel - (index % maxWeaponLevel)));
  surround(director.world, 300, 6, 20);
  await director.play(1);
}

/** The interface with as much on it as there can be. */
export function interfaceScenarios(content: Content): Scenario[] {
  const chest = content.rewards.list.findLast(({ payout }) => payout.type === 'item' && payout.price > 0);
  return [
    {
      name: 'screen-busy',
      async stage(director) {
        await openWithFullBuild(director);
        const { world } = director;
        const { x, y, z } = world.state.player.motor;
        if (chest) spawnReward(world, chest.id, { x: x + 1.8, y, z }, 0);
        director.cheat('headliner');
        director.cheat('damage', world.state.player.health * 0.8);
        await director.play(0.25);
        director.setInterface({
          caption: { text: 'The crowd gasps', secondsLeft: Infinity },
          notices: [{ id: 'storage-full', secondsLeft: 3 }],
        });
      },
    },
    {
      name: 'screen-curtain-call',
      async stage(director) {
        await openWithFullBuild(director);
        director.cheat('next-act');
        await director.play(SECONDS_PER_TICK);
        showAftermath(director);
      },
    },
  ];
}
