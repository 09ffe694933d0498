// The fight that `?benchmark` and `npm run bench` both measure.
import { readPressure } from '../../sim/rules/pressure';
import { botSource } from '../flow/command-source';
import type { ScenarioDriver } from '../scenarios/scenario-driver';
import { xpToReach } from '../scenarios/scenario-setup';

/** Play this long after `openFinale`, for the crowd to close in. */
export const FINALE_GATHERING_SECONDS = 8;
/** About where a good player ends the show. */
const LEVEL = 55;
const COPIES_OF_EACH_ITEM = 3;

/** The last Act at its Encore, with its Headliner, its crowd held at the cap, a whole build and the expert bot. */
export async function openFinale(driver: ScenarioDriver): Promise<void> {
  const { config, builds, showstoppers } = driver.content;
  const { performer, weapons, talents, items } = builds.list[0];
  await driver.openRun({ performer, actIndex: config.run.acts.length - 1 });
  const { world } = driver;
  for (const id of [...weapons, ...talents]) driver.cheat(id, config.progression.maxWeaponLevel);
  for (const { id, weapon } of showstoppers.list) if (weapons.includes(weapon)) driver.cheat(id);
  for (const id of items) driver.cheat(id, COPIES_OF_EACH_ITEM);
  driver.cheat('xp', xpToReach(driver, LEVEL));
  driver.cheat('encore');
  const bot = botSource('expert', world.state.setup.seed);
  driver.setSource({
    ...bot,
    decide(run, command) {
      bot.decide(run, command);
      // Or it would leave by the Stage Door.
      command.interactHeld = false;
      world.state.cheats.heldCrowd = readPressure(world).cap;
    },
  });
}
