import type { Page } from '@playwright/test';

/** Writes the changes into the game's own database, and returns everything in it. Null removes a key. */
export function storedSave(
  page: Page,
  changes = {},
): Promise<Record<string, { version: number; revision: number; data }>> {
  return page
    .evaluate(async (text) => {
      const resultOf = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await resultOf(indexedDB.open('circussy-one'));
      const table = database.transaction('records', 'readwrite').objectStore('records');
      for (const [key, value] of Object.entries(JSON.parse(text))) {
        if (value === null) table.delete(key);
        else table.put(value, key);
      }
      const [keys, values] = await Promise.all([resultOf(table.getAllKeys()), resultOf(table.getAll())]);
      database.close();
      const all = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
      return JSON.stringify(all, (_, value) => (ArrayBuffer.isView(value) ? Array.from(value) : value));
    }, JSON.stringify(changes))
    .then(JSON.parse);
}

export async function savedTicks(page: Page) {
  const runs = Object.entries(await storedSave(page)).filter(([key]) => key.startsWith('run/'));
  return runs.map(([, { data }]) => data.snapshot.state.tick).sort((a, b) => a - b);
}
