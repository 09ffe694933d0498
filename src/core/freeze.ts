type Mutators = 'copyWithin' | 'fill' | 'reverse' | 'set' | 'sort' | 'subarray';

/** Read-only all the way down, typed arrays included. */
export type Frozen<T> = T extends (...parameters: never[]) => unknown
  ? T
  : T extends ArrayBufferView
    ? Readonly<Omit<T, Mutators>>
    : T extends object
      ? { readonly [K in keyof T]: Frozen<T[K]> }
      : T;

export function deepFreeze<T>(value: T): Frozen<T> {
  if (typeof value === 'object' && value !== null) {
    Object.values(value).forEach(deepFreeze);
    Object.freeze(value);
  }
  return value as Frozen<T>;
}
