// Bodies that an enemy holds up or throws: taking them, letting them go, and what a hit on one does.
import type { Carries } from '../../content/schemas/load';
import type { Frozen } from '../../core/freeze';
import { clamp, length2, lerp } from '../../core/maths';
import { nextBetween } from '../../core/random';
import { ticksOf } from '../../core/time';
import { Gait } from '../ecs/components';
import type { Load } from '../state/run';
import type { World, WorldView } from '../state/world';
import { definitionOf } from './enemies';
import { steer, SteerRank, stopSteering } from './steering';

/** However few its bodies, a shape keeps this share of its full size, so that its gaps can still be stood in. */
const LEAST_SIZE = 0.6;
/** A body that is knocked off leaves at these speeds in u/s, and weapons pass it by while it is seen to fly. */
const KNOCKED_SPEED = { min: 6, max: 13 };
const KNOCKED_LIFT = 9;
const KNOCKED_TICKS = ticksOf(0.6);

export function isCarried({ components }: WorldView, enemy: number): boolean {
  return components.Enemy.holderSerial[enemy] !== 0;
}

/** The load that an enemy holds, or is a part of. */
export function loadOf<Each extends Frozen<Load>>(
  { state, components: { Body, Enemy } }: WorldView & { state: { act: { loads: readonly Each[] } } },
  enemy: number,
): Each | undefined {
  const loads: readonly Each[] = state.act.loads;
  if (loads.length === 0) return undefined;
  const holder = Enemy.holderSerial[enemy] || Body.serial[enemy];
  return loads.find(({ serial }) => serial === holder);
}

/** One that has gone back under the floor, as a straggler does, starts afresh. */
export function hasCarrier(world: WorldView, { carrier, serial }: Frozen<Load>): boolean {
  const { Body, Enemy } = world.components;
  if (Body.serial[carrier] !== serial || Enemy.health[carrier] <= 0) return false;
  return Enemy.gait[carrier] !== Gait.emerging && definitionOf(world, carrier).brain?.carries !== undefined;
}

export function carriesOf(world: WorldView, { carrier }: Frozen<Load>): Carries {
  return definitionOf(world, carrier).brain!.carries!;
}

/** A multiplier on a shape's lengths, which keeps this many bodies as closely packed as the most. */
export function sizeWith(bodies: number, { mostBodies }: Carries): number {
  return clamp(Math.sqrt(bodies / mostBodies), LEAST_SIZE, 1);
}

/** How many bodies its carrier's health is good for. */
export function bodiesDue(world: WorldView, load: Frozen<Load>): number {
  const { health, maxHealth } = world.components.Enemy;
  const healthShare = clamp(health[load.carrier] / maxHealth[load.carrier], 0, 1);
  return Math.ceil(load.fullCount * lerp(carriesOf(world, load).lastShare, 1, healthShare));
}

export function hold(world: World, holderSerial: number, body: number): void {
  const { Enemy } = world.components;
  Enemy.holderSerial[body] = holderSerial;
  Enemy.gait[body] = Gait.carried;
  Enemy.towerRow[body] = Enemy.blockedTicks[body] = 0;
  stopSteering(world, body);
}

/** False once it has died or been let go. */
export function isHeldBy({ components: { Enemy } }: WorldView, serial: number, body: number): boolean {
  return Enemy.holderSerial[body] === serial && Enemy.health[body] > 0;
}

/** It falls from where it is, and joins the fight. */
export function letGo({ components: { Body, Enemy } }: World, body: number): void {
  Enemy.holderSerial[body] = 0;
  Enemy.gait[body] = Gait.falling;
  Body.velocityX[body] = Body.velocityY[body] = Body.velocityZ[body] = 0;
}

/** The last body takes over the seat, so that no other has to move. */
export function unseat({ bodies }: Load, seat: number): number {
  const body = bodies[seat];
  bodies[seat] = bodies[bodies.length - 1];
  bodies.pop();
  return body;
}

/** Sends a body of a load flying the way that it faces. */
export function knockOff(world: World, body: number): void {
  const { Body, Enemy } = world.components;
  const speed = nextBetween(world.state.random.spawns, KNOCKED_SPEED.min, KNOCKED_SPEED.max);
  const scale = speed / (length2(Body.facingX[body], Body.facingZ[body]) + 1e-6);
  letGo(world, body);
  Body.velocityX[body] = Body.facingX[body] * scale;
  Body.velocityY[body] = KNOCKED_LIFT;
  Body.velocityZ[body] = Body.facingZ[body] * scale;
  Enemy.sparedUntilTick[body] = world.state.tick + KNOCKED_TICKS;
  steer(world, body, SteerRank.surge, Body.velocityX[body], Body.velocityZ[body], KNOCKED_TICKS);
}

/**
 * Counts a hit on a load or its carrier, and returns the share of it that the carrier takes. The nth hit of a tick
 * counts for one nth, so a blast is worth more than a knife but not a hundred times more. A small load is frailer.
 */
export function absorbHit(world: World, load: Load): number {
  return 1 / (++load.hitsThisTick * sizeWith(load.fullCount, carriesOf(world, load)));
}

/** The body that was hit is the first to go. */
export function loosen(world: World, load: Load, struck: number): void {
  const seat = load.bodies.length > bodiesDue(world, load) ? load.bodies.indexOf(struck) : -1;
  if (seat >= 0) knockOff(world, unseat(load, seat));
}
