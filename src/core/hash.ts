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

/**
 * Eight hex digits for any plain data. As in JSON, key order, undefined fields and the sign of zero do not matter.
 * It is the checksum of every stored save, so its results must never change.
 */
export function hashData(data: unknown): string {
  const bits = new DataView(new ArrayBuffer(8));
  const fold = (start: number, value: unknown): number => {
    if (typeof value === 'number') {
      bits.setFloat64(0, value + 0);
      return mixHash(mixHash(start, bits.getInt32(0)), bits.getInt32(4));
    }
    if (typeof value !== 'object' || value === null) return hashText(String(value), start);
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const list = value as ArrayLike<unknown>;
      let hash = mixHash(start, list.length);
      for (let i = 0; i < list.length; i++) hash = fold(hash, list[i]);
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
