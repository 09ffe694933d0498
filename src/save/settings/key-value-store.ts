/** Somewhere that keeps small texts. Reading and writing may throw. */
export interface KeyValueStore {
  read(key: string): string | null;
  write(key: string, text: string): void;
  /** Calls back when somebody else, such as another tab, changes the key. */
  watch(key: string, onChange: () => void): void;
}

/** Local storage is synchronous, so the first frame is already drawn with the player's own settings. */
export function browserStore(window: Window): KeyValueStore {
  return {
    read: (key) => window.localStorage.getItem(key),
    write: (key, text) => window.localStorage.setItem(key, text),
    watch: (key, onChange) =>
      window.addEventListener('storage', (event) => {
        if (event.key === key || event.key === null) onChange();
      }),
  };
}
