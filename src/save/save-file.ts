// A whole save as one file: what the game exports and imports, and what `npm run sim` saves and loads.
import { parse, type ParseError } from 'jsonc-parser';
import { z } from 'zod';
import { nestsDeeperThan } from '../content/document';
import { isRecord } from '../content/json-values';
import { unpackLists } from '../core/number-list';
import { type CarriedPack, pickNeededPacks } from './carried-packs';
import { describeForeign, describeOversize, describeSyntax, explainMissingFormat } from './json-file';
import type { CarriedReplays } from './carried-replays';
import { refuseNewer, SAVE_VERSION } from './migrations';
import { decodeRecord, encodeRecord, MAX_NESTING } from './record-codec';
import { listRuns, PACKS_RECORD, REPLAYS_RECORD } from './record-kinds';
import { damaged, parseOrRefuse, SaveError } from './save-error';

export const MAX_SAVE_MEGABYTES = 128;
const FORMAT = 'circussy-one-save';

const fileSchema = z.object({ version: z.int().min(1), records: z.record(z.string(), z.unknown()) });

/** Call before a file is read, so that a huge one costs nothing. */
export function refuseOversized(bytes: number): void {
  const maxBytes = MAX_SAVE_MEGABYTES * 1e6;
  if (bytes > maxBytes) throw new SaveError('oversized', describeOversize('save', bytes, maxBytes));
}

/** Prints stored records unchecked, one on each line. */
export function printStored(records: Record<string, unknown>): string {
  const lines = Object.entries(records).map(
    ([key, value]) => `    ${JSON.stringify(key)}: ${JSON.stringify(value, unpackLists)}`,
  );
  return `{\n  "format": "${FORMAT}",\n  "version": ${SAVE_VERSION},\n  "records": {\n${lines.join(',\n')}\n  }\n}\n`;
}

export function printSave(records: ReadonlyMap<string, unknown>): string {
  return printStored(Object.fromEntries([...records].map(([name, data]) => [name, encodeRecord(name, data)])));
}

/** Includes the packs that its runs need. Throws a SaveError for a file that would be too large to import. */
export function printExport(
  records: ReadonlyMap<string, unknown>,
  packs: readonly CarriedPack[],
  replays?: CarriedReplays,
): string {
  const runs = listRuns(records).map(([, run]) => run);
  const needed = pickNeededPacks(packs, runs);
  const all = new Map(records);
  if (needed.length > 0) all.set(PACKS_RECORD, needed);
  if (replays && replays.replays.length + replays.ghosts.length > 0) all.set(REPLAYS_RECORD, replays);
  const text = printSave(all);
  refuseOversized(new Blob([text]).size);
  return text;
}

/** The file's records, not yet checked. Throws a SaveError. */
export function parseStored(fileText: string): Record<string, unknown> {
  const text = fileText.replace(/^\uFEFF/, '');
  if (!text.includes(FORMAT)) throw new SaveError('foreign', explainMissingFormat('save', FORMAT, text));
  if (nestsDeeperThan(text, MAX_NESTING)) throw damaged(`it nests deeper than the limit of ${MAX_NESTING} levels`);
  const errors: ParseError[] = [];
  const file: unknown = parse(text, errors, { allowTrailingComma: true });
  const isOurs = isRecord(file) && file.format === FORMAT;
  if (isOurs) refuseNewer(file.version);
  if (errors.length > 0) throw damaged(describeSyntax(errors[0], text));
  if (!isOurs) throw new SaveError('foreign', describeForeign('save'));
  return parseOrRefuse(fileSchema, file, 'file').records;
}

/** Every record, checked and in today's format. Throws a SaveError. */
export function parseSave(text: string): Map<string, unknown> {
  return new Map(Object.entries(parseStored(text)).map(([name, stored]) => [name, decodeRecord(name, stored).data]));
}
