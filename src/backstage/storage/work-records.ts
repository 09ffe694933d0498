// How one project is laid out in storage: a record for each edited file, icon and step of the history.
import { z } from 'zod';
import { isRecord, isSameValue } from '../../content/json-values';
import { applyPatch, patchBetween } from '../../content/packs/patch';
import { upgradePatch } from '../../content/packs/upgrade-patch';
import type { Changes } from '../../save/save-store';
import { type History, MAX_STEPS, type UndoStep } from '../editing/editing-store';

export const FILE_PREFIX = 'file/';
export const ICON_PREFIX = 'icon/';
export const NAME_KEY = 'name';
/** Every stored project has this record. */
export const EDITED_KEY = 'edited-at';
export const BINNED_KEY = 'binned-at';
export const FIRST_NAME = 'My pack';
const STEP_PREFIX = 'step/';

/** With no value the file is deleted. The patch carries an edit over to a later release of the file. */
const fileSchema = z.object({ value: z.unknown().optional(), patch: z.unknown().optional() });

const valuesSchema = z.map(z.string(), z.unknown());
const stepSchema = z.object({
  step: z.object({ id: z.string(), label: z.string(), before: valuesSchema, after: valuesSchema }),
  isUndone: z.boolean(),
});

/** The keys come without the prefix. */
export function recordsUnder(prefix: string, records: Changes): [string, unknown][] {
  return Object.entries(records).flatMap(([key, record]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), record]] : [],
  );
}

/** A file that is not edited has no record. */
export function fileRecordOf(value: unknown, original: unknown): z.input<typeof fileSchema> | undefined {
  if (isSameValue(value, original)) return undefined;
  return { value, patch: original && value ? patchBetween(original, value) : undefined };
}

export function readFileRecord(path: string, record: unknown, original: unknown): unknown {
  const file = fileSchema.safeParse(record).data;
  if (!file) return original;
  if (!original || !file.patch) return file.value;
  return applyPatch(original, isRecord(file.patch) ? upgradePatch(path, file.patch) : file.patch);
}

export function iconRecordsOf(outlines: Record<string, string>): Changes {
  return Object.fromEntries(Object.entries(outlines).map(([name, outline]) => [ICON_PREFIX + name, outline]));
}

export function historyChanges(before: History, now: History): Changes {
  const changes: Changes = {};
  for (const { id } of [...before.past, ...before.future]) changes[STEP_PREFIX + id] = undefined;
  for (const side of ['past', 'future'] as const) {
    const unmoved = new Set(before[side]);
    for (const step of now[side]) {
      if (unmoved.has(step)) delete changes[STEP_PREFIX + step.id];
      else changes[STEP_PREFIX + step.id] = { step, isUndone: side === 'future' };
    }
  }
  return changes;
}

/** Several tabs can store more steps than one keeps. `expired` removes the oldest of them. */
export function readHistory(records: Changes): { history: History; expired: Changes } {
  const stored = recordsUnder(STEP_PREFIX, records)
    .flatMap(([, record]) => stepSchema.safeParse(record).data ?? [])
    .sort((a, b) => (a.step.id < b.step.id ? -1 : 1));
  const stepsOf = (isUndone: boolean): UndoStep[] =>
    stored.flatMap((each) => (each.isUndone === isUndone ? each.step : []));
  const past = stepsOf(false);
  return {
    history: { past: past.slice(-MAX_STEPS), future: stepsOf(true).reverse() },
    expired: Object.fromEntries(past.slice(0, -MAX_STEPS).map(({ id }) => [STEP_PREFIX + id, undefined])),
  };
}
