import { z } from 'zod';
import type { StorageProblem } from '../save-error';
import type { KeyValueStore } from './key-value-store';

export interface RecordKind {
  name: string;
  version: number;
}

export type RecordValues = Record<string, unknown>;

const versionedSchema = z.object({ version: z.number() });
const recordSchema = versionedSchema.extend({ values: z.record(z.string(), z.unknown()) });

/** Named, versioned records in a store that may be full, missing or shared with other tabs. Nothing here throws. */
export class LocalRecords {
  constructor(
    private readonly store: KeyValueStore,
    private readonly onProblem: (problem: StorageProblem) => void,
  ) {}

  /** A record that is absent, damaged or out of reach reads as empty. */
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
      return true;
    } catch {
      this.onProblem('full');
      return false;
    }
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
