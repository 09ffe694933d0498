// Floating and leaping. The crowd has moved everybody along the floor; this has the last word on those who are off it.
import { clamp } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import { AttackPhase, Gait } from '../ecs/components';
import { definitionOf } from '../rules/enemies';
import type { World } from '../state/world';
import { attackOfMark, landingTickOf } from './hitbox';

/** In u/s. */
const FLOAT_SPEED = 5;
/** A floater clears the ground that lies this far ahead of it, in u. */
const LOOK_AHEAD = 2.5;
/** The last part of a windup, which a leaper spends in the air. */
const AIRBORNE_SHARE = 0.6;

export function moveAirborne(world: World): void {
  const { Enemy } = world.components;
  const { Brain: thinkers, Mark: marks } = world.members;
  for (let i = 0; i < thinkers.length; i++) {
    const enemy = thinkers[i];
    const { brain } = definitionOf(world, enemy);
    if (brain && brain.hoverHeight > 0 && Enemy.gait[enemy] !== Gait.emerging) hover(world, enemy);
  }
  for (let i = 0; i < marks.length; i++) leap(world, marks[i]);
}

function hover(world: World, enemy: number): void {
  const { Body, Brain, Enemy } = world.components;
  const below = { x: Body.x[enemy], y: Body.previousY[enemy], z: Body.z[enemy] };
  const ahead = {
    x: below.x + Body.facingX[enemy] * LOOK_AHEAD,
    y: below.y,
    z: below.z + Body.facingZ[enemy] * LOOK_AHEAD,
  };
  world.terrain.dropOntoFooting(below);
  world.terrain.dropOntoFooting(ahead);
  const { hoverHeight } = definitionOf(world, enemy).brain!;
  const isInside = ahead.x * ahead.x + ahead.z * ahead.z < world.terrain.arena.radius * world.terrain.arena.radius;
  const cruisingY = Math.max(below.y, isInside ? ahead.y : 0) + hoverHeight;
  const wantedY = Brain.attackPhase[enemy] === AttackPhase.recovery ? below.y : cruisingY;
  const step = FLOAT_SPEED * SECONDS_PER_TICK;
  const fromY = Body.previousY[enemy];
  Body.y[enemy] = Math.max(below.y, fromY + clamp(wantedY - fromY, -step, step));
  Body.velocityY[enemy] = 0;
  Enemy.gait[enemy] = Gait.walking;
}

/** Each tick's step follows from where it is and how long is left, so it lands on the mark whatever has jostled it. */
function leap(world: World, mark: number): void {
  const { Body, Enemy, Mark } = world.components;
  const leaper = Mark.ownerEntity[mark];
  const height = attackOfMark(world, mark)?.leapHeight ?? 0;
  if (height === 0 || Mark.isLead[mark] === 0 || Body.serial[leaper] !== Mark.ownerSerial[mark]) return;
  const flightTicks = Math.ceil(Mark.windupTicks[mark] * AIRBORNE_SHARE);
  const ticksLeft = landingTickOf(world, mark) - world.state.tick + 1;
  const limit = world.terrain.arena.radius;
  const isInside = Body.x[mark] * Body.x[mark] + Body.z[mark] * Body.z[mark] < limit * limit;
  if (ticksLeft < 1 || ticksLeft > flightTicks || !isInside) return;
  const pull = (8 * height) / (flightTicks * flightTicks);
  const x = (Body.x[leaper] = Body.previousX[leaper] + (Body.x[mark] - Body.previousX[leaper]) / ticksLeft);
  const z = (Body.z[leaper] = Body.previousZ[leaper] + (Body.z[mark] - Body.previousZ[leaper]) / ticksLeft);
  const floor = { x, y: Body.previousY[leaper], z };
  world.terrain.dropOntoFooting(floor);
  const rise = (Body.y[mark] - Body.previousY[leaper]) / ticksLeft + (pull * (ticksLeft - 1)) / 2;
  Body.y[leaper] = Math.max(floor.y, Body.previousY[leaper] + rise);
  Body.velocityX[leaper] = Body.velocityY[leaper] = Body.velocityZ[leaper] = 0;
  Enemy.gait[leaper] = Gait.walking;
}
