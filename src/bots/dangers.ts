// What would hurt along each course: bodies, marks, and having nowhere left to run.
import { length2, wholePower } from '../core/maths';
import { secondsOf } from '../core/time';
import type { Point2 } from '../core/vectors';
import { cellAt } from '../sim/arena/arena';
import { hasMarkHit, isWave, landingTickOf, markContains, markHurts } from '../sim/brains/hitbox';
import type { RunView } from '../sim/read';
import { placeOf } from '../sim/rules/bodies';
import type { Course } from './course';
import { type Clump, isInView } from './perception';

const PROBE_STEP = 0.75;
const PROBE_LENGTH = 12;
/** A body starts to matter at this gap, in u. */
const COMFORT = 1.4;
/** Bodies are slowed by each other, so they are expected at this share of their speed. */
const PURSUIT_SHARE = 0.7;
/** A bot changes course only this fast: its velocity carries for about this long, in s. */
const MOMENTUM_SECONDS = 0.12;
const BODY_DANGER = 0.42;
const CORNERED_DANGER = 1.2;
/** Of ground that would stop it dead, this far along a course in u. */
const SLOW_GROUND_DANGER = 1;
const SLOW_GROUND_AHEAD = 3;
const MARK_DANGER = 14;
const MARK_MARGIN = 0.9;
const MARK_SIGHT = 15;
/** While a mark hurts, a course is tried against it this often, for at most this long. */
const MARK_SAMPLE_TICKS = 4;
const MARK_FORESIGHT_TICKS = 60;
/** It prefers to be off a mark by this share of the time that is left. */
const EARLY_SHARE = 0.6;
const WAVE_LEAD_TICKS = 16;

/** Where a bot expects to be, and how it expects to be moving, once a plan made now is acted on. */
export interface Outlook extends Point2 {
  velocityX: number;
  velocityZ: number;
  /** Of the ground under it. */
  driftX: number;
  driftZ: number;
  /** Its running speed, in u/s. */
  speed: number;
  delayTicks: number;
}

/** Where a course leads, this long after it is taken up. */
export function foresee(from: Outlook, course: Course, seconds: number): Point2 {
  const carried = Math.min(seconds * 0.6, MOMENTUM_SECONDS);
  const distance = Math.min(course.room, from.speed * (seconds - carried));
  return {
    x: from.x + from.velocityX * carried + from.driftX * seconds + course.x * distance,
    z: from.z + from.velocityZ * carried + from.driftZ * seconds + course.z * distance,
  };
}

/** Starts each course's account afresh. */
export function surveyGround(
  { terrain, player }: RunView,
  from: Outlook,
  courses: readonly Course[],
  climbableHeight: number,
): void {
  const startHeight = Math.min(
    player.motor.y + climbableHeight,
    Math.max(player.motor.y, terrain.heightAt(from.x, from.z)),
  );
  for (const course of courses) {
    let height = startHeight;
    for (course.room = 0; course.room < PROBE_LENGTH; course.room += PROBE_STEP) {
      const x = from.x + course.x * (course.room + PROBE_STEP);
      const z = from.z + course.z * (course.room + PROBE_STEP);
      const next = terrain.heightAt(x, z);
      if (next > height + climbableHeight || length2(x, z) > terrain.arena.radius - 1) break;
      height = next;
    }
    const shortfall = 1 - course.room / PROBE_LENGTH;
    const ahead = Math.min(course.room, SLOW_GROUND_AHEAD);
    const pace = terrain.paces[cellAt(terrain.arena, from.x + course.x * ahead, from.z + course.z * ahead)];
    course.danger = CORNERED_DANGER * wholePower(shortfall, 4) + SLOW_GROUND_DANGER * Math.max(0, 1 - pace);
    course.appeal = 0;
  }
}

export function dangerOfBodies(
  run: RunView,
  from: Outlook,
  course: Course,
  clumps: readonly Clump[],
  foresightSeconds: readonly number[],
): number {
  const ownRadius = run.content.config.movement.radius;
  let danger = 0;
  for (const seconds of foresightSeconds) {
    const place = foresee(from, course, seconds);
    const pursuitSeconds = (seconds + secondsOf(from.delayTicks)) * PURSUIT_SHARE;
    let closeness = 0;
    for (const { x, z, radius, speed, count } of clumps) {
      const dx = x - place.x;
      const dz = z - place.z;
      const reach = ownRadius + radius + speed * pursuitSeconds + COMFORT;
      if (dx * dx + dz * dz >= reach * reach) continue;
      const depth = Math.min(1.5, (reach - Math.sqrt(dx * dx + dz * dz)) / (2 * COMFORT));
      closeness += depth * depth * count;
    }
    // A touch grows less than the number who join in, and what is far off can still be avoided.
    danger += (BODY_DANGER * Math.sqrt(closeness)) / (0.35 + 3 * seconds * seconds + seconds);
  }
  return danger;
}

function listSeenMarks(run: RunView): number[] {
  const { motor } = run.player;
  return run.members.Mark.filter(
    (mark) =>
      !hasMarkHit(run, mark, run.player) &&
      markContains(run, mark, motor.x, motor.z, MARK_SIGHT) &&
      isInView(run, placeOf(run, mark), run.components.Mark.reach[mark]),
  );
}

/**
 * A mark shows its outline and how full it is. Where a band will travel is known only once it is seen to move.
 * Whoever `jumps` leaves low waves to `isWaveDue`.
 */
export function addMarks(run: RunView, from: Outlook, courses: readonly Course[], jumps: boolean): void {
  const { Mark } = run.components;
  const startTick = run.state.tick + from.delayTicks;
  for (const mark of listSeenMarks(run)) {
    if (jumps && isWave(run, mark)) continue;
    const isUnderWay = run.state.tick >= landingTickOf(run, mark);
    const ticksToLanding = landingTickOf(run, mark) - startTick;
    const first = Math.max(1, ticksToLanding);
    const last = Math.min(ticksToLanding + Mark.activeTicks[mark] - 1, first + MARK_FORESIGHT_TICKS);
    if (last < 1) continue;
    const samples = Math.max(1, Math.floor((last - first) / MARK_SAMPLE_TICKS) + 1);
    for (const course of courses) {
      let hits = 0;
      for (let sample = 0; sample < samples; sample++) {
        const ahead = first + sample * MARK_SAMPLE_TICKS;
        const { x, z } = foresee(from, course, secondsOf(ahead));
        hits += Number(
          isUnderWay
            ? markHurts(run, mark, x, z, startTick + ahead, MARK_MARGIN)
            : markContains(run, mark, x, z, MARK_MARGIN),
        );
      }
      // Any hit is the whole harm, but a course that is out sooner is the better of two bad ones.
      if (hits > 0) course.danger += MARK_DANGER * (0.4 + (0.1 * hits) / samples);
      const early = foresee(from, course, secondsOf(first) * EARLY_SHARE);
      if (ticksToLanding > 0 && markContains(run, mark, early.x, early.z, MARK_MARGIN)) {
        course.danger += MARK_DANGER * 0.5 * EARLY_SHARE * EARLY_SHARE;
      }
    }
  }
}

/** Whether a jump at the start of this course would clear a wave. A mark's fill shows when and where one sets off. */
export function isWaveDue(run: RunView, from: Outlook, course: Course): boolean {
  return listSeenMarks(run).some((mark) => {
    if (!isWave(run, mark)) return false;
    for (let ahead = 1; ahead <= WAVE_LEAD_TICKS; ahead++) {
      const { x, z } = foresee(from, course, secondsOf(ahead));
      if (markHurts(run, mark, x, z, run.state.tick + from.delayTicks + ahead)) return true;
    }
    return false;
  });
}
