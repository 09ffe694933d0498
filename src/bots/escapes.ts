// How a bot gets out of a crush: a slide through it, a jump out of the slide, and then the crowd's heads.
import { length2 } from '../core/maths';
import { ticksOf } from '../core/time';
import type { Command } from '../sim/command';
import type { RunView } from '../sim/read';

/** The body is only committed to a slide with this much clear floor ahead, in u. */
const RUNWAY = 4;
/** Bodies this near to the place one stride ahead are in the way, in u. */
const STRIDE = 1.2;

function countInTheWay(world: RunView, { moveX, moveZ }: Command): number {
  const { motor } = world.player;
  const scale = STRIDE / length2(moveX, moveZ);
  const ahead = { x: motor.x + moveX * scale, z: motor.z + moveZ * scale };
  return world.crowdGrid.find(ahead, STRIDE / 2, motor.y, motor.y + world.content.config.movement.height).length;
}

function hasRunway({ terrain, player, content }: RunView, { moveX, moveZ }: Command): boolean {
  const { x, y, z } = player.motor;
  const scale = RUNWAY / length2(moveX, moveZ);
  return terrain.heightAt(x + moveX * scale, z + moveZ * scale) < y + content.config.movement.jumpHeight;
}

/** Adds to a command whose way has been chosen. Bouncing needs no button: whoever comes down on a head bounces. */
export function escapeCrush(world: RunView, command: Command): void {
  const { motor } = world.player;
  if (!motor.isGrounded || (command.moveX === 0 && command.moveZ === 0) || countInTheWay(world, command) === 0) return;
  if (motor.isSliding) {
    // It leaves the floor just before the kick's safety runs out.
    command.jumpPressed = motor.slideTicks >= ticksOf(world.content.config.tricks.skittles.safeSeconds * 0.6);
    return;
  }
  command.slideHeld = motor.kickRestTicks === 0 && hasRunway(world, command);
  command.jumpPressed = !command.slideHeld;
}
