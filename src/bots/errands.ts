// Which of the things on the map is worth the walk.
import { length2 } from '../core/maths';
import { NO_ENTITY } from '../sim/ecs/components';
import type { RunView } from '../sim/read';
import { priceOf } from '../sim/rewards/payout';
import { rewardOf } from '../sim/rules/rewards';
import { NEVER } from '../sim/state/build';
import { worthOfStall } from './shopping';
import { worthOfSideshow } from './sideshow-sense';

/** Added to every distance, so that a trifle underfoot does not outweigh a prize a few steps on. In u. */
const DETOUR = 15;
/** A unit of height costs this many of walking, since the ramp is seldom on the way. */
const CLIMB_COST = 4;
/** An item is worth as much as this many Tickets. */
const ITEM_WORTH = 70;
const TREAT_WORTH = 120;
const HUNGRY_BELOW_SHARE = 0.7;

export function chooseErrand(world: RunView, range: number, shunned: number): number {
  const { Body } = world.components;
  const { motor } = world.player;
  if (world.state.act.doorEntity !== NO_ENTITY) return world.state.act.doorEntity;
  let best = NO_ENTITY;
  let bestYield = 0;
  for (const entity of world.members.Interactable) {
    const walk =
      length2(Body.x[entity] - motor.x, Body.z[entity] - motor.z) + Math.max(0, Body.y[entity] - motor.y) * CLIMB_COST;
    if (walk > range || entity === shunned) continue;
    const yieldPerUnit = worthOfErrand(world, entity) / (walk + DETOUR);
    if (yieldPerUnit <= bestYield) continue;
    best = entity;
    bestYield = yieldPerUnit;
  }
  return best;
}

/** In Tickets. 0 for what is spent, too dear or not needed. */
export function worthOfErrand(world: RunView, entity: number): number {
  if (world.components.Interactable.spentTick[entity] !== NEVER) return 0;
  const { payout } = rewardOf(world, entity);
  const healthShare = world.player.health / world.player.stats.maxHealth;
  switch (payout.type) {
    case 'exit':
      return Infinity;
    case 'item':
      return priceOf(world, world.player, entity) <= world.player.progress.tickets ? ITEM_WORTH + payout.luck / 2 : 0;
    case 'tickets':
      return payout.min;
    case 'shop':
      return worthOfStall(world, entity, payout);
    case 'sideshow':
      return worthOfSideshow(world, entity, payout);
    case 'treats':
      return healthShare < HUNGRY_BELOW_SHARE ? TREAT_WORTH * payout.min * (1 - healthShare) : 0;
  }
}
