import { type Matrix4, Vector3 } from 'three';
import type { Model } from '../../../content/schemas/model';
import type { Part } from '../../../content/schemas/model-part';
import type { Role } from '../../../content/schemas/motion';
import { matrixOf, MIRROR } from '../../part-placement';

/** A joint with its mirroring worked out. */
export interface Bone {
  role: Role;
  /** An earlier bone; -1 for the first. */
  parent: number;
  pivot: Vector3;
  /** 1 on the left, -1 on the right, 0 for a bone with no twin. */
  side: number;
  lag: number;
  parts: readonly Part[];
}

export function buildSkeleton(model: Model): Bone[] {
  const bones: Bone[] = [];
  const bonesByName = new Map<string, number[]>();
  for (const { role, name = role, parent, at, mirror, side: onlySide, lag, parts } of model.joints) {
    const carriers = parent === undefined ? [bones.length === 0 ? -1 : 0] : bonesByName.get(parent)!;
    const parents = onlySide ? [carriers.at(onlySide === 'left' ? 0 : -1)!] : carriers;
    const sides = mirror || parents.length === 2 ? [1, -1] : [0];
    const made = sides.map((side, twin) => {
      const pivot = new Vector3(at[0] * (side || 1), at[1], at[2]);
      return bones.push({ role, parent: parents[twin] ?? parents[0], pivot, side, lag, parts }) - 1;
    });
    bonesByName.set(name, made);
  }
  return bones;
}

/** Where each copy of a part stands in the model. */
export function placementsOf(part: Part, bone: Bone): Matrix4[] {
  const copies = Array.from({ length: part.repeat?.count ?? 1 }, (_, copy) => matrixOf(part, copy));
  const mirrored = (matrices: Matrix4[]): Matrix4[] => matrices.map((matrix) => MIRROR.clone().multiply(matrix));
  const all = part.mirror ? [...copies, ...mirrored(copies)] : copies;
  return bone.side < 0 ? mirrored(all) : all;
}
