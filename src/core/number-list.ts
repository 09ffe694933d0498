export type PackedList = Float64Array | Float32Array | Int32Array | Uint8Array;

/**
 * Many numbers in a snapshot. They are taken packed, since a browser checks and stores those several times faster, and
 * come back from a file as a plain list.
 */
export type NumberList = PackedList | number[];

export function isPacked(value: unknown): value is PackedList {
  return ArrayBuffer.isView(value);
}

/** For `JSON.stringify`, which would print a packed list as an object. */
export function unpackLists(_key: string, value: unknown): unknown {
  return isPacked(value) ? Array.from(value) : value;
}
