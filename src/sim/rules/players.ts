// Which player is meant, when a rule needs one and was not told.
import { headingOf, length2 } from '../../core/maths';
import { pickOne } from '../../core/random';
import type { Point3 } from '../../core/vectors';
import type { Player, PlayerView } from '../state/player';
import type { World, WorldView } from '../state/world';
import { isOnStage } from './troupe';

/** Slower than this, in u/s, is standing still. */
export const STILL_SPEED = 1;
/** Weapons fire from this share of the Performer's height. */
const MUZZLE_HEIGHT_SHARE = 0.65;

/** Of those on stage. With nobody there, the first. */
export function nearestPlayer<Seated extends PlayerView>(
  { players }: { readonly players: readonly Seated[] },
  x: number,
  z: number,
): Seated {
  let nearest = players[0];
  let least = Infinity;
  for (let i = 0; i < players.length; i++) {
    const { motor } = players[i];
    const squared = (motor.x - x) * (motor.x - x) + (motor.z - z) * (motor.z - z);
    if (!isOnStage(players[i]) || squared >= least) continue;
    nearest = players[i];
    least = squared;
  }
  return nearest;
}

/** By lot, of those on stage. With only one, nothing is drawn. */
export function pickPlayer({ players, state }: World): Player {
  const standing = players.filter(isOnStage);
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

/** The one on stage whom the fewest are after, who is then counted as having one more. */
export function claimLeastPursued({ players }: World): Player {
  let least = players[0];
  if (players.length === 1) return least;
  for (const player of players) {
    if (isOnStage(player) && (!isOnStage(least) || player.troupe.pursuers < least.troupe.pursuers)) least = player;
  }
  least.troupe.pursuers++;
  return least;
}

/** The heading that a player is going along, or else looking along. */
export function courseOf({ motor, aimHeading }: PlayerView): number {
  return length2(motor.velocityX, motor.velocityZ) > STILL_SPEED
    ? headingOf(motor.velocityX, motor.velocityZ)
    : aimHeading;
}
