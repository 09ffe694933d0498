// What a Sideshow gives. A new sort of gift is a case in the Sideshow's schema and a case here.
import type { Gift, Sideshow } from '../../content/schemas/sideshow';
import { nextWhole } from '../../core/random';
import { sendElite } from '../brains/elites';
import { NO_ENTITY } from '../components';
import { emitAtBody } from '../emit';
import { healPlayer } from '../player/health';
import { grantBoon } from '../procs/boons';
import { diceOf, rewardOf } from '../rewards/reward-of';
import { spawnRewardNear } from '../rewards/spawn-reward';
import { gainTickets } from '../rewards/tickets';
import type { World } from '../world';

/** A prize lands this far before the Sideshow's own edge, in u. */
const LANDING_GAP = 2.5;

/** Fixed from the start by the object's seed. */
export function prizeIndexOf(world: World, entity: number, { prizes }: Sideshow): number {
  return nextWhole(diceOf(world, entity), 0, prizes.length - 1);
}

export function awardPrize(world: World, entity: number, sideshow: Sideshow): void {
  const index = prizeIndexOf(world, entity, sideshow);
  const { gifts, isBooby } = sideshow.prizes[index];
  for (const gift of gifts) give(world, entity, gift);
  if (!isBooby) world.state.tally.sideshowsWon++;
  const event = emitAtBody(world, 'sideshow-won', entity, rewardOf(world, entity).id);
  event.amount = index;
  event.flag = isBooby;
}

function give(world: World, entity: number, gift: Gift): void {
  switch (gift.type) {
    case 'boon':
      grantBoon(world, gift.boon);
      return;
    case 'reward':
      return dropReward(world, entity, gift.reward);
    case 'tickets':
      gainTickets(world, gift.amount, entity);
      return;
    case 'heal':
      healPlayer(world, world.stats.player.maxHealth * gift.share);
      return;
    case 'crowd':
      world.state.act.places.crowdPercent += gift.percent;
      return;
    case 'elites':
      for (let left = gift.count; left > 0; left--) sendElite(world, gift.elite, gift.affixCount);
  }
}

function dropReward(world: World, sideshow: number, rewardId: string): void {
  const { Body, Interactable } = world.components;
  const reach = Body.radius[sideshow] + LANDING_GAP;
  const prize = spawnRewardNear(world, rewardId, {
    x: Body.x[sideshow] + Body.facingX[sideshow] * reach,
    y: Body.y[sideshow],
    z: Body.z[sideshow] + Body.facingZ[sideshow] * reach,
  });
  if (prize === NO_ENTITY) return;
  Interactable.isFree[prize] = 1;
  // What it holds follows from the Sideshow, and not from what else has been dropped by now.
  Interactable.seed[prize] = Interactable.seed[sideshow] + 1;
}
