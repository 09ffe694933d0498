// A replay as a file: what the game saves and opens, and what `npm run sim` records and replays.
import { parse, type ParseError } from 'jsonc-parser';
import { nestsDeeperThan } from '../../content/document';
import { isRecord } from '../../content/json-values';
import { describeForeign, describeOversize, describeSyntax, explainMissingFormat } from '../json-file';
import { MAX_NESTING } from '../record-codec';
import { REPLAY_LIMITS } from './limits';
import { checkPackedReplay, type PackedReplay, REPLAY_FORMAT } from './replay';
import { ReplayError } from './replay-error';

/** Nearly all of a replay is in three long strings. This bounds the rest, which is far slower to read. */
const MAX_COMMAS = 50_000;

/** Call before a file is read, so that a huge one costs nothing. */
export function refuseOversizedReplay(bytes: number): void {
  if (bytes > REPLAY_LIMITS.fileBytes)
    throw new ReplayError(describeOversize('replay', bytes, REPLAY_LIMITS.fileBytes));
}

/** One field on each line. */
export function printReplay(packed: PackedReplay): string {
  const lines = Object.entries(packed).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n}\n`;
}

/** Rejects with a ReplayError. */
export async function parseReplay(fileText: string): Promise<PackedReplay> {
  const text = fileText.replace(/^\uFEFF/, '');
  if (!text.includes(REPLAY_FORMAT)) throw new ReplayError(explainMissingFormat('replay', REPLAY_FORMAT, text));
  if (text.split(',', MAX_COMMAS + 1).length > MAX_COMMAS || nestsDeeperThan(text, MAX_NESTING))
    throw new ReplayError('This replay is damaged: it has more fields, or deeper ones, than any replay.');
  const errors: ParseError[] = [];
  const file: unknown = parse(text, errors, { allowTrailingComma: true });
  if (errors.length > 0) throw new ReplayError(`This replay is damaged: ${describeSyntax(errors[0], text)}.`);
  if (!isRecord(file) || file.format !== REPLAY_FORMAT) throw new ReplayError(describeForeign('replay'));
  return checkPackedReplay(file);
}
