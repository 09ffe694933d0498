// How a bot plays under house rules, and which it picks. It goes by what a rule does, never by its name.
import { length2 } from '../core/maths';
import { createRandom, nextUnit } from '../core/random';
import { ticksOf } from '../core/time';
import type { RunView } from '../sim/read';
import { listDoorBills } from '../sim/rules/bill';
import { ticksToFreeze, zoneOf } from '../sim/rules/house';
import { leadingDoorOf } from '../sim/run/doors';
import { worthOfBuild } from './card-sense';
import { attract, type Course } from './course';

const ZONE_APPEAL = 3;
/** It turns back this far inside the edge, in u. */
const ZONE_MARGIN = 3;
/** It needs this long to come to a stop. */
const BRAKING_TICKS = ticksOf(0.3);
/** A whim is worth up to this share of a build, so that no rule is always taken or never. */
const WHIM_WORTH = 1;

/** The bill that does most for its build, give or take a whim of the seed's. It follows a partner who has chosen. */
export function chooseDoor(run: RunView): number {
  const { act, setup } = run.state;
  if (act.departure) return act.doors[leadingDoorOf(act.departure)];
  const bills = listDoorBills(run);
  const whims = createRandom(setup.seed, 'bot', 'door', act.index);
  const worths = act.doors.map((_, door) => {
    const houseRule = bills.at(door)?.houseRule;
    const build = { ...run.player.build, houseRules: houseRule ? [houseRule] : [] };
    return Math.min(WHIM_WORTH / 2, worthOfBuild(run, build)) + WHIM_WORTH * nextUnit(whims);
  });
  return act.doors[worths.indexOf(Math.max(...worths))];
}

export function lureToZone(run: RunView, courses: Course[]): void {
  const zone = zoneOf(run);
  if (!zone) return;
  const way = { x: zone.x - run.player.motor.x, z: zone.z - run.player.motor.z };
  if (length2(way.x, way.z) > zone.radius - ZONE_MARGIN) attract(courses, way.x, way.z, ZONE_APPEAL);
}

/** A plan that takes effect after this delay falls in a freeze. */
export function mustFreeze(run: RunView, delayTicks: number): boolean {
  const { freeze } = run.house;
  const ticksLeft = ticksToFreeze(run) - delayTicks;
  return freeze !== undefined && ticksLeft <= BRAKING_TICKS && ticksLeft > -ticksOf(freeze.seconds);
}
