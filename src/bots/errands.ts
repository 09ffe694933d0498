// Which of the things on the map is worth the walk.
import { length2 } from '../core/maths';
import { NO_ENTITY } from '../sim/ecs/components';
import type { RunView } from '../sim/read';
import { canPayOut } from '../sim/rewards/payout';
import { isOpenTo } from '../sim/rules/claims';
import { rewardOf } from '../sim/rules/rewards';
import { chooseDoor } from './house-sense';
import { worthOfStall } from './shopping';
import { worthOfSideshow } from './sideshow-sense';
import type { Temperament } from './temperaments';

/** Added to every distance, so that a trifle underfoot does not outweigh a prize a few steps on. In u. */
const DETOUR = 15;
/** A unit of height costs this many of walking, since the ramp is seldom on the way. */
const CLIMB_COST = 4;
/** An item is worth as much as this many Tickets. */
const ITEM_WORTH = 70;
const TREAT_WORTH = 120;
const HUNGRY_BELOW_SHARE = 0.7;
/** In u. */
const DOOR_APPROACH = 7;

/** From here it keeps to the floor: on the heads of the crowd that piles up round a door, the door is out of reach. */
export function isNearDoor({ state, components: { Body }, player: { motor } }: RunView, errand: number): boolean {
  return (
    state.act.doors.includes(errand) && length2(Body.x[errand] - motor.x, Body.z[errand] - motor.z) < DOOR_APPROACH
  );
}

export function chooseErrand(run: RunView, { errandRange, rides }: Temperament, givenUp: readonly number[]): number {
  const { Body } = run.components;
  const { motor } = run.player;
  if (run.state.act.doors.length > 0) return chooseDoor(run);
  // It reaches what hangs from the top of a tower.
  const canClimb = rides && run.members.Enemy.length >= run.content.config.crowd.towers.leastBodies;
  let best = NO_ENTITY;
  let bestYield = 0;
  for (const entity of run.members.Interactable) {
    const { hangHeight } = rewardOf(run, entity);
    const rise = Math.max(0, Body.y[entity] - hangHeight / 2 - motor.y);
    const walk = length2(Body.x[entity] - motor.x, Body.z[entity] - motor.z) + rise * CLIMB_COST;
    if (walk > errandRange || givenUp.includes(entity) || (hangHeight > 0 && !canClimb)) continue;
    const yieldPerUnit = worthOfErrand(run, entity) / (walk + DETOUR);
    if (yieldPerUnit <= bestYield) continue;
    best = entity;
    bestYield = yieldPerUnit;
  }
  return best;
}

/** In Tickets. 0 for what is spent, too dear or not needed. */
export function worthOfErrand(run: RunView, entity: number): number {
  if (!isOpenTo(run, run.player, entity)) return 0;
  const { payout } = rewardOf(run, entity);
  const healthShare = run.player.health / run.player.stats.maxHealth;
  switch (payout.type) {
    case 'exit':
      return Infinity;
    case 'item':
      return canPayOut(run, run.player, entity) ? ITEM_WORTH + payout.luck / 2 : 0;
    case 'tickets':
      return payout.min;
    case 'shop':
      return worthOfStall(run, entity, payout);
    case 'sideshow':
      return worthOfSideshow(run, entity, payout);
    case 'treats':
      return healthShare < HUNGRY_BELOW_SHARE ? TREAT_WORTH * payout.min * (1 - healthShare) : 0;
  }
}
