import type { Content } from '../../content/catalog';
import type { Payout } from '../../content/schemas/reward';
import { SECONDS_PER_TICK } from '../../core/time';
import { placePerformer, playMidAct, surround } from './blocking';
import { showAftermath } from './career';
import type { Director } from './director';
import type { Scenario } from './scenario';

const STANDING_DISTANCE = 1.8;

/** Stands the Performer beside the nearest thing with this kind of payout, and holds Interact. */
async function startHold(director: Director, payout: Payout['type']): Promise<void> {
  const { world } = director;
  const { Body, Interactable } = world.components;
  const fromMiddle = (entity: number): number => Math.hypot(Body.x[entity], Body.z[entity]);
  const [thing] = world.members.Interactable.filter(
    (entity) => world.content.rewards.list[Interactable.reward[entity]].payout.type === payout,
  ).sort((a, b) => fromMiddle(a) - fromMiddle(b));
  const heading = Math.atan2(-Body.facingX[thing], -Body.facingZ[thing]);
  const x = Body.x[thing] + Body.facingX[thing] * STANDING_DISTANCE;
  placePerformer(world, x, Body.z[thing] + Body.facingZ[thing] * STANDING_DISTANCE, heading);
  director.aimCamera(heading + 0.6);
  director.cheat('tickets', 200);
  await director.play(1);
  director.holdInteract();
}

/** The screen over a run that has some history to show. */
function midRun(name: string, finish: (director: Director) => void | Promise<void>, actIndex = 0): Scenario {
  return {
    name: `screen-${name}`,
    async stage(director) {
      await director.openRun({ actIndex });
      for (const { id } of director.content.items.list.slice(0, 5)) director.cheat(id);
      await playMidAct(director, 16);
      await finish(director);
      director.linger(1);
    },
  };
}

export function screenScenarios(content: Content): Scenario[] {
  return [
    { name: 'screen-title', stage: (director) => director.openMenu('title') },
    { name: 'screen-select', stage: (director) => director.openMenu('select') },
    {
      name: 'screen-settings',
      async stage(director) {
        await director.openMenu('title');
        director.setInterface({ isSettingsOpen: true });
      },
    },
    {
      name: 'screen-loading',
      async stage(director) {
        await director.openRun();
        director.setInterface({ screen: 'loading', loading: { share: 0.6, label: 'Raising the tent', actIndex: 0 } });
      },
    },
    {
      name: 'screen-hold',
      async stage(director) {
        await director.openRun();
        await startHold(director, 'tickets');
        await director.play(0.6);
      },
    },
    {
      name: 'screen-reward',
      async stage(director) {
        await director.openRun();
        await startHold(director, 'item');
        director.waitAtChoices();
        await director.playUntil(({ state }) => state.phase === 'reward', 5);
        director.linger(1);
      },
    },
    {
      name: 'screen-level-up',
      async stage(director) {
        await director.openRun();
        surround(director.world, 80, 8, 16);
        await director.play(2);
        director.waitAtChoices();
        director.cheat('xp');
        await director.playUntil(({ state }) => state.phase === 'level-up', 1);
        director.linger(1);
      },
    },
    midRun('map', (director) => director.openMap()),
    midRun('paused', (director) => director.pause()),
    midRun('defeat', async (director) => {
      director.cheat('damage', director.world.stats.player.maxHealth);
      await director.play(SECONDS_PER_TICK);
      showAftermath(director);
    }),
    midRun(
      'victory',
      async (director) => {
        director.cheat('next-act');
        await director.play(SECONDS_PER_TICK);
        showAftermath(director);
      },
      content.config.run.acts.length - 1,
    ),
  ];
}
