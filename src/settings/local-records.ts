import { z } from 'zod';

/** `full` includes blocked. `newer`: a later version of the game wrote the data, so this one must not overwrite it. */
export type StorageProblem = 'full' | 'newer';

/** Stores small texts. Reading and writing may throw. */
export interface KeyValueStore {
  read(key: string): string | null;
  write(key: string, text: string): void;
  /** Calls back when another tab changes the key. */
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

export interface RecordKind {
  name: string;
  version: number;
}

export type RecordValues = Record<string, unknown>;

const versionedSchema = z.object({ version: z.number() });
const recordSchema = versionedSchema.extend({ values: z.record(z.string(), z.unknown()) });

/** Named, versioned records in a store that may be full, missing or shared with other tabs. Nothing here throws. */
export class LocalRecords {
  private didLastWriteFail = false;

  constructor(
    private readonly store: KeyValueStore,
    private readonly onProblem: (problem: StorageProblem) => void,
  ) {}

  /** A record that is absent, damaged or unreadable reads as empty. */
  read(kind: RecordKind): RecordValues {
    return this.open(kind) ?? {};
  }

  /** Edits what is stored now, not what was loaded, so that another tab's changes survive. True if it was kept. */
  update(kind: RecordKind, edit: (values: RecordValues) => RecordValues): boolean {
    const values = this.open(kind);
    if (!values) return false;
    const text = JSON.stringify({ version: kind.version, values: edit(values) });
    try {
      this.store.write(keyOf(kind), text);
      this.didLastWriteFail = false;
    } catch {
      this.didLastWriteFail = true;
      this.onProblem('full');
    }
    return !this.didLastWriteFail;
  }

  /** A full store shows only once a write has failed. */
  isWritable(kind: RecordKind): boolean {
    return !this.didLastWriteFail && this.open(kind) !== undefined;
  }

  watch(kind: RecordKind, onChange: () => void): void {
    this.store.watch(keyOf(kind), onChange);
  }

  /** Undefined for a record that must not be written. */
  private open(kind: RecordKind): RecordValues | undefined {
    let text: string | null;
    try {
      text = this.store.read(keyOf(kind));
    } catch {
      this.onProblem('full');
      return undefined;
    }
    const data = parseJson(text ?? '{}');
    if ((versionedSchema.safeParse(data).data?.version ?? 0) > kind.version) {
      this.onProblem('newer');
      return undefined;
    }
    return recordSchema.safeParse(data).data?.values ?? {};
  }
}

function keyOf(kind: RecordKind): string {
  return `circussy-one/${kind.name}`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
