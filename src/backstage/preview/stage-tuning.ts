// The scene of the Config Hub's preview. This code runs in the preview's frame.
import type { RunOpening, ScenarioDriver } from '../../app/scenarios/scenario-driver';
import { levelUpTo } from '../../app/scenarios/scenario-setup';
import { ticksOf } from '../../core/time';
import { currentAct } from '../../sim/rules/clock';

export interface TuningStart extends Pick<RunOpening, 'actIndex' | 'mode' | 'tier' | 'challenge' | 'performer'> {
  /** Into the Act. */
  seconds: number;
}

/** About what a good player gains in an Act, so that the build suits the crowd. */
const LEVELS_PER_ACT = 17;
const HIGHEST_LEVEL = 60;
const GATHERING_SECONDS = 3;

/** Moves the Act's clock on, and has the expert bot choose a build to suit. */
export async function skipTo(driver: ScenarioDriver, seconds: number): Promise<void> {
  const { world } = driver;
  const actsPlayed = world.state.act.index + seconds / Math.max(1, currentAct(world).headlinerAtSeconds);
  await levelUpTo(driver, Math.min(HIGHEST_LEVEL, 1 + Math.floor(actsPlayed * LEVELS_PER_ACT)));
  world.state.act.ticks = Math.max(world.state.act.ticks, ticksOf(seconds));
}

/** Starts a run at that time of the Act, played by the expert bot. */
export async function stageTuning(driver: ScenarioDriver, { seconds, ...opening }: TuningStart): Promise<void> {
  await driver.openRun({ ...opening, hasOpeningWave: seconds === 0 });
  await skipTo(driver, seconds);
  await driver.play(GATHERING_SECONDS);
}
