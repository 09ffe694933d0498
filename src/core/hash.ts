import { isPacked, type PackedList } from './number-list';

/** Folds one 32-bit word into a running hash. */
export function mixHash(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) ^ (mixed >>> 13);
}

export function hashText(text: string, start = 0x1f123bb5): number {
  let hash = mixHash(start, text.length);
  for (let i = 0; i < text.length; i++) hash = mixHash(hash, text.charCodeAt(i));
  return hash;
}

const bits = new DataView(new ArrayBuffer(8));

function foldNumber(start: number, value: number): number {
  bits.setFloat64(0, value + 0);
  return mixHash(mixHash(start, bits.getInt32(0)), bits.getInt32(4));
}

/** The same as for a plain list, in a loop of its own so that no number is boxed. */
function foldPacked(start: number, values: PackedList): number {
  let hash = mixHash(start, values.length);
  for (let i = 0; i < values.length; i++) hash = foldNumber(hash, values[i]);
  return hash;
}

/**
 * Eight hex digits for any plain data. As in JSON, key order, undefined fields and the sign of zero do not matter.
 * It is the checksum of every stored save, so its results must never change.
 */
export function hashData(data: unknown): string {
  const fold = (start: number, value: unknown): number => {
    if (typeof value === 'number') return foldNumber(start, value);
    if (isPacked(value)) return foldPacked(start, value);
    if (typeof value !== 'object' || value === null) return hashText(String(value), start);
    if (Array.isArray(value)) {
      let hash = mixHash(start, value.length);
      for (let i = 0; i < value.length; i++) hash = fold(hash, value[i]);
      return hash;
    }
    const record = value as Record<string, unknown>;
    const keys = Object.keys(record)
      .filter((key) => record[key] !== undefined)
      .sort();
    return keys.reduce((hash, key) => fold(hashText(key, hash), record[key]), mixHash(start, keys.length));
  };
  return (fold(0, data) >>> 0).toString(16).padStart(8, '0');
}
