/** Stands in for local storage. It is shared with nobody. */
export class MemoryStore {
  private readonly texts = new Map<string, string>();

  read(key: string) {
    return this.texts.get(key) ?? null;
  }

  write(key: string, text: string) {
    this.texts.set(key, text);
  }

  watch() {}
}
