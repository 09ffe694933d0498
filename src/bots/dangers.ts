// What would hurt along each course: bodies, marks, and having nowhere left to run.
import { length2 } from '../core/maths';
import { secondsOf } from '../core/time';
import { hasMarkHit, isLow, landingTickOf, markContains, markHurts } from '../sim/brains/hitbox';
import { MarkTravel } from '../sim/ecs/components';
import type { RunView } from '../sim/read';
import { multiplierOf } from '../sim/stats/formulas';
import type { Course } from './course';

const SIGHT = 15;
const PROBE_STEP = 0.75;
const PROBE_LENGTH = 12;
/** A body starts to matter at this gap, in u. */
const COMFORT = 1.6;
/** Bodies are slowed by each other, so they are expected at this share of their speed. */
const PURSUIT_SHARE = 0.8;
/** A bot changes course only this fast: its present velocity carries for about this long, in s. */
const MOMENTUM_SECONDS = 0.12;
const CORNERED_DANGER = 1.2;
const MARK_DANGER = 14;
const MARK_MARGIN = 0.9;
/** While a mark hurts, a course is tried against it this often, for at most this long. */
const MARK_SAMPLE_TICKS = 4;
const MARK_FORESIGHT_TICKS = 60;
/** It prefers to be off a mark by this share of the time that is left. */
const EARLY_SHARE = 0.6;
const WAVE_LEAD_TICKS = 16;

function isWave(world: RunView, mark: number): boolean {
  return isLow(world, mark) && world.components.Mark.travel[mark] !== MarkTravel.none;
}

export class Dangers {
  private readonly place = { x: 0, z: 0 };

  /** Starts each course's account afresh. */
  surveyGround(world: RunView, courses: readonly Course[], climbableHeight: number): void {
    const { terrain } = world;
    const { motor } = world.player;
    for (const course of courses) {
      let height = motor.y;
      for (course.room = 0; course.room < PROBE_LENGTH; course.room += PROBE_STEP) {
        const x = motor.x + course.x * (course.room + PROBE_STEP);
        const z = motor.z + course.z * (course.room + PROBE_STEP);
        const next = terrain.heightAt(x, z);
        if (next > height + climbableHeight || length2(x, z) > terrain.arena.radius - 1) break;
        height = next;
      }
      const shortfall = 1 - course.room / PROBE_LENGTH;
      course.danger = CORNERED_DANGER * shortfall * shortfall * shortfall * shortfall;
      course.appeal = 0;
    }
  }

  addBodies(world: RunView, courses: readonly Course[], foresightSeconds: readonly number[]): void {
    const { place } = this;
    const { Body, Enemy } = world.components;
    const { motor } = world.player;
    const near = world.crowdGrid.find(motor, SIGHT, motor.y - 3, motor.y + 8);
    const ownRadius = world.content.config.movement.radius;
    for (const course of courses) {
      for (const seconds of foresightSeconds) {
        this.foresee(world, course, seconds);
        let closeness = 0;
        for (const enemy of near) {
          const dx = Body.x[enemy] - place.x;
          const dz = Body.z[enemy] - place.z;
          const reach = ownRadius + Body.radius[enemy] + Enemy.speed[enemy] * PURSUIT_SHARE * seconds + COMFORT;
          if (dx * dx + dz * dz >= reach * reach) continue;
          const depth = Math.min(1.5, (reach - Math.sqrt(dx * dx + dz * dz)) / COMFORT);
          closeness += depth * depth;
        }
        // A touch hurts at most double however many join in, and what is far off can still be avoided.
        course.danger += Math.sqrt(closeness) / (0.35 + 3 * seconds * seconds + seconds);
      }
    }
  }

  /** Whoever `jumps` leaves low waves to `isWaveDue`. */
  addMarks(world: RunView, courses: readonly Course[], jumps: boolean): void {
    const { Mark } = world.components;
    const { player } = world;
    const { tick } = world.state;
    for (const mark of world.members.Mark) {
      if (hasMarkHit(world, mark, world.player) || (jumps && isWave(world, mark))) continue;
      if (!markContains(world, mark, player.motor.x, player.motor.z, SIGHT)) continue;
      const ticksToLanding = landingTickOf(world, mark) - tick;
      const first = Math.max(1, ticksToLanding);
      const last = Math.min(ticksToLanding + Mark.activeTicks[mark] - 1, first + MARK_FORESIGHT_TICKS);
      const samples = Math.max(1, Math.floor((last - first) / MARK_SAMPLE_TICKS) + 1);
      for (const course of courses) {
        let hits = 0;
        for (let sample = 0; sample < samples; sample++) {
          const ahead = first + sample * MARK_SAMPLE_TICKS;
          this.foresee(world, course, secondsOf(ahead));
          if (markHurts(world, mark, this.place.x, this.place.z, tick + ahead, MARK_MARGIN)) hits++;
        }
        // Any hit is the whole harm, but a course that is out sooner is the better of two bad ones.
        if (hits > 0) course.danger += MARK_DANGER * (0.4 + (0.1 * hits) / samples);
        this.foresee(world, course, secondsOf(first) * EARLY_SHARE);
        if (ticksToLanding > 0 && markContains(world, mark, this.place.x, this.place.z, MARK_MARGIN)) {
          course.danger += MARK_DANGER * 0.5 * EARLY_SHARE * EARLY_SHARE;
        }
      }
    }
  }

  /** Whether a jump begun now would be in the air as a low wave crosses this course. */
  isWaveDue(world: RunView, course: Course): boolean {
    for (const mark of world.members.Mark) {
      if (hasMarkHit(world, mark, world.player) || !isWave(world, mark)) continue;
      for (let ahead = 1; ahead <= WAVE_LEAD_TICKS; ahead++) {
        this.foresee(world, course, secondsOf(ahead));
        if (markHurts(world, mark, this.place.x, this.place.z, world.state.tick + ahead)) return true;
      }
    }
    return false;
  }

  private foresee({ player, content }: RunView, course: Course, seconds: number): void {
    const { motor, stats } = player;
    const carried = Math.min(seconds * 0.6, MOMENTUM_SECONDS);
    const speed = content.config.movement.speed * multiplierOf(stats.speed);
    const distance = Math.min(course.room, speed * (seconds - carried));
    this.place.x = motor.x + motor.velocityX * carried + course.x * distance;
    this.place.z = motor.z + motor.velocityZ * carried + course.z * distance;
  }
}
