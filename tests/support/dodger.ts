// A Performer who does nothing but dodge: late to notice each mark, with no bonuses, no tricks and at most plain jumps.
import { landingTickOf, markHurts, mustBeLeft } from '../../src/sim/brains/hitbox';
import { createCommand, setMove } from '../../src/sim/command';
import { stepMotor } from '../../src/sim/motor/motor';

const REACTION_TICKS = 21;
/** It keeps this far from every edge, in u, so that no dodge depends on a hair's breadth. */
const MARGIN = 0.3;
const WAYS = Array.from({ length: 16 }, (_, i) => ({ x: Math.sin((i * Math.PI) / 8), z: Math.cos((i * Math.PI) / 8) }));
const STILL = { x: 0, z: 0 };
/** It jumps when a low blow is this close, and never more exactly than that. */
const JUMP_LEAD_TICKS = 18;
/** Bodies slow it and bounce it. It thinks again when it is this far from where it meant to be, in u. */
const ASTRAY = 0.15;

const PLANS = [
  { way: STILL, runTicks: 0 },
  ...[15, 25, 40, 60, 90, 150].flatMap((runTicks) => WAYS.map((way) => ({ way, runTicks }))),
];

function decide(command, world, marks, motor, tick, { way, untilTick }) {
  const { x, z } = tick < untilTick ? way : STILL;
  setMove(command, x, z);
  const aheadX = motor.x + (motor.velocityX * JUMP_LEAD_TICKS) / 60;
  const aheadZ = motor.z + (motor.velocityZ * JUMP_LEAD_TICKS) / 60;
  command.jumpHeld = true;
  command.jumpPressed =
    motor.isGrounded &&
    marks.some(
      (mark) =>
        world.components.Mark.height[mark] < 1 &&
        markHurts(world, mark, aheadX, aheadZ, tick + JUMP_LEAD_TICKS, MARGIN),
    );
  return command;
}

/** Tried on a copy of the real controller. Where it is on each tick, or undefined if it is hit. */
function safePath(world, marks, plan) {
  const { Mark } = world.components;
  const motor = { ...world.players[0].motor };
  const command = createCommand();
  const modifiers = { speedMultiplier: 1, extraJumps: 0, isEscaping: false };
  const lastTick = Math.max(...marks.map((mark) => landingTickOf(world, mark) + Mark.activeTicks[mark]));
  const path = [];
  for (let tick = world.state.tick + 1; tick <= lastTick; tick++) {
    modifiers.isEscaping = marks.some((mark) => mustBeLeft(world, mark, motor.x, motor.z));
    decide(command, world, marks, motor, tick, plan);
    stepMotor(motor, command, world.terrain, world.content.config.movement, modifiers);
    for (const mark of marks) {
      if (motor.y < Mark.height[mark] + MARGIN && markHurts(world, mark, motor.x, motor.z, tick, MARGIN)) return;
    }
    path.push({ x: motor.x, y: motor.y, z: motor.z });
  }
  return path;
}

/** Returns a function that gives each tick's command. Until it sees a mark, it runs along `firstWay`. On a flat floor only. */
export function dodger(world, firstWay = STILL) {
  const { Body } = world.components;
  const { motor } = world.players[0];
  let plan = { way: firstWay, untilTick: Infinity };
  let path = [];
  let newestSeen = 0;
  return () => {
    const { tick } = world.state;
    const marks = world.members.Mark.filter((mark) => tick - Body.bornTick[mark] >= REACTION_TICKS);
    const newest = Math.max(0, ...marks.map((mark) => Body.serial[mark]));
    const meant = path.shift();
    const isAstray = meant && Math.hypot(motor.x - meant.x, motor.y - meant.y, motor.z - meant.z) > ASTRAY;
    if (newest > newestSeen || isAstray) {
      newestSeen = Math.max(newest, newestSeen);
      for (const { way, runTicks } of PLANS) {
        const candidate = { way, untilTick: tick + 1 + runTicks };
        const found = safePath(world, marks, candidate);
        if (!found) continue;
        [plan, path] = [candidate, found];
        break;
      }
    }
    return decide(createCommand(), world, marks, motor, tick + 1, plan);
  };
}
