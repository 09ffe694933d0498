// What draws a bot: things to pick up, and the fight.
import { length2 } from '../core/maths';
import { NO_ENTITY, PickupKind, PickupMotion } from '../sim/ecs/components';
import type { RunView } from '../sim/read';
import { placeOf } from '../sim/rules/bodies';
import { mayGather } from '../sim/rules/drops';
import { xpToLeave } from '../sim/rules/earnings';
import { attract, type Course } from './course';
import { isInView } from './perception';

const PICKUP_SIGHT = 32;
const MAX_PICKUP_APPEAL = 2.6;
/** Worths are shares of a level. */
const TICKET_WORTH = 0.03;
const TREAT_WORTH = 3;
const DUEL_APPEAL = 1.6;
const DUEL_RANGE_SHARE = 0.75;

export function lureToPickups(run: RunView, courses: readonly Course[]): void {
  const { Body, Pickup } = run.components;
  const { player } = run;
  const { progress } = player;
  const levelXp = xpToLeave(progress.level, run.content.config.progression);
  const missingShare = 1 - player.health / run.player.stats.maxHealth;
  const pulls = courses.map(() => 0);
  for (const pickup of run.members.Pickup) {
    const dx = Body.x[pickup] - player.motor.x;
    const dz = Body.z[pickup] - player.motor.z;
    const distance = length2(dx, dz) + 1e-6;
    const isAbove = Body.y[pickup] > player.motor.y + 2;
    if (distance > PICKUP_SIGHT || isAbove || Pickup.motion[pickup] === PickupMotion.pulled) continue;
    if (!mayGather(run, player, pickup) || !isInView(run, placeOf(run, pickup))) continue;
    const kind = Pickup.kind[pickup];
    const each =
      kind === PickupKind.gem ? 1 / levelXp : kind === PickupKind.ticket ? TICKET_WORTH : TREAT_WORTH * missingShare;
    const pull = (each * Pickup.value[pickup] * 100) / (distance + 4);
    for (let i = 0; i < courses.length; i++) {
      const agreement = (courses[i].x * dx + courses[i].z * dz) / distance;
      if (agreement > 0) pulls[i] += pull * agreement * agreement * agreement;
    }
  }
  const scale = MAX_PICKUP_APPEAL / (Math.max(...pulls) + 1.5);
  courses.forEach((course, index) => (course.appeal += pulls[index] * scale));
}

/** The living Headliner, or NO_ENTITY. */
export function findHeadliner({ state: { act } }: RunView): number {
  return act.headlinerDefeat ? NO_ENTITY : act.headlinerEntity;
}

/** Closes to where most of the weapons reach. */
export function lureToDuel(run: RunView, courses: readonly Course[], headliner: number): void {
  const { Body } = run.components;
  const { motor } = run.player;
  const ranges = run.player.stats.weapons.map(({ range }) => range).sort((a, b) => a - b);
  const wanted = Body.radius[headliner] + ranges[ranges.length >> 1] * DUEL_RANGE_SHARE;
  const dx = Body.x[headliner] - motor.x;
  const dz = Body.z[headliner] - motor.z;
  if (length2(dx, dz) > wanted) attract(courses, dx, dz, DUEL_APPEAL);
}
