// Wraps a record with its version and checksum. The data is checked both when it is written and when it is read.
import { z } from 'zod';
import { isRecord } from '../content/json-values';
import { hashData } from '../core/hash';
import { isPacked, type PackedList } from '../core/number-list';
import { migrate, refuseNewer, SAVE_VERSION } from './migrations';
import { findCheck } from './record-kinds';
import { damaged, parseOrRefuse } from './save-error';

export const MAX_NESTING = 32;

const storedSchema = z.object({
  version: z.int().min(1),
  /** Counts the writes of this record, which tells its two copies apart. */
  revision: z.int().min(0),
  checksum: z.string(),
  data: z.unknown(),
});

export type StoredRecord = z.output<typeof storedSchema>;

/** Returns the data with any defaults filled in. Throws a SaveError. */
export function checkRecord(name: string, data: unknown): unknown {
  requirePlain(name, data);
  return check(name, data);
}

export function encodeRecord(name: string, data: unknown, revision = 0): StoredRecord {
  checkRecord(name, data);
  const encoded = { version: SAVE_VERSION, revision, data };
  return { version: SAVE_VERSION, revision, checksum: checksumOf(name, encoded), data };
}

/** Checks the record and migrates its data to the current format. Throws a SaveError. */
export function decodeRecord(name: string, stored: unknown): StoredRecord {
  refuseNewer(isRecord(stored) && stored.version);
  const encoded = parseOrRefuse(storedSchema, stored, name);
  requirePlain(name, encoded.data);
  if (encoded.checksum !== checksumOf(name, encoded)) throw damaged(`"${name}" has been altered or cut short`);
  return { ...encoded, data: check(name, migrate(name, encoded.data, encoded.version)) };
}

/** Hashes the values and not their text, so spacing and the order of keys do not matter. */
export function checksumOf(name: string, { version, revision, data }: Omit<StoredRecord, 'checksum'>): string {
  return hashData([name, version, revision, data]);
}

function check(name: string, data: unknown): unknown {
  const checkKind = findCheck(name);
  if (!checkKind) throw damaged(`"${name}" is not a record of this game`);
  return checkKind(data);
}

function requirePlain(name: string, data: unknown): void {
  if (!isPlain(data, 0)) throw damaged(`"${name}" holds something that is not plain data`);
}

function isAllFinite(values: PackedList): boolean {
  for (let i = 0; i < values.length; i++) if (!Number.isFinite(values[i])) return false;
  return true;
}

/** Whether it would come back from JSON with the same values. */
function isPlain(value: unknown, depth: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  if (depth > MAX_NESTING) return false;
  if (isPacked(value)) return isAllFinite(value);
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) if (!isPlain(value[i], depth + 1)) return false;
    return true;
  }
  return (
    Object.getPrototypeOf(value) === Object.prototype &&
    Object.values(value).every((field) => field === undefined || isPlain(field, depth + 1))
  );
}
