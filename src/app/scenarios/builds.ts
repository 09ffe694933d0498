import type { Content } from '../../content/catalog';
import type { BuildPlan } from '../../content/schemas/build-plan';
import type { Item } from '../../content/schemas/item';
import { ENEMY_TRIGGERS } from '../../content/schemas/trigger';
import { SECONDS_PER_TICK } from '../../core/time';
import { NO_CHOICE } from '../../sim/command';
import { NO_ENTITY } from '../../sim/ecs/components';
import { currentAct } from '../../sim/rules/clock';

import { showRule } from '../../sim/rules/show-rule';
import { askPlayer } from '../../sim/rules/troupe';
import type { Card } from '../../sim/state/build';
import type { PerkId } from '../../sim/state/stats';
import { describeCard } from '../../text/describe-card';
import type { Scenario } from './scenario';
import type { ScenarioDriver } from './scenario-driver';
import { disarm, spawnById, surround } from './scenario-setup';

const GROUPS = { performers: 'passive', talents: 'talent', items: 'item', boons: 'boon', 'house-rules': 'house-rule' };
const CAMERA = { eye: { x: 0, y: 6.5, z: -10 }, target: { x: 0, y: 1.2, z: 2 }, fieldOfViewDegrees: 45 };

/** Fires its first rule directly, in a small crowd and with no weapons. */
function procAtWork(kind: PerkId['kind'], id: string, performer?: string): Scenario {
  return {
    name: `${GROUPS[kind]}-${id}`,
    strip: { frames: 6, ticksApart: 6 },
    async stage(driver) {
      await driver.openRun({ performer });
      const { world } = driver;
      disarm(world);
      if (kind !== 'performers') driver.cheat(id);
      surround(world, 60, 7, 12);
      // To one side, because effects clear round the Performer.
      const victim = spawnById(world, currentAct(world).schedule[0].mix[0].enemy, 6.5, 1);
      driver.fixCamera(CAMERA);
      await driver.play(1.4);
      const proc = driver.player.stats.procs.list.find(({ perk }) => perk.id === id)!;
      driver.player.build.boons = [];
      driver.player.health /= 2;
      const enemy = ENEMY_TRIGGERS.some((on) => on === proc.rule.on) ? victim : NO_ENTITY;
      driver.player.firings.push({ proc, enemy, isCarriedOut: false });
      await driver.play(0.2);
    },
  };
}

/** Shows each rule that it changes directly, in a small crowd and with no weapons. */
function rulesAtWork({ id, rules }: Item): Scenario {
  return {
    name: `item-${id}`,
    strip: { frames: 6, ticksApart: 6 },
    async stage(driver) {
      await driver.openRun();
      disarm(driver.world);
      driver.cheat(id);
      surround(driver.world, 60, 7, 12);
      driver.fixCamera(CAMERA);
      await driver.play(1.4);
      driver.setScript((_, world, player) => rules.forEach(({ type }) => showRule(world, player, type)));
      await driver.play(0.2);
    },
  };
}

async function reveal(driver: ScenarioDriver, item: string): Promise<void> {
  await driver.openRun();
  driver.cheat(item);
  await driver.play(SECONDS_PER_TICK);
  // Inside a tick, which is where the screens look for a change of phase.
  driver.setScript((command, world, player) => {
    command.choice = NO_CHOICE;
    player.progress.revealedItem = item;
    askPlayer(world, player, 'reward');
  });
  driver.waitAtChoices();
  await driver.play(SECONDS_PER_TICK);
  driver.idle(2);
}

/** The three Talents with the longest card text, each at its second level. */
const wordyCards: Scenario = {
  name: 'screen-level-up-wordy',
  async stage(driver) {
    await driver.openRun();
    const { world } = driver;
    const lengthOf = (card: Card): number => JSON.stringify(describeCard(driver.runView, card)).length;
    const cards = world.content.talents.list
      .map(({ id }) => ({ type: 'talent', id, rarity: 'epic' }) as const)
      .sort((a, b) => lengthOf(b) - lengthOf(a))
      .slice(0, world.content.config.progression.cardsPerOffer);
    for (const { id } of cards) driver.cheat(id);
    driver.waitAtChoices();
    driver.cheat('xp');
    await driver.playUntil(({ state }) => state.phase === 'level-up', 1);
    driver.player.progress.offer = cards;
    driver.idle(1);
  },
};

/** Complete, in the last Act, played by the bot. */
function buildAtWork({ id, performer, weapons, talents, items }: BuildPlan): Scenario {
  return {
    name: `build-${id}`,
    async stage(driver) {
      const { run, progression } = driver.content.config;
      await driver.openRun({ performer, actIndex: run.acts.length - 1 });
      for (const thing of [...weapons, ...talents]) driver.cheat(thing, progression.maxWeaponLevel / 2);
      for (const item of items) driver.cheat(item, 2);
      surround(driver.world, 500, 6, 22);
      driver.handToBot();
      await driver.play(3);
    },
  };
}

/** The first seconds of a run in a crowd, played by the bot, which is where a Performer's own way shows. */
function performerAtWork(performer: string): Scenario {
  return {
    name: `performer-at-work-${performer}`,
    strip: { frames: 6, ticksApart: 12 },
    async stage(driver) {
      await driver.openRun({ performer });
      surround(driver.world, 300, 4, 13);
      driver.handToBot();
      await driver.play(7);
    },
  };
}

export function buildScenarios({ performers, talents, items, builds }: Content): Scenario[] {
  const isTriggered = ({ triggers }: { triggers: readonly unknown[] }): boolean => triggers.length > 0;
  return [
    wordyCards,
    ...performers.list.map(({ id }): Scenario => ({
      name: `screen-select-${id}`,
      stage: (driver) => driver.openMenu('select', id),
    })),
    ...performers.list
      .filter(({ passive }) => passive && isTriggered(passive))
      .map(({ id }) => procAtWork('performers', id, id)),
    ...performers.list.map(({ id }) => performerAtWork(id)),
    ...talents.list.filter(isTriggered).map(({ id, performer }) => procAtWork('talents', id, performer)),
    ...items.list.filter(isTriggered).map(({ id }) => procAtWork('items', id)),
    ...items.list.filter((item) => !isTriggered(item) && item.rules.length > 0).map(rulesAtWork),
    ...items.list.map(({ id }): Scenario => ({ name: `prize-${id}`, stage: (driver) => reveal(driver, id) })),
    ...builds.list.map(buildAtWork),
  ];
}
