import { SECONDS_PER_TICK, ticksOf } from '../../src/core/time';
import { defaultSettings } from '../../src/settings/settings';
import { createCommand, MOVE_STEPS } from '../../src/sim/command';
import { stepRun } from '../../src/sim/headless';
import { viewRun } from '../../src/sim/read';
import { UiPresenter } from '../../src/ui/presenter';
import { createUiStore } from '../../src/ui/store';
import { dummy, stage, teleport } from '../support/stage';

const EVERY_HINT_SEEN = { has: () => true, add: () => undefined };

export const SURF = { moveZ: MOVE_STEPS, slideHeld: true };

/** A lane of spectators along +z, long enough for the longest surf. It begins just ahead of the Performer. */
export function carpet(world) {
  teleport(world, 0, -45);
  for (let z = -42; z < 40; z++) for (const x of [-0.9, 0, 0.9]) dummy(world, x, z);
  return world;
}

/** The presenter over a real simulation, a frame to a tick. Nothing is in the picture unless a test says so. */
export function watch(
  world = stage(),
  hints: { has(id: string): boolean; add(id: string): unknown } = EVERY_HINT_SEEN,
) {
  const store = createUiStore(world.content);
  store.setState({ screen: 'playing' });
  const presenter = new UiPresenter(store, hints);
  const frame = {
    run: viewRun(world),
    realDeltaSeconds: SECONDS_PER_TICK,
    alpha: 1,
    cameraHeading: 0,
    settings: defaultSettings({ prefersReducedMotion: false }),
    project: (_point, out) => void Object.assign(out, { x: 0, y: 0, isBehind: true }),
  };
  const rig = {
    world,
    store,
    frame,
    get shown() {
      return store.getState();
    },
    /** Frames in which no tick passes. */
    wait(seconds = SECONDS_PER_TICK) {
      for (let i = 0; i < ticksOf(seconds); i++) {
        presenter.update(frame);
        rig.world.events.length = 0;
      }
    },
    play(seconds = SECONDS_PER_TICK, command = {}) {
      for (let i = 0; i < ticksOf(seconds); i++) {
        stepRun(
          rig.world,
          rig.world.players.map(() => ({ ...createCommand(), ...command })),
        );
        rig.wait();
      }
    },
    /** Then plays on until the slowest part of the HUD has caught up. */
    cheat(name: string, amount?: number) {
      rig.play(SECONDS_PER_TICK, { cheats: [{ name, amount }] });
      rig.play(0.25);
    },
  };
  rig.wait();
  return rig;
}
