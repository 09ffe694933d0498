// The app's clock and flow round the real simulation, with no page.
import { FastForward } from '../../src/app/debug/fast-forward';
import type { CommandSource } from '../../src/app/flow/command-source';
import { GameFlow } from '../../src/app/flow/game-flow';
import { MenuActions } from '../../src/app/flow/menu-actions';
import { Run } from '../../src/app/flow/run';
import { RunFactory } from '../../src/app/flow/run-factory';
import { GameLoopRunner } from '../../src/app/loop/game-loop-runner';
import { Autosaver } from '../../src/app/saving/autosaver';
import { tellStorageProblems } from '../../src/app/saving/storage-notices';
import { currentCareer } from '../../src/save/career/pack-careers';
import { SaveRepository } from '../../src/save/save-repository';
import { MemorySaveStore } from '../../src/save/save-store';
import { generateArena } from '../../src/sim/arena/generate';
import { setMove } from '../../src/sim/command';
import { createWorld } from '../../src/sim/create-world';
import { bookingOf } from '../../src/sim/rules/bill';
import { beginAct } from '../../src/sim/run/act-change';
import type { World } from '../../src/sim/state/world';
import { createUiStore } from '../../src/ui/store';
import { loadContentFolder } from '../../tools/lib/content-folder';

const shipped = loadContentFolder();
export const content = shipped;
export const SETUP = { seed: '1', performer: 'juggler', tier: 1, pool: 'full', isInvulnerable: true } as const;

/** Runs in a circle and jumps now and then. Its commands depend on the tick alone. */
export const circler: CommandSource = {
  makesOwnChoices: false,
  decide({ state }, command) {
    setMove(command, Math.sin(state.tick / 40), Math.cos(state.tick / 40));
    command.jumpPressed = command.jumpHeld = state.tick % 90 === 0;
  },
};

const arenas = new Map();

export function createRig({ saves = new MemorySaveStore(), options = {}, rulePacks = [], workerWriter, packed } = {}) {
  const content = packed ?? shipped;
  const loaded: World[] = [];
  const failures: unknown[] = [];
  const loader = {
    async load({ world }) {
      await Promise.resolve();
      const { setup, act } = world.state;
      if (world.state.phase !== 'intermission') return;
      const key = JSON.stringify([setup.seed, act.index, bookingOf(world)]);
      if (!arenas.has(key)) arenas.set(key, generateArena(content, setup.seed, act.index, bookingOf(world)));
      beginAct(world, arenas.get(key));
      loaded.push(world);
    },
  };
  const runner = new GameLoopRunner();
  const flow = new GameFlow(runner, loader, content.config.flow, (error) => failures.push(error));
  const store = createUiStore(content);
  const repository = new SaveRepository(saves, tellStorageProblems(store));
  const autosaver = new Autosaver(content, repository, flow, store, () => undefined, rulePacks, workerWriter);
  const readCareer = () => currentCareer(content, repository.state.getState().progress, rulePacks);
  const runFactory = new RunFactory(content, { ...SETUP, bot: undefined, ...options }, circler, readCareer);
  const actions = new MenuActions(flow, runFactory, autosaver, store, () => undefined);
  const fastForward = new FastForward(runner, flow, {
    present() {
      autosaver.update();
      flow.scene?.world.events.splice(0);
    },
  });
  const screens: string[] = [];
  flow.subscribe(() => {
    if (screens.at(-1) !== flow.screen) screens.push(flow.screen);
  });
  return {
    runner,
    flow,
    loader,
    actions,
    store,
    saves,
    repository,
    autosaver,
    loaded,
    failures,
    screens,
    advance: (ticks: number) => fastForward.takeOver(() => fastForward.runTicks(ticks)),
    frame: (seconds: number, gameSpeed = 1) => {
      flow.scene?.world.events.splice(0);
      runner.runFrame(seconds, gameSpeed, flow);
      flow.updateOutro(seconds, false);
    },
  };
}

export async function playingRig(source = circler) {
  const rig = createRig();
  const run = new Run(createWorld(content, SETUP), source);
  rig.flow.setScene(run);
  await rig.flow.whenLoaded();
  return { ...rig, run, world: run.world };
}
