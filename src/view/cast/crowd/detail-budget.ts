// How far out each level of detail reaches this frame. Bodies are counted into bands by how small they look.
import type { Quality } from '../../../settings/settings';

export const BAND_COUNT = 256;
/** A band is this many of a body's own radii deep, so that a big body keeps its detail farther off. */
export const RADII_PER_BAND = 0.75;

export interface CastBudget {
  /** For the whole cast. */
  triangles: number;
  drawCalls: number;
  /** For the crowd's two meshes, with the band past which each is not worth its cost. */
  nearTriangles: number;
  nearBands: number;
  lightTriangles: number;
  lightBands: number;
}

export const CAST_BUDGETS: Readonly<Record<Quality, CastBudget>> = {
  low: { triangles: 6e5, drawCalls: 40, nearTriangles: 1.9e5, nearBands: 60, lightTriangles: 3e5, lightBands: 120 },
  medium: { triangles: 1e6, drawCalls: 52, nearTriangles: 4e5, nearBands: 76, lightTriangles: 4.6e5, lightBands: 160 },
  high: { triangles: 1.5e6, drawCalls: 65, nearTriangles: 7e5, nearBands: 96, lightTriangles: 6e5, lightBands: 220 },
};

/** The share of what is left that the near level may take, so that a middle distance remains. */
const NEAR_SHARE = 0.5;

export class DetailPlan {
  /** For each band: what its bodies would cost at each level, and how many kinds have their nearest body there. */
  readonly nearCosts = new Int32Array(BAND_COUNT);
  readonly lightCosts = new Int32Array(BAND_COUNT);
  readonly newKinds = new Int32Array(BAND_COUNT);
  /** Of those kinds, how many have a near mesh besides their light one. */
  readonly newNearMeshes = new Int32Array(BAND_COUNT);
  /** The first band that is not near, and the first that is left to impostors. */
  nearEnd = 0;
  lightEnd = 0;

  clear(): void {
    this.nearCosts.fill(0);
    this.lightCosts.fill(0);
    this.newKinds.fill(0);
    this.newNearMeshes.fill(0);
  }

  /** Spends from the nearest band outward. A kind takes a draw call for each mesh that it may appear in. */
  allocate(budget: CastBudget, spareTriangles: number, spareDrawCalls: number): void {
    let band = 0;
    let triangles = 0;
    let drawCalls = 0;
    const nearLimit = Math.min(budget.nearTriangles, spareTriangles * NEAR_SHARE);
    for (; band < budget.nearBands; band++) {
      const newCalls = this.newKinds[band] + this.newNearMeshes[band];
      if (triangles + this.nearCosts[band] > nearLimit || drawCalls + newCalls > spareDrawCalls) break;
      triangles += this.nearCosts[band];
      drawCalls += newCalls;
    }
    this.nearEnd = band;
    const limit = Math.min(triangles + budget.lightTriangles, spareTriangles);
    for (; band < budget.lightBands; band++) {
      if (triangles + this.lightCosts[band] > limit || drawCalls + this.newKinds[band] > spareDrawCalls) break;
      triangles += this.lightCosts[band];
      drawCalls += this.newKinds[band];
    }
    this.lightEnd = band;
  }
}
