// What a Sideshow gives. A new sort of gift is a case in the Sideshow's schema and a case here.
import type { Gift, Sideshow } from '../../content/schemas/sideshow';
import { nextWhole } from '../../core/random';
import { sendElite } from '../brains/elites';
import { NO_ENTITY } from '../ecs/components';
import { grantBoon } from '../rules/build';
import { randomOf } from '../rules/claims';
import { gainTickets } from '../rules/earnings';
import { emitAtBody } from '../rules/emit';
import { healPlayer } from '../rules/health';
import { rewardOf, spawnRewardNear } from '../rules/rewards';
import { type Player, type PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';

/** A prize lands this far before the Sideshow's own edge, in u. */
const LANDING_GAP = 2.5;

/** Fixed from the start by the object's seed. */
export function prizeIndexOf(world: WorldView, player: PlayerView, entity: number, { prizes }: Sideshow): number {
  return nextWhole(randomOf(world, player, entity), 0, prizes.length - 1);
}

export function awardPrize(world: World, player: Player, entity: number, sideshow: Sideshow): void {
  const index = prizeIndexOf(world, player, entity, sideshow);
  const { gifts, isBooby } = sideshow.prizes[index];
  for (const gift of gifts) give(world, player, entity, gift);
  if (!isBooby) player.tally.sideshowsWon++;
  const reward = rewardOf(world, entity).id;
  emitAtBody(world, player.index, entity, { type: 'sideshow-won', reward, prizeIndex: index, isBooby });
}

function give(world: World, player: Player, entity: number, gift: Gift): void {
  switch (gift.type) {
    case 'boon':
      grantBoon(world, player, gift.boon);
      return;
    case 'reward':
      return dropReward(world, player, entity, gift.reward);
    case 'tickets':
      gainTickets(world, player, gift.amount, entity);
      return;
    case 'heal':
      healPlayer(world, player, player.stats.maxHealth * gift.share);
      return;
    case 'crowd':
      world.state.act.places.crowdPercent += gift.percent / world.state.headcount;
      return;
    case 'elites':
      for (let left = gift.count; left > 0; left--) sendElite(world, player, gift.elite, gift.affixCount);
  }
}

function dropReward(world: World, player: Player, sideshow: number, rewardId: string): void {
  const { Body, Interactable } = world.components;
  const reach = Body.radius[sideshow] + LANDING_GAP;
  const prize = spawnRewardNear(world, player, rewardId, {
    x: Body.x[sideshow] + Body.facingX[sideshow] * reach,
    y: Body.y[sideshow],
    z: Body.z[sideshow] + Body.facingZ[sideshow] * reach,
  });
  if (prize === NO_ENTITY) return;
  Interactable.isFree[prize] = 1;
  Interactable.owner[prize] = player.index;
  // What it holds follows from the Sideshow, and not from what else has been dropped by now.
  Interactable.seed[prize] = Interactable.seed[sideshow] + 1;
}
