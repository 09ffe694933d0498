// A Performer who does nothing but dodge: late to notice each mark, with no bonuses, no tricks and at most plain jumps.
import { landingTickOf, markHurts } from '../../src/sim/brains/hitbox';
import { createCommand, setMove } from '../../src/sim/command';
import { stepMotor } from '../../src/sim/motor/motor';

export const REACTION_TICKS = 21;
/** It keeps this far from every edge, in u, so that no dodge depends on a hair's breadth. */
const MARGIN = 0.3;
const WAYS = Array.from({ length: 16 }, (_, i) => ({ x: Math.sin((i * Math.PI) / 8), z: Math.cos((i * Math.PI) / 8) }));
const STILL = { x: 0, z: 0 };
const UNMODIFIED = { speedMultiplier: 1, extraJumps: 0 };
/** It jumps when a low blow is this close, and never more exactly than that. */
const JUMP_LEAD_TICKS = 18;

const PLANS = [
  { way: STILL, runTicks: 0 },
  ...[15, 25, 40, 60, 90, 150].flatMap((runTicks) => WAYS.map((way) => ({ way, runTicks }))),
];

function commandAt(world, marks, motor, tick, { way, untilTick }) {
  const command = { ...createCommand(), jumpHeld: true };
  const { x, z } = tick < untilTick ? way : STILL;
  setMove(command, x, z);
  const isUnderfoot = (mark, ahead) =>
    markHurts(
      world,
      mark,
      motor.x + (motor.velocityX * ahead) / 60,
      motor.z + (motor.velocityZ * ahead) / 60,
      tick + ahead,
      MARGIN,
    );
  const isLow = (mark) => world.components.Mark.height[mark] < 1;
  command.jumpPressed = motor.isGrounded && marks.some((mark) => isLow(mark) && isUnderfoot(mark, JUMP_LEAD_TICKS));
  return command;
}

/** Tried on a copy of the real controller. */
function isSafe(world, marks, plan) {
  const { Mark } = world.components;
  const motor = { ...world.players[0].motor };
  const lastTick = Math.max(...marks.map((mark) => landingTickOf(world, mark) + Mark.activeTicks[mark]));
  for (let tick = world.state.tick + 1; tick <= lastTick; tick++) {
    const command = commandAt(world, marks, motor, tick, plan);
    stepMotor(motor, command, world.terrain, world.content.config.movement, UNMODIFIED);
    const hurts = (mark) =>
      motor.y < Mark.height[mark] + MARGIN && markHurts(world, mark, motor.x, motor.z, tick, MARGIN);
    if (marks.some(hurts)) return false;
  }
  return true;
}

/** Returns a function that gives each tick's command. Until it sees a mark, it runs along `firstWay`. On a flat floor only. */
export function dodger(world, firstWay = STILL) {
  const { Body } = world.components;
  let plan = { way: firstWay, untilTick: Infinity };
  let newestSeen = 0;
  return () => {
    const { tick } = world.state;
    const marks = world.members.Mark.filter((mark) => tick - Body.bornTick[mark] >= REACTION_TICKS);
    const newest = Math.max(0, ...marks.map((mark) => Body.serial[mark]));
    if (newest > newestSeen) {
      newestSeen = newest;
      const plans = PLANS.map(({ way, runTicks }) => ({ way, untilTick: tick + 1 + runTicks }));
      plan = plans.find((candidate) => isSafe(world, marks, candidate)) ?? plan;
    }
    return commandAt(world, marks, world.players[0].motor, tick + 1, plan);
  };
}
