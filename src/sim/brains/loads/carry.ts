// An enemy that is built from the crowd: it gathers bodies, holds them in a shape, and loses them with its health.
import { type Carries, MAX_LOAD_BODIES, type Shape } from '../../../content/schemas/load';
import type { Frozen } from '../../../core/freeze';
import { clamp, cos, headingOf, length2, radians, sin, TAU, turnToward, wrapAngle } from '../../../core/maths';
import { nextWhole } from '../../../core/random';
import { SECONDS_PER_TICK } from '../../../core/time';
import { ReusedPoint } from '../../../core/vectors';
import { AttackPhase } from '../../ecs/components';
import { MAX_STEP } from '../../kernel/layout';
import { definitionOf } from '../../rules/enemies';
import {
  bodiesDue,
  carriesOf,
  hasCarrier,
  hold,
  isHeldBy,
  knockOff,
  loadOf,
  sizeWith,
  unseat,
} from '../../rules/loads';
import type { Load } from '../../state/run';
import type { World, WorldView } from '../../state/world';
import { callBodies, moveHeld } from './bodies';
import { findSeat, measureShape, Seat } from './seats';

/** All loads together hold no more, whatever a pack asks for. */
const MAX_CARRIED = 2 * MAX_LOAD_BODIES;
/** A load gathers in gulps, no oftener than this. It is full after so many, and calls from this many of its own radii. */
const GULP_TICKS = 6;
const GULPS = 18;
const CALL_RADII = 18;
const TURN_PER_TICK = radians(150) * SECONDS_PER_TICK;
/** A body goes this share of the way to its seat in a tick, which rounds off a change of shape. */
const FOLLOW_SHARE = 0.45;
/** One that is farther from its seat than this flies to it in an arc, this much higher for each further u. In u. */
const SEATED_DISTANCE = 2.5;
const ARC_SLOPE = 0.45;
const HIGHEST_ARC = 5;
const MAX_RISE = 0.5;

const seat = new Seat();
const next = new ReusedPoint();

/** That of the part of the attack that it is in; or else that of its phase; or else its first. */
export function shapeOf(world: WorldView, load: Frozen<Load>): Shape {
  const { phaseIndex, attackIndex, attackPhase } = world.components.Brain;
  const { carrier } = load;
  const { shapes } = carriesOf(world, load);
  const phase = definitionOf(world, carrier).brain!.phases[phaseIndex[carrier]];
  const { windupShape, strikeShape, recoveryShape } = phase.attacks[attackIndex[carrier]];
  const byPart: Partial<Record<number, string>> = {
    [AttackPhase.windup]: windupShape,
    [AttackPhase.active]: strikeShape,
    [AttackPhase.recovery]: recoveryShape,
  };
  return shapes[byPart[attackPhase[carrier]] ?? phase.shape ?? Object.keys(shapes)[0]];
}

/** The multiplier on the lengths of an enemy's shapes; 1 for one that carries nobody. */
export function loadSizeOf(world: WorldView, carrier: number): number {
  const load = loadOf(world, carrier);
  return load && hasCarrier(world, load) ? sizeWith(bodiesDue(world, load), carriesOf(world, load)) : 1;
}

/** Does nothing once it has one. A second of a kind gets the least, or an understudy would hide the stage. */
export function beginLoad(world: World, carrier: number, { crowdShare, leastBodies, mostBodies }: Carries): void {
  if (loadOf(world, carrier)) return;
  const { Body, Enemy } = world.components;
  const { loads } = world.state.act;
  const isSecond = loads.some((other) => Enemy.kind[other.carrier] === Enemy.kind[carrier]);
  const crowd = isSecond ? 0 : world.members.Enemy.length - world.members.Brain.length;
  loads.push({
    carrier,
    serial: Body.serial[carrier],
    bodies: [],
    fullCount: clamp(Math.round(crowd * crowdShare), leastBodies, mostBodies),
    heading: headingOf(Body.facingX[carrier], Body.facingZ[carrier]),
    turns: 0,
    hitsThisTick: 0,
  });
}

/** After all that moves a carrier. */
export function carryLoads(world: World): void {
  const { act, tick } = world.state;
  if (act.loads.length === 0) return;
  for (const load of act.loads) {
    load.hitsThisTick = 0;
    for (let i = load.bodies.length - 1; i >= 0; i--)
      if (!isHeldBy(world, load.serial, load.bodies[i])) unseat(load, i);
    const due = hasCarrier(world, load) ? bodiesDue(world, load) : 0;
    while (load.bodies.length > due)
      knockOff(world, unseat(load, nextWhole(world.state.random.spawns, 0, load.bodies.length - 1)));
  }
  act.loads = act.loads.filter((load) => hasCarrier(world, load));
  const gathering = act.loads.at(tick % Math.max(GULP_TICKS, act.loads.length));
  if (gathering) gather(world, gathering);
  for (const load of act.loads) moveLoad(world, load);
}

function gather(world: World, load: Load): void {
  const { carrier, bodies, fullCount } = load;
  const room = world.state.act.loads.reduce((left, other) => left - other.bodies.length, MAX_CARRIED);
  const count = Math.min(bodiesDue(world, load) - bodies.length, Math.ceil(fullCount / GULPS), room);
  if (count <= 0) return;
  const reach = world.components.Body.radius[carrier] * CALL_RADII;
  for (const body of callBodies(world, carrier, count, reach, carriesOf(world, load).enemy)) {
    hold(world, load.serial, body);
    bodies.push(body);
  }
}

function turnLoad({ components: { Body } }: World, load: Load, shape: Shape, size: number): void {
  const { carrier } = load;
  const facing = headingOf(Body.facingX[carrier], Body.facingZ[carrier]);
  load.heading = wrapAngle(turnToward(load.heading, facing, TURN_PER_TICK));
  const moved = length2(Body.x[carrier] - Body.previousX[carrier], Body.z[carrier] - Body.previousZ[carrier]);
  // At speed it skids, since its top may not outrun the grids either.
  const rolled = shape.motion === 'rolls' ? clamp(MAX_STEP - moved, 0, moved) : 0;
  const girth = Math.max(1, (measureShape(shape).height * size * TAU) / 2);
  load.turns = (load.turns + shape.turnsPerSecond * SECONDS_PER_TICK + rolled / girth) % 1;
}

/** It fills from the start of its outline, at the size that it will have. */
function moveLoad(world: World, load: Load): void {
  const { Body } = world.components;
  const { carrier, bodies } = load;
  const carries = carriesOf(world, load);
  const shape = shapeOf(world, load);
  const count = bodiesDue(world, load);
  const size = sizeWith(count, carries);
  turnLoad(world, load, shape, size);
  const forwardX = sin(load.heading);
  const forwardZ = cos(load.heading);
  const footY = Body.y[carrier] + carries.liftHeight;
  const carrierX = Body.x[carrier] - Body.previousX[carrier];
  const carrierZ = Body.z[carrier] - Body.previousZ[carrier];
  for (let index = 0; index < bodies.length; index++) {
    const body = bodies[index];
    findSeat(shape, index, count, size, load.turns, seat);
    const dx = Body.previousX[carrier] + seat.ahead * forwardX + seat.left * forwardZ - Body.x[body];
    const dz = Body.previousZ[carrier] + seat.ahead * forwardZ - seat.left * forwardX - Body.z[body];
    const arc = clamp((length2(dx, dz) - SEATED_DISTANCE) * ARC_SLOPE, 0, HIGHEST_ARC);
    const stepX = carrierX + dx * FOLLOW_SHARE;
    const stepZ = carrierZ + dz * FOLLOW_SHARE;
    const scale = Math.min(1, MAX_STEP / (length2(stepX, stepZ) + 1e-6));
    next.x = Body.x[body] + stepX * scale;
    next.y = Body.y[body] + clamp((footY + seat.up + arc - Body.y[body]) * FOLLOW_SHARE, -MAX_RISE, MAX_RISE);
    next.z = Body.z[body] + stepZ * scale;
    moveHeld(world, body, next);
    const look = length2(seat.lookLeft, seat.lookAhead);
    if (look < 1e-3) continue;
    Body.facingX[body] = (seat.lookAhead * forwardX + seat.lookLeft * forwardZ) / look;
    Body.facingZ[body] = (seat.lookAhead * forwardZ - seat.lookLeft * forwardX) / look;
  }
}
