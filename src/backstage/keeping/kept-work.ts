import { z } from 'zod';
import { createStore } from 'zustand/vanilla';
import { applyPatch, patchBetween } from '../../content/packs/patch';
import type { Changes, SaveStore } from '../../save/save-store';
import { type EditingState, type EditingStore, isEdited } from '../editing/editing-store';

const FILE_PREFIX = 'file/';
const ICON_PREFIX = 'icon/';
const NAME_KEY = 'name';

/** With no value the file is deleted. The patch carries an edit over to a later release of the file. */
const keptFileSchema = z.object({ value: z.unknown().optional(), patch: z.unknown().optional() });

/** Keeps the edits in the browser as they are made. Each file has its own key, so two tabs do not undo each other. */
export class KeptWork {
  readonly store = createStore(() => ({ name: 'My pack', isAtRisk: false }));
  /** What the browser has refused so far. It is offered again with each change. */
  private owed: Changes = {};

  constructor(
    private readonly storage: SaveStore,
    private readonly editing: EditingStore,
  ) {}

  /** Restores the last visit's edits, and follows those to come. Returns the icons that came with opened packs. */
  async open(): Promise<Record<string, string>> {
    const kept = await this.readAll().catch(() => []);
    const under = (prefix: string): [string, unknown][] =>
      kept.flatMap(([key, value]) => (key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : []));
    const edits = under(FILE_PREFIX).flatMap(([path, stored]) => {
      const file = keptFileSchema.safeParse(stored).data;
      const original = this.editing.state.originals.get(path)?.value;
      return file ? [[path, original && file.patch ? applyPatch(original, file.patch) : file.value] as const] : [];
    });
    this.editing.restore(new Map(edits));
    const name = under(NAME_KEY).at(0)?.[1];
    if (typeof name === 'string') this.store.setState({ name });
    this.editing.store.subscribe((now, before) => this.follow(now, before));
    return Object.fromEntries(under(ICON_PREFIX).map(([icon, outline]) => [icon, String(outline)]));
  }

  rename(name: string): void {
    this.store.setState({ name });
    this.write({ [NAME_KEY]: name });
  }

  keepIcons(outlines: Record<string, string>): void {
    this.write(Object.fromEntries(Object.entries(outlines).map(([name, outline]) => [ICON_PREFIX + name, outline])));
  }

  private async readAll(): Promise<[string, unknown][]> {
    const keys = await this.storage.keys();
    return (await this.storage.read(keys)).map((value, index) => [keys[index], value]);
  }

  private follow(now: EditingState, before: EditingState): void {
    const changes: Changes = {};
    for (const path of new Set([...now.values.keys(), ...before.values.keys(), ...before.originals.keys()])) {
      const [value, original] = [now.values.get(path), now.originals.get(path)];
      if (value === before.values.get(path) && original === before.originals.get(path)) continue;
      const patch = original && value ? patchBetween(original.value, value) : undefined;
      changes[FILE_PREFIX + path] = isEdited(now, path) ? { value, patch } : undefined;
    }
    this.write(changes);
  }

  private write(changes: Changes): void {
    const owed = (this.owed = { ...this.owed, ...changes });
    this.storage
      .update([], () => owed)
      .then(
        () => {
          if (this.owed === owed) this.owed = {};
          this.store.setState({ isAtRisk: false });
        },
        () => this.store.setState({ isAtRisk: true }),
      );
  }
}
