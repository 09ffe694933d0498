// What would hurt along each course: bodies, marks, and having nowhere left to run.
import { length2 } from '../core/maths';
import { secondsOf } from '../core/time';
import { markContains } from '../sim/brains/hitbox';
import { CrowdSearch } from '../sim/crowd/crowd-grid';
import { multiplierOf } from '../sim/stats/rules';
import type { World } from '../sim/world';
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

export class Dangers {
  private readonly search = new CrowdSearch();
  private readonly place = { x: 0, z: 0 };

  /** Starts each course's account afresh. */
  surveyGround(world: World, courses: readonly Course[], climbableHeight: number): void {
    const { terrain } = world;
    const { motor } = world.state.player;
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

  addBodies(world: World, courses: readonly Course[], foresightSeconds: readonly number[]): void {
    const { search, place } = this;
    const { Body, Enemy } = world.components;
    const { motor } = world.state.player;
    search.x = motor.x;
    search.z = motor.z;
    search.radius = SIGHT;
    search.minY = motor.y - 3;
    search.maxY = motor.y + 8;
    world.crowdGrid.find(search);
    const ownRadius = world.content.config.movement.radius;
    for (const course of courses) {
      for (const seconds of foresightSeconds) {
        this.foresee(world, course, seconds);
        let closeness = 0;
        for (let i = 0; i < search.count; i++) {
          const enemy = search.found[i];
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

  addMarks(world: World, courses: readonly Course[]): void {
    const { Body, Mark } = world.components;
    for (const mark of world.members.Mark) {
      const secondsLeft = Math.max(0.1, secondsOf(Body.bornTick[mark] + Mark.windupTicks[mark] - world.state.tick));
      for (const course of courses) {
        for (const share of [0.6, 1]) {
          this.foresee(world, course, secondsLeft * share);
          if (markContains(world, mark, this.place.x, this.place.z, MARK_MARGIN))
            course.danger += MARK_DANGER * share * share * 0.5;
        }
      }
    }
  }

  private foresee({ state, stats, content }: World, course: Course, seconds: number): void {
    const { motor } = state.player;
    const carried = Math.min(seconds * 0.6, MOMENTUM_SECONDS);
    const speed = content.config.movement.speed * multiplierOf(stats.player.speed);
    const distance = Math.min(course.room, speed * (seconds - carried));
    this.place.x = motor.x + motor.velocityX * carried + course.x * distance;
    this.place.z = motor.z + motor.velocityZ * carried + course.z * distance;
  }
}
