// The outcomes that move the crowd.
import type { OutcomeOf } from '../../content/schemas/trigger';
import { length2 } from '../../core/maths';
import { ticksOf } from '../../core/time';
import type { Point2 } from '../../core/vectors';
import { raiseTowerNear } from '../crowd/towers';
import { definitionOf } from '../rules/enemies';
import { steer, SteerRank } from '../rules/steering';
import type { Player } from '../state/player';
import type { World } from '../state/world';

/** A fright makes them this many times as fast. */
const FLEEING_PACE = 1.5;
/** In u/s. */
const FASTEST_GATHERING = 14;

/** Those who are gathered all arrive as the time ends. Returns whether anybody went. */
export function herd(world: World, centre: Point2, { way, radius, seconds }: OutcomeOf<'herd'>): boolean {
  const { Body, Enemy } = world.components;
  const herded = world.crowdGrid.findVictims(centre, radius).filter((enemy) => !definitionOf(world, enemy).brain);
  for (const enemy of herded) {
    const dx = Body.x[enemy] - centre.x;
    const dz = Body.z[enemy] - centre.z;
    const distance = length2(dx, dz) + 1e-6;
    const speed = way === 'away' ? Enemy.speed[enemy] * FLEEING_PACE : -Math.min(FASTEST_GATHERING, distance / seconds);
    steer(world, enemy, SteerRank.lure, (dx / distance) * speed, (dz / distance) * speed, ticksOf(seconds));
  }
  return herded.length > 0;
}

/** Returns whether there were enough to build one. */
export function callTower(world: World, player: Player): boolean {
  const { act } = world.state;
  const standing = act.towers.length;
  raiseTowerNear(world, player);
  return act.towers.length > standing;
}
