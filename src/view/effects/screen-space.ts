import { MathUtils, Matrix4, Vector3 } from 'three';
import { definitionOf, NO_ENTITY } from '../../sim/read';
import type { Frame } from '../layer';
import { readPlace } from './presenters/presenter';

/** Something this far outside the picture, in halves of its size, may still reach into it. */
const EDGE = 1.25;
const OPACITY_OVER_HEADLINER = 0.35;

/** How large things are in this frame's picture, and whether they are in the Headliner's way. */
export class ScreenSpace {
  private readonly toView = new Matrix4();
  private readonly seen = new Vector3();
  private halfHeightPerDepth = 1;
  private aspect = 1;
  /** The Performer's. `lensShrink` in the shaders keeps what is nearer from looking larger. */
  private nearestDepth = 1;
  /** In view space. With no Headliner, its height is 0. */
  private readonly headliner = new Vector3();
  private headlinerHalfHeight = 0;
  private headlinerHalfWidth = 0;

  follow(frame: Frame): void {
    const { camera, playerPosition, world } = frame;
    this.toView.copy(camera.matrixWorldInverse);
    this.halfHeightPerDepth = Math.tan(MathUtils.degToRad(camera.fov) / 2);
    this.aspect = camera.aspect;
    this.nearestDepth = Math.max(1, camera.position.distanceTo(playerPosition));
    const { headlinerEntity } = world.state.act;
    this.headlinerHalfHeight = 0;
    if (headlinerEntity === NO_ENTITY) return;
    const { height, radius } = definitionOf(world, headlinerEntity);
    this.headlinerHalfHeight = height / 2;
    this.headlinerHalfWidth = radius;
    readPlace(frame, headlinerEntity, this.headliner).y += height / 2;
    this.headliner.applyMatrix4(this.toView);
  }

  /** The share of the picture taken by an area that faces the lens, in square u. */
  shareOf(place: Vector3, area: number): number {
    const { x, y, z } = this.seen.copy(place).applyMatrix4(this.toView);
    const reach = -z * this.halfHeightPerDepth * EDGE + Math.sqrt(area);
    if (Math.abs(y) > reach || Math.abs(x) > reach * this.aspect) return 0;
    const halfHeight = Math.max(-z, this.nearestDepth) * this.halfHeightPerDepth;
    return Math.min(1, area / (4 * halfHeight * halfHeight * this.aspect));
  }

  /** The share of its opacity that a player's effect keeps here: less between the lens and the Headliner. */
  opacityAt(place: Vector3): number {
    const { headliner, headlinerHalfHeight, headlinerHalfWidth } = this;
    if (headlinerHalfHeight === 0 || headliner.z >= 0) return 1;
    const { x, y, z } = this.seen.copy(place).applyMatrix4(this.toView);
    if (z >= 0 || z < headliner.z - headlinerHalfWidth) return 1;
    const across = ((x * headliner.z) / z - headliner.x) / headlinerHalfWidth;
    const up = ((y * headliner.z) / z - headliner.y) / headlinerHalfHeight;
    return MathUtils.lerp(OPACITY_OVER_HEADLINER, 1, MathUtils.smoothstep(Math.hypot(across, up), 1.1, 1.7));
  }
}
