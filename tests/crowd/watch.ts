// What must be true of every body after every tick, worked out from the arena alone and not by the crowd's own code.
import { MAX_FOOT_RADIUS } from '../../src/core/ground-grid';
import { SECONDS_PER_TICK } from '../../src/core/time';
import { cellsAround, groundHeightAt, planeHeightAt } from '../../src/sim/arena/arena';
import { attackOfMark } from '../../src/sim/brains/hitbox';
import { Gait } from '../../src/sim/ecs/components';

const EPSILON = 1e-3;
/** The steepest ramp, as a rise per u. */
const RAMP_SLOPE = Math.tan((22 * Math.PI) / 180);
/** How far a body may be from what holds it up, since both have moved since it took hold. */
const GRIP = 0.35;
/** Walls and supports are looked for once in this many ticks, being much the dearest checks. */
const CLOSE_LOOK_TICKS = 12;

function bodyOf({ components: { Body, Enemy }, content }, enemy) {
  return {
    enemy,
    x: Body.x[enemy],
    y: Body.y[enemy],
    z: Body.z[enemy],
    radius: Body.radius[enemy],
    rise: Body.y[enemy] - Body.previousY[enemy],
    stride: Math.hypot(Body.x[enemy] - Body.previousX[enemy], Body.z[enemy] - Body.previousZ[enemy]),
    velocityY: Body.velocityY[enemy],
    gait: Enemy.gait[enemy],
    isBuilder: Enemy.towerRow[enemy] > 0,
    climbs: content.bestiary.list[Enemy.kind[enemy]].climbs,
  };
}

const footOf = ({ radius }) => Math.min(radius, MAX_FOOT_RADIUS);

/** The highest scenery within `reach` of a body's centre. */
function sceneryTopNear({ arena }, { x, z }, reach) {
  const tops = cellsAround(arena, x, z, reach).map((cell) => planeHeightAt(arena, cell, x, z));
  for (const prop of arena.props) {
    const within = prop.radius + reach;
    if ((prop.x - x) * (prop.x - x) + (prop.z - z) * (prop.z - z) < within * within) tops.push(prop.y + prop.height);
  }
  return Math.max(...tops);
}

/** `wasBuilder` is for one whose tower came down after it had climbed in this tick. */
function findFault({ terrain, content }, body, wasBuilder) {
  const { arena } = terrain;
  const { x, y, z } = body;
  const { stepHeight } = content.config.movement;
  if (!Number.isFinite(x + y + z + body.velocityY)) return 'at NaN';
  if (Math.hypot(x, z) > arena.radius - footOf(body) + 0.02) return 'outside the barrier';
  if (y < groundHeightAt(arena, x, z) - EPSILON) return 'under the floor';
  if (body.gait === Gait.carried || body.wasCarried) return undefined;
  if (y < terrain.heightAt(x, z) - EPSILON) return 'in a prop';
  const pace = body.isBuilder || wasBuilder ? content.config.crowd.towers.pace : 1;
  // Feet already above the ground go up by climbing alone; those on it also follow ramps, and a heavy's take steps.
  const mayRise =
    content.config.crowd.climbSpeed * pace * SECONDS_PER_TICK +
    body.stride * RAMP_SLOPE +
    (body.climbs ? 0 : stepHeight);
  const isThrown = body.gait === Gait.falling && body.rise <= (body.velocityY + 1) * SECONDS_PER_TICK;
  if (body.rise > mayRise + EPSILON && !isThrown) return 'rising faster than it can climb';
  return undefined;
}

function isInWall({ terrain: { arena }, content }, body) {
  const { x, y, z } = body;
  const isAbove = (cell) =>
    planeHeightAt(arena, cell, x, z) > y + content.config.movement.stepHeight + footOf(body) * RAMP_SLOPE;
  return cellsAround(arena, x, z, footOf(body) * 0.75).some(isAbove);
}

function isOnScenery({ terrain }, body) {
  return (
    body.y === terrain.heightAt(body.x, body.z) || sceneryTopNear(terrain, body, footOf(body) + GRIP) > body.y - GRIP
  );
}

function isHeld(body, bodies) {
  return bodies.some((other) => {
    const reach = body.radius + other.radius + GRIP;
    const isWithinReach =
      Math.abs(other.x - body.x) < reach && Math.hypot(other.x - body.x, other.y - body.y, other.z - body.z) < reach;
    return (
      isWithinReach &&
      (other.y < body.y || (body.gait === Gait.climbing && (other.gait !== Gait.climbing || other.wasWalking)))
    );
  });
}

/** In flight a body moves by its speed, which gravity lowers each tick until it is falling fast. */
function defiesGravity(body, speedBefore) {
  // A blow at the end of the tick may have thrown it afresh.
  if (speedBefore === undefined || body.velocityY > 2) return false;
  const isSlowed = body.velocityY < speedBefore || body.velocityY < -15;
  return !isSlowed || (body.velocityY < -1 && body.rise >= 0);
}

/** Call `look` after every tick. `seen` counts what went on, so that a test can show that it tried enough. */
export function watchCrowd(world) {
  const faults = [];
  const seen = { climbing: 0, falling: 0, onBodies: 0, onPlatforms: 0 };
  let flightSpeeds = new Map();
  let lastBodies = [];
  const report = (fault, body) => faults.push({ fault, tick: world.state.tick, ...body });

  function lookClosely(body, bodies) {
    if (body.gait === Gait.carried || body.wasCarried) return;
    if (isInWall(world, body)) report('in a wall', body);
    if (body.gait === Gait.falling || isOnScenery(world, body)) return;
    if (isHeld(body, bodies)) seen.onBodies++;
    else report('hanging in the air', body);
  }

  function look() {
    const leaps = world.members.Mark.filter((mark) => attackOfMark(world, mark)?.leapHeight > 0);
    const leapers = leaps.map((mark) => world.components.Mark.ownerEntity[mark]);
    const bodies = world.members.Enemy.map((enemy) => bodyOf(world, enemy)).filter(
      ({ gait, enemy }) => gait !== Gait.emerging && !leapers.includes(enemy),
    );
    // One who died or re-entered after the crowd had moved still held others up in this tick.
    const isCloseLook = world.state.tick % CLOSE_LOOK_TICKS === 0;
    const present = new Set(isCloseLook ? bodies.map(({ enemy }) => enemy) : []);
    const supports = isCloseLook ? [...bodies, ...lastBodies.filter(({ enemy }) => !present.has(enemy))] : [];
    const lastBuilders = new Set(lastBodies.filter(({ isBuilder }) => isBuilder).map(({ enemy }) => enemy));
    // A handhold may itself have started to climb in this tick.
    const lastWalkers = new Set(lastBodies.filter(({ gait }) => gait === Gait.walking).map(({ enemy }) => enemy));
    for (const body of bodies) body.wasWalking = lastWalkers.has(body.enemy);
    const lastCarried = new Set(lastBodies.filter(({ gait }) => gait === Gait.carried).map(({ enemy }) => enemy));
    for (const body of bodies) body.wasCarried = lastCarried.has(body.enemy);
    lastBodies = bodies;
    const flying = bodies.filter(({ gait }) => gait === Gait.falling);
    for (const body of bodies) {
      const fault = findFault(world, body, lastBuilders.has(body.enemy));
      if (fault) report(fault, body);
      if (isCloseLook) lookClosely(body, supports);
      seen.climbing += Number(body.gait === Gait.climbing);
      seen.onPlatforms += Number(body.gait === Gait.walking && body.y >= 3 && body.y % 3 === 0);
    }
    for (const body of flying) if (defiesGravity(body, flightSpeeds.get(body.enemy))) report('defying gravity', body);
    flightSpeeds = new Map(flying.map(({ enemy, velocityY }) => [enemy, velocityY]));
    seen.falling += flying.length;
  }

  return { look, faults, seen };
}
