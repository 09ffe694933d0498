// Patches of ice, water or moving floor: what they cover, and which way they carry.
import { length2 } from '../../core/maths';
import type { Point2 } from '../../core/vectors';

interface PatchRules extends Point2 {
  ground: string;
  pace: number;
  grip: number;
  /** In u/s: along a strip, or round a ring at its outer edge. */
  speed: number;
}

/** A disc, when `inner` is 0. It turns as one piece. */
export interface RingPatch extends PatchRules {
  shape: 'ring';
  inner: number;
  outer: number;
  hasTrains: boolean;
}

export interface StripPatch extends PatchRules {
  shape: 'strip';
  /** A unit vector along it. */
  alongX: number;
  alongZ: number;
  length: number;
  width: number;
}

/** It lies on the floor only. Where two overlap, the later one counts. */
export type Patch = RingPatch | StripPatch;

/** Whether a place is on the patch, or within `margin` of it. */
export function isOnPatch(patch: Patch, x: number, z: number, margin = 0): boolean {
  const [dx, dz] = [x - patch.x, z - patch.z];
  if (patch.shape === 'ring') {
    const distance = length2(dx, dz);
    return distance >= patch.inner - margin && distance < patch.outer + margin;
  }
  return (
    Math.abs(dx * patch.alongX + dz * patch.alongZ) < patch.length / 2 + margin &&
    Math.abs(dx * patch.alongZ - dz * patch.alongX) < patch.width / 2 + margin
  );
}

/** Nothing is placed on one that carries bodies along, or that has trains. */
export function isBusy(patch: Patch): boolean {
  return patch.speed !== 0 || (patch.shape === 'ring' && patch.hasTrains);
}

/** In u/s. */
export function driftOf(patch: Patch, x: number, z: number): Point2 {
  if (patch.shape === 'strip') return { x: patch.alongX * patch.speed, z: patch.alongZ * patch.speed };
  const turnRate = patch.speed / patch.outer;
  return { x: (z - patch.z) * turnRate, z: (patch.x - x) * turnRate };
}
