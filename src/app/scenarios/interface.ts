import type { Content } from '../../content/catalog';
import type { Item } from '../../content/schemas/item';
import { SECONDS_PER_TICK, ticksOf } from '../../core/time';
import { setMove } from '../../sim/command';
import { currentAct } from '../../sim/rules/clock';
import { spawnReward } from '../../sim/rules/rewards';
import { toastOfItem } from '../../ui/readers/toast-reader';
import type { Toast } from '../../ui/view-data';
import { showRunResults } from './career';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import {
  type ChestTerms,
  isRevealed,
  openChest,
  placePerformer,
  playMidAct,
  spawnById,
  surround,
} from './scenario-setup';

const SAMPLE_TRICKS = {
  surfs: 112,
  longestSurfSeconds: 8.4,
  avalanches: 37,
  trapezeSwings: 21,
  headBounces: 468,
  closeCalls: 54,
};

/** The last Act, with every slot filled and every item found. */
async function openWithFullBuild(driver: ScenarioDriver): Promise<void> {
  const { weapons, talents, items, config } = driver.content;
  const { weaponSlots, talentSlots, maxWeaponLevel } = config.progression;
  await driver.openRun({ actIndex: config.run.acts.length - 1 });
  const things = [
    ...weapons.list.slice(0, weaponSlots),
    ...talents.list.slice(0, talentSlots),
    ...items.list.filter(({ isCursed }) => !isCursed),
  ];
  things.forEach(({ id }, index) => driver.cheat(id, maxWeaponLevel - (index % maxWeaponLevel)));
  surround(driver.world, 300, 6, 20);
  await driver.play(1);
}

/** A chest that turns a weapon. */
function turning(name: string, terms: ChestTerms): Scenario {
  return {
    name,
    async stage(driver) {
      const { showstoppers, config } = driver.content;
      const [{ weapon, talent }] = showstoppers.list;
      await driver.openRun();
      driver.cheat(weapon, config.progression.maxWeaponLevel);
      driver.cheat(talent);
      await openChest(driver, terms);
      driver.idle(1);
    },
  };
}

/** A victory lap, at the moment when a surfer should jump. */
const surfing: Scenario = {
  name: 'screen-victory-lap',
  async stage(driver) {
    await driver.openRun();
    const { world, content } = driver;
    driver.cheat('defeat-headliner');
    await driver.play(content.config.announcer.bannerSeconds / 5);
    driver.idle(content.config.announcer.bannerSeconds);
    surround(world, 700, 3, 14);
    await driver.play(content.config.crowd.emergeSeconds);
    driver.setScript((command, _, { motor }) => {
      setMove(command, 0, 1);
      command.slideHeld = motor.isSurfing || world.state.tick % 20 > 4;
    });
    await driver.playUntil(({ player }) => player.motor.isSurfing, 5);
    driver.player.tricks.grip = content.config.tricks.surf.pinchGrip * 0.9;
    await driver.play(0.35);
  },
};

/** The warning of a Showtime that comes from one side, with a crowd at the Performer's back. */
const warned: Scenario = {
  name: 'screen-showtime-warning',
  async stage(driver) {
    await driver.openRun();
    const { world, content } = driver;
    const { showtimes, schedule } = currentAct(world);
    const { atSeconds } = showtimes.find(({ formation }) => formation !== 'ring') ?? showtimes[0];
    for (let index = 0; index < 120; index++) spawnById(world, schedule[0].mix[0].enemy, index % 12, -10 - index / 30);
    await driver.play(content.config.crowd.emergeSeconds);
    world.state.act.ticks = ticksOf(atSeconds - content.config.run.showtimeWarningSeconds - 0.1);
    await driver.play(0.3);
  },
};

/** The interface with as much on it as there can be. */
export function interfaceScenarios(content: Content): Scenario[] {
  const chest = content.rewards.list.findLast(({ payout }) => payout.type === 'item' && payout.price > 0);
  const isToasted = (item: Item): boolean => !isRevealed(content)(item);
  return [
    surfing,
    warned,
    turning('screen-showstopper', { holds: isRevealed(content) }),
    turning('screen-showstopper-toast', { holds: isToasted }),
    turning('screen-showstopper-choice', { isChoice: true }),
    {
      name: 'screen-toast',
      async stage(driver) {
        await driver.openRun();
        for (const { id } of content.items.list.slice(-9)) driver.cheat(id);
        await playMidAct(driver, 8);
        placePerformer(driver.world, 0, 0, 0);
        await openChest(driver, { holds: isToasted });
      },
    },
    {
      name: 'screen-busy',
      async stage(driver) {
        await openWithFullBuild(driver);
        const { world } = driver;
        const { x, y, z } = driver.player.motor;
        if (chest) spawnReward(world, chest.id, { x: x + 1.8, y, z }, 0);
        driver.player.tally.boxOffice = 12_345_678;
        driver.cheat('headliner');
        driver.cheat('damage', driver.player.health * 0.8);
        await driver.play(0.25);
        const toasts = content.items.list.map(({ id }) => toastOfItem(driver.runView, id));
        const lengthOf = ({ card }: Toast): number => card.name.length + (card.rules?.at(0)?.length ?? 0);
        driver.setInterface({
          toasts: toasts.sort((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 1),
          caption: { text: 'The crowd gasps', secondsLeft: Infinity },
          notices: [{ id: 'storage-full', secondsLeft: 3 }],
        });
      },
    },
    {
      name: 'screen-paused-full',
      async stage(driver) {
        await openWithFullBuild(driver);
        driver.pause();
        driver.idle(1);
      },
    },
    {
      name: 'screen-curtain-call',
      async stage(driver) {
        await openWithFullBuild(driver);
        driver.player.tally.boxOffice = 12_345_678;
        Object.assign(driver.player.tally.tricks, SAMPLE_TRICKS);
        driver.cheat('next-act');
        await driver.play(SECONDS_PER_TICK);
        showRunResults(driver);
      },
    },
  ];
}
