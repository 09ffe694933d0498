// three's own `toArray`, `fromArray` and `copy` meet every kind of argument, and so box the numbers that they move.
import type { Color, Vector3 } from 'three';

export function putVector(values: Float32Array, at: number, vector: Vector3): void {
  values[at] = vector.x;
  values[at + 1] = vector.y;
  values[at + 2] = vector.z;
}

export function putColour(values: Float32Array, at: number, colour: Color): void {
  values[at] = colour.r;
  values[at + 1] = colour.g;
  values[at + 2] = colour.b;
}

export function takeVector(values: Float32Array, at: number, into: Vector3): void {
  into.x = values[at];
  into.y = values[at + 1];
  into.z = values[at + 2];
}
