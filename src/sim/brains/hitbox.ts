import { cos } from '../../core/maths';
import { MarkShape } from '../components';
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
  if (distance > Mark.reach[mark] + margin) return false;
  return Mark.shape[mark] === MarkShape.circle || along + margin >= distance * cos(Mark.width[mark] / 2);
}
