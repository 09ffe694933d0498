import type { Content } from '../../content/catalog';
import type { Payout } from '../../content/schemas/reward';
import { SECONDS_PER_TICK } from '../../core/time';
import { showRunResults } from './career';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import { isRevealed, openChest, placePerformer, playMidAct, surround } from './scenario-setup';

const STANDING_DISTANCE = 1.8;

/** Stands the Performer beside the nearest thing with this kind of payout, and holds Interact. */
async function startHold(driver: ScenarioDriver, payout: Payout['type']): Promise<void> {
  const { world } = driver;
  const { Body, Interactable } = world.components;
  const fromMiddle = (entity: number): number => Math.hypot(Body.x[entity], Body.z[entity]);
  const [thing] = world.members.Interactable.filter(
    (entity) => world.content.rewards.list[Interactable.reward[entity]].payout.type === payout,
  ).sort((a, b) => fromMiddle(a) - fromMiddle(b));
  const heading = Math.atan2(-Body.facingX[thing], -Body.facingZ[thing]);
  const x = Body.x[thing] + Body.facingX[thing] * STANDING_DISTANCE;
  placePerformer(world, x, Body.z[thing] + Body.facingZ[thing] * STANDING_DISTANCE, heading);
  driver.aimCamera(heading + 0.6);
  driver.cheat('tickets', 200);
  await driver.play(1);
  driver.holdInteract();
}

/** The screen over a run that has some history to show. */
function midRun(name: string, finish: (driver: ScenarioDriver) => void | Promise<void>, actIndex = 0): Scenario {
  return {
    name: `screen-${name}`,
    async stage(driver) {
      await driver.openRun({ actIndex });
      for (const { id } of driver.content.items.list.slice(0, 5)) driver.cheat(id);
      await playMidAct(driver, 16);
      await finish(driver);
      driver.idle(1);
    },
  };
}

export function screenScenarios(content: Content): Scenario[] {
  return [
    { name: 'screen-title', stage: (driver) => driver.openMenu('title') },
    { name: 'screen-select', stage: (driver) => driver.openMenu('select') },
    {
      name: 'screen-settings',
      async stage(driver) {
        await driver.openMenu('title');
        driver.setInterface({ isSettingsOpen: true });
      },
    },
    {
      name: 'screen-loading',
      async stage(driver) {
        await driver.openRun();
        driver.setInterface({ screen: 'loading', loading: { share: 0.6, label: 'Raising the tent', actIndex: 0 } });
      },
    },
    {
      name: 'screen-hold',
      async stage(driver) {
        await driver.openRun();
        await startHold(driver, 'tickets');
        await driver.play(0.6);
      },
    },
    {
      name: 'screen-reward',
      async stage(driver) {
        await driver.openRun();
        await openChest(driver, { holds: isRevealed(content) });
        driver.idle(1);
      },
    },
    {
      name: 'screen-prize-choice',
      async stage(driver) {
        await driver.openRun();
        await openChest(driver, { isChoice: true });
        driver.idle(1);
      },
    },
    {
      name: 'screen-level-up',
      async stage(driver) {
        await driver.openRun();
        surround(driver.world, 80, 8, 16);
        await driver.play(2);
        driver.waitAtChoices();
        driver.cheat('xp');
        await driver.playUntil(({ state }) => state.phase === 'level-up', 1);
        driver.idle(1);
      },
    },
    midRun('map', (driver) => driver.openMap()),
    midRun('paused', (driver) => driver.pause()),
    midRun('defeat', async (driver) => {
      driver.cheat('damage', driver.player.stats.maxHealth);
      await driver.play(SECONDS_PER_TICK);
      showRunResults(driver);
    }),
    midRun(
      'victory',
      async (driver) => {
        driver.cheat('next-act');
        await driver.play(SECONDS_PER_TICK);
        showRunResults(driver);
      },
      content.config.run.acts.length - 1,
    ),
  ];
}
