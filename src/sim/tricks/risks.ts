// The tricks that are only noticed: a close call, kills in the air, and a hold finished in a crowd.
import { ticksOf } from '../../core/time';
import { landingTickOf, markContains } from '../brains/hitbox';
import { blowOfMark } from '../brains/place-marks';
import { NO_ENTITY } from '../components';
import { raise } from '../procs/raise';
import type { World } from '../world';
import { applaud, countEnemiesNear } from './applause';

export function noticeRisks(world: World): void {
  if (world.state.tricks.daredMark === NO_ENTITY) findDare(world);
  else judgeDare(world);
  noticeAirKills(world);
}

export function noticeFinishedHold(world: World): void {
  if (countEnemiesNear(world) < world.content.config.tricks.holdCrowdCount) return;
  world.state.tally.tricks.crowdHolds++;
  applaud(world, 'crowd-hold');
}

function findDare(world: World): void {
  const { Body, Mark } = world.components;
  const { tricks, tick, player } = world.state;
  const lastMomentTicks = ticksOf(world.content.config.tricks.closeCallSeconds);
  const marks = world.members.Mark;
  for (let i = 0; i < marks.length; i++) {
    const mark = marks[i];
    const ticksLeft = landingTickOf(world, mark) - tick;
    if (ticksLeft <= 0 || ticksLeft > lastMomentTicks || Mark.damage[mark] === 0) continue;
    if (!markContains(world, mark, player.motor.x, player.motor.z)) continue;
    tricks.daredMark = mark;
    tricks.daredSerial = Body.serial[mark];
    return;
  }
}

/** An attack that is called off was no danger, so the blow must end without a hit. A pool that it leaves does not count. */
function judgeDare(world: World): void {
  const { Body, Mark } = world.components;
  const { tricks, tick, tally } = world.state;
  const mark = tricks.daredMark;
  const isOn = world.members.Mark.includes(mark) && Body.serial[mark] === tricks.daredSerial && Mark.hasHit[mark] === 0;
  if (isOn && tick < landingTickOf(world, mark) + ticksOf(blowOfMark(world, mark).activeSeconds) - 1) return;
  tricks.daredMark = NO_ENTITY;
  if (!isOn) return;
  tally.tricks.closeCalls++;
  applaud(world, 'close-call');
  raise(world, 'near-miss');
}

function noticeAirKills(world: World): void {
  const { tricks, tally, player } = world.state;
  const kills = tally.kills - tricks.killsSeen;
  tricks.killsSeen = tally.kills;
  const { motor } = player;
  if (kills <= 0 || motor.isGrounded) return;
  const ground = world.scratch.to;
  ground.x = motor.x;
  ground.z = motor.z;
  world.terrain.dropOntoSurface(ground);
  if (motor.y - ground.y < world.content.config.tricks.airKillHeight) return;
  tally.tricks.airKills += kills;
  applaud(world, 'air-kill', kills);
}
