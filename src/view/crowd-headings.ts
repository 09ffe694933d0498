// The way that a surge or a tower will go. In a troupe that need not be toward the player who is watching.
import type { Point2 } from '../core/vectors';
import { nearestPlayer, type PlayerView, type RunView } from '../sim/read';

function headingTo({ motor }: PlayerView, from: Point2): number {
  return Math.atan2(motor.x - from.x, motor.z - from.z);
}

export function surgeHeadingOf({ players }: RunView, surge: Point2 & { target: number }): number {
  return headingTo(players[surge.target], surge);
}

/** A tower falls toward the nearest player on stage. */
export function fallHeadingOf(run: RunView, tower: Point2): number {
  return headingTo(nearestPlayer(run, tower.x, tower.z), tower);
}
