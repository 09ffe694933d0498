// A bot that moves: every few ticks it weighs each course, and runs the best until it looks again.
import { headingOf, length2 } from '../core/maths';
import { nextWhole, type Random } from '../core/random';
import { ticksOf } from '../core/time';
import type { Point2 } from '../core/vectors';
import { FlowField } from '../sim/arena/flow-field';
import type { WalkGraph } from '../sim/arena/walk-graph';
import { type Command, NO_CHOICE, setAim, setMove } from '../sim/command';
import { NO_ENTITY } from '../sim/ecs/components';
import type { RunView } from '../sim/read';
import type { Bot } from './bot';
import { attract, bestOf, createCourses } from './course';
import { Dangers } from './dangers';
import { chooseErrand, worthOfErrand } from './errands';
import { escapeCrush } from './escapes';
import { cautionOf, flourishOn, HABITS } from './habits';
import { findHeadliner, lureToDuel, lureToPickups } from './lures';
import { chooseCard, planOf } from './plan-sense';
import { choosePurchase } from './shopping';
import { lureToSpotlight } from './sideshow-sense';
import type { Temperament } from './temperaments';

const ERRAND_APPEAL = 1.3;
const DOOR_APPEAL = 3;
/** The door pulls harder by this much for each second that it has been out of reach. */
const DOOR_APPEAL_PER_SECOND = 0.4;
const ERRAND_PATIENCE_TICKS = ticksOf(25);
/** Keeping on the same way is worth this much, or two equal courses would be taken in turns. */
const STEADY_APPEAL = 0.35;
/** With nothing better to do it drifts to the middle, where there is room on every side. */
const CENTRE_APPEAL = 0.5;
const JUMP_DANGER = 4;
const STALLED_SPEED = 2;

export interface RunnerMemory {
  random: Random;
  course: Point2;
  actIndex: number;
  errand: number;
  errandTicks: number;
  /** The last errand that it gave up. */
  shunned: number;
}

export function createRunnerMemory(random: Random): RunnerMemory {
  return { random, course: { x: 0, z: 0 }, actIndex: 0, errand: NO_ENTITY, errandTicks: 0, shunned: NO_ENTITY };
}

export class Runner implements Bot {
  private readonly courses = createCourses();
  private readonly dangers = new Dangers();
  private readonly maps = new WeakMap<WalkGraph, FlowField>();

  constructor(
    private readonly temperament: Temperament,
    readonly memory: RunnerMemory,
  ) {}

  decide(world: RunView, command: Command): void {
    const { memory, temperament } = this;
    const { player } = world;
    const { interaction } = player;
    const { phase, tick, act, chooser } = world.state;
    if (phase !== 'playing' && chooser !== player.index) return;
    command.verb = 'pick';
    command.choice = phase === 'shop' ? choosePurchase(world) : phase === 'reward' ? 0 : NO_CHOICE;
    if (phase === 'level-up') this.pickCard(world, command);
    if (phase !== 'playing') return;
    if (memory.actIndex !== act.index)
      Object.assign(memory, createRunnerMemory(memory.random), { actIndex: act.index });
    const move = tick % temperament.reactionTicks === 0 ? this.look(world) : undefined;
    command.jumpPressed = move === 'jump';
    command.slideHeld = move === 'slide' && player.motor.kickRestTicks === 0;
    command.jumpHeld = temperament.jumps;
    command.interactHeld =
      interaction.target !== NO_ENTITY && !interaction.needsRelease && worthOfErrand(world, interaction.target) > 0;
    setMove(command, memory.course.x, memory.course.z);
    if (temperament.jumps) escapeCrush(world, command);
    const headliner = temperament.duels ? findHeadliner(world) : NO_ENTITY;
    const { Body } = world.components;
    const { x, z, heading } = player.motor;
    setAim(command, headliner === NO_ENTITY ? heading : headingOf(Body.x[headliner] - x, Body.z[headliner] - z));
  }

  private pickCard(world: RunView, command: Command): void {
    if (this.temperament.plansBuild) chooseCard(world, command);
    else command.choice = nextWhole(this.memory.random, 0, world.player.progress.offer.length - 1);
  }

  /** Sets a new course. Returns the move to make as it sets off. */
  private look(world: RunView): 'jump' | 'slide' | undefined {
    const { courses, dangers, memory, temperament } = this;
    const { motor, health } = world.player;
    const { jumpHeight, stepHeight } = world.content.config.movement;
    dangers.surveyGround(world, courses, temperament.jumps ? jumpHeight * 0.7 : stepHeight);
    dangers.addBodies(world, courses, temperament.foresightSeconds);
    if (temperament.readsMarks) dangers.addMarks(world, courses, temperament.jumps);

    const headliner = temperament.duels ? findHeadliner(world) : NO_ENTITY;
    if (headliner !== NO_ENTITY) lureToDuel(world, courses, headliner);
    else if (!lureToSpotlight(world, courses)) this.runErrand(world);
    if (world.state.act.doorEntity === NO_ENTITY) lureToPickups(world, courses);
    attract(courses, memory.course.x, memory.course.z, STEADY_APPEAL);
    attract(courses, -motor.x, -motor.z, (CENTRE_APPEAL * length2(motor.x, motor.z)) / world.terrain.arena.radius);

    const habit = HABITS[(temperament.plansBuild && planOf(world)?.habit) || 'run'];
    courses[courses.length - 1].appeal += habit.stillAppeal;
    const best = bestOf(courses, cautionOf(habit, health / world.player.stats.maxHealth));
    const wasRunning = memory.course.x * best.x + memory.course.z * best.z > 0.7;
    const isStalled = wasRunning && length2(motor.velocityX, motor.velocityZ) < STALLED_SPEED;
    memory.course = { x: best.x, z: best.z };
    if (!motor.isGrounded || !temperament.jumps) return;
    if (temperament.readsMarks && dangers.isWaveDue(world, best)) return 'jump';
    if (isStalled || best.danger > JUMP_DANGER) return 'jump';
    return world.player.interaction.target === NO_ENTITY ? flourishOn(habit, best) : undefined;
  }

  private runErrand(world: RunView): void {
    const { memory, courses } = this;
    const { player } = world;
    const { act } = world.state;
    memory.errandTicks += this.temperament.reactionTicks;
    const isDoor = memory.errand === act.doorEntity;
    const hasGivenUp = !isDoor && memory.errandTicks > ERRAND_PATIENCE_TICKS;
    if (hasGivenUp) memory.shunned = memory.errand;
    const isOver = memory.errand === NO_ENTITY || hasGivenUp || worthOfErrand(world, memory.errand) === 0;
    if (isOver || (act.doorEntity !== NO_ENTITY && !isDoor)) {
      memory.errand = chooseErrand(world, this.temperament.errandRange, memory.shunned);
      memory.errandTicks = 0;
      return;
    }
    const { Body } = world.components;
    const goal = { x: Body.x[memory.errand], y: Body.y[memory.errand], z: Body.z[memory.errand] };
    const appeal = isDoor ? DOOR_APPEAL + (DOOR_APPEAL_PER_SECOND * memory.errandTicks) / ticksOf(1) : ERRAND_APPEAL;
    const way = { x: goal.x - player.motor.x, z: goal.z - player.motor.z };
    if (player.interaction.target === memory.errand) {
      courses[courses.length - 1].appeal += 2.5 * appeal;
    } else {
      const map = this.mapOf(world);
      map.aimAt(goal);
      map.steer(player.motor, way);
    }
    attract(courses, way.x, way.z, appeal);
  }

  private mapOf({ walkGraph }: RunView): FlowField {
    const map = this.maps.get(walkGraph) ?? new FlowField(walkGraph);
    this.maps.set(walkGraph, map);
    return map;
  }
}
