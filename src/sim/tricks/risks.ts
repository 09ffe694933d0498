// The tricks that are only noticed: a close call, kills in the air, and a hold finished in a crowd.
import { ticksOf } from '../../core/time';
import { blowOfMark, hasMarkHit, landingTickOf, markContains } from '../brains/hitbox';
import { NO_ENTITY } from '../ecs/components';
import { raise } from '../rules/triggers';
import type { Player } from '../state/player';
import type { World } from '../state/world';
import { applaud, countEnemiesNear } from './applause';

export function noticeRisks(world: World, player: Player): void {
  if (player.tricks.daredMark === NO_ENTITY) findDare(world, player);
  else judgeDare(world, player);
  noticeAirKills(world, player);
}

export function noticeFinishedHold(world: World, player: Player): void {
  if (countEnemiesNear(world, player) < world.content.config.tricks.holdCrowdCount) return;
  player.tally.tricks.crowdHolds++;
  applaud(world, player, 'crowd-hold');
}

function findDare(world: World, { tricks, motor }: Player): void {
  const { Body, Mark } = world.components;
  const lastMomentTicks = ticksOf(world.content.config.tricks.closeCallSeconds);
  for (const mark of world.members.Mark) {
    const ticksLeft = landingTickOf(world, mark) - world.state.tick;
    if (ticksLeft <= 0 || ticksLeft > lastMomentTicks || Mark.damage[mark] === 0) continue;
    if (!markContains(world, mark, motor.x, motor.z)) continue;
    tricks.daredMark = mark;
    tricks.daredSerial = Body.serial[mark];
    return;
  }
}

/** An attack that is called off was no danger, so the blow must end without a hit. A pool that it leaves does not count. */
function judgeDare(world: World, player: Player): void {
  const { tricks } = player;
  const mark = tricks.daredMark;
  const isThere = world.members.Mark.includes(mark) && world.components.Body.serial[mark] === tricks.daredSerial;
  const isOn = isThere && !hasMarkHit(world, mark, player);
  if (isOn && world.state.tick < landingTickOf(world, mark) + ticksOf(blowOfMark(world, mark).activeSeconds) - 1)
    return;
  tricks.daredMark = NO_ENTITY;
  if (!isOn) return;
  player.tally.tricks.closeCalls++;
  applaud(world, player, 'close-call');
  raise(world, player, 'near-miss');
}

function noticeAirKills(world: World, player: Player): void {
  const { tricks, tally, motor } = player;
  const kills = tally.kills - tricks.killsSeen;
  tricks.killsSeen = tally.kills;
  if (kills <= 0 || motor.isGrounded || motor.isSurfing) return;
  if (motor.y - world.terrain.heightAt(motor.x, motor.z) < world.content.config.tricks.airKillHeight) return;
  tally.tricks.airKills += kills;
  applaud(world, player, 'air-kill', kills);
}
