import { createFlatArena } from '../../../src/sim/arena/arena';
import { only, play, playWhile, raise, teleport } from '../../support/stage';
import { dropFrom, EAST, fillWithDummies, speedOf } from '../../tricks/support';
import { post } from '../support';
import { added, inverse, JUMP, scaled, ticksWhile } from './support';

const SLIDE = { ...EAST, slideHeld: true };

/** A wall 6 u high stands across x = 4. */
const walled = () => raise(createFlatArena(40), [4, -20, 20, 20], 6);

function highest(world, ticks, commandAt) {
  let top = 0;
  for (let tick = 0; tick < ticks; tick++) {
    play(world, 1, commandAt(tick));
    top = Math.max(top, world.players[0].motor.y);
  }
  return top;
}

function bounceHeights(world, { motor }) {
  const enemy = post(world, 0, 0);
  const { Body } = world.components;
  const speeds = [];
  dropFrom(world, 2);
  playWhile(
    world,
    () => !motor.isGrounded,
    {},
    () => {
      Object.assign(motor, { x: Body.x[enemy], z: Body.z[enemy] });
      if (only(world.events, 'player-bounced').length > 0) speeds.push(motor.velocityY);
    },
  );
  return speeds.map((speed) => speed * speed);
}

function startSurf(world, length) {
  fillWithDummies(world, [1, -1, length, 1]);
  play(world, 1, SLIDE);
}

export const MOVEMENT_GAUGES = {
  gravity: { measure: (world) => highest(world, 60, (tick) => (tick ? { jumpHeld: true } : JUMP)), promise: inverse },
  glide: {
    measure(world, { motor }) {
      dropFrom(world, 10);
      play(world, 20, { jumpHeld: true });
      return -motor.velocityY;
    },
    promise: () => 2.5,
  },
  airKick: {
    measure(world) {
      dropFrom(world, 10);
      play(world, 1, SLIDE);
      return speedOf(world);
    },
    promise: (_, __, { movement }) => movement.speed * movement.slide.kickMultiplier,
  },
  wallJump: {
    arena: walled,
    measure(world) {
      teleport(world, 3, 0);
      return highest(world, 80, (tick) => ({ ...EAST, jumpHeld: true, jumpPressed: tick === 0 || tick === 24 }));
    },
    promise: (was) => 2 * was,
  },
  floorBounce: {
    measure: (world) => highest(world, 360, (tick) => (tick ? { jumpHeld: true } : JUMP)),
    promise: (_, n) => n,
  },
  wallRebound: {
    arena: walled,
    measure(world, { motor }) {
      motor.heading = Math.PI / 2;
      play(world, 25, { slideHeld: true });
      return Number(motor.velocityX < -12);
    },
    promise: (was) => was + 1,
  },
  slideFriction: {
    measure(world) {
      play(world, 1, SLIDE);
      const speed = speedOf(world);
      play(world, 20, SLIDE);
      return speed - speedOf(world);
    },
    promise: scaled,
  },
  kickRest: {
    measure(world, { motor }) {
      play(world, 1, SLIDE);
      return ticksWhile(world, () => motor.kickRestTicks > 0);
    },
    promise: scaled,
  },
  barge: {
    measure(world) {
      post(world, 6, 0);
      return only(play(world, 55, EAST), 'player-bowled').length;
    },
    promise: (was) => was + 1,
  },
  headBounces: { measure: (world, player) => bounceHeights(world, player).length, promise: added },
  risingBounces: {
    measure(world, player) {
      const [first, second] = bounceHeights(world, player);
      return Math.sign(second - first);
    },
    promise: (was) => -was,
  },
  grip: {
    measure(world, { tricks }) {
      startSurf(world, 10);
      play(world, 20, SLIDE);
      return tricks.grip;
    },
    promise: scaled,
  },
  surfGlide: {
    measure(world, { motor }) {
      startSurf(world, 3);
      return ticksWhile(world, () => motor.isSurfing, SLIDE) / 60;
    },
    promise: added,
  },
  loneBearer: {
    measure(world) {
      post(world, 1.5, 0);
      return only(play(world, 1, SLIDE), 'surf-started').length;
    },
    promise: (was) => was + 1,
  },
};
