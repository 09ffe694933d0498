import { createStore, type StoreApi } from 'zustand/vanilla';
import { ContentDocument, type ContentFile } from '../../content/document';
import { isSameValue, valueAt, withValueAt } from '../../content/json-values';
import { merge } from '../../content/packs/merge';
import { type FieldPath, formatPath } from '../../content/problem';
import { nameOfFileField, type FileValues } from './things';

/** New values by path. `undefined` deletes the file. */
export type FileEdits = ReadonlyMap<string, unknown>;

export interface OriginalFile {
  text: string;
  value: unknown;
}

export interface UndoStep {
  /** Unique among tabs, and in order of time. */
  id: string;
  label: string;
  before: FileEdits;
  after: FileEdits;
}

/** The last of `past` is undone next, and the last of `future` is redone next. */
export interface History {
  past: readonly UndoStep[];
  future: readonly UndoStep[];
}

export interface EditingState extends History {
  values: FileValues;
  /** The files as they were shipped, or as they stand on disk. */
  originals: ReadonlyMap<string, OriginalFile>;
  /** Files with edits here that were changed on disk meanwhile. `undefined` for one that was deleted there. */
  conflicts: ReadonlyMap<string, OriginalFile | undefined>;
}

export const MAX_STEPS = 500;

function withChanges<Value>(
  map: ReadonlyMap<string, Value>,
  changes: Iterable<readonly [string, Value | undefined]>,
): Map<string, Value> {
  const changed = new Map(map);
  for (const [path, value] of changes) {
    if (value === undefined) changed.delete(path);
    else changed.set(path, value);
  }
  return changed;
}

/** Applies only the difference between `from` and `to`, so later changes by another tab or a release stay. */
function withStep(values: FileValues, from: FileEdits, to: FileEdits): FileValues {
  return withChanges(
    values,
    [...to].map(([path, value]) => [path, merge(from.get(path), values.get(path), value)]),
  );
}

function readOriginal(file: ContentFile): OriginalFile {
  return { text: file.text, value: new ContentDocument(file).value ?? null };
}

export function isEdited({ values, originals }: EditingState, path: string): boolean {
  return !isSameValue(values.get(path), originals.get(path)?.value);
}

/** Added, changed and deleted files alike. */
export function listEdited(state: EditingState): string[] {
  const paths = new Set([...state.originals.keys(), ...state.values.keys()]);
  return [...paths].filter((path) => isEdited(state, path)).sort();
}

/** The content as it is being edited, by every tool, with one history. Values are never altered, only replaced. */
export class EditingStore {
  readonly store: StoreApi<EditingState>;
  /** The field that the last step set, for as long as further changes to it belong to that step. */
  private openField: string | undefined;

  constructor(files: readonly ContentFile[]) {
    const originals = new Map(files.map((file) => [file.path, readOriginal(file)]));
    const values = new Map([...originals].map(([path, { value }]) => [path, value]));
    this.store = createStore<EditingState>(() => ({ values, originals, conflicts: new Map(), past: [], future: [] }));
  }

  get state(): EditingState {
    return this.store.getState();
  }

  /** `undefined` removes the field. Changes to one field are one step until `closeStep`, as in typing or dragging. */
  setField(path: string, field: FieldPath, value: unknown): void {
    const file = this.state.values.get(path);
    if (isSameValue(valueAt(file, field), value)) return;
    const place = `${formatPath(field)} of ${path}`;
    this.record(
      `Change ${nameOfFileField(path, file, formatPath(field))}`,
      new Map([[path, withValueAt(file, field, value)]]),
      this.openField === place,
    );
    this.openField = place;
  }

  closeStep(): void {
    this.openField = undefined;
  }

  /** One step, over any number of files. */
  apply(label: string, changes: FileEdits): void {
    if (changes.size > 0) this.record(label, changes, false);
    this.closeStep();
  }

  revert(label: string, paths: readonly string[]): void {
    for (const path of paths) this.adoptDisk(path);
    this.apply(label, new Map(paths.map((path) => [path, this.state.originals.get(path)?.value])));
  }

  /** Applies edits from an earlier visit or another tab, without an undo step. */
  restore(changes: FileEdits): void {
    if (changes.size === 0) return;
    this.closeStep();
    this.store.setState({ values: withChanges(this.state.values, changes) });
  }

  /** Puts the history of earlier visits before that of this one. */
  restoreHistory({ past, future }: History): void {
    this.store.setState({ past: [...past, ...this.state.past], future: [...future, ...this.state.future] });
  }

  /** Returns the step that was undone. */
  undo(): UndoStep | undefined {
    const { values, past, future } = this.state;
    const step = past.at(-1);
    this.closeStep();
    if (step)
      this.store.setState({
        values: withStep(values, step.after, step.before),
        past: past.slice(0, -1),
        future: [...future, step],
      });
    return step;
  }

  redo(): UndoStep | undefined {
    const { values, past, future } = this.state;
    const step = future.at(-1);
    this.closeStep();
    if (step)
      this.store.setState({
        values: withStep(values, step.before, step.after),
        past: [...past, step],
        future: future.slice(0, -1),
      });
    return step;
  }

  /** Records the texts that this tab has just saved. `null` marks a deleted file. */
  noteSaved(texts: Readonly<Record<string, string | null>>): void {
    const saved = Object.entries(texts).map(
      ([path, text]) => [path, text === null ? undefined : readOriginal({ path, text })] as const,
    );
    this.store.setState({ originals: withChanges(this.state.originals, saved) });
  }

  /** Syncs with the folder. An unedited file follows the disk; an edited one becomes a conflict. */
  noteDisk(files: readonly ContentFile[]): void {
    const { state } = this;
    const texts = new Map(files.map(({ path, text }) => [path, text]));
    const adopted = new Map<string, OriginalFile | undefined>();
    const followed = new Map<string, unknown>();
    const conflicts = new Map<string, OriginalFile | undefined>();
    for (const path of new Set([...texts.keys(), ...state.originals.keys()])) {
      const text = texts.get(path);
      if (text === state.originals.get(path)?.text) continue;
      const theirs = text === undefined ? undefined : readOriginal({ path, text });
      const isAgreed = [state.values.get(path), state.originals.get(path)?.value].some((value) =>
        isSameValue(value, theirs?.value),
      );
      if (!isAgreed && isEdited(state, path)) conflicts.set(path, theirs);
      else adopted.set(path, theirs);
      if (!isAgreed && !isEdited(state, path)) followed.set(path, theirs?.value);
    }
    if (adopted.size + conflicts.size + state.conflicts.size === 0) return;
    // Undoing a step could quietly take back the change that came from outside.
    const stillHolds = ({ after }: UndoStep): boolean => ![...after.keys()].some((path) => followed.has(path));
    this.store.setState({
      values: withChanges(state.values, followed),
      originals: withChanges(state.originals, adopted),
      conflicts,
      past: state.past.filter(stillHolds),
      future: state.future.filter(stillHolds),
    });
  }

  /** Ends a conflict by laying the fields that were changed here over the file on disk. */
  mergeWithDisk(path: string): void {
    const { values, originals, conflicts } = this.state;
    const [mine, base, theirs] = [values.get(path), originals.get(path)?.value, conflicts.get(path)?.value];
    this.adoptDisk(path);
    this.apply(`Merge ${path}`, new Map([[path, theirs ? merge(base, theirs, mine) : mine]]));
  }

  private adoptDisk(path: string): void {
    const { originals, conflicts } = this.state;
    if (!conflicts.has(path)) return;
    this.store.setState({
      originals: withChanges(originals, [[path, conflicts.get(path)]]),
      conflicts: new Map([...conflicts].filter(([other]) => other !== path)),
    });
  }

  private nextStepId(): string {
    const latest = Number.parseInt(this.state.past.at(-1)?.id ?? '0');
    return `${Math.max(Date.now(), latest + 1)}-${Math.random().toString(36).slice(2)}`;
  }

  private record(label: string, after: FileEdits, extendsLast: boolean): void {
    const { values, past } = this.state;
    const last = extendsLast ? past.at(-1) : undefined;
    const before = last?.before ?? new Map([...after.keys()].map((path) => [path, values.get(path)]));
    this.store.setState({
      values: withChanges(values, after),
      past: [...(last ? past.slice(0, -1) : past), { id: last?.id ?? this.nextStepId(), label, before, after }].slice(
        -MAX_STEPS,
      ),
      future: [],
    });
  }
}
