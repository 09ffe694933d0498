import { Vector3 } from 'three';
import { lerp } from '../core/maths';
import { viewRun } from '../sim/read';
import type { Frame } from './layer';

/**
 * By seat, the frame with that player as `world.player` and at `playerPosition`, so that what draws the local Performer
 * draws a partner too. The camera stays the local one.
 */
export function listPlayerFrames(frame: Frame): readonly Frame[] {
  const { world, alpha } = frame;
  return world.players.map(({ index, motor: { x, y, z, previousX, previousY, previousZ } }) => {
    if (index === world.player.index) return frame;
    const playerPosition = new Vector3(lerp(previousX, x, alpha), lerp(previousY, y, alpha), lerp(previousZ, z, alpha));
    return { ...frame, world: viewRun(world, index, world.names), playerPosition };
  });
}
