// What a slide does to the crowd.
import { length2 } from '../../core/maths';
import { Gait } from '../components';
import { emitAtPlayer } from '../emit';
import { raise } from '../procs/raise';
import type { World } from '../world';
import { applaud } from './applause';
import { keepSafeFor } from './impact';

/** A bowled body leaves forward and upward at these shares of the speed at which it goes aside. */
const BOWLED_FORWARD_SHARE = 0.5;
const BOWLED_LIFT_SHARE = 1.1;

export function startSlide(world: World): void {
  const { didKick } = world.state.player.motor;
  emitAtPlayer(world, 'player-slid').flag = didKick;
  // Only a kick counts, or tapping would set off a build's triggers as fast as a finger can go.
  if (!didKick) return;
  world.state.tally.tricks.slides++;
  keepSafeFor(world, world.content.config.tricks.skittles.safeSeconds);
  raise(world, 'slide');
}

export function bowlOver(world: World): void {
  const { motor } = world.state.player;
  const { Body, Enemy } = world.components;
  const { skittles } = world.content.config.tricks;
  const { search } = world.scratch;
  search.x = motor.x;
  search.z = motor.z;
  search.radius = skittles.reach;
  search.minY = motor.y;
  search.maxY = motor.y + world.content.config.movement.height / 2;
  world.crowdGrid.find(search);
  const pace = length2(motor.velocityX, motor.velocityZ) + 1e-6;
  const forwardX = motor.velocityX / pace;
  const forwardZ = motor.velocityZ / pace;
  let bowled = 0;
  for (let i = 0; i < search.count; i++) {
    const enemy = search.found[i];
    const mass = world.crowdGrid.massByKind[Enemy.kind[enemy]];
    if (Enemy.gait[enemy] === Gait.falling || mass > skittles.heaviestMass) continue;
    const speed = skittles.speed / Math.max(1, mass);
    const side = (Body.x[enemy] - motor.x) * forwardZ - (Body.z[enemy] - motor.z) * forwardX < 0 ? -1 : 1;
    Body.velocityX[enemy] = (forwardZ * side + forwardX * BOWLED_FORWARD_SHARE) * speed;
    Body.velocityZ[enemy] = (forwardZ * BOWLED_FORWARD_SHARE - forwardX * side) * speed;
    Body.velocityY[enemy] = speed * BOWLED_LIFT_SHARE;
    Enemy.gait[enemy] = Gait.falling;
    bowled++;
  }
  if (bowled === 0) return;
  emitAtPlayer(world, 'player-bowled').amount = bowled;
  applaud(world, 'skittles', bowled);
}
