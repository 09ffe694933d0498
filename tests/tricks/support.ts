import { createFlatArena } from '../../src/sim/arena/arena';
import { MOVE_STEPS } from '../../src/sim/command';
import { dummy, QUIET, stage } from '../support/stage';

export const { movement: MOVEMENT, tricks: TRICKS } = QUIET.config;
export const EAST = { moveX: MOVE_STEPS };

export const speedOf = ({ players: [player] }) => Math.hypot(player.motor.velocityX, player.motor.velocityZ);

/** Spectators shoulder to shoulder round the origin, who stand still and outlast the test. */
export function carpet(world, reach = 2) {
  const bodies = [];
  for (let x = -reach; x <= reach; x++)
    for (let z = -reach; z <= reach; z++) bodies.push(dummy(world, x * 0.9, z * 0.9));
  return bodies;
}

export function dropFrom(world, y) {
  Object.assign(world.players[0].motor, { y, isGrounded: false });
}

/** A launcher stands 3 u east of the Performer. */
export function stageLauncher(launcher, arena = createFlatArena(60)) {
  arena.launcherSpots = [{ launcher, x: 3, y: 0, z: 0, heading: 0 }];
  return stage({ arena });
}

/** As `carpet`, over a rectangle. */
export function fillWithDummies(world, [minX, minZ, maxX, maxZ]) {
  for (let x = minX; x <= maxX; x += 0.9) for (let z = minZ; z <= maxZ; z += 0.9) dummy(world, x, z);
}
