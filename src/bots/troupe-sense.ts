// How a bot plays as one of a troupe.
import { ticksOf } from '../core/time';
import type { RunView } from '../sim/read';
import { isTroupe, waitingOf } from '../sim/rules/troupe';

/** On the run it answers this often, which also leaves a pick time to arrive. */
const ANSWER_EVERY_TICKS = ticksOf(0.5);

export function isReadyToAnswer(run: RunView): boolean {
  if (waitingOf(run, run.player) === null) return false;
  return !isTroupe(run) || (run.state.tick + run.player.index) % ANSWER_EVERY_TICKS === 0;
}
