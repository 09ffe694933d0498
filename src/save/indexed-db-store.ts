import { createStore, getMany, keys as listKeys, promisifyRequest } from 'idb-keyval';
import type { Changes, SaveStore } from './save-store';

/** Values are kept as they are, not as text: the browser copies a crowd far faster than it can print one. */
export class IndexedDbStore implements SaveStore {
  private readonly table;

  constructor(database: string) {
    this.table = createStore(database, 'records');
  }

  async keys(): Promise<string[]> {
    return (await listKeys(this.table)).map(String);
  }

  async read(keys: readonly string[]): Promise<unknown[]> {
    return getMany([...keys], this.table);
  }

  async update(keys: readonly string[], change: (values: unknown[]) => Changes): Promise<void> {
    await this.table('readwrite', async (table) => {
      const { transaction } = table;
      const values = await Promise.all(keys.map((key) => promisifyRequest<unknown>(table.get(key))));
      try {
        for (const [key, value] of Object.entries(change(values))) {
          if (value === undefined) table.delete(key);
          else table.put(value, key);
        }
      } catch (error) {
        transaction.abort();
        throw error;
      }
      // A page that is closing may get no further turn in which to commit.
      transaction.commit();
      await promisifyRequest(transaction);
    });
  }
}
