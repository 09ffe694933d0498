import { challengeOf } from '../../sim/rules/running-order';
import { isOver } from '../../sim/state/run';
import type { World } from '../../sim/state/world';
import { meetsConditions } from './feats';
import { measureRun, wasThere } from './measure-run';
import type { Career, Counts } from './progress';

/** The run is a challenge, it is over, and the player in this seat has reached its goal. */
export function isChallengeMet(world: World, seat = 0): boolean {
  const goal = challengeOf(world.content, world.state.setup)?.goal;
  if (!goal || !isOver(world) || (goal.mustWin && world.state.phase !== 'victory')) return false;
  const player = world.players[seat];
  return wasThere(world, player) && meetsConditions(goal.provided, measureRun(world, player));
}

/** The measure `challenges`. It is apart from the others, since a challenge's goal reads those. */
export function measureChallenge(world: World, seat = 0): Counts {
  return isChallengeMet(world, seat) ? { challenges: 1, [`challenges/${world.state.setup.challenge}`]: 1 } : {};
}

export function hasMetChallenge({ totals }: Career, id: string): boolean {
  return Object.hasOwn(totals, `challenges/${id}`);
}
