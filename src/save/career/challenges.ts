import { challengeOf } from '../../sim/rules/running-order';
import { isOver } from '../../sim/state/run';
import type { World } from '../../sim/state/world';
import { meetsConditions } from './feats';
import { measureRun } from './measure-run';
import type { Career, Counts } from './progress';

/** The run is a challenge, it is over, and the first player has reached its goal. */
export function isChallengeMet(world: World): boolean {
  const goal = challengeOf(world.content, world.state.setup)?.goal;
  if (!goal || !isOver(world) || (goal.mustWin && world.state.phase !== 'victory')) return false;
  return meetsConditions(goal.provided, measureRun(world, world.players[0]));
}

/** The measure `challenges`. It is apart from the others, since a challenge's goal reads those. */
export function measureChallenge(world: World): Counts {
  return isChallengeMet(world) ? { challenges: 1, [`challenges/${world.state.setup.challenge}`]: 1 } : {};
}

export function hasMetChallenge({ totals }: Career, id: string): boolean {
  return Object.hasOwn(totals, `challenges/${id}`);
}
