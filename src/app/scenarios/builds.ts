import type { Content } from '../../content/catalog';
import type { BuildPlan } from '../../content/schemas/build-plan';
import { ENEMY_TRIGGERS } from '../../content/schemas/trigger';
import { SECONDS_PER_TICK } from '../../core/time';
import { NO_ENTITY } from '../../sim/components';
import { describeCard } from '../../sim/progression/describe-card';
import { currentAct } from '../../sim/run/clock';
import type { Card } from '../../sim/state';
import type { Perk } from '../../sim/stats/perks';
import { disarm, summon, surround } from './blocking';
import { NO_CHOICE } from '../../sim/command';
import type { Director } from './director';
import type { Scenario } from './scenario';

const GROUPS = { performers: 'passive', talents: 'talent', items: 'item', boons: 'boon' };
const CAMERA = { eye: { x: 0, y: 6.5, z: -10 }, target: { x: 0, y: 1.2, z: 2 }, fieldOfViewDegrees: 45 };

/** Its first rule, set off by hand in a small crowd, with no weapon to distract from it. */
function procAtWork(kind: Perk['kind'], id: string, performer?: string): Scenario {
  return {
    name: `${GROUPS[kind]}-${id}`,
    strip: { frames: 6, ticksApart: 6 },
    async stage(director) {
      await director.openRun({ performer });
      const { world } = director;
      disarm(world);
      if (kind !== 'performers') director.cheat(id);
      surround(world, 60, 7, 12);
      // To one side, because effects clear round the Performer.
      const victim = summon(world, currentAct(world).schedule[0].mix[0].enemy, 6.5, 1);
      director.frame(CAMERA);
      await director.play(1.4);
      const proc = world.stats.procs.list.find(({ owner }) => owner === id)!;
      world.state.build.boons.length = 0;
      world.state.player.health /= 2;
      world.scratch.firings.add(proc, ENEMY_TRIGGERS.some((on) => on === proc.rule.on) ? victim : NO_ENTITY);
      await director.play(0.2);
    },
  };
}

async function reveal(director: Director, item: string): Promise<void> {
  await director.openRun();
  director.cheat(item);
  await director.play(SECONDS_PER_TICK);
  // Inside a tick, which is where the screens look for a change of phase.
  director.follow((command, { state }) => {
    command.choice = NO_CHOICE;
    state.progress.revealedItem = item;
    state.phase = 'reward';
  });
  director.waitAtChoices();
  await director.play(SECONDS_PER_TICK);
  director.linger(2);
}

/** The three Talents whose cards have the most to say, each at its second level. */
const wordyCards: Scenario = {
  name: 'screen-level-up-wordy',
  async stage(director) {
    await director.openRun();
    const { world } = director;
    const lengthOf = (card: Card): number => JSON.stringify(describeCard(world, card)).length;
    const cards = world.content.talents.list
      .map(({ id }) => ({ type: 'talent', id, rarity: 'epic' }) as const)
      .sort((a, b) => lengthOf(b) - lengthOf(a))
      .slice(0, world.content.config.progression.cardsPerOffer);
    for (const { id } of cards) director.cheat(id);
    director.waitAtChoices();
    director.cheat('xp');
    await director.playUntil(({ state }) => state.phase === 'level-up', 1);
    world.state.progress.offer = cards;
    director.linger(1);
  },
};

/** Complete, in the last Act, played by the bot. */
function buildAtWork({ id, performer, weapons, talents, items }: BuildPlan): Scenario {
  return {
    name: `build-${id}`,
    async stage(director) {
      const { run, progression } = director.content.config;
      await director.openRun({ performer, actIndex: run.acts.length - 1 });
      for (const thing of [...weapons, ...talents]) director.cheat(thing, progression.maxWeaponLevel / 2);
      for (const item of items) director.cheat(item, 2);
      surround(director.world, 500, 6, 22);
      director.handToBot();
      await director.play(3);
    },
  };
}

export function buildScenarios({ performers, talents, items, builds }: Content): Scenario[] {
  const isTriggered = ({ triggers }: { triggers: readonly unknown[] }): boolean => triggers.length > 0;
  return [
    wordyCards,
    ...performers.list.map(({ id }): Scenario => ({
      name: `screen-select-${id}`,
      stage: (director) => director.openMenu('select', id),
    })),
    ...performers.list
      .filter(({ passive }) => passive && isTriggered(passive))
      .map(({ id }) => procAtWork('performers', id, id)),
    ...talents.list.filter(isTriggered).map(({ id, performer }) => procAtWork('talents', id, performer)),
    ...items.list.filter(isTriggered).map(({ id }) => procAtWork('items', id)),
    ...items.list.map(({ id }): Scenario => ({ name: `prize-${id}`, stage: (director) => reveal(director, id) })),
    ...builds.list.map(buildAtWork),
  ];
}
