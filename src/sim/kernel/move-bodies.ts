import { ticksOf } from '../../core/time';
import type { Crowd } from './crowd';
import { touchScenery } from './scenery-contacts';

/** Every body reads the same picture of the crowd and then all move, so the order of bodies favours nobody. */
export function moveBodies(crowd: Crowd, tick: number): void {
  const { passes } = crowd.kernel;
  const { stiffening, agility, braking, separation, gravity, climbSpeed, patienceSeconds } = crowd.tuning;
  const { cellsPerSide } = crowd.terrain.arena;
  const patienceTicks = ticksOf(patienceSeconds);
  passes.gatherCrowd(tick, crowd.movement.radius);
  passes.touchSmallBodies(stiffening);
  passes.touchLargeBodies(crowd.grid.largestRadius);
  const nearSceneryCount = passes.walkCrowd(cellsPerSide, agility, braking, separation, patienceTicks);
  touchScenery(crowd, nearSceneryCount);
  passes.stackCrowd(cellsPerSide, gravity, climbSpeed, patienceTicks);
}
