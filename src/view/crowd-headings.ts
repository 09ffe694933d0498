// The way that a surge or a tower will go. In a troupe that need not be toward the player who is watching.
import { length2 } from '../core/maths';
import type { Point2 } from '../core/vectors';
import { isOnStage, type PlayerView, type RunView } from '../sim/read';

function headingTo({ motor }: PlayerView, from: Point2): number {
  return Math.atan2(motor.x - from.x, motor.z - from.z);
}

export function surgeHeadingOf({ players }: RunView, surge: Point2 & { target: number }): number {
  return headingTo(players[surge.target], surge);
}

/** A tower falls toward the nearest player on stage. */
export function fallHeadingOf({ players }: RunView, tower: Point2): number {
  let nearest = players[0];
  let least = Infinity;
  for (let seat = 0; seat < players.length; seat++) {
    const player = players[seat];
    const distance = length2(player.motor.x - tower.x, player.motor.z - tower.z);
    if (!isOnStage(player) || distance >= least) continue;
    nearest = player;
    least = distance;
  }
  return headingTo(nearest, tower);
}
