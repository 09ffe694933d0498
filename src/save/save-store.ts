/** New values by key. `undefined` removes the key. */
export type Changes = Record<string, unknown>;

/** Stores plain data by key. Any call may reject, because storage may be full or blocked. */
export interface SaveStore {
  keys(): Promise<string[]>;
  /** `undefined` for a key that holds nothing. */
  read(keys: readonly string[]): Promise<unknown[]>;
  /** Reads the keys and makes the changes in one atomic transaction. */
  update(keys: readonly string[], change: (values: unknown[]) => Changes): Promise<void>;
}

export class MemorySaveStore implements SaveStore {
  constructor(readonly values = new Map<string, unknown>()) {}

  async keys(): Promise<string[]> {
    return [...this.values.keys()];
  }

  async read(keys: readonly string[]): Promise<unknown[]> {
    return this.copiesOf(keys);
  }

  async update(keys: readonly string[], change: (values: unknown[]) => Changes): Promise<void> {
    for (const [key, value] of Object.entries(structuredClone(change(this.copiesOf(keys))))) {
      if (value === undefined) this.values.delete(key);
      else this.values.set(key, value);
    }
  }

  private copiesOf(keys: readonly string[]): unknown[] {
    return keys.map((key) => structuredClone(this.values.get(key)));
  }
}
