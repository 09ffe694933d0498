// The scene of the Config Hub's preview. This code runs in the preview's frame.
import { levelUpTo } from '../../app/scenarios/scenario-setup';
import type { ScenarioDriver, RunOpening } from '../../app/scenarios/scenario-driver';
import { ticksOf } from '../../core/time';
import { currentAct } from '../../sim/run/clock';

export interface TuningStart extends Pick<RunOpening, 'actIndex' | 'mode' | 'tier'> {
  /** Into the Act. */
  seconds: number;
}

/** About what a good player gains in an Act, so that the build suits the crowd. */
const LEVELS_PER_ACT = 17;
const HIGHEST_LEVEL = 60;
const GATHERING_SECONDS = 3;

/** Starts a run at that time of the Act, played by the expert bot. */
export async function stageTuning(director: ScenarioDriver, { seconds, ...opening }: TuningStart): Promise<void> {
  await director.openRun(opening);
  const { world } = director;
  const actsPlayed = (opening.actIndex ?? 0) + seconds / Math.max(1, currentAct(world).headlinerAtSeconds);
  await levelUpTo(director, Math.min(HIGHEST_LEVEL, 1 + Math.floor(actsPlayed * LEVELS_PER_ACT)));
  world.state.act.ticks = Math.max(world.state.act.ticks, ticksOf(seconds));
  await director.play(GATHERING_SECONDS);
}
