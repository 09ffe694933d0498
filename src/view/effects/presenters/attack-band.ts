import type { Point2 } from '../../../core/vectors';
import { arcOf, bandShareAt, isSweep, MarkShape, type RunView } from '../../../sim/read';

/** The line down the middle of a travelling blow's band: straight across a lane, and otherwise an arc or a spoke. */
export class AttackBand {
  /** In u. */
  length = 0;
  private readonly origin = { x: 0, z: 0, facingX: 0, facingZ: 1 };
  private isStraight = false;
  /** At each end: u forward, and leftward in u (in a lane) or in radians. */
  private readonly start = { forward: 0, leftward: 0 };
  private readonly end = { forward: 0, leftward: 0 };

  follow(world: RunView, mark: number, activeTicks: number): void {
    const { Body, Mark } = world.components;
    const { origin, start, end } = this;
    origin.x = Body.x[mark];
    origin.z = Body.z[mark];
    origin.facingX = Body.facingX[mark];
    origin.facingZ = Body.facingZ[mark];
    this.isStraight = Mark.shape[mark] === MarkShape.lane;
    const breadth = this.isStraight ? Mark.width[mark] : arcOf(world, mark);
    const depth = Mark.reach[mark] - Mark.holeRadius[mark];
    const share = bandShareAt(world, mark, Math.min(activeTicks, Mark.activeTicks[mark]));
    if (isSweep(world, mark)) {
      start.forward = Mark.holeRadius[mark];
      end.forward = Mark.reach[mark];
      start.leftward = end.leftward = (share - 0.5) * breadth;
      this.length = depth;
    } else {
      start.forward = end.forward = Mark.holeRadius[mark] + share * depth;
      start.leftward = -breadth / 2;
      end.leftward = breadth / 2;
      this.length = this.isStraight ? breadth : breadth * start.forward;
    }
  }

  /** `share` runs from 0 at one end to 1 at the other. */
  readPoint(share: number, into: Point2): void {
    const { origin, start, end } = this;
    const out = start.forward + share * (end.forward - start.forward);
    const aside = start.leftward + share * (end.leftward - start.leftward);
    const forward = this.isStraight ? out : out * Math.cos(aside);
    const leftward = this.isStraight ? aside : out * Math.sin(aside);
    into.x = origin.x + origin.facingX * forward + origin.facingZ * leftward;
    into.z = origin.z + origin.facingZ * forward - origin.facingX * leftward;
  }
}
