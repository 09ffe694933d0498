// A bot that moves. Every few ticks it looks, weighs each course and makes a plan, which its hands follow a moment later.
import { cos, headingOf, length2, radians, sin, turnToward, wholePower } from '../core/maths';
import { nextBetween, nextWhole, type Random } from '../core/random';
import { SECONDS_PER_TICK, ticksOf } from '../core/time';
import type { Point2 } from '../core/vectors';
import { FlowField } from '../sim/arena/flow-field';
import { WalkGraph } from '../sim/arena/walk-graph';
import { type Command, NO_CHOICE, setAim, setMove } from '../sim/command';
import { NO_ENTITY } from '../sim/ecs/components';
import { footingOf } from '../sim/motor/footing';
import type { RunView } from '../sim/read';
import { placeOf } from '../sim/rules/bodies';
import { rewardOf } from '../sim/rules/rewards';
import { waitingOf } from '../sim/rules/troupe';
import { multiplierOf } from '../sim/stats/formulas';
import type { Bot } from './bot';
import { attract, bestOf, createCourses } from './course';
import { addMarks, dangerOfBodies, isWaveDue, type Outlook, surveyGround } from './dangers';
import { chooseErrand, isNearDoor, worthOfErrand } from './errands';
import { cautionOf, flourishOn, habitOf, HABITS, stillAppealOf } from './habits';
import { lureToZone, mustFreeze } from './house-sense';
import { findHeadliner, lureToDuel, lureToPickups } from './lures';
import { type Clump, listHeavies, perceiveCrowd } from './perception';
import { chooseCard } from './plan-sense';
import { lureToCrowd, lureToTrapeze, wantsLeap, wantsSlide, weighRide } from './riding';
import { choosePurchase } from './shopping';
import { lureToSpotlight } from './sideshow-sense';
import type { Temperament } from './temperaments';
import { hasVoted, isReadyToAnswer, lureToPartners, lureToRescue, struggle, wantsBoost } from './troupe-sense';

const ERRAND_APPEAL = 1.6;
const DOOR_APPEAL = 3;
/** The door pulls harder by this much for each second that it has been out of reach. */
const DOOR_APPEAL_PER_SECOND = 0.4;
const ERRAND_PATIENCE_TICKS = ticksOf(22);
const SHUNNED_ERRANDS = 4;
/** Keeping on the same way is worth this much, or two equal courses would be taken in turns. */
const STEADY_APPEAL = 0.45;
/** With nothing better to do it drifts to the middle, where there is room on every side. */
const CENTRE_APPEAL = 0.5;
const JUMP_DANGER = 4.5;
const STALLED_SPEED = 2;
/** It takes no risk for score below this share of its health. */
const TIMID_BELOW_SHARE = 0.45;
const CAMERA_TURN_PER_TICK = radians(200) * SECONDS_PER_TICK;

/** What its hands do from a tick on. */
interface Plan extends Point2 {
  tick: number;
  jumps: boolean;
  slides: boolean;
  /** The heading that the camera turns to. */
  look: number;
}

export interface RunnerMemory {
  random: Random;
  /** The one in force, and then those that are still to come. */
  plans: Plan[];
  actIndex: number;
  errand: number;
  errandTicks: number;
  /** The last errands that it gave up. */
  givenUp: number[];
}

export function createRunnerMemory(random: Random): RunnerMemory {
  const plans = [{ x: 0, z: 0, tick: 0, jumps: false, slides: false, look: 0 }];
  return { random, plans, actIndex: 0, errand: NO_ENTITY, errandTicks: 0, givenUp: [] };
}

export class Runner implements Bot {
  private readonly courses = createCourses();
  private readonly maps = new WeakMap<WalkGraph, FlowField>();

  constructor(
    private readonly temperament: Temperament,
    readonly memory: RunnerMemory,
  ) {}

  decide(run: RunView, command: Command): void {
    const { memory, temperament } = this;
    const { interaction, aimHeading } = run.player;
    const { phase, tick, act } = run.state;
    command.verb = 'pick';
    command.choice = NO_CHOICE;
    command.offer = run.player.troupe.offerNumber;
    if (isReadyToAnswer(run)) this.answer(run, command);
    if (phase !== 'playing') return;
    if (run.player.isDown) return struggle(run, command);
    if (memory.actIndex !== act.index)
      Object.assign(memory, createRunnerMemory(memory.random), { actIndex: act.index });
    if (tick % temperament.lookTicks === 0) memory.plans.push(this.plan(run));
    while (memory.plans.length > 1 && memory.plans[1].tick <= tick) memory.plans.shift();
    const [plan] = memory.plans;
    setMove(command, plan.x, plan.z);
    setAim(command, turnToward(aimHeading, plan.look, CAMERA_TURN_PER_TICK));
    command.jumpPressed = plan.jumps && plan.tick === tick;
    // Held on the way down, some items would have it float or bounce for ever.
    command.jumpHeld = temperament.jumps && (command.jumpPressed || run.player.motor.velocityY >= 0);
    command.slideHeld = plan.slides;
    command.interactHeld =
      interaction.target !== NO_ENTITY &&
      !this.isAtWrongDoor(run) &&
      !interaction.needsRelease &&
      worthOfErrand(run, interaction.target) > 0;
  }

  private answer(run: RunView, command: Command): void {
    const { offer } = run.player.progress;
    if (waitingOf(run, run.player) === 'shop') command.choice = choosePurchase(run);
    else if (offer.length === 0) command.choice = 0;
    else if (this.temperament.plansBuild) chooseCard(run, command);
    else command.choice = nextWhole(this.memory.random, 0, offer.length - 1);
  }

  /** It knows what its own hands are about to do. */
  private lookAhead({ player: { motor, stats }, state, content, terrain }: RunView): Outlook {
    const { delayTicks } = this.temperament;
    const speed = content.config.movement.speed * multiplierOf(stats.speed);
    const { pace, grip, driftX, driftZ } = footingOf(motor, terrain);
    const control = motor.isGrounded && !motor.isSliding ? grip : 0.3;
    const change = content.config.movement.acceleration * SECONDS_PER_TICK * control;
    let { x, z, velocityX, velocityZ } = motor;
    for (let tick = state.tick; tick < state.tick + delayTicks; tick++) {
      const plan = this.memory.plans.findLast((each) => each.tick <= tick) ?? this.memory.plans[0];
      const changeX = plan.x * speed * pace - velocityX;
      const changeZ = plan.z * speed * pace - velocityZ;
      const share = Math.min(1, change / (length2(changeX, changeZ) + 1e-6));
      velocityX += changeX * share;
      velocityZ += changeZ * share;
      x += (velocityX + driftX) * SECONDS_PER_TICK;
      z += (velocityZ + driftZ) * SECONDS_PER_TICK;
    }
    return { x, z, velocityX, velocityZ, driftX, driftZ, speed, delayTicks };
  }

  private plan(run: RunView): Plan {
    const { courses, memory, temperament } = this;
    const { motor, health, stats, interaction } = run.player;
    const { jumpHeight, stepHeight } = run.content.config.movement;
    const from = this.lookAhead(run);
    const clumps = perceiveCrowd(run);
    const last = memory.plans[memory.plans.length - 1];
    if (mustFreeze(run, temperament.delayTicks))
      return { ...last, x: 0, z: 0, tick: run.state.tick + temperament.delayTicks, jumps: false, slides: false };
    const healthShare = health / stats.maxHealth;
    const isHolding = interaction.target !== NO_ENTITY && interaction.target === memory.errand;
    const habit = temperament.plansBuild ? habitOf(run) : HABITS.run;
    const isLeaving = isNearDoor(run, memory.errand);
    const rides = temperament.rides && !isHolding && !isLeaving;
    const isGripped = run.player.tricks.grip > run.content.config.tricks.surf.entryGrip / 2;
    const fearShare = isGripped ? 1 : (habit.crowdFearShare ?? 1);
    const heavies = fearShare < 1 ? listHeavies(clumps) : [];

    surveyGround(run, from, courses, temperament.jumps ? jumpHeight * 0.7 : stepHeight);
    for (const course of courses) {
      const dangerOf = (bodies: readonly Clump[]): number =>
        dangerOfBodies(run, from, course, bodies, temperament.foresightSeconds);
      const danger = fearShare * dangerOf(clumps);
      course.danger += (rides ? weighRide(run, from, course, clumps, danger) : danger) + dangerOf(heavies);
    }
    if (temperament.readsMarks) addMarks(run, from, courses, temperament.jumps);
    const headliner = temperament.duels ? findHeadliner(run) : NO_ENTITY;
    const isRescuing = lureToRescue(run, courses, () => this.mapOf(run));
    if (!isRescuing && headliner !== NO_ENTITY) lureToDuel(run, courses, headliner);
    else if (!isRescuing && !hasVoted(run) && !lureToSpotlight(run, courses)) this.runErrand(run, from);
    lureToPartners(run, courses);
    if (run.state.act.doors.length === 0) lureToPickups(run, courses);
    if (temperament.rides) {
      lureToCrowd(run, from, courses, clumps, Math.max(0, (healthShare - TIMID_BELOW_SHARE) / (1 - TIMID_BELOW_SHARE)));
      lureToTrapeze(run, from, courses);
    }
    lureToZone(run, courses);
    attract(courses, last.x, last.z, STEADY_APPEAL);
    attract(courses, -motor.x, -motor.z, (CENTRE_APPEAL * length2(motor.x, motor.z)) / run.terrain.arena.radius);
    courses[courses.length - 1].appeal += stillAppealOf(habit, run.state.tick);
    const best = bestOf(courses, cautionOf(habit, healthShare));

    const isStill = best.x === 0 && best.z === 0;
    const heading = headingOf(best.x, best.z) + nextBetween(memory.random, -1, 1) * radians(temperament.wobbleDegrees);
    const wasRunning = memory.plans[0].x * best.x + memory.plans[0].z * best.z > 0.7;
    // Without a ledge ahead it is only starting off, or turning round.
    const isBlocked = run.terrain.heightAt(motor.x + best.x, motor.z + best.z) > motor.y + stepHeight;
    const isStalled = wasRunning && isBlocked && length2(motor.velocityX, motor.velocityZ) < STALLED_SPEED;
    const flourish = interaction.target === NO_ENTITY && !isLeaving ? flourishOn(habit, best) : undefined;
    const slides = rides && habit.crowdFearShare === undefined && wantsSlide(run, from, best, clumps);
    const hangs = memory.errand !== NO_ENTITY && rewardOf(run, memory.errand).hangHeight > 0;
    const mustJump = isStalled || (best.danger > JUMP_DANGER && !isLeaving) || flourish === 'jump';
    const jumps =
      (temperament.readsMarks && isWaveDue(run, from, best)) ||
      (temperament.rides &&
        !isLeaving &&
        wantsLeap(run, from, best, hangs ? placeOf(run, memory.errand) : undefined)) ||
      (temperament.rides && !slides && wantsBoost(run, from, best)) ||
      (mustJump && !slides && motor.isGrounded);
    return {
      x: isStill ? 0 : sin(heading),
      z: isStill ? 0 : cos(heading),
      tick: run.state.tick + temperament.delayTicks,
      jumps: temperament.jumps && jumps,
      slides: slides || (flourish === 'slide' && motor.kickRestTicks === 0),
      look: this.chooseLook(run, clumps, headliner) ?? (isStill ? last.look : heading),
    };
  }

  /** At the Headliner; or, with a weapon that the camera aims, at the nearest of the crowd. */
  private chooseLook(run: RunView, clumps: readonly Clump[], headliner: number): number | undefined {
    const { motor, stats } = run.player;
    if (headliner !== NO_ENTITY) {
      const { x, z } = placeOf(run, headliner);
      return headingOf(x - motor.x, z - motor.z);
    }
    if (
      clumps.length === 0 ||
      motor.isSurfing ||
      !stats.weapons.some(({ weapon }) => weapon.targeting.rule === 'camera')
    )
      return;
    const toward = { x: 0, z: 0 };
    for (const { x, z, count } of clumps) {
      const weight = count / wholePower(2 + length2(x - motor.x, z - motor.z), 3);
      toward.x += (x - motor.x) * weight;
      toward.z += (z - motor.z) * weight;
    }
    return headingOf(toward.x, toward.z);
  }

  private runErrand(run: RunView, from: Outlook): void {
    const { memory, courses } = this;
    const { act } = run.state;
    memory.errandTicks += this.temperament.lookTicks;
    const isDoor = act.doors.includes(memory.errand);
    const hasGivenUp = !isDoor && memory.errandTicks > ERRAND_PATIENCE_TICKS;
    if (hasGivenUp) memory.givenUp = [...memory.givenUp, memory.errand].slice(-SHUNNED_ERRANDS);
    const isOver = memory.errand === NO_ENTITY || hasGivenUp || worthOfErrand(run, memory.errand) === 0;
    if (isOver || (act.doors.length > 0 && !isDoor)) {
      memory.errand = chooseErrand(run, this.temperament, memory.givenUp);
      memory.errandTicks = 0;
      return;
    }
    const { hangHeight, radius } = rewardOf(run, memory.errand);
    const goal = placeOf(run, memory.errand);
    goal.y -= hangHeight;
    const appeal = isDoor ? DOOR_APPEAL + (DOOR_APPEAL_PER_SECOND * memory.errandTicks) / ticksOf(1) : ERRAND_APPEAL;
    const way = { x: goal.x - from.x, z: goal.z - from.z };
    const { motor } = run.player;
    const isLevel = Math.abs(goal.y - motor.floorY) < 1;
    const gap = length2(way.x, way.z) - radius;
    const isInReach = gap < run.content.config.pickups.interactRange * 0.8;
    if (hangHeight === 0 && isLevel && isInReach && !this.isAtWrongDoor(run)) {
      courses[courses.length - 1].appeal += 2.5 * appeal;
    } else if (!isLevel || gap > 3) {
      const map = this.mapOf(run);
      map.aimAt(goal);
      map.steer({ x: motor.x, y: motor.floorY, z: motor.z }, way);
    }
    attract(courses, way.x, way.z, appeal);
  }

  /** Doors stand side by side, so it can be in reach of its own while another has the prompt. */
  private isAtWrongDoor({ state, player: { interaction } }: RunView): boolean {
    return state.act.doors.includes(interaction.target) && interaction.target !== this.memory.errand;
  }

  private mapOf({ walkGraph }: RunView): FlowField {
    const map = this.maps.get(walkGraph) ?? new FlowField(walkGraph);
    this.maps.set(walkGraph, map);
    return map;
  }
}
