import { type Camera, Frustum, Matrix4 } from 'three';
import type { Point3 } from '../../../core/vectors';

/** The four sides of the camera's view, as plain numbers for the crowd's loop. */
export class ViewFrustum {
  /** Left, right, bottom and top, as x, y, z and a constant each. */
  readonly planes = new Float64Array(16);
  private readonly frustum = new Frustum();
  private readonly toClip = new Matrix4();

  update(camera: Camera): void {
    this.toClip.copy(camera.matrixWorld).invert().premultiply(camera.projectionMatrix);
    this.frustum.setFromProjectionMatrix(this.toClip);
    for (let side = 0; side < 4; side++) {
      const { normal, constant } = this.frustum.planes[side];
      normal.toArray(this.planes, side * 4);
      this.planes[side * 4 + 3] = constant;
    }
  }

  intersectsSphere({ x, y, z }: Point3, radius: number): boolean {
    const { planes } = this;
    for (let at = 0; at < planes.length; at += 4) {
      if (planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3] < -radius) return false;
    }
    return true;
  }
}
