import { wholePower } from '../../core/maths';
import { NO_ENTITY } from '../components';
import { emitAtPlayer } from '../emit';
import { throwUp } from '../player/motor';
import { raiseAt } from '../procs/raise';
import type { World } from '../world';
import { applaud } from './applause';
import { keepSafeFor, strikeWithBody } from './impact';

export function bounceOnHead(world: World): void {
  const { motor } = world.state.player;
  const { movement, tricks } = world.content.config;
  const { bounce } = tricks;
  const isOnFoot = motor.isGrounded && motor.landingSpeed === 0;
  if (isOnFoot || motor.headBounces >= bounce.count) return;
  const enemy = findHead(world);
  if (enemy === NO_ENTITY) return;
  const room = Math.max(0, tricks.ceilingHeight - motor.y);
  throwUp(motor, Math.min(room, bounce.height * wholePower(bounce.keptShare, motor.headBounces)), movement);
  motor.headBounces++;
  keepSafeFor(world, bounce.safeSeconds);
  strikeWithBody(world, bounce.strike, enemy);

  const tally = world.state.tally.tricks;
  tally.headBounces++;
  tally.longestBounceChain = Math.max(tally.longestBounceChain, motor.headBounces);
  const event = emitAtPlayer(world, 'player-bounced');
  event.amount = motor.headBounces;
  event.flag = motor.headBounces === bounce.count;
  applaud(world, 'bounce');
  raiseAt(world, 'bounce', enemy);
}

/** The highest head that the feet have just come down through. */
function findHead(world: World): number {
  const { motor } = world.state.player;
  const { Body, Enemy } = world.components;
  const { movement, tricks } = world.content.config;
  const { search } = world.scratch;
  search.x = motor.x;
  search.z = motor.z;
  search.radius = movement.radius + tricks.bounce.reach;
  search.minY = search.maxY = motor.y;
  world.crowdGrid.find(search);
  let highest = NO_ENTITY;
  let highestTop = -Infinity;
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    const top = Body.y[enemy] + world.crowdGrid.heightByKind[Enemy.kind[enemy]];
    if (top <= highestTop || top > motor.previousY + tricks.bounce.depth) continue;
    highest = enemy;
    highestTop = top;
  }
  return highest;
}
