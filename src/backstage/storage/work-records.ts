// How Backstage's work is laid out in storage: one record for each edited file, icon, step of the history and bin entry.
import { z } from 'zod';
import { isRecord, isSameValue } from '../../content/json-values';
import { type Pack, packSchema } from '../../content/packs/pack';
import { applyPatch, patchBetween } from '../../content/packs/patch';
import { upgradePatch } from '../../content/packs/upgrade-patch';
import type { Changes } from '../../save/save-store';
import { type History, MAX_STEPS, type UndoStep } from '../editing/editing-store';

export const FILE_PREFIX = 'file/';
export const ICON_PREFIX = 'icon/';
export const BIN_PREFIX = 'bin/';
export const NAME_KEY = 'name';
const STEP_PREFIX = 'step/';

/** With no value the file is deleted. The patch carries an edit over to a later release of the file. */
const fileSchema = z.object({ value: z.unknown().optional(), patch: z.unknown().optional() });

const valuesSchema = z.map(z.string(), z.unknown());
const stepSchema = z.object({
  step: z.object({ id: z.string(), label: z.string(), before: valuesSchema, after: valuesSchema }),
  isUndone: z.boolean(),
});

/** Work that was discarded as a whole. */
export interface Discarded {
  discardedAt: number;
  pack: Pack;
}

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

/** Unfinished work may have no name, and may be past the limits of a pack. */
const discardedSchema = packSchema.extend({ name: z.string() });

export function readBin(records: Changes): Discarded[] {
  return recordsUnder(BIN_PREFIX, records).flatMap(([time, record]) => {
    const pack = discardedSchema.safeParse(record).data;
    return pack ? { discardedAt: Number(time), pack } : [];
  });
}
