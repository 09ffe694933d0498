// Where a part stands in its model or its prop.
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { radians } from '../core/maths';

type Triple = readonly number[];

interface PlacedPart {
  at: Triple;
  turn: Triple;
  scale: Triple;
  repeat?: { about: Triple; step: Triple; turn: Triple };
}

export const MIRROR = new Matrix4().makeScale(-1, 1, 1);

const vectorOf = (triple: Triple): Vector3 => new Vector3().fromArray(triple);

/** `turn` is pitch, yaw and roll, in degrees. */
export function rotationOf(turn: Triple, times = 1): Quaternion {
  const [pitch, yaw, roll] = turn.map((degrees) => radians(degrees * times));
  return new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, 'YXZ'));
}

/** From the space of one copy of a part to that of the whole. */
export function matrixOf({ at, turn, scale, repeat }: PlacedPart, copy = 0): Matrix4 {
  const own = new Matrix4().compose(vectorOf(at), rotationOf(turn), vectorOf(scale));
  if (!repeat) return own;
  const about = vectorOf(repeat.about);
  return new Matrix4()
    .makeRotationFromQuaternion(rotationOf(repeat.turn, copy))
    .setPosition(vectorOf(repeat.step).multiplyScalar(copy).add(about))
    .multiply(new Matrix4().makeTranslation(about.negate()))
    .multiply(own);
}
