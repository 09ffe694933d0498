import { POOL_CAPS } from '../../../sim/read';

/** The most instances that each batch holds. Every instance is one quad. */
export const CAPS = {
  sprites: 6000,
  strokes: 3000,
  decalPatches: 1500,
  markPatches: 1500,
  pickups: POOL_CAPS.Pickup,
  flames: 160,
  overlay: 640,
} as const;

/** Missiles are real meshes, so theirs is a budget. Past it, a missile is drawn as a dot of light. */
export const MISSILE_MESH_CAPS = { modelsAtOnce: 7, instancesPerModel: 256, triangles: 45_000 } as const;

/** Transparent things draw in this order. Danger is over everything. */
export const RENDER_ORDER = {
  patches: 9,
  decals: 10,
  marks: 11,
  missileMeshes: 12,
  pickups: 13,
  strokes: 14,
  flames: 15,
  sprites: 16,
  overlay: 30,
  marksOnTop: 31,
} as const;
