import { Frustum, Matrix4 } from 'three';
import { TICKS_PER_SECOND } from '../../core/time';
import type { Point3 } from '../../core/vectors';
import { isOver } from '../../sim/state';
import type { Frame } from '../layer';

/** The cast's own time and field of view. Time follows the ticks, so the same run always gives the same picture. */
export class Moment {
  /** The tick being drawn, with its fraction. It runs on where the simulation has stopped but the picture must not. */
  tick = 0;
  /** A clock for loops, which never jumps back. */
  seconds = 0;
  deltaSeconds = 0;
  /** The run is won or lost. */
  isOver = false;
  /** The frustum's left, right, bottom and top planes, as x, y, z and a constant each. */
  readonly planes = new Float64Array(16);
  private simulatedTick = 0;
  private readonly frustum = new Frustum();
  private readonly toClip = new Matrix4();

  reset(): void {
    this.tick = this.simulatedTick = this.seconds = 0;
  }

  advance({ world, alpha, mode, realDeltaSeconds, camera }: Frame): void {
    const simulatedTick = world.state.tick - 1 + alpha;
    this.isOver = isOver(world);
    if (simulatedTick === this.simulatedTick) {
      this.deltaSeconds = mode !== 'play' || this.isOver ? realDeltaSeconds : 0;
      this.tick += this.deltaSeconds * TICKS_PER_SECOND;
    } else {
      this.deltaSeconds = Math.max(0, simulatedTick - this.simulatedTick) / TICKS_PER_SECOND;
      this.tick = this.simulatedTick = simulatedTick;
    }
    this.seconds += this.deltaSeconds;

    this.toClip.copy(camera.matrixWorld).invert().premultiply(camera.projectionMatrix);
    this.frustum.setFromProjectionMatrix(this.toClip);
    for (let side = 0; side < 4; side++) {
      const { normal, constant } = this.frustum.planes[side];
      normal.toArray(this.planes, side * 4);
      this.planes[side * 4 + 3] = constant;
    }
  }

  secondsSince(tick: number): number {
    return Math.max(0, this.tick - tick) / TICKS_PER_SECOND;
  }

  sees({ x, y, z }: Point3, reach: number): boolean {
    const { planes } = this;
    for (let at = 0; at < planes.length; at += 4) {
      if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] < -reach) return false;
    }
    return true;
  }
}
