// Where a mark lies, and where it hurts when. The picture and the bots read marks through the same rules.
import { atan2, cos, TAU } from '../../core/maths';
import { MarkShape, MarkTravel } from '../components';
import type { World } from '../world';

/** Whether a place on the floor plan is inside a mark, or within about `margin` of it. */
export function markContains(world: World, mark: number, x: number, z: number, margin = 0): boolean {
  const { Body, Mark } = world.components;
  const dx = x - Body.x[mark];
  const dz = z - Body.z[mark];
  const along = dx * Body.facingX[mark] + dz * Body.facingZ[mark];
  if (Mark.shape[mark] === MarkShape.lane) {
    const across = Math.abs(dx * Body.facingZ[mark] - dz * Body.facingX[mark]);
    return along >= -margin && along <= Mark.reach[mark] + margin && across <= Mark.width[mark] / 2 + margin;
  }
  const distance = Math.sqrt(dx * dx + dz * dz);
  if (distance > Mark.reach[mark] + margin || distance < Mark.holeRadius[mark] - margin) return false;
  return Mark.shape[mark] === MarkShape.circle || along + margin >= distance * cos(Mark.width[mark] / 2);
}

export function landingTickOf({ components: { Body, Mark } }: World, mark: number): number {
  return Body.bornTick[mark] + Mark.windupTicks[mark];
}

/** The angle that a sweep turns through. */
export function arcOf({ components: { Mark } }: World, mark: number): number {
  return Mark.shape[mark] === MarkShape.circle ? TAU : Mark.width[mark];
}

export function isSweep({ components: { Mark } }: World, mark: number): boolean {
  return Mark.travel[mark] === MarkTravel.leftward || Mark.travel[mark] === MarkTravel.rightward;
}

/** Whether a plain jump clears it with time to spare. */
export function isLow({ components: { Mark }, content }: World, mark: number): boolean {
  return Mark.height[mark] <= content.config.movement.jumpHeight / 2;
}

/** Where its band is after this many active ticks: from 0 to 1, outward or leftward. */
export function bandShareAt({ components: { Mark } }: World, mark: number, activeTicks: number): number {
  const share = activeTicks / Mark.activeTicks[mark];
  const travel = Mark.travel[mark];
  return travel === MarkTravel.inward || travel === MarkTravel.rightward ? 1 - share : share;
}

/** Whether a mark hurts whoever stands at a place during a tick. A band takes in all that it crosses in that tick. */
export function markHurts(world: World, mark: number, x: number, z: number, tick: number, margin = 0): boolean {
  const { Body, Mark } = world.components;
  const activeFor = tick - landingTickOf(world, mark);
  if (activeFor < 0 || activeFor >= Mark.activeTicks[mark] || !markContains(world, mark, x, z, margin)) return false;
  if (Mark.travel[mark] === MarkTravel.none) return true;

  const dx = x - Body.x[mark];
  const dz = z - Body.z[mark];
  const along = dx * Body.facingX[mark] + dz * Body.facingZ[mark];
  const leftward = dx * Body.facingZ[mark] - dz * Body.facingX[mark];
  const distance = Math.sqrt(dx * dx + dz * dz);
  const isLane = Mark.shape[mark] === MarkShape.lane;
  // The length of the band's path through this place, and how far down that path the place is.
  let path = Mark.reach[mark] - Mark.holeRadius[mark];
  let place = (isLane ? along : distance) - Mark.holeRadius[mark];
  if (isSweep(world, mark)) {
    path = isLane ? Mark.width[mark] : arcOf(world, mark) * distance;
    place = path / 2 + (isLane ? leftward : atan2(leftward, along) * distance);
  }
  const apart = Math.abs(place - path * bandShareAt(world, mark, activeFor + 0.5));
  return apart <= (Mark.thickness[mark] + path / Mark.activeTicks[mark]) / 2 + margin;
}
