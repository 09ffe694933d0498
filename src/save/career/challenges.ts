import { challengeOf } from '../../sim/rules/running-order';
import { isOver } from '../../sim/state/run';
import type { World } from '../../sim/state/world';
import { meetsConditions } from './feats';
import { measureRun } from './measure-run';

/** The run is a challenge, it is over, and the first player has reached its goal. */
export function isChallengeMet(world: World): boolean {
  const goal = challengeOf(world.content, world.state.setup)?.goal;
  if (!goal || !isOver(world) || (goal.mustWin && world.state.phase !== 'victory')) return false;
  return meetsConditions(goal.provided, measureRun(world, world.players[0]));
}
