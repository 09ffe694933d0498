import { setImmediate } from 'node:timers/promises';
import { ticksOf } from '../../src/core/time';
import { MemorySaveStore } from '../../src/save/save-store';
import { hashWorld } from '../../src/sim/snapshot';
import { createRig } from './rig';

/** One visit, at the title unless `options` name a Performer. Its runs are fair ones. */
export async function visit(
  saves = new MemorySaveStore(),
  { options = {}, rulePacks = [], workerWriter, packed } = {},
) {
  const rig = createRig({
    saves,
    rulePacks,
    workerWriter,
    packed,
    options: { isInvulnerable: false, pool: undefined, performer: undefined, ...options },
  });
  const settle = async () => {
    await rig.flow.whenLoaded();
    await rig.repository.whenIdle();
    await setImmediate();
  };
  rig.actions.open(options.performer);
  await settle();
  const state = () => rig.flow.run.world.state;
  const player = () => rig.flow.run.world.players[0];
  return {
    ...rig,
    settle,
    state,
    player,
    save: () => rig.repository.state.getState(),
    hash: () => hashWorld(rig.flow.run.world),
    async start() {
      rig.actions.startRun('juggler', '1');
      await settle();
    },
    async continueLatest() {
      await rig.actions.continueRun(rig.repository.state.getState().runs.find(({ awaitsRetry }) => !awaitsRetry).name);
      await settle();
    },
    /** Unhurt and at level 1 throughout, with no cheat. */
    async play(seconds) {
      for (let second = 0; second < seconds; second++) {
        Object.assign(player().progress, { xp: -1000 });
        player().health = 100;
        await rig.advance(ticksOf(1));
      }
      await settle();
    },
    async die() {
      player().health = 0;
      rig.flow.tick();
      await settle();
    },
  };
}

export async function playing(saves?, terms?) {
  const rig = await visit(saves, terms);
  await rig.start();
  return rig;
}

export const savedSeconds = async ({ saves }) => (await visit(saves)).save().runs.map(({ seconds }) => seconds);
