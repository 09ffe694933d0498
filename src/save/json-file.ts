// What the readers of a save's file and of a replay's say alike. `noun` is "save" or "replay".
import type { ParseError } from 'jsonc-parser';
import { syntaxCause } from '../content/syntax-causes';

export function describeOversize(noun: string, bytes: number, maxBytes: number): string {
  return `This file is ${Math.ceil(bytes / 1e5) / 10} MB, and a ${noun} is at most ${maxBytes / 1e6} MB.`;
}

export function describeForeign(noun: string): string {
  return `This file is not a Circussy One ${noun}.`;
}

/** For a text that does not hold the name of its format. */
export function explainMissingFormat(noun: string, format: string, text: string): string {
  if (text.trim() === '') return 'This file is empty.';
  const isUtf16 = text.replaceAll('\0', '').includes(format);
  return isUtf16 ? 'This file is not UTF-8 text. Save it again with the encoding UTF-8.' : describeForeign(noun);
}

export function describeSyntax(error: ParseError, text: string): string {
  if (error.offset + error.length >= text.trimEnd().length && !text.trimEnd().endsWith('}\n}')) return 'it is cut off';
  return `on line ${text.slice(0, error.offset).split(/\r\n?|\n/).length}, ${syntaxCause(error, text)}`;
}
