// Enemies that move the Performer: a blow that flings, and a back that can be run up.
import type { Blow } from '../../content/schemas/attack';
import { length2 } from '../../core/maths';
import { throwUp } from '../motor/motor';
import { emitAtPlayer } from '../rules/emit';
import { isOnStage } from '../rules/troupe';
import type { Player } from '../state/player';
import { NO_LAUNCHER } from '../state/tricks';
import type { World } from '../state/world';

/** Feet within this much of an enemy's are on its level, in u. */
const LEVEL_HEIGHT = 1;

export function fling(
  world: World,
  player: Player,
  source: number,
  { speed, height }: NonNullable<Blow['flings']>,
): void {
  const { Body } = world.components;
  const { motor, tricks } = player;
  if (motor.isSurfing || tricks.ride.cannon !== NO_LAUNCHER || tricks.ride.trapeze !== NO_LAUNCHER) return;
  const dx = motor.x - Body.x[source];
  const dz = motor.z - Body.z[source];
  const scale = speed / (length2(dx, dz) + 1e-6);
  throwUp(motor, height, world.content.config.movement);
  motor.velocityX = dx * scale;
  motor.velocityZ = dz * scale;
  motor.isCarried = true;
}

/** Whoever runs into it goes up it, and keeps their speed. */
export function springPlayers(world: World, enemy: number, height: number): void {
  const { Body } = world.components;
  const { movement } = world.content.config;
  for (const player of world.players) {
    const { motor } = player;
    const dx = Body.x[enemy] - motor.x;
    const dz = Body.z[enemy] - motor.z;
    const isAtIt = length2(dx, dz) <= Body.radius[enemy] + 2 * movement.radius;
    const isRunningAtIt = motor.isGrounded && motor.velocityX * dx + motor.velocityZ * dz > 0;
    if (!isOnStage(player) || !isAtIt || !isRunningAtIt || Math.abs(motor.y - Body.y[enemy]) > LEVEL_HEIGHT) continue;
    throwUp(motor, height, movement);
    emitAtPlayer(world, player, { type: 'player-bounced', placeInChain: 1, isLastOfChain: false });
  }
}
