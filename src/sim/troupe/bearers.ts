// The crowd carries a fallen player off overhead, until partners free them.
import { cos, headingOf, length2, sin, TAU } from '../../core/maths';
import { SECONDS_PER_TICK } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import { moveHeld } from '../brains/loads/bodies';
import { type Command, createCommand, MOVE_STEPS, setMove } from '../command';
import { Gait, NO_ENTITY } from '../ecs/components';
import { MAX_SCHEDULED_ENEMIES } from '../ecs/entities';
import { MAX_STEP } from '../kernel/layout';
import { stepMotor } from '../motor/motor';
import { standUp } from '../player/health';
import { emitAtPlayer } from '../rules/emit';
import { hold, isHeldBy, knockOff } from '../rules/loads';
import { nearestPlayer } from '../rules/players';
import { spawnEnemy } from '../rules/spawn';
import { isPlainBody } from '../rules/steering';
import { isOnStage } from '../rules/troupe';
import type { Player, PlayerView } from '../state/player';
import type { Fall } from '../state/troupe';
import type { World, WorldView } from '../state/world';
import { applaud } from '../tricks/applause';
import { strikeWithTrick } from '../tricks/impact';

/** All in u. */
const CALL_RADIUS = 7;
/** A rescuer may be on top of a heap. */
const FREEING_HEIGHT = { below: 3, above: 9 };
/** The bearers stand in an oval under the body. */
const OVAL = { ahead: 0.95, aside: 0.62 };
/** They turn back this far inside the barrier. */
const BARRIER_MARGIN = 10;

const CALL_EVERY_TICKS = 6;
const FOLLOW_SHARE = 0.3;
const SLIDING_PACE = 2;
/** Of their speed, while a partner tugs at them. */
const TUGGED_SHARE = 0.35;

const march = createCommand();

export function carryFallen(world: World, commands: readonly Command[]): void {
  for (const player of world.players) {
    if (!player.isDown) continue;
    const { state } = world;
    const fall = (player.troupe.fall ??= { tick: state.tick, serial: state.nextSerial++, bearers: [], freedShare: 0 });
    const rescuers = world.players.filter((other) => isFreeing(world, other, player));
    fall.bearers = fall.bearers.filter((body) => isHeldBy(world, fall.serial, body));
    if (state.tick % CALL_EVERY_TICKS === 0) callBearer(world, player, fall);
    marchOn(world, player, commands[player.index], rescuers.length > 0 ? TUGGED_SHARE : 1);
    placeBearers(world, player, fall);
    const pace = rescuers.reduce((sum, { motor }) => sum + (motor.isSliding ? SLIDING_PACE : 1), 0);
    const { freeingSeconds, secondsPerFall } = world.content.config.troupe.fall;
    const seconds = freeingSeconds + secondsPerFall * player.troupe.timesFreed;
    // It is never undone, so that in a crush a partner can dart in and out.
    fall.freedShare += (pace * SECONDS_PER_TICK) / seconds;
    if (fall.freedShare >= 1) free(world, player, fall, rescuers);
  }
}

export function isFreeing({ content }: WorldView, rescuer: PlayerView, { motor }: PlayerView): boolean {
  const rise = rescuer.motor.y - motor.y;
  if (!isOnStage(rescuer) || rise < -FREEING_HEIGHT.below || rise > FREEING_HEIGHT.above) return false;
  return length2(rescuer.motor.x - motor.x, rescuer.motor.z - motor.z) <= content.config.troupe.fall.freeingRadius;
}

function callBearer(world: World, { motor }: Player, fall: Fall): void {
  const { Body, Enemy } = world.components;
  const { bestiary, config } = world.content;
  if (fall.bearers.length >= config.troupe.fall.bearers) return;
  const distanceOf = (enemy: number): number => length2(Body.x[enemy] - motor.x, Body.z[enemy] - motor.z);
  let body = world.crowdGrid
    .find(motor, CALL_RADIUS, motor.y - 1, motor.y + 2)
    .filter((enemy) => isPlainBody(world, enemy) && Enemy.gait[enemy] !== Gait.falling)
    .reduce((best, enemy) => (best === NO_ENTITY || distanceOf(enemy) < distanceOf(best) ? enemy : best), NO_ENTITY);
  const standIn = bestiary.indexOf(config.troupe.fall.bearer);
  if (body === NO_ENTITY && !bestiary.list[standIn].brain && world.members.Enemy.length < MAX_SCHEDULED_ENEMIES)
    body = spawnEnemy(world, standIn, motor.x, motor.z);
  if (body === NO_ENTITY) return;
  hold(world, fall.serial, body);
  fall.bearers.push(body);
}

/** By the Performer's own motor, so that they go nowhere that a partner could not follow. */
function marchOn(world: World, player: Player, struggle: Command, speedShare: number): void {
  const { movement, troupe } = world.content.config;
  const way = chooseWay(world, player);
  const say = troupe.fall.struggleShare / MOVE_STEPS;
  setMove(march, way.x + struggle.moveX * say, way.z + struggle.moveZ * say);
  const modifiers = { speedMultiplier: troupe.fall.speedShare * speedShare, extraJumps: 0 };
  stepMotor(player.motor, march, world.terrain, movement, modifiers);
}

/** Away from the nearest partner, and from there round them. */
function chooseWay(world: World, { motor }: Player): Point2 {
  const partner = nearestPlayer(world, motor.x, motor.z).motor;
  const [dx, dz] = [motor.x - partner.x, motor.z - partner.z];
  const isAtBarrier = length2(motor.x, motor.z) > world.terrain.arena.radius - BARRIER_MARGIN;
  const turn = length2(dx, dz) > world.content.config.troupe.fall.farthest ? TAU / 4 : 0;
  const heading = isAtBarrier ? headingOf(-motor.x, -motor.z) + TAU / 5 : headingOf(dx, dz) + turn;
  return { x: sin(heading), z: cos(heading) };
}

function placeBearers(world: World, { motor }: Player, { bearers }: Fall): void {
  const { Body, Enemy } = world.components;
  const [forwardX, forwardZ] = [sin(motor.heading), cos(motor.heading)];
  bearers.forEach((body, seat) => {
    const angle = (seat * TAU) / world.content.config.troupe.fall.bearers;
    const [ahead, aside] = [cos(angle) * OVAL.ahead, sin(angle) * OVAL.aside];
    const dx = (motor.x + ahead * forwardX + aside * forwardZ - Body.x[body]) * FOLLOW_SHARE;
    const dz = (motor.z + ahead * forwardZ - aside * forwardX - Body.z[body]) * FOLLOW_SHARE;
    const scale = Math.min(1, MAX_STEP / (length2(dx, dz) + 1e-6));
    const y = Body.y[body] + (motor.y - Body.y[body]) * FOLLOW_SHARE;
    moveHeld(world, body, { x: Body.x[body] + dx * scale, y, z: Body.z[body] + dz * scale });
    Body.facingX[body] = forwardX;
    Body.facingZ[body] = forwardZ;
    Enemy.sparedUntilTick[body] = world.state.tick + 2;
  });
}

function free(world: World, player: Player, { bearers }: Fall, rescuers: readonly Player[]): void {
  const { Body } = world.components;
  for (const body of bearers) {
    const heading = headingOf(Body.x[body] - player.motor.x, Body.z[body] - player.motor.z);
    Body.facingX[body] = sin(heading);
    Body.facingZ[body] = cos(heading);
    knockOff(world, body);
  }
  standUp(world, player);
  player.troupe.timesFreed++;
  strikeWithTrick(world, player, world.content.config.troupe.fall.strike);
  emitAtPlayer(world, player, { type: 'player-freed' });
  for (const rescuer of rescuers) {
    rescuer.troupe.partnersFreed++;
    applaud(world, rescuer, 'rescue');
  }
}
