// Moving, turning and stretching a model's part about its own middle. Directions are those of the copy that is held.
import { Box3, Euler, Matrix3, type Matrix4, Quaternion, Vector3 } from 'three';
import type { Part } from '../../content/schemas/model-part';
import { clamp, degreesOf } from '../../core/maths';
import { type Fineness, surfaceOf } from '../../view/cast/models/shapes';
import { matrixOf, rotationOf } from '../../view/part-placement';

/** The fields of a part that place it. */
export type Placing = Pick<Part, 'at' | 'turn' | 'scale'>;

/** One of a part's mirrored or repeated copies. */
export interface Held {
  part: Part;
  /** From the part's own space to the model's. */
  placement: Matrix4;
}

const ROUGH: Fineness = { sidesFor: () => 12, curveSteps: 2 };
const FARTHEST = 40;
const SCALES = { least: 0.01, most: 20 };

const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals)) + 0;

/** In its own space. A limb's origin is often far from it, at the model's feet. */
export function boundsOf(part: Part): Box3 {
  return new Box3().setFromArray(surfaceOf(part, ROUGH).positions);
}

export function middleOf({ part, placement }: Held): Vector3 {
  return boundsOf(part).getCenter(new Vector3()).applyMatrix4(placement);
}

/** Takes a direction at the held copy to the same direction at the first copy. It may mirror. */
function toFirstCopy({ part, placement }: Held): Matrix3 {
  return new Matrix3().setFromMatrix4(matrixOf(part).multiply(placement.clone().invert()));
}

function placeOf(at: Vector3): number[] {
  return at.toArray().map((each) => rounded(clamp(each, -FARTHEST, FARTHEST), 3));
}

/** With `at` chosen so that the part's middle stays where it was. */
function aboutMiddle(part: Part, changed: Placing): Placing {
  const middle = boundsOf(part).getCenter(new Vector3());
  const drift = middle
    .clone()
    .applyMatrix4(matrixOf(changed))
    .sub(middle.applyMatrix4(matrixOf(part)));
  return { ...changed, at: placeOf(new Vector3(...part.at).sub(drift)) };
}

export function moved(held: Held, by: Vector3): Placing {
  const { at, turn, scale } = held.part;
  return {
    at: placeOf(
      by
        .clone()
        .applyMatrix3(toFirstCopy(held))
        .add(new Vector3(...at)),
    ),
    turn,
    scale,
  };
}

export function turned(held: Held, axis: Vector3, angle: number): Placing {
  const { part } = held;
  const toFirst = toFirstCopy(held);
  const ownAxis = axis.clone().applyMatrix3(toFirst).normalize();
  const rotation = new Quaternion().setFromAxisAngle(ownAxis, angle * Math.sign(toFirst.determinant()));
  const { x, y, z } = new Euler().setFromQuaternion(rotation.multiply(rotationOf(part.turn)), 'YXZ');
  return aboutMiddle(part, {
    at: part.at,
    scale: part.scale,
    turn: [x, y, z].map((each) => rounded(degreesOf(each), 1)),
  });
}

/** Along one of its own axes, or all three. */
export function stretched({ part }: Held, axis: number | undefined, factor: number): Placing {
  const scale = part.scale.map((each, index) =>
    (axis ?? index) === index ? rounded(clamp(each * factor, SCALES.least, SCALES.most), 3) : each,
  );
  return aboutMiddle(part, { at: part.at, turn: part.turn, scale });
}
