// How a bot plays as one of a troupe: it frees the fallen, keeps within reach, and follows pings.
import { length2 } from '../core/maths';
import { secondsOf, ticksOf } from '../core/time';
import type { Point2 } from '../core/vectors';
import type { FlowField } from '../sim/arena/flow-field';
import { type Command, setMove } from '../sim/command';
import type { RunView } from '../sim/read';
import { isOnStage, isTroupe, waitingOf } from '../sim/rules/troupe';
import type { PlayerView } from '../sim/state/player';
import { attract, type Course } from './course';
import type { Outlook } from './dangers';

/** On the run it answers this often, which also leaves a pick time to arrive. */
const ANSWER_EVERY_TICKS = ticksOf(0.5);
/** A rescue pulls harder with each second that it has been put off, up to a limit. */
const RESCUE_APPEAL = { first: 3, perSecond: 0.25, most: 7 };
/** Within this share of the ring it is free to dodge as it likes. */
const SLACK_SHARE = 0.5;
/** In u. */
const FARTHEST_APART = 28;
const ROUTE_DISTANCE = 6;
const BOOST_DISTANCE = { nearest: 3.5, farthest: 6 };
const TOGETHER_APPEAL = 0.7;
const PING_APPEAL = 1.8;

export function isReadyToAnswer(run: RunView): boolean {
  if (waitingOf(run, run.player) === null) return false;
  return !isTroupe(run) || (run.state.tick + run.player.index) % ANSWER_EVERY_TICKS === 0;
}

function wayTo({ motor }: PlayerView, { x, z }: Point2): Point2 {
  return { x: x - motor.x, z: z - motor.z };
}

function distanceTo({ motor }: PlayerView, { x, z }: Point2): number {
  return length2(x - motor.x, z - motor.z);
}

function nearestPartner({ players, player }: RunView, test: (partner: PlayerView) => boolean): PlayerView | undefined {
  return players
    .filter((each) => each.index !== player.index && test(each))
    .sort((a, b) => distanceTo(player, a.motor) - distanceTo(player, b.motor))
    .at(0);
}

/** While it is carried off. */
export function struggle(run: RunView, command: Command): void {
  const partner = nearestPartner(run, isOnStage);
  const way = partner ? wayTo(run.player, partner.motor) : { x: 0, z: 0 };
  setMove(command, way.x, way.z);
  command.jumpPressed = command.jumpHeld = command.slideHeld = command.interactHeld = false;
}

/** False when nobody is down, or when a door is open, which frees them too. */
export function lureToRescue(run: RunView, courses: readonly Course[], getMap: () => FlowField): boolean {
  const { player } = run;
  const fallen = nearestPartner(run, ({ isDown }) => isDown);
  if (!fallen || run.state.act.doors.length > 0) return false;
  const { motor } = fallen;
  const way = wayTo(player, motor);
  const distance = length2(way.x, way.z);
  const isLevel = Math.abs(motor.floorY - player.motor.floorY) < 1;
  if (isLevel && distance < run.content.config.troupe.fall.freeingRadius * SLACK_SHARE) return true;
  if (!isLevel || distance > ROUTE_DISTANCE) {
    const map = getMap();
    map.aimAt({ x: motor.x, y: motor.floorY, z: motor.z });
    map.steer({ x: player.motor.x, y: player.motor.floorY, z: player.motor.z }, way);
  }
  const seconds = secondsOf(run.state.tick - (fallen.troupe.fall?.tick ?? run.state.tick));
  attract(courses, way.x, way.z, Math.min(RESCUE_APPEAL.most, RESCUE_APPEAL.first + RESCUE_APPEAL.perSecond * seconds));
  return true;
}

export function lureToPartners(run: RunView, courses: readonly Course[]): void {
  const { player } = run;
  const ping = nearestPartner(run, ({ troupe }) => troupe.ping !== null)?.troupe.ping;
  const partner = nearestPartner(run, isOnStage);
  const isApart = partner && distanceTo(player, partner.motor) > FARTHEST_APART;
  const goal = ping ?? (isApart ? partner.motor : undefined);
  if (!goal) return;
  const way = wayTo(player, goal);
  attract(courses, way.x, way.z, ping ? PING_APPEAL : TOGETHER_APPEAL);
}

/** A jump now would come down about where a partner is going to be. */
export function wantsBoost(run: RunView, from: Outlook, course: Course): boolean {
  const { motor, troupe } = run.player;
  if (!motor.isGrounded || run.state.tick < troupe.trickReadyTick || run.player.tricks.staleness.boost > 0)
    return false;
  const partner = nearestPartner(run, isOnStage)?.motor;
  if (!partner) return false;
  const seconds = secondsOf(from.delayTicks) + 0.6;
  const [dx, dz] = [partner.x + partner.velocityX * seconds - from.x, partner.z + partner.velocityZ * seconds - from.z];
  const along = dx * course.x + dz * course.z;
  const isInLine = Math.abs(dx * course.z - dz * course.x) < run.content.config.troupe.boost.reach;
  return isInLine && along > BOOST_DISTANCE.nearest && along < BOOST_DISTANCE.farthest;
}

/** It has taken a door, and has only to last until the rest come. */
export function hasVoted({ state, player }: RunView): boolean {
  return state.act.departure?.votes.some((vote) => vote.player === player.index) ?? false;
}
