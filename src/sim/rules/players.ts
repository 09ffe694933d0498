// Which player is meant, when a rule needs one and was not told.
import { headingOf, length2 } from '../../core/maths';
import { pickOne } from '../../core/random';
import type { Point3 } from '../../core/vectors';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';

/** Slower than this, in u/s, is standing still. */
export const STILL_SPEED = 1;
/** Weapons fire from this share of the Performer's height. */
const MUZZLE_HEIGHT_SHARE = 0.65;

/** Of those who are not down. With everybody down, the first. */
export function nearestPlayer({ players }: World, x: number, z: number): Player {
  let nearest = players[0];
  let least = Infinity;
  for (let i = 0; i < players.length; i++) {
    const { motor, isDown } = players[i];
    const squared = (motor.x - x) * (motor.x - x) + (motor.z - z) * (motor.z - z);
    if (isDown || squared >= least) continue;
    nearest = players[i];
    least = squared;
  }
  return nearest;
}

/** By lot, of those who are not down. With only one, nothing is drawn. */
export function pickPlayer({ players, state }: World): Player {
  const standing = players.filter(({ isDown }) => !isDown);
  return standing.length > 1 ? pickOne(state.random.spawns, standing) : (standing[0] ?? players[0]);
}

/** The player whom an enemy is after. */
export function targetOf({ players, components }: World, enemy: number): Player {
  return players[components.Enemy.target[enemy]];
}

export function muzzleOf({ content, house }: WorldView, { motor }: PlayerView): Point3 {
  return {
    x: motor.x,
    y: motor.y + house.stiltHeight + content.config.movement.height * MUZZLE_HEIGHT_SHARE,
    z: motor.z,
  };
}

/** Stops play until this player has answered. */
export function askPlayer({ state }: World, player: Player, phase: 'level-up' | 'reward' | 'shop'): void {
  state.phase = phase;
  state.chooser = player.index;
}

/** The heading that a player is going along, or else looking along. */
export function courseOf({ motor, aimHeading }: PlayerView): number {
  return length2(motor.velocityX, motor.velocityZ) > STILL_SPEED
    ? headingOf(motor.velocityX, motor.velocityZ)
    : aimHeading;
}
