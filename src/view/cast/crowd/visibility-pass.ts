import { POOL_CAPS } from '../../../sim/read';
import type { Frame } from '../../layer';
import type { ViewFrustum } from '../drawing/view-frustum';
import { BAND_COUNT, DetailPlan, RADII_PER_BAND } from './detail-budget';

/** Bodies within this many u of the Performer make up the crush. */
const CRUSH_RADIUS = 22;

/** Finds the enemies in view and the distance band of each. */
export class VisibilityPass {
  readonly plan = new DetailPlan();
  count = 0;
  /** Round the Performer, in view or not. */
  crushCount = 0;
  readonly entities = new Int32Array(POOL_CAPS.Enemy);
  readonly bands = new Uint8Array(POOL_CAPS.Enemy);
  /** By index in the bestiary. A kind that is left at a reach of 0 is not part of the crowd. */
  readonly reachInRadii: Float32Array;
  readonly nearCosts: Int32Array;
  readonly lightCosts: Int32Array;
  /** 1 for a kind whose near and light levels are different meshes. */
  readonly hasTwoMeshes: Uint8Array;
  private readonly nearestBands: Uint8Array;

  constructor(kindCount: number) {
    this.reachInRadii = new Float32Array(kindCount);
    this.nearCosts = new Int32Array(kindCount);
    this.lightCosts = new Int32Array(kindCount);
    this.hasTwoMeshes = new Uint8Array(kindCount);
    this.nearestBands = new Uint8Array(kindCount);
  }

  run({ world, camera, playerPosition: { x: playerX, z: playerZ } }: Frame, { planes: p }: ViewFrustum): void {
    const { x: xs, y: ys, z: zs, radius: radii } = world.components.Body;
    const kinds = world.components.Enemy.kind;
    const members = world.members.Enemy;
    const { entities, bands, reachInRadii, nearCosts, lightCosts, nearestBands, plan } = this;
    const { x: eyeX, y: eyeY, z: eyeZ } = camera.position;
    const farthest = BAND_COUNT - 1;
    plan.clear();
    nearestBands.fill(farthest);
    let count = 0;
    let crushCount = 0;
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      const kind = kinds[entity];
      const radius = radii[entity];
      const margin = -radius * reachInRadii[kind];
      const x = xs[entity];
      const y = ys[entity];
      const z = zs[entity];
      if ((x - playerX) * (x - playerX) + (z - playerZ) * (z - playerZ) < CRUSH_RADIUS * CRUSH_RADIUS) crushCount++;
      const across = Math.min(p[0] * x + p[1] * y + p[2] * z + p[3], p[4] * x + p[5] * y + p[6] * z + p[7]);
      if (across < margin || margin === 0) continue;
      if (p[8] * x + p[9] * y + p[10] * z + p[11] < margin) continue;
      if (p[12] * x + p[13] * y + p[14] * z + p[15] < margin) continue;
      const distance = Math.sqrt((x - eyeX) * (x - eyeX) + (y - eyeY) * (y - eyeY) + (z - eyeZ) * (z - eyeZ));
      const band = Math.min(farthest, (distance / (radius * RADII_PER_BAND)) | 0);
      plan.nearCosts[band] += nearCosts[kind];
      plan.lightCosts[band] += lightCosts[kind];
      if (band < nearestBands[kind]) nearestBands[kind] = band;
      entities[count] = entity;
      bands[count++] = band;
    }
    this.count = count;
    this.crushCount = crushCount;
    for (let kind = 0; kind < nearestBands.length; kind++) {
      plan.newKinds[nearestBands[kind]]++;
      plan.newNearMeshes[nearestBands[kind]] += this.hasTwoMeshes[kind];
    }
  }
}
