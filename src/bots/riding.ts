// How a bot plays for score: it stays near the crowd, surfs it, and takes the trapezes on its way.
import { length2 } from '../core/maths';
import type { Point2 } from '../core/vectors';
import type { RunView } from '../sim/read';
import { lightRadiusOf } from '../sim/rules/closeness';
import { isLauncherReady, launcherAt } from '../sim/tricks/launcher-state';
import { attract, type Course } from './course';
import { foresee, type Outlook } from './dangers';
import { type Clump, isInView } from './perception';

/** Heads count for a course when they lie this far along it and this near to its line, in u. */
const SURF_NEAREST = 1;
const SURF_FARTHEST = 11;
const SURF_HALF_WIDTH = 2.2;
/** Heads enough for a ride, and for the best of rides. */
const FEWEST_HEADS = 9;
const PLENTY_OF_HEADS = 35;
/** A surfer passes over this share of the bodies' danger. */
const SURF_SAFETY_SHARE = 0.8;
const SURF_APPEAL = 1.5;
/** It slides once the first heads are this near, in u. */
const SLIDE_DISTANCE = 6;
/** It looks for a way off at this share of the grip at which hands hurt, and jumps at the next. */
const LEAVING_SHARE = 0.55;
const JUMPING_SHARE = 0.85;
const NEARNESS_APPEAL = 1.6;
const NEARNESS_SECONDS = 0.6;
const TRAPEZE_APPEAL = 0.9;
const TRAPEZE_SIGHT = 12;
/** It jumps for a bar or a hanging prize from this far, in u. */
const LEAP_DISTANCE = 4;

/** 0 when there is no ride that way; up to 1 for a good one. */
function rideQuality(from: Outlook, course: Course, clumps: readonly Clump[], farthest = SURF_FARTHEST): number {
  let heads = 0;
  for (const { x, z, carriers } of clumps) {
    const along = (x - from.x) * course.x + (z - from.z) * course.z;
    const across = Math.abs((x - from.x) * course.z - (z - from.z) * course.x);
    if (along > SURF_NEAREST && along < Math.min(farthest, course.room) && across < SURF_HALF_WIDTH) heads += carriers;
  }
  return heads < (FEWEST_HEADS * farthest) / SURF_FARTHEST ? 0 : Math.min(1, heads / PLENTY_OF_HEADS);
}

function wantsRide({ player: { motor, tricks }, content }: RunView): boolean {
  const { pinchGrip, entryGrip } = content.config.tricks.surf;
  return motor.isSurfing ? tricks.grip < pinchGrip * LEAVING_SHARE : tricks.grip < entryGrip / 2;
}

/** Returns what is left of the danger of the bodies on a course, if it is ridden. */
export function weighRide(
  run: RunView,
  from: Outlook,
  course: Course,
  clumps: readonly Clump[],
  danger: number,
): number {
  const quality = wantsRide(run) ? rideQuality(from, course, clumps) : 0;
  if (quality === 0) return danger;
  course.appeal += SURF_APPEAL * quality;
  return danger * (1 - SURF_SAFETY_SHARE);
}

/** The multiplier is worth going for while there is health to spare. */
export function lureToCrowd(
  run: RunView,
  from: Outlook,
  courses: readonly Course[],
  clumps: readonly Clump[],
  boldness: number,
): void {
  const { closeness } = run.content.config.tricks;
  const lightRadius = lightRadiusOf(run, run.player);
  for (const course of courses) {
    const place = foresee(from, course, NEARNESS_SECONDS);
    let lit = 0;
    for (const { x, z, count } of clumps) if (length2(x - place.x, z - place.z) < lightRadius) lit += count;
    course.appeal += NEARNESS_APPEAL * boldness * Math.min(1, lit / closeness.fullCount);
  }
}

/** The nearest in view that is ready, on its own level. */
function findTrapeze(run: RunView, from: Outlook): Point2 | undefined {
  return run.terrain.arena.launcherSpots.find(
    (spot, index) =>
      length2(spot.x - from.x, spot.z - from.z) < TRAPEZE_SIGHT &&
      Math.abs(spot.y - run.player.motor.floorY) < 1 &&
      launcherAt(run, index).launch.type === 'trapeze' &&
      isInView(run, spot) &&
      isLauncherReady(run, run.player, index),
  );
}

export function lureToTrapeze(run: RunView, from: Outlook, courses: readonly Course[]): void {
  const bar = findTrapeze(run, from);
  if (bar) attract(courses, bar.x - from.x, bar.z - from.z, TRAPEZE_APPEAL * (1 - run.player.tricks.staleness.trapeze));
}

export function wantsSlide(run: RunView, from: Outlook, course: Course, clumps: readonly Clump[]): boolean {
  return run.player.motor.isSurfing || (wantsRide(run) && rideQuality(from, course, clumps, SLIDE_DISTANCE) > 0);
}

/** Off the heads before the hands hurt, for a trapeze, or for a hanging prize. */
export function wantsLeap(run: RunView, from: Outlook, course: Course, prize: Point2 | undefined): boolean {
  const { motor, tricks } = run.player;
  const isAhead = (place: Point2 | undefined): boolean => {
    if (!place) return false;
    const distance = length2(place.x - from.x, place.z - from.z);
    return distance < LEAP_DISTANCE && (place.x - from.x) * course.x + (place.z - from.z) * course.z > 0.8 * distance;
  };
  if (!motor.isSurfing) return isAhead(findTrapeze(run, from)) || isAhead(prize);
  return tricks.grip > run.content.config.tricks.surf.pinchGrip * JUMPING_SHARE || isAhead(prize);
}
