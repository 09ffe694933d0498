import { ENTITY_CAPACITY, POOL_CAPS } from '../../../sim/read';
import type { Frame } from '../../layer';
import type { ViewFrustum } from '../drawing/view-frustum';
import { BAND_COUNT, DetailPlan, RADII_PER_BAND } from './detail-budget';

/** Bodies within this many u of the Performer make up the crush. */
const CRUSH_RADIUS = 22;
const FARTHEST_BAND = BAND_COUNT - 1;

/**
 * Finds the enemies in view and the distance band of each. Whether a body is in view cannot be predicted, so the
 * loops write every body to a list and move on by 0 or 1, and do not branch. Those marked in `isDrawn` are left out.
 */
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
  private readonly memberBits = new Int32Array(Math.ceil(ENTITY_CAPACITY / 32));
  private readonly meshEntities = new Int32Array(POOL_CAPS.Enemy);

  constructor(kindCount: number) {
    this.reachInRadii = new Float32Array(kindCount);
    this.nearCosts = new Int32Array(kindCount);
    this.lightCosts = new Int32Array(kindCount);
    this.hasTwoMeshes = new Uint8Array(kindCount);
    this.nearestBands = new Uint8Array(kindCount);
  }

  run(frame: Frame, frustum: ViewFrustum, isDrawn: Uint8Array): void {
    this.listById(frame.world.members.Enemy);
    this.keepThoseInView(frame, frustum, isDrawn);
    this.countIntoBands(frame);
  }

  /**
   * Once the plan is made: puts the impostors first in `entities`, and returns how many they are. The rest follow, and
   * `bands` holds theirs from 0.
   */
  putImpostorsFirst(): number {
    const { entities, bands, meshEntities, count } = this;
    const { lightEnd } = this.plan;
    let meshes = 0;
    for (let i = 0; i < count; i++) {
      const band = bands[i];
      entities[i - meshes] = meshEntities[meshes] = entities[i];
      bands[meshes] = band;
      meshes += +(band < lightEnd);
    }
    entities.set(meshEntities.subarray(0, meshes), count - meshes);
    return count - meshes;
  }

  /** Deaths shuffle the members. In order of id, every later loop reads the components from end to end. */
  private listById(members: readonly number[]): void {
    const { memberBits, entities } = this;
    for (let i = 0; i < members.length; i++) memberBits[members[i] >> 5] |= 1 << members[i];
    let count = 0;
    for (let word = 0; count < members.length; word++) {
      for (let bits = memberBits[word]; bits !== 0; bits &= (bits - 1) | 0) {
        entities[count++] = 32 * word + 31 - Math.clz32(bits & (-bits | 0));
      }
      memberBits[word] = 0;
    }
    this.count = count;
  }

  private keepThoseInView({ world, playerPosition }: Frame, { planes: p }: ViewFrustum, isDrawn: Uint8Array): void {
    const { x: xs, y: ys, z: zs, radius: radii } = world.components.Body;
    const kinds = world.components.Enemy.kind;
    const { entities, reachInRadii, count } = this;
    const { x: playerX, z: playerZ } = playerPosition;
    let kept = 0;
    let crushCount = 0;
    for (let i = 0; i < count; i++) {
      const entity = entities[i];
      const margin = -radii[entity] * reachInRadii[kinds[entity]];
      const x = xs[entity];
      const y = ys[entity];
      const z = zs[entity];
      crushCount += +((x - playerX) * (x - playerX) + (z - playerZ) * (z - playerZ) < CRUSH_RADIUS * CRUSH_RADIUS);
      const isInView =
        +(margin < 0) &
        (isDrawn[entity] ^ 1) &
        +(p[0] * x + p[1] * y + p[2] * z + p[3] >= margin) &
        +(p[4] * x + p[5] * y + p[6] * z + p[7] >= margin) &
        +(p[8] * x + p[9] * y + p[10] * z + p[11] >= margin) &
        +(p[12] * x + p[13] * y + p[14] * z + p[15] >= margin);
      entities[kept] = entity;
      kept += isInView;
    }
    this.count = kept;
    this.crushCount = crushCount;
  }

  private countIntoBands({ world, camera }: Frame): void {
    const { x: xs, y: ys, z: zs, radius: radii } = world.components.Body;
    const kinds = world.components.Enemy.kind;
    const { entities, bands, nearCosts, lightCosts, nearestBands, plan, count } = this;
    const { nearCosts: nearCostsByBand, lightCosts: lightCostsByBand } = plan;
    const { x: eyeX, y: eyeY, z: eyeZ } = camera.position;
    plan.clear();
    nearestBands.fill(FARTHEST_BAND);
    for (let i = 0; i < count; i++) {
      const entity = entities[i];
      const kind = kinds[entity];
      const x = xs[entity] - eyeX;
      const y = ys[entity] - eyeY;
      const z = zs[entity] - eyeZ;
      const past = ((Math.sqrt(x * x + y * y + z * z) / (radii[entity] * RADII_PER_BAND)) | 0) - FARTHEST_BAND;
      const band = FARTHEST_BAND + (past & (past >> 31));
      nearCostsByBand[band] += nearCosts[kind];
      lightCostsByBand[band] += lightCosts[kind];
      if (band < nearestBands[kind]) nearestBands[kind] = band;
      bands[i] = band;
    }
    for (let kind = 0; kind < nearestBands.length; kind++) {
      plan.newKinds[nearestBands[kind]]++;
      plan.newNearMeshes[nearestBands[kind]] += this.hasTwoMeshes[kind];
    }
  }
}
